package assist

import (
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

const flow = `tosca_definitions_version: tosca_simple_yaml_1_0_0
imports:
  - dcae: dcae-types.yaml
topology_template:
  node_templates:
`

const apps = flow + "    collector:\n      type: tosca.dcae.nodes.dockerApp\n    analytics:\n      type: tosca.dcae.nodes.dockerApp\n"

const stacks = cloudifyHead + `  - plugin:cloudify-terragrunt-plugin
node_templates:
  network:
    type: cloudify.nodes.terragrunt.Stack
  database:
    type: cloudify.nodes.terragrunt.Stack
    properties:
      resource_config:
        variables:
          vpc_id: { get_attribute: [network, terraform_output, vpc_id, value] }
`

func withCode(snap *dsl.Snapshot, c diag.Code) []diag.Diagnostic {
	return slices.DeleteFunc(slices.Clone(snap.Diagnostics), func(d diag.Diagnostic) bool { return d.Code != c })
}

func errorCount(snap *dsl.Snapshot) int {
	return len(slices.DeleteFunc(slices.Clone(snap.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error }))
}

func TestEachFixRemovesItsProblem(t *testing.T) {
	change := func(text, old, replacement string) string { return strings.Replace(text, old, replacement, 1) }
	for _, c := range []struct {
		code         diag.Code
		text, titles string
	}{
		{code.UnknownType, change(servers, "type: Server", "type: Servr"), "Change to Server"},
		{code.UnknownNode, change(servers, "target: db", "target: dbb"), "Change to db"},
		{code.UnknownKey, change(servers, "    relationships:", "    relationship:"), "Change to relationships|Remove relationship"},
		{code.UnknownProperty, change(servers, "name: db", "name: db\n      prot: 1"), "Change to port|Remove prot"},
		{code.UnknownInput, change(servers, "get_input: stage", "get_input: stag"), "Change to stage|Declare the input stag"},
		{code.UnimportedType, cloudifyHead + "node_templates:\n  cli:\n    type: cloudify.nodes.serverless.Binary\n", "Import plugin:cloudify-serverless-plugin"},
		{code.MissingProperty, change(servers, "      name: db\n", ""), "Set name to db|Make it an input"},
		{code.MissingProperty, service, "Set functions to []|Make it an input|Make inputs of all 3"},
		{code.MissingProperty, change(shop, "                location: /data\n", "                device: sdb\n"), "Make it an input"},
		{code.MissingProperty, flow + "    events:\n      type: tosca.dcae.nodes.dmaap.topic\n      properties: { topic_name: a, aaf_username: a, aaf_password: a, client_role: a, location: a }\n", "Set node_name to events|Make it an input"},
		{code.OpenRequirement, change(shop, "      requirements:\n        - host: vm\n", ""), "Wire to vm|Add a Compute"},
		{code.MissingExecutable, service, "Add a serverless.Binary"},
		{code.MissingExecutable, service + "  cli:\n    type: cloudify.nodes.serverless.Binary\n", "Depend on cli|Add a serverless.Binary"},
		{code.LiteralSecret, service + "    properties:\n      client_config:\n        credentials:\n          secret: hunter2hunter2\n", "Use { get_secret: aws_secret_access_key }"},
		{code.UndeclaredDependency, stacks, "Depend on network"},
	} {
		t.Run(c.titles, func(t *testing.T) {
			snap := analyze(t, c.text, "scripts/create.sh", "true\n")
			before := withCode(snap, c.code)
			if len(before) == 0 {
				t.Fatalf("no %s among %v", c.code, snap.Diagnostics)
			}
			var titles []string
			for _, fix := range New(snap).Fixes(before[0]) {
				titles = append(titles, fix.Title)
				after := apply(t, snap, fix.Ops)
				remains := slices.ContainsFunc(withCode(after, c.code), func(d diag.Diagnostic) bool { return d.Message == before[0].Message })
				if remains || errorCount(after) > errorCount(snap) {
					t.Errorf("%s leaves %v in\n%s", fix.Title, after.Diagnostics, textOf(after))
				}
			}
			slices.Sort(titles)
			expect(t, "titles", strings.Join(titles, "|"), strings.Join(slices.Sorted(strings.SplitSeq(c.titles, "|")), "|"))
		})
	}
}

func TestOneFixWiresAllOpenRequirements(t *testing.T) {
	snap := analyze(t, apps)
	open := withCode(snap, code.OpenRequirement)
	if len(open) == 0 {
		t.Fatalf("nothing is open: %v", snap.Diagnostics)
	}
	after := apply(t, snap, New(snap).Fixes(open[0])[0].Ops)
	expect(t, "open requirements", len(withCode(after, code.OpenRequirement)), 0)
	var types []string
	for _, node := range after.Nodes.Values()[2:] {
		types = append(types, node.Type.Name)
	}
	slices.Sort(types)
	expect(t, "new nodes", strings.Join(types, " "), "dcae.nodes.composition.virtual tosca.dcae.nodes.dockerHost")
}
