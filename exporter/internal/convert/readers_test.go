package convert_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool/judge"
)

// A result is checked for its reader, and what that check refuses becomes a step to mend.
func TestResultsAreValidForTheirReader(t *testing.T) {
	t.Parallel()
	unmended := map[string]string{}
	for _, o := range originals(t) {
		for _, j := range judge.OfTOSCA() {
			result, err := targetFor(t, "tosca-1.3", string(j)).Export(o.snap)
			if err != nil {
				t.Fatalf("%s: %v", o.id, err)
			}
			for _, loss := range result.Losses {
				if strings.HasPrefix(loss.Message, "mend ") {
					unmended[string(j)+" "+o.id] = loss.Message
				}
			}
		}
	}
	corpus.CheckKnownFailuresAmong(t, filepath.Join("testdata", "refused", "predicted.txt"), unmended, func(name string) bool {
		_, id, _ := strings.Cut(name, " ")
		return isJudged(id)
	})
}

// These cases have forms that one reader takes and another does not. A case's file want/READER
// lists texts that the result for that reader has in its files or its report, or lacks if they start with "!".
func TestEachReaderAcceptsWhatIsWrittenForIt(t *testing.T) {
	t.Parallel()
	cases, _ := filepath.Glob(filepath.Join("testdata", "particular", "*.txtar"))
	if len(cases) == 0 {
		t.Fatal("there are no cases")
	}
	for _, j := range judge.OfTOSCA() {
		t.Run(string(j), func(t *testing.T) {
			t.Parallel()
			var folders []string
			for _, name := range cases {
				folders = append(folders, writeParticular(t, name, string(j)))
			}
			for i, verdict := range j.Verdicts(t, folders...) {
				if !verdict.Accepted {
					t.Errorf("%s: %s", cases[i], verdict.Reason)
				}
			}
		})
	}
}

// writeParticular exports a case for a reader, compares the result with what the case wants, and returns its folder.
func writeParticular(t *testing.T, name, reader string) string {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	files := project.Files{}
	for _, file := range archive.Files {
		files[file.Name] = file.Data
	}
	return exporttest.Write(t, func(snap *dsl.Snapshot) (*output.Result, error) {
		result, err := targetFor(t, "tosca-1.3", reader).Export(snap)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		written := exporttest.Files(result)
		all := oneLine(fmt.Sprintf("%s %s %s %v", written["blueprint.yaml"], written["blueprint-types.yaml"], result.Verdict(), result.Losses))
		for line := range strings.Lines("!mend line\n" + string(files["want/"+reader])) {
			if text, isUnwanted := strings.CutPrefix(oneLine(line), "!"); strings.Contains(all, text) == isUnwanted {
				t.Errorf("%s: want %s in\n%s", name, line, all)
			}
		}
		return result, nil
	}, exporttest.Analyze(t, files))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestAToolsCopyOfTheNormativeTypesCutsNoAncestry(t *testing.T) {
	const normative = `tosca_definitions_version: alien_dsl_2_0_0
metadata: { template_name: tosca-normative-types, template_version: 1.0.0, template_author: a }
capability_types:
  tosca.capabilities.Endpoint: { properties: { port: { type: integer, required: false } } }
node_types:
  tosca.nodes.Root: {}
`
	const blueprint = `tosca_definitions_version: alien_dsl_2_0_0
metadata: { template_name: app, template_version: 1.0.0, template_author: a }
imports: [<normative-types.yml>]
capability_types:
  Door: { derived_from: tosca.capabilities.Endpoint }
node_types:
  House: { derived_from: tosca.nodes.Root, capabilities: { door: Door } }
topology_template:
  node_templates:
    house: { type: House }
`
	copied := project.Project{FS: project.Files{"normative-types.yml": []byte(normative)}, Entry: "normative-types.yml"}
	result, err := targetFor(t, "tosca-1.3", "").Export(exporttest.Analyze(t, project.Files{"blueprint.yaml": []byte(blueprint)}, copied))
	if err != nil {
		t.Fatal(err)
	}
	if door := reopen(t, result).Nodes.Get("house").Type.Capabilities.Get("door").Type; !door.Derives("tosca.capabilities.Endpoint") {
		t.Errorf("Door derives from %s", door.Parent.Name)
	}
}

// ONAP's packages declare the normative types themselves, so a type may have a machine's name and be none in Cloudify.
func TestCloudifyAcceptsAMachineOfTheBlueprintsOwn(t *testing.T) {
	t.Parallel()
	const blueprint = `tosca_definitions_version: tosca_simple_yaml_1_3
node_types:
  tosca.nodes.Compute: { derived_from: tosca.nodes.Root }
topology_template:
  node_templates:
    vm: { type: tosca.nodes.Compute }
`
	snap := exporttest.Analyze(t, project.Files{"blueprint.yaml": []byte(blueprint)})
	judge.Cloudify.MustAccept(t, exporttest.Write(t, targetFor(t, "cloudify", "").Export, snap))
}
