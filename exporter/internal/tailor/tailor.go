// Package tailor finishes a converted TOSCA template. It leaves out what is not in use,
// and picks among the forms that the standard allows one that the reader takes.
//
// It works on the YAML that the converter has built, and changes it in place.
package tailor

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/reader"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// Template is a result before it is written.
type Template struct {
	Topology *model.Value // what stands under topology_template
	Types    *model.Value // the sections of types, such as node_types
	Files    []output.File
	Losses   []output.Loss

	normative *model.Types
	reader    reader.Reader
	indexes   map[*model.Value]*index
	reported  map[output.Loss]bool
}

// New returns a template with copies of the values. The normative types are those that need no declaration.
func New(topology, types *model.Value, files []output.File, normative *model.Types) *Template {
	return &Template{
		Topology: clone(topology), Types: clone(types), Files: slices.Clone(files), normative: normative,
		indexes: map[*model.Value]*index{}, reported: map[output.Loss]bool{},
	}
}

// For rewrites a TOSCA 1.3 template for a reader. What all readers take is written for each,
// and a change of meaning only for the reader that needs it.
func (t *Template) For(r reader.Reader) {
	t.reader = r
	t.dropUnknownKeys()
	t.settleOpenRequirements()
	t.completeRequirements()
	t.assignMappedRequirements()
	t.dropRemoveSource()
	t.declareOutputs()
	t.completeOperations()
	t.simplifyWorkflows()
	t.fitTriggers()
	t.splitInputs()
	t.completeCapabilities()
	t.settleCounts()
	t.meetNormativeTypes()
	t.openPolicyTargets()
	t.breakSourceLoops()
	t.presetAttributes()
	t.typeInputs()
	t.inferSchemas()
	t.moveFieldDefaults()
	t.admitCallsAsRecords()
	t.quoteKeys()
	t.loosenDefinitions()
	t.dropLooseSubstitution()
	t.fitArtifacts()
	t.standInForMissingFiles()
	if !r.NeedsInlineRelationships {
		t.nameRelationships()
	}
	t.renameTypes()
}

// place is where a loss stands: its node, and its dotted path.
type place struct{ node, path string }

func (at place) below(steps ...string) place {
	at.path = strings.Trim(at.path+"."+strings.Join(steps, "."), ".")
	return at
}

func (t *Template) report(weight output.Weight, at place, format string, args ...any) {
	loss := output.Loss{Node: at.node, Property: at.path, Message: fmt.Sprintf(format, args...), Weight: weight}
	if !t.reported[loss] {
		t.Losses, t.reported[loss] = append(t.Losses, loss), true
	}
}

func (t *Template) nodes() *model.Value { return t.Topology.Get("node_templates") }

func (t *Template) section(kind model.TypeKind) *model.Value {
	return t.Types.Get(string(kind) + "_types")
}

// lineage returns the declarations of a type and its ancestors, nearest first,
// and the normative type that they lead to, or an empty one.
func (t *Template) lineage(kind model.TypeKind, name string) ([]*model.Value, *model.Type) {
	var declared []*model.Value
	for body := t.declaration(kind, name); body != nil; body = t.declaration(kind, name) {
		declared, name = append(declared, body), body.Get("derived_from").Literal()
	}
	if base := t.normative.Lookup(kind, name); base != nil {
		return declared, base
	}
	return declared, &model.Type{}
}

func (t *Template) derives(kind model.TypeKind, name, ancestor string) bool {
	declared, base := t.lineage(kind, name)
	return base.Derives(ancestor) || slices.Contains(declared, t.declaration(kind, ancestor))
}

// callsOf returns every call of a function that has arguments.
func (t *Template) callsOf(function string) []*model.Value {
	var calls []*model.Value
	for _, root := range []*model.Value{t.Topology, t.Types} {
		walk(root, func(v *model.Value) {
			if v.IsCall(function) && len(v.Args()) > 0 {
				calls = append(calls, v)
			}
		})
	}
	return calls
}

// members returns what a type and its declared ancestors state at a path, nearest first.
func (t *Template) members(kind model.TypeKind, name string, path ...string) []*model.Value {
	var found []*model.Value
	declared, _ := t.lineage(kind, name)
	for _, body := range declared {
		if member := body.Get(path...); member != nil {
			found = append(found, member)
		}
	}
	return found
}

// member is the nearest of [Template.members], or nil.
func (t *Template) member(kind model.TypeKind, name string, path ...string) *model.Value {
	for body := t.declaration(kind, name); body != nil; body = t.declaration(kind, body.Get("derived_from").Literal()) {
		member := body
		for _, key := range path {
			member = t.find(member, key)
		}
		if member != nil {
			return member
		}
	}
	return nil
}

// entity is a node, relationship, group or policy.
type entity struct {
	place
	kind           model.TypeKind
	body           *model.Value
	source, target string // of a relationship
}

func (e entity) typeName() string { return e.body.Get("type").Literal() }

// entities yields those that have a body. Relationships still stand within their requirements.
func (t *Template) entities() iter.Seq[entity] {
	var all []entity
	for _, node := range t.nodes().Entries() {
		all = append(all, entity{place: place{node: node.Name}, kind: model.NodeType, body: node.Value})
		for _, f := range listed(node.Value.Get("requirements")) {
			if body := f.Value.Get("relationship"); body.Is(model.Map) {
				target := targetOf(f.Value)
				all = append(all, entity{place{node.Name, target}, model.RelationshipType, body, node.Name, target})
			}
		}
	}
	for _, f := range t.Topology.Get("groups").Entries() {
		all = append(all, entity{place: place{path: "groups." + f.Name}, kind: model.GroupType, body: f.Value})
	}
	for _, f := range listed(t.Topology.Get("policies")) {
		all = append(all, entity{place: place{path: "policies." + f.Name}, kind: model.PolicyType, body: f.Value})
	}
	return slices.Values(all)
}

// holders returns all that may have operations or artifacts: the entities, and the declared types of nodes and relationships.
func (t *Template) holders() []entity {
	holders := slices.Collect(t.entities())
	for _, kind := range []model.TypeKind{model.NodeType, model.RelationshipType} {
		for _, declared := range t.section(kind).Entries() {
			holders = append(holders, entity{place: place{path: declared.Name}, body: declared.Value})
		}
	}
	return holders
}
