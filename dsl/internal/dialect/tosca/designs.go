package tosca

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// design is a topology as a substitute for nodes of one type.
type design struct {
	typ    *model.Type
	path   string
	inputs properties
	// These are the names that have a mapping, right or wrong.
	capabilities, requirements map[string]bool
	// mappedInputs names the input that receives a property. A property that is not in it goes to the input of its own name.
	mappedInputs map[string]string
	// filter holds the tests that a node must pass, such as that of a VNF's flavour.
	filter []clause
}

// input returns the input that receives a property, or nil.
func (d *design) input(property string) *model.Property {
	if name, isMapped := d.mappedInputs[property]; isMapped {
		return d.inputs.Get(name)
	}
	return d.inputs.Get(property)
}

// label is the values that the filter asks for.
func (d *design) label() string {
	var values []string
	for _, c := range d.filter {
		if c.Operator == "equal" && c.Operand.IsScalar() && !slices.Contains(values, c.Operand.Text) {
			values = append(values, c.Operand.Text)
		}
	}
	return strings.Join(values, ", ")
}

// designs holds the designs of a package by the name of their node type, and of each of its ancestors.
type designs map[string][]*design

func (all designs) add(d *design) {
	if d == nil || d.typ.Name == "" {
		return
	}
	for t := d.typ; t != nil; t = t.Parent {
		all[t.Name] = append(all[t.Name], d)
	}
}

// of returns the designs for a node's type. A node that asks to be substituted also takes those for derived types.
func (all designs) of(node *model.Node) []*design {
	found := all[node.Type.Name]
	if slices.Contains(node.Directives, "substitute") || slices.Contains(node.Directives, "substitutable") {
		return found
	}
	return keep(found, func(d *design) bool { return d.typ.Name == node.Type.Name })
}

// checkAgainst gives each node its designs, and reports what none of those that suit it can take.
func (r *reading) checkAgainst(all designs) {
	suited := map[*model.Node][]*design{}
	for _, node := range r.Blueprint.Nodes.Values() {
		offered := all.of(node)
		if len(offered) == 0 || node.Broken || r.standsForOuterNode(node) {
			continue
		}
		r.EnterNode(node.Name)
		suited[node] = r.chooseDesigns(node, offered)
		r.checkValuesSuit(node, suited[node])
	}
	for _, node := range r.Blueprint.Nodes.Values() {
		r.EnterNode(node.Name)
		for _, link := range node.Links {
			r.checkLinkIsMapped(link, suited[node], suited[link.Target])
		}
	}
	r.Node = ""
}

// standsForOuterNode reports whether a node has the type that its whole topology is offered as.
// A VNF's flavour repeats the VNF so, to say what the flavour adds to it.
func (r *reading) standsForOuterNode(node *model.Node) bool {
	offeredAs := dialect.TextOf(r.topology.Get("substitution_mappings").Get("node_type"))
	return offeredAs != "" && r.lookup(r.main, model.NodeType, offeredAs) == node.Type
}

// chooseDesigns lists the designs on the node, those whose filter it passes first, and returns those.
func (r *reading) chooseDesigns(node *model.Node, offered []*design) []*design {
	var suited, others []*design
	for _, d := range offered {
		if failed, _ := r.firstFailure(d.filter, node); failed == nil {
			suited = append(suited, d)
		} else {
			others = append(others, d)
		}
	}
	node.Designs = lists.Map(slices.Concat(suited, others), func(d *design) model.Design { return model.Design{Path: d.path, Label: d.label()} })
	if len(suited) == 0 {
		failed, reason := r.firstFailure(others[0].filter, node)
		d := r.Warnf(code.UnfitDesign, placeOfProperty(node, failed.property), "node %q suits none of its inner designs: for %s, %s", node.Name, path.Base(others[0].path), reason)
		if d.See(failed.Operand.Span(), "the design asks for it here"); len(others) > 1 && others[0].label() != "" {
			d.WithHint("there are designs for " + suggest.List(lists.Map(others, (*design).label), "and"))
		}
	}
	return suited
}

// placeOfProperty returns where a node assigns a property, or else its name.
func placeOfProperty(node *model.Node, name string) source.Span {
	if f := node.Assigned.Field(name); f.Key != nil {
		return dialect.Place(f.Key, f.Value.Syntax)
	}
	return node.NameSpan()
}

// checkValuesSuit reports a property that is right for the node's type, but for the input of none of its designs.
func (r *reading) checkValuesSuit(node *model.Node, suited []*design) {
	if len(suited) == 0 {
		return
	}
	checker := r.Checker().Partial()
	for _, f := range node.Properties.Entries() {
		def := node.Type.Properties.Get(f.Name)
		takes := func(d *design) bool { return d.input(f.Name) == nil || checker.Fits(f.Value, &d.input(f.Name).Schema) }
		if def == nil || f.Value.IsNull() || slices.ContainsFunc(suited, takes) || !checker.Fits(f.Value, &def.Schema) {
			continue
		}
		input := suited[0].input(f.Name)
		r.Reportf(r.mappingSeverity(), code.UnfitDesign, placeOfProperty(node, f.Name), "%q is %s, which does not suit the input %q of %s",
			f.Name, dialect.Describe(f.Value), input.Name, path.Base(suited[0].path)).
			See(input.NameSpan(), "the input is here").At("properties", f.Name).WithHint("change the value, or the input's type or constraints")
	}
}

// checkLinkIsMapped reports a link that would end nowhere inside the designs of its source or its target.
// A plain dependency concerns a node as a whole.
func (r *reading) checkLinkIsMapped(link *model.Link, ofSource, ofTarget []*design) {
	if link.Target == nil || link.Capability == "" || link.Requirement == "dependency" {
		return
	}
	at := link.Syntax.Fields()[0].Key.Span
	if len(ofSource) > 0 && !slices.ContainsFunc(ofSource, func(d *design) bool { return d.requirements[link.Requirement] }) {
		r.Warnf(code.UnfitDesign, at, "no inner design of node %q maps its requirement %q", link.Source.Name, link.Requirement).
			WithHint("map it to an inner node under substitution_mappings in " + path.Base(ofSource[0].path))
	}
	if len(ofTarget) > 0 && link.Capability != "feature" && !slices.ContainsFunc(ofTarget, func(d *design) bool { return d.capabilities[link.Capability] }) {
		r.Warnf(code.UnfitDesign, at, "no inner design of node %q maps its capability %q", link.Target.Name, link.Capability).
			WithHint("map it to an inner node under substitution_mappings in " + path.Base(ofTarget[0].path))
	}
}

// checkInputsAreFed reports an input of a design that can get no value, since nobody deploys the design by itself.
func (r *reading) checkInputsAreFed() {
	if r.design == nil || r.design.typ.Unchecked {
		return
	}
	fed := map[*model.Property]bool{}
	for _, property := range r.design.typ.Properties.Names() {
		fed[r.design.input(property)] = true
	}
	for _, name := range r.design.mappedInputs {
		fed[r.design.inputs.Get(name)] = true
	}
	for _, input := range r.design.inputs.Values() {
		if input.Required && input.Default == nil && input.Value == nil && !fed[input] {
			r.Warnf(code.UnfitDesign, input.NameSpan(), "input %q gets no value: it has no default, and type %s has no property for it", input.Name, r.design.typ.Name).
				WithHint("give it a default, or add the property to the type")
		}
	}
}
