package assist

import (
	"slices"
	"strings"
	"testing"
)

func TestRowsAreMissingThenSetThenFolded(t *testing.T) {
	form := New(analyzeServers(t, "      name: db\n", "", "size: 100", "fast: true")).Form(nodes("db"), nil)
	expect(t, "properties", labels(form.Sections[0].Rows), "!name !disk client extra ~use_external_resource ~resource_id ~port ~tags ~zones")
	size := rowAt(t, form, "/db/properties/disk/size")
	expect(t, "problems of the nested field", len(size.Problems), 1)
	expect(t, "its description", size.Doc, "In GB.")
	expect(t, "the name on offer", rowAt(t, form, "/db/properties/name").Proposal, "db")
	expect(t, "the sum of them", form.Problems[0].Message, "2 required properties have no value")
	expect(t, "its fix", form.Problems[0].Fixes[0].Title, "Make inputs of all 2")
}

func TestRowsSayWhereValuesComeFrom(t *testing.T) {
	form := New(analyzeServers(t, "      client: *aws\n      extra", "      client: { <<: *aws, retries: 9 }\n      extra")).Form(nodes("web"), nil)
	for path, want := range map[string]Origin{
		"name": FromFunction, "port": FromDefault, "disk/size": FromLiteral, "disk/fast": FromDefault, "client/region": FromAnchor, "extra": Unset,
	} {
		expect(t, path, rowAt(t, form, "/web/properties/"+path).Origin, want)
	}
	expect(t, "sharers of the region", rowAt(t, form, "/web/properties/client/region").Sharing.Count, 2)
	expect(t, "sharers of what the other overrides", rowAt(t, form, "/web/properties/client/retries").Sharing.Count, 1)
}

func TestValuesResolveUnderTheChosenInputs(t *testing.T) {
	a := New(analyzeServers(t))
	expect(t, "by default", rowAt(t, a.Form(nodes("web"), nil), "/web/properties/name").Resolved, "web-dev")
	expect(t, "in a set", rowAt(t, a.Form(nodes("web"), Inputs{"stage": "prod"}), "/web/properties/name").Resolved, "web-prod")

	form := a.Form(Subject{Kind: BlueprintSubject}, Inputs{"stage": "test"})
	stage := rowAt(t, form, "inputs/stage/default")
	expect(t, "origin", stage.Origin, FromInputSet)
	expect(t, "problems of a value that is no choice", len(stage.Problems), 1)
	expect(t, "an output", rowAt(t, form, "outputs/port/value").Resolved, "80")
	expect(t, "a secret", rowAt(t, form, "secrets/db_token").Text, "1 use")
}

func TestSetsOfInputsTakeNoCredentials(t *testing.T) {
	a := New(analyzeServers(t))
	if value, err := a.InputValue("db_password", "hunter2"); err == nil {
		t.Errorf("a password was taken as %q", value)
	}
	if value, _ := a.InputValue("stage", "80"); strings.Trim(value, `'"`) != "80" || value == "80" {
		t.Errorf("80 for a string became %s", value)
	}
}

func TestSeveralNodesShowWhatTheyHaveInCommon(t *testing.T) {
	form := New(analyzeServers(t)).Form(nodes("web", "db"), nil)
	expect(t, "type", form.Type, "Server")
	expect(t, "sizes differ", rowAt(t, form, "/web/properties/disk/size").Mixed, true)
	expect(t, "the region", rowAt(t, form, "/web/properties/client/region").Text, "eu-west-1")
}

func TestTooManyNodesGetANoticeInPlaceOfRows(t *testing.T) {
	snap := analyze(t, manyApps(mostNodesInCommon+1))
	form := New(snap).Form(nodes(snap.Nodes.Names()...), nil)
	expect(t, "a notice alone", form.Notice != "" && form.Sections == nil, true)
}

func TestUnknownTypeIsFreeStructure(t *testing.T) {
	form := New(analyze(t, cloudifyHead+"node_templates:\n  x:\n    type: Nowhere\n    properties:\n      a: [1, {b: c}]\n")).Form(nodes("x"), nil)
	expect(t, "a nested value", rowAt(t, form, "/x/properties/a/1/b").Text, "c")
	expect(t, "keys can be added", form.Sections[0].Add != nil, true)
	expect(t, "the type's problem is at its row", len(rowAt(t, form, "/x/type").Problems), 1)
}

func TestServerlessFunctionsHaveAForm(t *testing.T) {
	form := New(analyze(t, service+`    properties:
      resource_config:
        functions:
          - name: shrink
            layers: [x]
            events:
              - http: { path: shrink }
              - schedule: rate(1 day)
`)).Form(nodes("api"), nil)
	function := rowAt(t, form, "/api/properties/resource_config/functions/0")
	expect(t, "title", function.Label, "shrink")
	expect(t, "rows", labels(function.Rows), "!handler !path !events name layers environment ~description ~runtime ~memorySize ~timeout")
	expect(t, "a short event", rowAt(t, form, "/api/properties/resource_config/functions/0/events/1/schedule").Text, "rate(1 day)")
	expect(t, "credentials", labels(rowAt(t, form, "/api/properties/client_config/credentials").Rows), "key secret")
}

func TestTOSCAFormsAreTyped(t *testing.T) {
	a := New(analyze(t, shop))
	vm, app := a.Form(nodes("vm"), nil), a.Form(nodes("app"), nil)
	expect(t, "units", slices.Contains(rowAt(t, vm, "/vm/capabilities/host/properties/mem_size").Units, "GiB"), true)
	expect(t, "choices", strings.Join(rowAt(t, app, "/app/properties/mode").Choices, " "), "slow fast")
	expect(t, "an operation", rowAt(t, app, "/app/interfaces/Standard/operations/create").Control, TextControl)
	link := a.Form(Subject{Kind: LinkSubject, Names: []string{"vm"}}, nil)
	expect(t, "a relationship's properties", labels(rowAt(t, link, "/vm/requirements/0/local_storage/relationship/properties").Rows), "location ~device")
}

func TestAnOperationsRowHoldsItsImplementation(t *testing.T) {
	form := New(analyze(t, shop+"      interfaces:\n        Standard:\n          create: create.sh\n")).Form(nodes("app"), nil)
	create := rowAt(t, form, "/app/interfaces/Standard/create")
	expect(t, "text", create.Text, "create.sh")
	expect(t, "a row of its own", strings.Contains(labels(create.Rows), "implementation"), false)
}

func TestChoicesComeFromValidation(t *testing.T) {
	form := New(analyze(t, `tosca_definitions_version: tosca_2_0
node_types:
  App:
    properties:
      a: { type: string, validation: { $valid_values: [$value, [x, y]] } }
      b: { type: integer, validation: { $or: [{ $equal: [$value, 1] }, { $equal: [$value, 2] }] } }
      c: { type: integer, validation: { $or: [{ $equal: [$value, 1] }, { $greater_than: [$value, 5] }] } }
service_template:
  node_templates:
    app: { type: App }
`)).Form(nodes("app"), nil)
	for name, want := range map[string]string{"a": "x y", "b": "1 2", "c": ""} {
		expect(t, name, strings.Join(rowAt(t, form, "/app/properties/"+name).Choices, " "), want)
	}
}

func TestPickers(t *testing.T) {
	a := New(analyzeServers(t, "extra: { get_secret: db_token }", "extra: [{ get_input: [sizes, x] }, { get_property: [web, disk, x] }]"))
	for path, want := range map[string]string{
		"/db/properties/extra/0/get_input/0":                   "stage sizes db_password",
		"/db/properties/extra/0/get_input/1":                   "small large",
		"/db/properties/extra/1/get_property/0":                "SELF web db",
		"/db/properties/extra/1/get_property/2":                "size fast",
		"/web/interfaces/cloudify.interfaces.lifecycle/create": "scripts/create.sh",
		"/web/relationships/0/target":                          "db",
	} {
		expect(t, path, optionTexts(a.Detail(at(path)).Options), want)
	}
}

func TestPickerKnowsAStacksOutputs(t *testing.T) {
	a := New(analyze(t, cloudifyHead+`  - plugin:cloudify-terragrunt-plugin
node_templates:
  network:
    type: cloudify.nodes.terragrunt.Stack
    properties:
      resource_config: { source: { location: modules }, source_path: network }
outputs:
  vpc:
    value: { get_attribute: [network, terraform_output, x] }
`, "modules/network/main.tf", "output \"vpc_id\" {\n  value = 1\n}\n"))
	expect(t, "first attribute", a.Detail(at("outputs/vpc/value/get_attribute/1")).Options[0].Text, "terraform_output")
	expect(t, "outputs", optionTexts(a.Detail(at("outputs/vpc/value/get_attribute/2")).Options), "vpc_id")
}
