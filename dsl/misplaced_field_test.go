package dsl_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
)

func TestUnknownPropertyNamesTheRecordThatHasIt(t *testing.T) {
	const start = `tosca_definitions_version: tosca_simple_yaml_1_3
data_types:
  Endpoint:
    properties:
      port: { type: integer, required: false }
      hosts: { type: list, required: false }
  Login:
    properties:
      user: { type: string, required: false }
      port: { type: integer, required: false }
node_types:
  App:
    properties:
      host: { type: string, required: false }
      listen: { type: Endpoint, required: false }
      login: { type: Login, required: false }
topology_template:
  node_templates:
    app:
      type: App
      properties:
        `
	for property, want := range map[string]string{
		"user: me":  "move it into login",
		"port: 80":  "move it into listen or login",
		"hosts: a":  `did you mean "host"?`,
		"colour: a": "you can still set host, listen and login",
	} {
		snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"app.yaml": []byte(start + property)}, Entry: "app.yaml"})
		if err != nil {
			t.Fatal(err)
		}
		if got := snap.Diagnostics; len(got) != 1 || got[0].Hint != want {
			t.Errorf("%s: got %+v, want the hint %q", property, got, want)
		}
	}
}
