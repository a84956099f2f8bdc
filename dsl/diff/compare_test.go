package diff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/project"
)

const cloudify = `tosca_definitions_version: cloudify_dsl_1_3
description: A shop.
imports: [cloudify/types/types.yaml]
inputs:
  size: {default: 1}
node_types:
  thing:
    derived_from: cloudify.nodes.Root
    properties: {port: {default: 80}, zones: {default: []}, name: {}}
node_templates:
  store:
    type: thing
    properties: {port: {get_input: size}, zones: [a, b]}
  web:
    type: thing
    properties: {name: {get_attribute: [store, ip]}}
    relationships:
      - {type: cloudify.relationships.depends_on, target: store}
groups:
  all: {members: [store, web]}
outputs:
  url: {value: {get_attribute: [store, ip]}}
`

const tosca = `tosca_definitions_version: tosca_simple_yaml_1_3
topology_template:
  node_templates:
    vm: {type: tosca.nodes.Compute}
    web: {type: tosca.nodes.WebServer, requirements: [{host: vm}]}
  policies:
    - near: {type: tosca.policies.Placement, targets: [vm]}
`

func TestCompare(t *testing.T) {
	for name, c := range map[string]struct {
		text     string
		replace  []string
		want     string
		problems string // new, old and fixed
	}{
		"style, and a default written out": {cloudify, []string{"[a, b]}", "&z ['a', \"b\"]} # c", "{name: {get", "{port: 80, name: {get"}, "", "0 1 0"},
		"rename":                           {cloudify, []string{"store", "db"}, "renamed node store to db", "0 1 0"},
		"rename of an input":               {cloudify, []string{"size", "count"}, "renamed input size to count", "0 1 0"},
		"rename with a change": {cloudify, []string{"store", "db", "[a, b]", "[a, c, b]"},
			"renamed node store to db\nchanged node db: properties.zones.1 is now c", "0 1 0"},
		"another spelling, with a new default": {cloudify, []string{"size", "Si-ze", "default: 1", "default: 2"},
			"renamed input size to Si-ze\nchanged input Si-ze: default from 1 to 2", "0 1 0"},
		"a use that did not follow": {cloudify, []string{"  store:", "  db:", "target: store", "target: db", "[store, web]", "[db, web]"},
			"renamed node store to db", "2 1 0"},
		"property": {cloudify, []string{"{port: {get_input: size},", "{name: x,"},
			"changed node store: properties.port from { get_input: size } to 80\nchanged node store: properties.name is now x", "0 0 1"},
		"retype": {cloudify, []string{"web:\n    type: thing\n    properties: {name: {get_attribute: [store, ip]}}", "web:\n    type: cloudify.nodes.Root"},
			"retyped node web from thing to cloudify.nodes.Root\nchanged node web: properties.name is no longer set (was { get_attribute: [store, ip] })", "0 1 0"},
		"link": {cloudify, []string{"depends_on", "connected_to"},
			"removed link web -> store (cloudify.relationships.depends_on)\nadded link web -> store (cloudify.relationships.connected_to)", "0 1 0"},
		"sections": {cloudify, []string{"A shop", "A mall", "types.yaml]", "types.yaml, plugin:x]", "default: 1", "default: 2", "url:", "address:", "[store, web]", "[web]"},
			"changed blueprint: description from A shop. to A mall.\nadded import plugin:x\nchanged input size: default from 1 to 2\n" +
				"changed group all: members.0 is no longer set (was store)\nremoved output url\nadded output address", "1 1 0"},
		"broken text": {cloudify, []string{"[a, b]}", "[a, b"}, "", "1 0 1"},
		"long form":   {tosca, []string{"{host: vm}", "{host: {node: vm}}"}, "", "0 0 0"},
		"capability": {tosca, []string{"Compute}", "Compute, capabilities: {host: {properties: {num_cpus: 2}}}}", "near", "far"},
			"changed node vm: capabilities.host.properties.num_cpus is now 2\nremoved policy near\nadded policy far", "0 0 0"},
		"another node": {tosca, []string{"web: {type: tosca.nodes.WebServer", "db: {type: tosca.nodes.DBMS"},
			"removed node web (tosca.nodes.WebServer)\nremoved link web -> vm (host)\nadded node db (tosca.nodes.DBMS)\nadded link db -> vm (host)", "0 0 0"},
	} {
		t.Run(name, func(t *testing.T) {
			report := diff.Compare(analyze(t, c.text), analyze(t, strings.NewReplacer(c.replace...).Replace(c.text)))
			var lines []string
			for _, change := range report.Changes {
				lines = append(lines, change.String())
			}
			if got := strings.Join(lines, "\n"); got != c.want {
				t.Errorf("got:\n%s\nwant:\n%s", got, c.want)
			}
			if got := fmt.Sprint(len(report.NewProblems), len(report.OldProblems), len(report.FixedProblems)); got != c.problems {
				t.Errorf("problems: got %s, want %s", got, c.problems)
			}
		})
	}
}

func analyze(t *testing.T, text string) *dsl.Snapshot {
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"a.yaml": []byte(text)}, Entry: "a.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}
