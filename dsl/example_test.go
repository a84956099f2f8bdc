package dsl_test

import (
	"fmt"
	"log"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
)

func Example() {
	files := project.Files{"blueprint.yaml": []byte(`tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
node_templates:
  vm:
    type: cloudify.nodes.Compute
  web:
    type: cloudify.nodes.WebServer
    properties:
      prot: 8080
    relationships:
      - type: cloudify.relationships.contained_in
        target: vm
`)}
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: "blueprint.yaml"})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range snap.Diagnostics {
		start, _ := d.Span.Range()
		fmt.Printf("line %d: %s; %s\n", start.Line, d.Message, d.Hint)
	}
	web := snap.Nodes.Get("web")
	fmt.Println(web.Name, "is on", web.Host().Name, "with port", web.Properties.Get("port"))
	// Output:
	// line 10: node "web" has no property "prot"; did you mean "port"?
	// web is on vm with port 80
}
