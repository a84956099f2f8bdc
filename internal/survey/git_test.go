package survey

import (
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

var patterns = []string{
	"*.yml", "!*.yml", "a.yaml", "/a.yaml", "!a.yaml", "env", "env/", "/env/", "!env/", "env/*", "!env/a.yaml", "lib/env", "**/lib/a.yaml",
	"lib/**", "lib/**/b*", "!lib/**/a.yaml", "*", "!*/", "?.yaml", "[ab].y*ml", "[!a].yml", "[[:upper:]]*", `\#x.yaml`, "#x.yaml",
	"my dir/", "a.yaml  ", "a.yaml/", "A.YAML", "b.yml\r", "*/a.yaml",
}

// randomTree has the same blueprints in every folder, and patterns in some.
func randomTree(random *rand.Rand, files project.Files, folder string, depth int) {
	for _, name := range []string{"a.yaml", "b.yml", "C.yaml", "#x.yaml"} {
		files[path.Join(folder, name)] = []byte(blueprint)
	}
	for range random.IntN(4) {
		name := path.Join(folder, ".gitignore")
		files[name] = append(files[name], patterns[random.IntN(len(patterns))]+"\n"...)
	}
	for _, name := range []string{"env", "lib", "my dir"} {
		if depth > 0 {
			randomTree(random, files, path.Join(folder, name), depth-1)
		}
	}
}

func TestIgnoresWhatGitIgnores(t *testing.T) {
	random, files := rand.New(rand.NewPCG(1, 2)), project.Files{"main/.gitignore": []byte("/tree1/lib\ntree2/**/C.yaml\n")}
	for _, digit := range "0123456789abcdef" {
		randomTree(random, files, "main/tree"+string(digit), 2)
	}
	shell := testtool.NewShell(t, t.TempDir(), nil)
	if err := atomicfile.WriteTree(shell.Dir, files); err != nil {
		t.Fatal(err)
	}
	shell.Run(testtool.Bash, "-ec", `cd main; git init -q; mkdir -p .git/info; echo 'tree3/a.yaml' > .git/info/exclude
		git add -f tree1/lib/env/a.yaml tree2/C.yaml 'tree4/*.yml' '*.gitignore'
		git -c user.name=A -c user.email=a@example.com commit -qm First
		git worktree add -q ../linked; cp -r tree* ../linked`)
	disk, top := os.DirFS("/"), strings.TrimPrefix(shell.Dir, "/")
	for _, folder := range []string{"main", "main/tree1", "main/tree2", "linked"} {
		var got, want []string
		for name := range strings.SplitSeq(shell.Run(testtool.Git, "-C", folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard"), "\x00") {
			if mayConcern(name) {
				want = append(want, name)
			}
		}
		for _, name := range Folder(disk, path.Join(top, folder)).MainFiles() {
			got = append(got, strings.TrimPrefix(name, path.Join(top, folder)+"/"))
		}
		slices.Sort(got)
		if slices.Sort(want); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %q\nGit lists %q", folder, got, want)
		}
	}
}
