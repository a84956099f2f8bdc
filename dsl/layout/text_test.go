package layout_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
)

func pictureOf(t *testing.T, nodes string) *layout.Picture {
	t.Helper()
	text := "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, toscanvas/serverless.yaml, toscanvas/terragrunt.yaml]\nnode_templates:\n" + nodes
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"b.yaml": []byte(text)}, Entry: "b.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return layout.Arrange(snap.Blueprint, layout.Options{})
}

func TestACardShowsWhatTellsMost(t *testing.T) {
	for _, c := range []struct{ nodeType, properties, want string }{
		{"serverless.Table", `config: { Type: "AWS::DynamoDB::Table" }`, "serverless.Table"},
		{"serverless.Resource", `config: { Type: "AWS::Cognito::UserPool" }`, "Cognito::UserPool"},
		{"serverless.Resource", `config: { Type: "Custom::Seed" }`, "Custom::Seed"},
		{"serverless.Resource", "config: { Type: { get_secret: type } }", "serverless.Resource"},
		{"serverless.Resource", "", "serverless.Resource"},
		{"terragrunt.Unit", "name: vpc", "vpc/"},
		{"terragrunt.Folder", "name: prod", "prod/"},
		{"terragrunt.Unit", "name: card", "terragrunt.Unit"},
	} {
		picture := pictureOf(t, fmt.Sprintf("  card: { type: toscanvas.%s, properties: { %s } }\n", c.nodeType, c.properties))
		if got := picture.Cards[0].Detail(); got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.nodeType, c.properties, got, c.want)
		}
	}
}

func TestOnlyTheFirstMentionsAreLabelled(t *testing.T) {
	nodes := "  orders: { type: toscanvas.serverless.Table }\n"
	for i := range 4 {
		nodes += fmt.Sprintf("  r%d: { type: toscanvas.serverless.Resource, relationships: [{ type: toscanvas.serverless.refers_to, target: orders }] }\n", i)
	}
	var isLabelled []bool
	for _, edge := range pictureOf(t, nodes).Edges {
		isLabelled = append(isLabelled, !edge.Plain)
	}
	if want := []bool{true, true, true, false}; !slices.Equal(isLabelled, want) {
		t.Errorf("got %v, want %v", isLabelled, want)
	}
}
