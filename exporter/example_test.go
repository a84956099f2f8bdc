package exporter_test

import (
	"fmt"
	"log"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
)

func Example() {
	files := project.Files{"blueprint.yaml": []byte(`
tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:cloudify-serverless-plugin"]
node_templates:
  api:
    type: cloudify.nodes.serverless.Service
    properties:
      resource_config:
        name: greeter
        template: aws-python3
        functions:
          - name: hello
            path: greet.py
            handler: greet.hello
            environment: { TOKEN: { get_secret: token } }
`)}
	snapshot, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: "blueprint.yaml"})
	if err != nil {
		log.Fatal(err)
	}
	target, _ := exporter.Lookup("serverless")
	result, err := target.Export(snapshot)
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range result.Files {
		fmt.Printf("# %s\n%s", file.Path, file.Data)
	}
	fmt.Println(result.Losses)
	// Output:
	// # serverless/api/serverless.yml
	// service: greeter
	// useDotenv: true
	// provider:
	//   name: aws
	//   runtime: python3.13
	// functions:
	//   hello:
	//     handler: greet.hello
	//     environment:
	//       TOKEN: ${env:SECRET_TOKEN}
	// # serverless/api/.env.example
	// SECRET_TOKEN=
	// [api: resource_config.functions[0].path: "greet.py" is not copied: there is no such file]
}
