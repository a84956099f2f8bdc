package designs

import (
	"fmt"
	"maps"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

func TestAnUnpackedArchiveIsTheDesign(t *testing.T) {
	const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates: {db: {type: cloudify.nodes."
	files := project.Files{
		"parts/db.zip":   testtool.Zip(t, map[string]string{"top/blueprint.yaml": head + "Root}}", "top/scripts/a.sh": ""}),
		"blueprint.yaml": []byte(head + "Component, properties: {resource_config: {deployment: {}, blueprint: {blueprint_archive: parts/db.zip}}}}}"),
	}
	unpacked, err := Unpack(analyze(t, files, "blueprint.yaml"), "db")
	if got := fmt.Sprint(unpacked.Paths()); err != nil || got != "[parts/db/blueprint.yaml parts/db/scripts/a.sh]" {
		t.Fatalf("got %s (%v)", got, err)
	}
	maps.Copy(files, unpacked)
	if snap := analyze(t, files, "blueprint.yaml"); len(snap.Diagnostics) > 0 || len(Of(snap.Nodes.Get("db"))) != 1 {
		t.Errorf("got the designs %v, and %v", snap.Nodes.Get("db").Designs, snap.Diagnostics)
	}
}

func analyze(t *testing.T, files project.Files, entry string) *dsl.Snapshot {
	t.Helper()
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: entry})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func TestTrail(t *testing.T) {
	component := func(imports, archive string) []byte {
		return []byte("tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, " + imports + "]\n" +
			"node_templates: {" + archive + ": {type: cloudify.nodes.Component, properties: {resource_config: {deployment: {}, blueprint: {blueprint_archive: " + archive + "}}}}}\n")
	}
	const tosca = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
	files := project.Files{
		"blueprint.yaml": component("inputs.yaml", "app"), "inputs.yaml": []byte("inputs: {}"),
		"app/blueprint.yaml": component("", "db"), "app/db/blueprint.yaml": component("more.yaml", "gone"), "app/db/more.yaml": []byte("inputs: {}"),
		"top.yaml":   []byte(tosca + "imports: [vnf.yaml, spare.yaml]\ntopology_template: {node_templates: {fw: {type: VNF}}}"),
		"vnf.yaml":   []byte(tosca + "node_types: {VNF: {}}\ntopology_template: {substitution_mappings: {node_type: VNF}, node_templates: {vm: {type: Compute}}}"),
		"spare.yaml": []byte(tosca + "topology_template: {node_templates: {vm: {type: Compute}}}"),
	}
	for _, c := range []struct{ main, file, want string }{
		{"blueprint.yaml", "inputs.yaml", "[] true"},
		{"blueprint.yaml", "app/db/more.yaml", "[{app app/blueprint.yaml } {db app/db/blueprint.yaml }] true"},
		{"blueprint.yaml", "top.yaml", "[] false"},
		{"top.yaml", "vnf.yaml", "[{fw vnf.yaml }] true"},
		{"top.yaml", "spare.yaml", "[{ spare.yaml }] true"},
	} {
		if got := fmt.Sprint(Trail(analyze(t, files, c.main), c.file)); got != c.want {
			t.Errorf("from %s to %s: got %s, want %s", c.main, c.file, got, c.want)
		}
	}
}
