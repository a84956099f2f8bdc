package assist

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

const shopWithDatabase = cloudifyHead + `inputs:
  name: { default: shop }
node_templates:
  db:
    type: cloudify.nodes.Component
    properties:
      resource_config:
        blueprint: { blueprint_archive: db }
        deployment:
          id: main
          inputs:
            name: a
            port: 1
outputs:
  url: { value: { get_attribute: [db, capabilities, url] } }
`

func analyzeComponent(t *testing.T, text string) *dsl.Snapshot {
	t.Helper()
	return analyze(t, text, "db/blueprint.yaml", cloudifyHead+`inputs:
  name: { type: string }
  port: { type: integer, description: Where it listens. }
  tier: { default: small, constraints: [{ valid_values: [small, large] }] }
node_templates: { server: { type: cloudify.nodes.Root } }
capabilities: { url: { value: here } }
`)
}

func TestTheFormOfAComponentHasItsInputs(t *testing.T) {
	form := New(analyzeComponent(t, strings.Replace(shopWithDatabase, "            port: 1\n", "", 1))).Form(nodes("db"), nil)
	const inputs = "/db/properties/resource_config/deployment/inputs"
	expect(t, "rows", labels(rowAt(t, form, inputs).Rows), "!port name tier")
	expect(t, "help", rowAt(t, form, inputs+"/port").Doc, "Where it listens.")
}

func TestCompletionLooksIntoAComponent(t *testing.T) {
	for _, c := range []struct{ old, typed, want string }{
		{"port: 1", "‸", "port tier"},
		{"port: 1", "tier: ‸", "small large"},
		{"capabilities, url]", "capabilities, ‸]", "url"},
		{"get_attribute: [db, capabilities, url]", "get_capability: [main, ‸]", "url"},
	} {
		before, after, _ := strings.Cut(strings.Replace(shopWithDatabase, c.old, c.typed, 1), "‸")
		_, completions := New(analyzeComponent(t, before+after)).Complete(entry, len(before))
		var offered []string
		for _, completion := range completions {
			if completion.Kind != FunctionCompletion {
				offered = append(offered, completion.Label)
			}
		}
		expect(t, c.typed, strings.Join(offered, " "), c.want)
	}
}

func TestEachFixOfAComponentRemovesItsProblem(t *testing.T) {
	for _, c := range []struct {
		code             diag.Code
		old, new, titles string
	}{
		{code.UnknownComponentInput, "port: 1", "port: 1\n            teir: large", "Change to tier|Remove teir"},
		{code.MissingComponentInput, "            name: a\n", "", "Pass on the input name|Set name to db|Make it an input"},
		{code.MissingComponentInput, "          inputs:\n            name: a\n            port: 1\n", "", "Pass on the input name|Set name to db|Make it an input|Make inputs of all 2"},
		{code.InvalidComponentInput, "port: 1", "port: 1\n            tier: larg", "Change to large|Remove tier"},
		{code.UnknownComponentCapability, "url] }", "uri] }", "Change to url"},
		{code.MissingResource, "archive: db", "archive: db.zip", "Change to db"},
	} {
		snap := analyzeComponent(t, strings.Replace(shopWithDatabase, c.old, c.new, 1))
		problems := withCode(snap, c.code)
		if len(problems) == 0 {
			t.Fatalf("%q gives %v", c.new, snap.Diagnostics)
		}
		var titles []string
		for _, f := range New(snap).Fixes(problems[0]) {
			titles = append(titles, f.Title)
			if fixed := apply(t, snap, f.Ops); len(fixed.Diagnostics) >= len(snap.Diagnostics) {
				t.Errorf("%s leaves %v in\n%s", f.Title, fixed.Diagnostics, textOf(fixed))
			}
		}
		expect(t, string(c.code), strings.Join(titles, "|"), c.titles)
	}
}

func TestAnInputThatIsMadeForAComponentHasItsType(t *testing.T) {
	snap := analyzeComponent(t, strings.Replace(shopWithDatabase, "            port: 1\n", "", 1))
	fixed := apply(t, snap, New(snap).Fixes(snap.Diagnostics[0])[0].Ops)
	expect(t, "type", fixed.Inputs.Get("port").Primitive(), "integer")
}
