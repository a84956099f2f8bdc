package exporter_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

var examples = map[string]string{"serverless": "serverless-service", "terragrunt": "terragrunt-stacks"}

func TestExamplesComeOutByteForByte(t *testing.T) {
	for name, folder := range examples {
		example := exporttest.Example(t, folder)
		target, _ := exporter.Lookup(name)
		result, err := target.Export(exporttest.Analyze(t, example))
		if err != nil || len(result.Losses) > 0 {
			t.Fatalf("%s: %v, %v", name, err, result)
		}
		got := exporttest.Files(result)
		err = fs.WalkDir(example, "expected", func(path string, entry fs.DirEntry, err error) error {
			if want, _ := fs.ReadFile(example, path); err == nil && !entry.IsDir() {
				if path = strings.TrimPrefix(path, "expected/"); string(got[path]) != string(want) {
					t.Errorf("%s is\n%s\nwant\n%s", path, got[path], want)
				}
				delete(got, path)
			}
			return err
		})
		if err != nil || len(got) > 0 {
			t.Errorf("%s: %v; further files: %v", name, err, got.Paths())
		}
	}
}

func TestThePluginsOwnExamplesExport(t *testing.T) {
	for name, c := range map[string]struct{ entry, file, holds string }{
		"serverless": {"cloudify-serverless-plugin/examples/blueprint.yaml", "serverless/hello_functions/serverless.yml", "handler: handler_2.hello_2"},
		"terragrunt": {"cloudify-terragrunt-plugin/examples/tg_blueprint.yaml", "terragrunt/Stack/terragrunt.hcl", `source = "https://`},
	} {
		target, _ := exporter.Lookup(name)
		result, err := target.Export(exporttest.AnalyzeProject(t, exporttest.OnDisk(corpus.Path(t, "corpus", "cloudify-real", c.entry))))
		if err != nil || !strings.Contains(string(exporttest.Files(result)[c.file]), c.holds) {
			t.Errorf("%s: %v; want %q in %s", name, err, c.holds, c.file)
		}
	}
}

func TestOnlyAPreviewPassesOverErrors(t *testing.T) {
	text, _ := fs.ReadFile(exporttest.Example(t, "terragrunt-stacks"), "blueprint.yaml")
	snap := exporttest.Analyze(t, project.Files{"blueprint.yaml": append(text, "  late: { type: Nothing }\n"...)})
	target, _ := exporter.Lookup("terragrunt")
	if result, err := target.Export(snap); result != nil || !errors.As(err, new(*exporter.InvalidError)) {
		t.Errorf("Export: %v", err)
	}
	if result, err := target.Preview(snap); err != nil || result.File("terragrunt/app/terragrunt.hcl") == nil {
		t.Errorf("Preview: %v", err)
	}
}

// The composer previews after every keystroke.
func TestAnUnfinishedBlueprintGivesFilesOrAReason(t *testing.T) {
	for _, folder := range examples {
		whole, _ := fs.ReadFile(exporttest.Example(t, folder), "blueprint.yaml")
		var drafts []string
		lines := strings.SplitAfter(string(whole), "\n")
		for i, line := range lines {
			before, after := strings.Join(lines[:i], ""), strings.Join(lines[i+1:], "")
			key, _, _ := strings.Cut(line, ":")
			drafts = append(drafts, before+line[:len(line)/2], before+after)
			for _, value := range []string{"", "[1, {}]", "{ get_input: [] }", "{ get_secret: s }", "{ concat: [{ get_property: [SELF, resource_config] }] }", "{"} {
				drafts = append(drafts, before+key+": "+value+"\n"+after)
			}
		}
		for _, draft := range drafts {
			snap := exporttest.Analyze(t, project.Files{"blueprint.yaml": []byte(draft)})
			for _, name := range []string{"serverless", "terragrunt", "zip"} {
				target, _ := exporter.Lookup(name)
				if result, err := target.Preview(snap); err == nil && len(result.Files) == 0 {
					t.Fatalf("%s gives nothing for:\n%s", name, draft)
				}
			}
		}
	}
}
