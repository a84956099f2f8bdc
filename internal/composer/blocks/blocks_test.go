package blocks_test

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/serverless"
	"github.com/toscanvas/toscanvas/internal/composer/blocks"
	"github.com/toscanvas/toscanvas/internal/serverlessyml"
)

const blueprint = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, "plugin:cloudify-serverless-plugin"]
inputs: { memory: { default: 256 } }
node_templates:
  cli: { type: cloudify.nodes.serverless.Binary }
  api:
    type: cloudify.nodes.serverless.Service
    properties:
      client_config: { provider: aws, credentials: { key: { get_secret: key }, secret: { get_secret: secret } } }
      resource_config:
        name: greeter
        template: aws-python3
        env: { AWS_REGION: eu-west-1 }
        functions:
          - name: hello
            path: code/greet.py
            handler: greet.hello
            memorySize: { get_input: memory }
            environment: { TOKEN: { get_secret: token } }
            events: [{ httpApi: { method: get, path: /hello } }, { httpApi: { method: post, path: /hello } }, { s3: photos }]
          - { name: cli, path: code/jobs/tidy.py, handler: tidy.run, events: [{ schedule: rate(1 hour) }] }
    relationships: [{ type: cloudify.relationships.depends_on, target: cli }]
`

func analyze(t *testing.T, text string) *dsl.Snapshot {
	t.Helper()
	files := project.Files{"blueprint.yaml": []byte(text), "code/greet.py": nil, "code/jobs/tidy.py": nil}
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: "blueprint.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func exported(t *testing.T, snap *dsl.Snapshot) string {
	t.Helper()
	result, err := serverless.Export(snap)
	if err != nil {
		t.Fatal(err)
	}
	return string(result.File("serverless/api/serverless.yml").Data)
}

func TestBlocksDeployTheSameService(t *testing.T) {
	before := analyze(t, blueprint)
	offers, err := blocks.Offer(before, "api")
	if err != nil {
		t.Fatal(err)
	}
	if len(offers) != 1 || strings.Join(offers[0].Adds, " ") != "api_2 cli_function_schedule hello cli_function" {
		t.Fatalf("the offers are %+v", offers)
	}
	change, err := edit.Plan(before, offers[0].Ops...)
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range change.Snapshot.Diagnostics {
		t.Errorf("%s: %s", d.Code, d.Message)
	}
	// The code keeps its folders, and events that no link stands for come first.
	want := strings.Replace(exported(t, before), "tidy.run", "jobs/tidy.run", 1)
	want = strings.Replace(strings.Replace(want, "      - s3: photos\n", "", 1), "    events:\n", "    events:\n      - s3: photos\n", 1)
	meaning := func(text string) *serverlessyml.Files {
		return serverlessyml.Read(project.Files{"serverless.yml": []byte(text)}, "serverless.yml")
	}
	if got := exported(t, change.Snapshot); !meaning(got).Value.Equal(meaning(want).Value) {
		t.Errorf("the blocks export\n%s\nwant\n%s", got, want)
	}
	if key := change.Snapshot.Nodes.Get("api").Properties.Get("env", "AWS_ACCESS_KEY_ID"); !key.IsCall("get_secret") {
		t.Errorf("the access key is %s", key)
	}
}

func TestNoOfferWhereBlocksWouldDeploySomethingElse(t *testing.T) {
	for old, changed := range map[string]string{
		"template: aws-python3": "template: aws-python3\n        template_path: code",
		"{ get_input: memory }": "{ get_property: [SELF, resource_config, name] }",
		"name: cli,":            "name: hello,",
		"path: code/greet.py":   "path: { get_input: memory }",
	} {
		if offers, _ := blocks.Offer(analyze(t, strings.Replace(blueprint, old, changed, 1)), "api"); offers != nil {
			t.Errorf("with %s there is an offer", changed)
		}
	}
}
