package archive

import (
	"fmt"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
)

func TestAComponentsBlueprintTravelsAlong(t *testing.T) {
	const head = "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, %s]\nnode_templates: {a: {type: %s}}\n"
	component := func(archive string) []byte {
		return fmt.Appendf(nil, head, "", "cloudify.nodes.Component, properties: {resource_config: {deployment: {}, blueprint: {blueprint_archive: "+archive+"}}}")
	}
	catalog := project.Project{Entry: "plugin.yaml", FS: project.Files{"plugin.yaml": []byte(
		"plugins: {acme: {executor: central_deployment_agent, package_name: acme, install: false}}\nnode_types: {Thing: {derived_from: cloudify.nodes.Root}}\n")}}
	snap := exporttest.Analyze(t, project.Files{
		"blueprint.yaml":              component("app.zip"),
		"app/blueprint.yaml":          component("db"),
		"app/blueprint.layout.json":   []byte("{}"),
		"app/db/blueprint.yaml":       fmt.Appendf(nil, head, "'plugin:acme'", "Thing, interfaces: {cloudify.interfaces.lifecycle: {create: create.sh}}"),
		"app/db/create.sh":            []byte("true\n"),
		"app/db/nothing-names-me.txt": nil,
	}, catalog)

	link, err := share.Gather(snap)
	const linked = "[app/blueprint.layout.json app/blueprint.yaml app/db/blueprint.yaml app/db/create.sh blueprint.yaml]"
	if got := fmt.Sprint(link.Files.Paths()); err != nil || got != linked || len(link.Catalogs) != 1 {
		t.Errorf("the link has %s and %d catalogs (%v)", got, len(link.Catalogs), err)
	}

	result, err := Zip(snap)
	if err != nil {
		t.Fatal(err)
	}
	made, err := project.Unpack(exporttest.Files(result)["blueprint/app.zip"])
	if got := made.Paths(); err != nil || len(got) != 5 {
		t.Errorf("the archive that was missing has %v (%v)", got, err)
	}
	checkReopens(t, snap, result)
}
