package survey

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

const (
	version   = "tosca_definitions_version: cloudify_dsl_1_5\n"
	nodes     = "node_templates:\n  a: {type: cloudify.nodes.Root}\n"
	blueprint = version + nodes
)

func filesOf(pairs ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

func TestKinds(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       Kind
	}{
		{"aws.yaml", blueprint, Blueprint},
		{"APP.YML", "\ufeff---\r\n" + blueprint, Blueprint},
		{"wide.yaml", string((&source.File{Text: blueprint, Encoding: source.UTF16LE}).Bytes()), Blueprint},
		{"json.yaml", `{"tosca_definitions_version": "tosca_2_0", "service_template": {}}`, Blueprint},
		{"winery.tosca", "tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template: {}", Blueprint},
		{"lost-version.yaml", "imports: [types.yaml]\n" + nodes, Blueprint},
		{"open-quote.yaml", "description: \"never closed\n" + blueprint, Blueprint},
		{"no-colon.yaml", "tosca_definitions_version cloudify_dsl_1_5\nnode_templates\n  a: b\n", Blueprint},
		{"conflict.yaml", "<<<<<<< HEAD\n" + blueprint + "=======\n>>>>>>> theirs\n", Blueprint},
		{"second-document.yaml", "a: b\n---\n" + blueprint, Blueprint},
		{"cut-off.yaml", `{"tosca_definitions_version": "tosca_2_0", "service_template": {`, Blueprint},
		{"blueprint.yaml", "", Blueprint},
		{"my-blueprint.yaml", "a: [", Blueprint},
		{"types.yaml", version + "node_types: {}", Types},
		{"plugin.yaml", "plugins: {acme: {executor: host_agent}}", Types},
		{"nodes.yaml", nodes, Fragment},
		{"more-types.yaml", "node_types: {}", Fragment},
		{"a.csar", "damaged", Archive},
		{"blueprint.zip", "damaged", Archive},
		{"app.zip", string(testtool.Zip(t, map[string]string{"app/main.yaml": blueprint})), Archive},

		{"playbooks.zip", string(testtool.Zip(t, map[string]string{"site.yaml": "- hosts: all"})), other},
		{"blueprint-inputs.yaml", "region: north", other},
		{"action.yml", "inputs: {a: {}}\noutputs: {b: {}}", other},
		{"serverless.yml", "plugins: [serverless-offline]\nexecutor: x", other},
		{"playbook.yaml", "- hosts: all\n  vars: {node_templates: []}", other},
		{"helm.yaml", "{{- if .Values.on }}\nkind: ConfigMap\ndata:\n  a.yaml: |\n    " + version + "{{- end }}", other},
		{"backup-blueprint.yaml", "apiVersion: v1\n---\napiVersion: v1\n", other},
		{"blueprint.yml", "on: push\njobs: {}", other},
		{"._blueprint.yaml", "\x00\x05", other},
		{"blueprint.yaml.j2", blueprint, other},
	} {
		s, got := Folder(filesOf(c.name, c.text), ""), other
		if len(s.Files) > 0 {
			got = s.Files[0].Kind
		}
		if got != c.want || s.Errors != nil {
			t.Errorf("%s is of kind %d (%v), want %d", c.name, got, s.Errors, c.want)
		}
	}
}

func TestMainFiles(t *testing.T) {
	files := filesOf(
		"a/main.yaml", blueprint+"imports: [../shared/part.yaml, db--../db/blueprint.yaml, linked/part.yaml]",
		"shared/part.yaml", blueprint, "db/blueprint.yaml", blueprint, "common/part.yaml", blueprint,
		"csar/TOSCA-Metadata/TOSCA.meta", "Entry-Definitions: Definitions/top.yaml", "csar/Definitions/top.yaml", "a: [",
		".hidden/main.yaml", blueprint, "node_modules/x/main.yaml", blueprint, ".terraform/main.yaml", blueprint,
		".toscanvas.yaml", "version: 1\nexclude: [invalid/]", "tests/invalid/main.yaml", blueprint, "template.txt", blueprint,
	)
	for link, target := range map[string]string{"a/linked": "../common", "twin.yaml": "a/main.yaml", "own.yaml": "template.txt", "gone.yaml": "none", "a/up": ".."} {
		files[link] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(target)}
	}
	for folder, want := range map[string][]string{
		"":              {".hidden/main.yaml", "a/main.yaml", "csar/Definitions/top.yaml", "db/blueprint.yaml", "own.yaml"},
		"tests":         nil,
		"tests/invalid": {"tests/invalid/main.yaml"},
	} {
		if s := Folder(files, folder); !slices.Equal(s.MainFiles(), want) || s.Errors != nil {
			t.Errorf("%q: got %q (%v), want %q", folder, s.MainFiles(), s.Errors, want)
		}
	}
}
