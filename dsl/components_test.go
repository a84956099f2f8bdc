package dsl_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

const componentHead = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\n"

func withComponent(blueprint string) []byte {
	return []byte(componentHead + "inputs: {cloud: {default: b, constraints: [{valid_values: [a, b]}]}}\n" +
		"node_templates: {c: {type: cloudify.nodes.Component, properties: {resource_config: {deployment: {}, blueprint: {" + blueprint + "}}}}}\n")
}

func withInputs(inputs string) []byte {
	return []byte(componentHead + "inputs: {" + inputs + "}\nnode_templates: {n: {type: cloudify.nodes.Root}}\n")
}

// One workspace serves all cases, so that an archive which it has kept would show.
func TestComponents(t *testing.T) {
	workspace := dsl.NewWorkspace()
	for _, c := range []struct {
		blueprint         string
		files             project.Files
		designs, problems string
	}{
		{
			"blueprint_archive: db.zip", project.Files{"db.zip": testtool.Zip(t, map[string]string{"top/blueprint.yaml": string(withInputs("a: {}"))})},
			"[]", `blueprint.yaml: node "c" gives no value for the required input "a" of db.zip/top/blueprint.yaml`,
		},
		{
			"blueprint_archive: db.zip", project.Files{"db.zip": testtool.Zip(t, map[string]string{"db/blueprint.yaml": string(withInputs(""))}), "db/blueprint.yaml": withInputs("b: {}")},
			"[{db/blueprint.yaml }]", `blueprint.yaml: "db.zip" is what gets deployed, but its blueprint.yaml differs from that in the folder "db"`,
		},
		{
			"blueprint_archive: db.zip", project.Files{"db.zip": testtool.Zip(t, map[string]string{"blueprint.yaml": string(withInputs("a: {type: nope, default: 1}"))})},
			"[]", `blueprint.yaml: the blueprint of node "c" has an error: unknown data type "nope" (in db.zip/blueprint.yaml:3)`,
		},
		{
			"blueprint_archive: db.zip", project.Files{"db.zip": []byte("PK\x03\x04")},
			"[]", `blueprint.yaml: node "c" has no blueprint: "db.zip" cannot be unpacked`,
		},
		{
			"blueprint_archive: vm, main_file_name: {concat: [{get_input: cloud}, .yaml]}", project.Files{"vm/a.yaml": withInputs("x: {}"), "vm/b.yaml": withInputs("x: {}")},
			"[{vm/b.yaml b} {vm/a.yaml a}]", `blueprint.yaml: node "c" gives no value for the required input "x" of vm/b.yaml and vm/a.yaml`,
		},
		{
			"blueprint_archive: a", project.Files{"a/blueprint.yaml": withComponent("blueprint_archive: b"), "a/b/blueprint.yaml": withComponent("blueprint_archive: ..")},
			"[{a/blueprint.yaml }]", `a/b/blueprint.yaml: node "c" deploys a blueprint that it is itself part of: a/blueprint.yaml -> a/b/blueprint.yaml -> a/blueprint.yaml`,
		},
		{"id: db, external_resource: true", project.Files{"db/blueprint.yaml": withInputs("a: {}")}, "[{db/blueprint.yaml }]", ""},
	} {
		c.files["blueprint.yaml"] = withComponent(c.blueprint)
		snap, err := workspace.Analyze(project.Project{FS: c.files, Entry: "blueprint.yaml"})
		if err != nil {
			t.Fatal(err)
		}
		var problems []string
		for _, d := range snap.Diagnostics {
			problems = append(problems, d.Span.Path()+": "+d.Message)
		}
		designs := fmt.Sprint(snap.Nodes.Get("c").Designs)
		if !snap.Valid() || designs != c.designs || len(problems) != min(len(c.problems), 1) || !strings.HasPrefix(strings.Join(problems, ""), c.problems) {
			t.Errorf("%s: got %s and %q, want %s and %q", c.blueprint, designs, problems, c.designs, c.problems)
		}
	}
}
