package eval_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/project"
)

func checkResults(t *testing.T, blueprint, self string, cases map[string]string) {
	t.Helper()
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"b.yaml": []byte(blueprint)}, Entry: "b.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	env := eval.Env{Blueprint: snap.Blueprint, Self: snap.Nodes.Get(self), Input: eval.Inputs(snap.Blueprint, nil)}
	for text, want := range cases {
		v, err := snap.ParseValue(text)
		if err != nil {
			t.Fatal(err)
		}
		result, err := env.Resolve(v)
		got := result.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestCloudifyFunctions(t *testing.T) {
	checkResults(t, `tosca_definitions_version: cloudify_dsl_1_5
inputs:
  zones: { default: [a, b] }
  open: {}
node_types:
  t: { properties: { p: { default: 0 } } }
node_templates:
  a: { type: t, properties: { p: { one: 1, two: { get_property: [SELF, p, one] }, own: { get_attribute: [SELF, id] }, in: { get_input: open } } } }
  b: { type: t, properties: { p: { get_property: [SELF, p] } } }
`, "b", map[string]string{
		`{get_input: [zones, -1]}`:                         `"b"`,
		`{get_input: [zones, 2]}`:                          `input "zones" has nothing at "2"`,
		`{concat: [x, 0x10, yes, {get_input: zones}]}`:     `"x16true[\"a\",\"b\"]"`,
		`{concat: [{string_upper: x}, {get_input: open}]}`: `{"concat":["X",{"get_input":"open"}]}`,
		`{get_property: [a, p, two]}`:                      `1`,
		`{get_property: [a, p, own]}`:                      `{"get_attribute":["a","id"]}`,
		`{get_property: [a, p, in, key]}`:                  `{"get_input":["open","key"]}`,
		`{get_property: [SELF, p]}`:                        eval.ErrEndless.Error(),
		`{merge: [{a: 1, b: 1}, {b: {get_secret: s}}]}`:    `{"a":1,"b":{"get_secret":"s"}}`,
		`{string_find: [banana, na]}`:                      `2`,
		`{string_replace: [banana, a, o, 2]}`:              `"bonona"`,
		`{string_split: [a-b, "-"]}`:                       `["a","b"]`,
		`{string_split: [a-b, "-", 5]}`:                    `string_split: there is no part 5 among 2`,
	})
}

func TestTOSCAFunctions(t *testing.T) {
	checkResults(t, `tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates:
    vm: { type: Compute, capabilities: { host: { properties: { num_cpus: 2 } } } }
    dbms: { type: DBMS, properties: { port: 5432 }, requirements: [{ host: vm }] }
    db: { type: Database, properties: { name: d }, requirements: [{ host: dbms }] }
`, "db", map[string]string{
		`{get_property: [HOST, port]}`:           `5432`,
		`{get_property: [HOST, host, num_cpus]}`: `2`,
		`{get_property: [SELF, host, port]}`:     `5432`,
		`{get_property: [SELF, user]}`:           `null`,
		`{join: [[a, 1], "-"]}`:                  `"a-1"`,
		`{token: ["a:b/c", ":/", 2]}`:            `"c"`,
	})
	checkResults(t, "tosca_definitions_version: tosca_2_0", "", map[string]string{
		`{$sum: [1, {$product: [2, 3]}]}`:   `7`,
		`{$quotient: [1, 0]}`:               `quotient: division by zero`,
		`{$round: [3.5]}`:                   `3`,
		`{$union: [[a, b], [b, c]]}`:        `["a","b","c"]`,
		`{$intersection: [[a, b], [b, c]]}`: `["b"]`,
		`{$concat: [[a], [b]]}`:             `["a","b"]`,
	})
}
