package wire

import (
	"testing"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/internal/composer/composertest"
)

const oneOfEach = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, toscanvas/serverless.yaml, toscanvas/terragrunt.yaml]
node_templates:
  shop: {type: toscanvas.serverless.Service}
  place: {type: toscanvas.serverless.Function, relationships: [{type: cloudify.relationships.contained_in, target: shop}]}
  live: {type: toscanvas.terragrunt.Root}
  prod: {type: toscanvas.terragrunt.Folder, relationships: [{type: cloudify.relationships.contained_in, target: live}]}
  vpc: {type: toscanvas.terragrunt.Unit, relationships: [{type: cloudify.relationships.contained_in, target: prod}]}
`

func TestANewBlockFindsItsHome(t *testing.T) {
	const second = "  other: {type: toscanvas.serverless.Service}\n"
	for _, c := range []struct{ more, newType, near, want string }{
		{"", "toscanvas.serverless.Queue", "", "shop"},
		{"", "toscanvas.serverless.Queue", "vpc", "shop"},
		{second, "toscanvas.serverless.Queue", "", ""},
		{second, "toscanvas.serverless.Queue", "place", "shop"},
		{second, "toscanvas.serverless.Queue", "other", "other"},
		{"", "toscanvas.terragrunt.Unit", "", "live"},
		{"", "toscanvas.terragrunt.Unit", "vpc", "prod"},
		{"", "toscanvas.serverless.Service", "place", ""},
		{"", "cloudify.nodes.Root", "place", ""},
		{"", "Unheard", "place", ""},
	} {
		if got := Home(composertest.Analyze(t, oneOfEach+c.more), HomeParams{c.newType, c.near}); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAWireToANewBlockKeepsItInside(t *testing.T) {
	snap := composertest.Analyze(t, oneOfEach)
	for _, c := range []struct {
		from          End
		newType, host string
	}{
		{End{"place", RequirementPort + "writes"}, "toscanvas.serverless.Table", "shop"},
		{End{"vpc", RequirementPort + "reads"}, "toscanvas.terragrunt.Unit", "prod"},
		{End{"vpc", RequirementPort + "parent"}, "toscanvas.terragrunt.Folder", "prod"},
	} {
		offer := Choices(snap, ChoicesParams{From: c.from, NewType: c.newType})
		if len(offer.Choices) == 0 {
			t.Fatalf("%+v: %s", c, offer.Reason)
		}
		change, err := edit.Plan(snap, offer.Choices[0].Ops...)
		if err != nil {
			t.Fatal(err)
		}
		if host := change.Snapshot.Nodes.Get(change.Created[0]).Host(); host == nil || host.Name != c.host {
			t.Errorf("%+v: got the host %v", c, host)
		}
	}
}
