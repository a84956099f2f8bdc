package assist

import (
	"os"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
)

const appVariables = "/dev_app/properties/resource_config/variables"

func repository(t *testing.T, ops ...edit.Op) *dsl.Snapshot {
	t.Helper()
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: os.DirFS("../../web/examples/repository"), Entry: "blueprint.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return apply(t, snap, ops)
}

func setConfig(node, value string, path ...string) edit.Op {
	return edit.Op{Verb: edit.Set, Nodes: []string{node}, Path: append([]string{"properties", "resource_config"}, path...), Value: value}
}

func TestAModuleGivesItsVariablesToTheForm(t *testing.T) {
	form := New(repository(t, setConfig("prod_app", "{}", "variables"))).Form(nodes("prod_app"), nil)
	const variables = "/prod_app/properties/resource_config/variables/"
	replicas, host := rowAt(t, form, variables+"replicas"), rowAt(t, form, variables+"database_host")
	expect(t, "replicas", replicas.TypeName+"; "+replicas.Default+"; "+replicas.Doc, "number; 3; How many servers run.")
	expect(t, "the host is missing", host.Missing, true)
	expect(t, "the root's prefix is missing", rowAt(t, form, variables+"prefix").Missing, false)
}

func TestABackendAsksForItsSettings(t *testing.T) {
	snap := repository(t, edit.Op{Verb: edit.Set, Nodes: []string{"live"}, Path: []string{"properties", "remote_state", "backend"}, Value: "s3"})
	expect(t, "the bucket is missing", rowAt(t, New(snap).Form(nodes("live"), nil), "/live/properties/remote_state/config/bucket").Missing, true)
}

func TestAWireOffersOutputsForVariables(t *testing.T) {
	snap := repository(t, edit.Op{Verb: edit.Connect, Source: "dev_app", Target: "dev_network"})
	link := Subject{Kind: LinkSubject, Names: []string{"dev_app"}, Index: 2}
	offers := New(snap).Form(link, nil).Recipes
	if len(offers) != 1 {
		t.Fatalf("the link offers %v", offers)
	}
	snap = apply(t, snap, offers[0].Ops)
	expect(t, "variable", snap.Nodes.Get("dev_app").Properties.Get("resource_config", "variables", "subnet_ids").String(),
		`{"get_attribute":["dev_network","terraform_output","subnet_ids","value"]}`)
	row := rowAt(t, New(snap).Form(nodes("dev_app"), nil), "/dev_app/properties/resource_config/variables/subnet_ids")
	expect(t, "its row", row.Function+" "+row.Text, "get_attribute dev_network.subnet_ids")
	expect(t, "offers left", len(New(snap).Form(link, nil).Recipes), 0)
}

func TestOnlyTheLinkGuessesAtTheVariablesOfAnUnseenModule(t *testing.T) {
	snap := repository(t, edit.Op{Verb: edit.Connect, Source: "dev_app", Target: "dev_network"})
	expect(t, "offers on the unit, whose module is seen", len(New(snap).Form(nodes("dev_app"), nil).Recipes) > 0, true)
	snap = apply(t, snap, []edit.Op{setConfig("dev_app", `{ location: "tfr:///acme/app/aws?version=1.0.0" }`, "source")})
	expect(t, "offers on the unit", len(New(snap).Form(nodes("dev_app"), nil).Recipes), 0)
	expect(t, "offers on the link", len(New(snap).Form(Subject{Kind: LinkSubject, Names: []string{"dev_app"}, Index: 2}, nil).Recipes) > 0, true)
}

func TestAnExpressionIsEditedLikeACall(t *testing.T) {
	snap := repository(t)
	options := New(snap).Detail(at(appVariables + "/replicas")).Options
	for _, action := range []Action{
		{Kind: TypeAction, Path: at(appVariables + "/replicas"), Text: options[len(options)-1].Text},
		{Kind: CallAction, Path: at(appVariables + "/database_host"), Text: "hcl"},
		{Kind: TypeAction, Path: at(appVariables + "/database_host/hcl"), Text: `"${local.env}-db"`},
	} {
		outcome, err := New(snap).Act(action)
		if err != nil {
			t.Fatal(err)
		}
		snap = apply(t, snap, outcome.Ops)
	}
	expect(t, "variables", snap.Nodes.Get("dev_app").Properties.Get("resource_config", "variables").String(),
		`{"database_host":{"hcl":"\"${local.env}-db\""},"replicas":{"hcl":"local.env"}}`)
	row := rowAt(t, New(snap).Form(nodes("dev_app"), nil), appVariables+"/replicas")
	expect(t, "row", row.Function+" "+row.Text, "hcl local.env")
}

func TestAMissingMockIsOffered(t *testing.T) {
	snap := repository(t, setConfig("dev_database", "tfr:///acme/database/aws", "source", "location"))
	expect(t, "problems", problemsIn(snap), "dev_network missing-mock subnet_ids")
	snap = apply(t, snap, New(snap).Fixes(snap.Diagnostics[0])[1].Ops)
	expect(t, "mocks", snap.Nodes.Get("dev_network").Properties.Get("mock_outputs").String(), `{"subnet_ids":["mock-subnet_ids"]}`)
	expect(t, "problems left", problemsIn(snap), "")
}

func TestADuplicatedFolderIsANewEnvironment(t *testing.T) {
	snap := repository(t, edit.Op{Verb: edit.Unset, Nodes: []string{"dev_app"}, Path: []string{"properties", "name"}}, edit.Op{Verb: edit.Duplicate, Nodes: []string{"dev"}})
	_, links, _ := strings.Cut(linksIn(snap), "dev_2>live ")
	expect(t, "links", links, "dev_network_2>dev_2 dev_database_2>dev_2 dev_database_2>dev_network_2 dev_app_2>dev_2 dev_app_2>dev_database_2")
	expect(t, "folder", snap.Nodes.Get("dev_app_2").Properties.Get("name").Literal(), "dev_app")
	expect(t, "problems", problemsIn(snap), "")
}
