package assist

import (
	"errors"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
)

const toscaTypes = `tosca_definitions_version: tosca_simple_yaml_1_3
capability_types:
  Feed: { derived_from: tosca.capabilities.Root, valid_source_types: [Reader] }
node_types:
  "Reader":
    derived_from: tosca.nodes.Root
    properties:
      settings: { type: map, required: false }
`

const toscaMain = `tosca_definitions_version: tosca_simple_yaml_1_3
imports:
  - { file: types.yaml, namespace_prefix: lib }
node_types:
  Special: { derived_from: "lib:Reader" }
topology_template:
  node_templates:
    Reader:
      type: lib:Reader # a Reader
      properties: { settings: { type: lib:Reader } }
`

func TestATypeIsRenamedWhereTheGrammarNamesOne(t *testing.T) {
	a := New(analyze(t, toscaMain, "types.yaml", toscaTypes))
	help := a.Explain(entry, strings.Index(toscaMain, "Reader #"), nil)
	name, _ := help.Name()
	expect(t, "name", name.Text(), "Reader")
	change, err := help.Rename("my.Sink")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "main file", textOf(change.Snapshot), strings.NewReplacer(`Reader"`, `my.Sink"`, "Reader #", "my.Sink #").Replace(toscaMain))
	expect(t, "types", change.Snapshot.Document("types.yaml").File.Text, strings.ReplaceAll(toscaTypes, "Reader", "my.Sink"))
}

func TestRenameRefuses(t *testing.T) {
	for _, c := range []struct{ more, word, to, reason string }{
		{"", "Special", "tosca.nodes.Compute", "already"},
		{"", "Special", "a: b", "cannot be a type's name"},
		{"", "Special", "yes", "cannot be a type's name"},
		{"    other: { type: Special\n", "Special", "Rare", "not valid YAML"},
		{"    vm: { type: Compute }\n", "Compute", "Machine", "comes from a catalog"},
		{"", "derived_from", "parent", "only a node"},
	} {
		text := toscaMain + c.more
		_, err := New(analyze(t, text, "types.yaml", toscaTypes)).Explain(entry, strings.Index(text, c.word), nil).Rename(c.to)
		if refusal, isRefused := errors.AsType[*edit.Refusal](err); !isRefused || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%s to %s: got %v", c.word, c.to, err)
		}
	}
}

// A use that was missed would bring an error, and so a refusal.
func TestTypesOfTheCorpusCanBeRenamed(t *testing.T) {
	renamed := 0
	eachCase(t, 5, func(id string, snap *dsl.Snapshot) {
		a := New(snap)
		for _, types := range snap.Types.ByKind {
			for _, own := range types.All() {
				if at := own.NameSpan(); at.InProject() && snap.Valid() {
					if _, err := a.Explain(at.Path(), at.Start, nil).Rename("acme.Renamed"); err != nil {
						t.Errorf("%s: %s: %v", id, own.Name, err)
					}
					renamed++
				}
			}
		}
	}, "cloudify-real", "tosca1", "tosca1-rules")
	if renamed < 50 {
		t.Errorf("only %d types were renamed", renamed)
	}
}
