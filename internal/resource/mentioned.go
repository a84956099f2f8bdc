package resource

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

const (
	longestPath   = 255
	longestScript = 1 << 20
)

// AddMentioned collects the files that values happen to name. Any plugin may take
// a template or a manifest from the blueprint, and no catalog says which property does.
func (c *Collection) AddMentioned() {
	for _, document := range c.snap.Documents {
		c.addMentionedIn("", document.Root)
	}
}

func (c *Collection) addMentionedIn(key string, n *yamldoc.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		c.addMentionedIn(key, item)
	}
	for _, entry := range n.Entries {
		if entry.Name() != "imports" {
			c.addMentionedIn(entry.Name(), entry.Value)
		}
	}
	if n.Kind == yamldoc.Scalar && len(n.Text) <= longestPath {
		for _, place := range c.Places(n.Text, n.Span) {
			c.Mention(place, mayNameFolder(key, n.Text))
		}
	}
}

// mayNameFolder keeps a word that is also the name of a folder from bringing all of it along.
func mayNameFolder(key, text string) bool {
	isPlaceKey := slices.ContainsFunc([]string{"path", "dir", "folder", "source", "location"}, func(word string) bool { return strings.Contains(key, word) })
	return strings.Trim(text, "./") != "" && (isPlaceKey || strings.Contains(text, "/"))
}

// AddMentionedByScripts is [Collection.AddMentionedBy] for each collected file that looks like a script.
func (c *Collection) AddMentionedByScripts() {
	for _, name := range c.Files.Paths() {
		if slices.Contains([]string{".sh", ".py", ".ps1", ".bat"}, path.Ext(name)) || bytes.HasPrefix(c.Files[name], []byte("#!")) {
			c.AddMentionedBy(name)
		}
	}
}

// AddMentionedBy collects the files that a script names, as it does to download them from the blueprint.
func (c *Collection) AddMentionedBy(script string) {
	text := c.Files[script]
	if c.scanned[script] || len(text) > longestScript {
		return
	}
	c.scanned[script] = true
	isDelimiter := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-", r)
	}
	for word := range strings.FieldsFuncSeq(string(text), isDelimiter) {
		if place, ok := c.snap.ResourcePath(word, source.Span{}); ok && strings.ContainsAny(word, "./") && len(word) <= longestPath {
			c.Mention(place, false)
		}
	}
}

// Mention collects a file if there is one. Being a guess, it keeps clear of hidden files and private keys.
func (c *Collection) Mention(name string, folderToo bool) {
	shown, _ := Within(c.snap.Project.Root, name)
	if c.Has(name) || c.tried[name] || strings.Contains("/"+shown, "/.") {
		return
	}
	info, err := fs.Stat(c.snap.Project.FS, name)
	if err == nil && info.IsDir() && !folderToo {
		return
	}
	if c.tried[name] = true; err != nil {
		return
	}
	files, err := Read(c.snap.Project, name)
	if err != nil {
		c.leftOut(shown, Reason(err))
		return
	}
	for _, file := range files {
		if c.Has(file.Path) || !bytes.Contains(file.Data, []byte("PRIVATE KEY-----")) {
			c.Put(file.Path, file.Data)
			continue
		}
		shown, _ = Within(c.snap.Project.Root, file.Path)
		c.leftOut(shown, "it holds a private key")
	}
}
