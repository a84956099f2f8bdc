package assist

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
)

const entry = "blueprint.yaml"

var workspace = dsl.NewWorkspace()

// analyze reads a main file, and further files as pairs of path and text.
func analyze(t testing.TB, text string, more ...string) *dsl.Snapshot {
	t.Helper()
	files := project.Files{entry: []byte(text)}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = []byte(more[i+1])
	}
	snap, err := workspace.Analyze(project.Project{FS: files, Entry: entry})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

func apply(t *testing.T, snap *dsl.Snapshot, ops []edit.Op) *dsl.Snapshot {
	t.Helper()
	change, err := edit.Plan(snap, ops...)
	if err != nil {
		t.Fatalf("%+v: %v", ops, err)
	}
	return change.Snapshot
}

func textOf(snap *dsl.Snapshot) string { return snap.Documents[0].File.Text }

// at spells a path with slashes, since keys have dots. One that starts with a slash is below the nodes.
func at(path string) []string {
	if strings.HasPrefix(path, "/") {
		path = "node_templates" + path
	}
	return strings.Split(path, "/")
}

func nodes(names ...string) Subject { return Subject{Kind: NodeSubject, Names: names} }

func rowAt(t *testing.T, form *Form, path string) *Row {
	t.Helper()
	var found *Row
	eachRow(form.Sections, func(r *Row) {
		if strings.Join(r.Path, "/") == strings.Join(at(path), "/") {
			found = r
		}
	})
	if found == nil {
		t.Fatalf("no row %s in\n%s", path, outline(form.Sections, ""))
	}
	return found
}

// outline prints rows: ! is missing, ~ is folded.
func outline(rows []*Row, indent string) string {
	var out strings.Builder
	for _, r := range rows {
		fmt.Fprintf(&out, "%s%s %s %q (%s)\n", indent, marked(r), r.Control, r.Text, r.Origin)
		out.WriteString(outline(r.Rows, indent+"  "))
	}
	return out.String()
}

func marked(r *Row) string {
	switch {
	case r.Missing:
		return "!" + r.Label
	case r.Folded:
		return "~" + r.Label
	}
	return r.Label
}

func labels(rows []*Row) string {
	var words []string
	for _, r := range rows {
		words = append(words, marked(r))
	}
	return strings.Join(words, " ")
}

func optionTexts(options []Option) string {
	var words []string
	for _, option := range options {
		words = append(words, option.Text)
	}
	return strings.Join(words, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

const cloudifyHead = `tosca_definitions_version: cloudify_dsl_1_5
imports:
  - cloudify/types/types.yaml
`

const servers = cloudifyHead + `inputs:
  stage:
    type: string
    default: dev
    constraints:
      - valid_values: [dev, prod]
  sizes:
    default: { small: 1, large: 8 }
  db_password:
    type: string
dsl_definitions:
  aws: &aws
    region: eu-west-1 # the cheap one
    retries: 3
data_types:
  Disk:
    properties:
      size: { type: integer, description: In GB. }
      fast: { type: boolean, default: false }
node_types:
  Server:
    derived_from: cloudify.nodes.Root
    properties:
      name: { type: string }
      port: { type: integer, default: 80, description: Where it listens. }
      disk: { type: Disk }
      client: { type: dict, default: {} }
      tags: { type: dict, default: { team: ops, tier: web } }
      zones: { type: list, default: [a, b] }
      extra: { required: false }
node_templates:
  web:
    type: Server
    properties:
      name: { concat: [web-, { get_input: stage }] }
      disk:
        size: 20
      client: *aws
    interfaces:
      cloudify.interfaces.lifecycle:
        create: scripts/create.sh
    relationships:
      - type: cloudify.relationships.connected_to
        target: db
  db:
    type: Server
    properties:
      name: db
      disk:
        size: 100
      client: *aws
      extra: { get_secret: db_token }
outputs:
  port:
    value: { get_property: [web, port] }
`

func analyzeServers(t testing.TB, replacements ...string) *dsl.Snapshot {
	t.Helper()
	return analyze(t, strings.NewReplacer(replacements...).Replace(servers), "scripts/create.sh", "true\n")
}

const service = cloudifyHead + `  - plugin:cloudify-serverless-plugin
node_templates:
  api:
    type: cloudify.nodes.serverless.Service
`

const shop = `tosca_definitions_version: tosca_simple_yaml_1_3
node_types:
  App:
    derived_from: tosca.nodes.SoftwareComponent
    properties:
      mode:
        type: string
        default: slow
        constraints:
          - valid_values: [slow, fast]
topology_template:
  node_templates:
    vm:
      type: tosca.nodes.Compute
      capabilities:
        host:
          properties:
            mem_size: 4 GB
      requirements:
        - local_storage:
            node: disk
            relationship:
              type: tosca.relationships.AttachesTo
              properties:
                location: /data
    disk:
      type: tosca.nodes.Storage.BlockStorage
      properties:
        name: data
    app:
      type: App
      requirements:
        - host: vm
`
