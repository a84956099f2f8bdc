package cli

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

var buildHook = flag.Bool("build-hook", false, "let pre-commit build toscanvas from the last commit, instead of running the one under test")

// recipe returns the YAML block of docs/automation.md that holds a text.
func recipe(t *testing.T, text string) string {
	t.Helper()
	blocks := codeBlocks(t, "docs/automation.md")
	i := slices.IndexFunc(blocks, func(b codeBlock) bool { return b.language == "yaml" && strings.Contains(b.body, text) })
	if i < 0 {
		t.Fatalf("no block holds %q", text)
	}
	return blocks[i].body
}

// repositoryWith returns a shell in a new Git repository whose first commit holds the files.
func repositoryWith(t *testing.T, files project.Files) *testtool.Shell {
	t.Helper()
	shell := testtool.NewShell(t, t.TempDir(), nil)
	if err := atomicfile.WriteTree(shell.Dir, files); err != nil {
		t.Fatal(err)
	}
	shell.Run(testtool.Bash, "-ec", "git init -q; git config user.name A; git config user.email a@example.com; git add .; git commit -qm First")
	return shell
}

// teamFiles are a blueprint and a fragment that nothing but their text marks as such.
func teamFiles() project.Files {
	return project.Files{
		"aws/vm.yaml":      []byte("tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, ../shared/part.yaml]\nnode_templates: {}\n"),
		"shared/part.yaml": []byte("node_templates: {part: {type: cloudify.nodes.Root}}\n"),
	}
}

func TestHookUnderPreCommit(t *testing.T) {
	t.Parallel()
	source, id := corpus.Repository(t), "toscanvas-validate"
	if !*buildHook {
		manifest, err := os.ReadFile(filepath.Join(source, ".pre-commit-hooks.yaml"))
		if err != nil {
			t.Fatal(err)
		}
		source, id = repositoryWith(t, project.Files{".pre-commit-hooks.yaml": manifest}).Dir, "toscanvas-validate-system"
	}
	files := teamFiles()
	files[".pre-commit-config.yaml"] = []byte(strings.NewReplacer(
		"https://github.com/toscanvas/toscanvas", source, "toscanvas-validate", id,
		"TAG", strings.TrimSpace(testtool.Output(t, source, testtool.Path(t, testtool.Git), "rev-parse", "HEAD")),
	).Replace(recipe(t, "repos:")))
	shell := repositoryWith(t, files)
	if *buildHook {
		for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS"} {
			shell.Env[name] = strings.TrimSpace(testtool.Output(t, source, "go", "env", name))
		}
	}
	shell.Run(testtool.PreCommit, "install")
	for _, c := range []struct {
		change, want string
		code         int
	}{
		{"echo '# A comment' >> shared/part.yaml", "Passed", 0},
		{"echo 'node_templates: {part: {type: Unheard}}' > shared/part.yaml", "shared/part.yaml:1:31: error: unknown node type", 1},
		{"rm shared/part.yaml", "aws/vm.yaml:2:38: error: cannot find the import", 1},
	} {
		if out := shell.Exits(c.code, testtool.Bash, "-c", c.change+" && git commit -am Change 2>&1"); !strings.Contains(out, c.want) {
			t.Errorf("%s: got\n%s\nwant %q", c.change, out, c.want)
		}
	}
}

func TestCIRecipe(t *testing.T) {
	t.Parallel()
	workflow, files := recipe(t, "--recursive"), teamFiles()
	files[".github/workflows/blueprints.yml"] = []byte(workflow)
	files["misspelt.yml"] = []byte(strings.Replace(workflow, "steps:", "step:", 1))
	files["shared/part.yaml"] = []byte("node_templates: {part: {type: Unheard}}\n")
	shell := repositoryWith(t, files)
	shell.Run(testtool.Actionlint)
	shell.Exits(1, testtool.Actionlint, "misspelt.yml")

	step := regexp.MustCompile(`run: (toscanvas .*)`).FindStringSubmatch(workflow)[1]
	shell.Exits(1, testtool.Bash, "-c", step)
	uploaded := shell.Run(testtool.Bash, "-c", "cat "+regexp.MustCompile(`sarif_file: (\S+)`).FindStringSubmatch(workflow)[1])
	if !json.Valid([]byte(uploaded)) || !strings.Contains(uploaded, `"uri": "shared/part.yaml"`) {
		t.Errorf("the log does not place the fault by its path in the repository:\n%s", uploaded)
	}
}

func TestReviewRecipe(t *testing.T) {
	t.Parallel()
	blocks := codeBlocks(t, "docs/comparing.md")
	workflow := blocks[len(blocks)-1].body
	shell := repositoryWith(t, project.Files{
		".github/workflows/review.yml": []byte(workflow),
		"blueprint.yaml":               []byte("tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, part.yaml]\n"),
		"part.yaml":                    []byte("node_templates:\n  vm: {type: cloudify.nodes.Compute}\n"),
	})
	shell.Run(testtool.Actionlint)

	var steps string
	for _, step := range regexp.MustCompile(`(?m)(?:run: |^ +)((?:git |toscanvas |old=).*)`).FindAllStringSubmatch(workflow, -1) {
		steps += step[1] + "\n"
	}
	for _, c := range []struct{ change, want string }{
		{"echo '  db: {type: cloudify.nodes.DBMS}' >> part.yaml; git commit -am Change", "**Nodes:** added `db`\n"},
		{"git worktree remove .base; git rm blueprint.yaml; git commit -m Remove; git revert --no-edit HEAD", "**Nodes:** added `vm`, `db`\n"},
	} {
		if out := shell.Run(testtool.Bash, "-ec", c.change+"\n"+steps+"cat comment.md"); !strings.Contains(out, c.want) {
			t.Errorf("after %s, the steps gave\n%s", c.change, out)
		}
	}
}
