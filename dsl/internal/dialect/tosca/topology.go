package tosca

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func (r *reading) readTopology() {
	r.topology, r.templateChecker = r.main.Root.Get(r.main.topologyKey()), r.newTemplateChecker()
	r.defaults = check.NewDefaults(r.templateChecker)
	if r.Blueprint.Description == "" {
		r.Blueprint.Description = resolve.Describe(r.topology)
	}
	r.Blueprint.Inputs = r.readParameters(r.topology.Get("inputs"), callScope{})
	r.readArtifacts(r.main, artifacts{}, r.topology.Get("input_artifacts"), nil)
	r.readRelationshipTemplates()
	r.readNodes()
	r.readGroups()
	r.readPolicies()
	r.readOutputs()
	r.readSubstitution()
	r.readWorkflows()
	r.checkExpectedCalls()
	r.checkDefaultCalls()
	r.DependencyCycles(diag.Warning)
}

func (r *reading) readParameters(n *yamldoc.Node, scope callScope) (parameters properties) {
	for _, e := range n.Fields() {
		p := &model.Property{Decl: model.Decl{Name: r.Syntax.Name(e), Syntax: e}}
		if isBareParameter(e.Value) {
			p.Value = r.Syntax.Value(e.Value)
		} else {
			p = r.define(r.main, e, nil, definitions{areParameters: true})
		}
		r.expect(p.Default, scope)
		r.expect(p.Value, scope)
		parameters.Set(p.Name, p)
	}
	return parameters
}

func (r *reading) readOutputs() {
	r.Blueprint.Outputs = r.readParameters(r.topology.Get("outputs"), callScope{inOutput: true})
	for name, output := range r.Blueprint.Outputs.All() {
		if output.Value.IsNull() && r.main.Version != dialect.TOSCA20 && isDefinition(output.Syntax.Value, parameterShape(), r.main.Version) &&
			!output.Syntax.Value.Is(yamldoc.Broken) {
			r.Errorf(code.MissingKey, output.NameSpan(), `output %q has no "value"`, name).WithHint("an output needs one")
		}
	}
}

// template is what node templates, relationships, groups and policies have in common.
type template struct {
	noun, name string
	at         source.Span // where to report what it lacks
	path       []string    // from its node template, if it is part of one
	typ        *model.Type
	scope      callScope
	isPartial  bool // something else will supply its required properties
}

// newTemplateChecker also tests that an input's default suits the property that reads it.
func (r *reading) newTemplateChecker() check.Checker {
	checker := r.Checker()
	if !r.main.Version.In(dialect.Alien | dialect.TOSCA20) {
		checker.OnCall = r.checkInputDefault
	}
	return checker
}

// assign checks the values that a template gives, and returns them as written and with defaults merged.
func (r *reading) assign(of *template, defs properties, body *yamldoc.Node) (assigned, merged *model.Value) {
	assigned = r.Syntax.Fields(body.Get("properties"))
	r.expect(assigned, of.scope)
	checker := r.templateChecker
	if of.isPartial || assigned == nil && resolve.HasUnreadable(body, "properties") {
		checker = checker.Partial()
	}
	owner := check.Owner{Noun: of.noun, Name: of.name, Span: of.at, Type: of.typ, Open: of.typ.Unchecked || of.typ.Open}
	if of.path != nil {
		owner.Path = append(slices.Clip(of.path), "properties")
	}
	return assigned, checker.Properties(assigned, defs, owner)
}

// assignOfType is assign for the properties of the template's own type.
func (r *reading) assignOfType(of *template, body *yamldoc.Node) (assigned, merged *model.Value) {
	if body.Get("properties") == nil {
		if shared := r.defaults.Of(of.typ); shared != nil {
			return nil, shared
		}
	}
	return r.assign(of, of.typ.Properties, body)
}

// assignAttributes checks the attributes that a template sets. Every property is one too.
func (r *reading) assignAttributes(of *template, attributes, props properties, body *yamldoc.Node) *model.Value {
	assigned := r.Syntax.Fields(body.Get("attributes"))
	r.expect(assigned, of.scope)
	for _, f := range assigned.Entries() {
		def := cmp.Or(attributes.Get(f.Name), props.Get(f.Name))
		if def != nil {
			r.templateChecker.Partial().Value(f.Name, f.Key, withoutDescription(f.Value), nil, &def.Schema)
		} else if !of.typ.Unchecked {
			d := r.Errorf(code.UnknownProperty, f.Key.Span, "%s %q has no attribute %q", of.noun, of.name, f.Name)
			suggest.Offer(d, f.Name, attributes.Names(), "it has")
		}
	}
	return assigned
}

// withoutDescription returns the value within an attribute's long form, {description, value}.
func withoutDescription(v *model.Value) *model.Value {
	if len(v.Keys()) == 0 || slices.ContainsFunc(v.Keys(), func(key string) bool { return key != "description" && key != "value" }) {
		return v
	}
	return cmp.Or(v.Get("value"), &model.Value{Kind: model.Broken})
}

// withCopies returns the body of each template, with that of the one that it copies as its base.
func (r *reading) withCopies(entries []yamldoc.Entry, noun string, refer func(name *yamldoc.Node)) []*yamldoc.Node {
	bodies := make([]*yamldoc.Node, len(entries))
	var copiers []int
	for i, e := range entries {
		if bodies[i] = e.Value; dialect.TextOf(e.Value.Get("copy")) != "" {
			copiers = append(copiers, i)
		}
	}
	if len(copiers) == 0 {
		return bodies
	}
	var places model.Table[int]
	for i, e := range entries {
		places.Set(e.Name(), i)
	}
	originals := map[int][]int{}
	for _, i := range copiers {
		name := entries[i].Value.Get("copy")
		if refer(name); places.Has(dialect.TextOf(name)) {
			originals[i] = []int{places.Get(dialect.TextOf(name))}
		} else {
			r.UnknownName(code.UnknownNode, name.Span, noun, dialect.TextOf(name), places.Names)
		}
	}
	for _, cycle := range resolve.Cycles(copiers, func(i int) []int { return originals[i] }) {
		r.Errorf(code.CopyCycle, entries[cycle[0]].Value.Get("copy").Span, "templates copy each other in a loop: %s",
			resolve.SpellCycle(cycle, func(i int) string { return entries[i].Name() })).WithHint("write one of them out")
		delete(originals, cycle[0])
	}
	for _, i := range copiers {
		var chain []int
		for ; originals[i] != nil; i = originals[i][0] {
			chain = append(chain, i)
		}
		for _, copier := range slices.Backward(chain) {
			bodies[copier] = mergeDeeply(bodies[originals[copier][0]], bodies[copier])
			delete(originals, copier)
		}
	}
	return bodies
}

func mergeDeeply(base, own *yamldoc.Node) *yamldoc.Node {
	if own.IsNull() {
		return base
	}
	if !base.Is(yamldoc.Map) || !own.Is(yamldoc.Map) || isFunctionKey(base) || isFunctionKey(own) {
		return own
	}
	merged := *own.Resolve()
	merged.Entries = slices.Clone(base.Fields())
	for _, e := range own.Fields() {
		if i := slices.IndexFunc(merged.Entries, func(b yamldoc.Entry) bool { return b.Name() == e.Name() }); i >= 0 {
			merged.Entries[i] = yamldoc.Entry{Key: e.Key, Value: mergeDeeply(merged.Entries[i].Value, e.Value)}
		} else {
			merged.Entries = append(merged.Entries, e)
		}
	}
	return &merged
}

// A call is one value, however it is written, so it does not merge.
func isFunctionKey(n *yamldoc.Node) bool {
	fields := n.Fields()
	return len(fields) == 1 && (isBareParameter(n) ||
		slices.ContainsFunc(functions1, func(f dialect.Function) bool { return f.Name == fields[0].Name() }))
}

// templateType returns the type of a node or relationship template.
func (r *reading) templateType(e yamldoc.Entry, body *yamldoc.Node, kind model.TypeKind) *model.Type {
	if body.Is(yamldoc.Map) && body.Get("type").IsNull() && body.Get("copy").IsNull() && !resolve.HasUnreadable(body, "type") {
		r.Errorf(code.MissingKey, e.Key.Span, `%s %q has no "type"`, kind, e.Name()).WithHint("a template needs one").About("type")
	}
	return r.requireType(r.main, body.Get("type"), kind)
}
