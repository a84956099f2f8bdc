package survey

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/git-pkgs/gitignore"
	"github.com/go-git/go-git/v5/plumbing/format/index"
)

// gitRules are what one repository ignores. Those of an outer repository do not reach into it.
type gitRules struct {
	patterns *gitignore.Matcher
	// tracked returns the tracked files that may concern toscanvas, and their folders.
	tracked func() map[string]bool
}

// looseRules are for folders that are in no repository.
func looseRules() gitRules {
	return gitRules{gitignore.New(""), func() map[string]bool { return nil }}
}

func repositoryRules(fsys fs.FS, top string) gitRules {
	// In a worktree or a submodule, .git is a file that names the real folder.
	own := followPointer(fsys, top, ".git", "gitdir: ", path.Join(top, ".git"))
	rules := gitRules{gitignore.New(""), sync.OnceValue(func() map[string]bool { return readIndex(fsys, top, path.Join(own, "index")) })}
	rules.add(fsys, top, path.Join(followPointer(fsys, own, "commondir", "", own), "info/exclude"))
	return rules
}

// followPointer returns the path that a file holds behind a prefix, or else the fallback.
func followPointer(fsys fs.FS, folder, name, prefix, fallback string) string {
	data, err := fs.ReadFile(fsys, path.Join(folder, name))
	if err != nil {
		return fallback
	}
	return locate(folder, strings.TrimSpace(strings.TrimPrefix(string(data), prefix)))
}

func readIndex(fsys fs.FS, top, name string) map[string]bool {
	data, _ := fs.ReadFile(fsys, name) // a new repository has none
	var decoded index.Index
	// The entries come first, so they are there also if the library does not know an extension behind them.
	_ = index.NewDecoder(bytes.NewReader(data)).Decode(&decoded)
	tracked := map[string]bool{}
	for _, entry := range decoded.Entries {
		if mayConcern(path.Base(entry.Name)) && fs.ValidPath(entry.Name) {
			for name := entry.Name; name != "."; name = path.Dir(name) {
				tracked[path.Join(top, name)] = true
			}
		}
	}
	return tracked
}

// add takes the patterns of a file, for a folder. Like Git, it passes over a file that cannot be read.
func (r gitRules) add(fsys fs.FS, folder, name string) {
	if data, err := fs.ReadFile(fsys, name); err == nil {
		addPatterns(r.patterns, folder, data)
	}
}

func (r gitRules) ignores(name string, isFolder bool) bool {
	return r.patterns.MatchPath(name, isFolder) && !r.tracked()[name]
}
