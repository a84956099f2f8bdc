package convert

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// readsTopology reports whether a value has a call whose form, or whose success, depends on the template that has it.
func (c *toTOSCA) readsTopology(v *model.Value) (reads bool) {
	v.Calls(func(call *model.Value) {
		switch call.Text {
		case "get_property", "get_attribute", "get_artifact", "get_operation_output":
			reads = true
		case "get_input":
			reads = reads || len(call.Args()) > 0 && !c.hasInput(call.Args()[0].Literal())
		}
	})
	return reads
}

// hasInput reports whether the topology declares an input, or a workflow does that the result keeps.
func (c *toTOSCA) hasInput(name string) bool {
	return c.snap.Inputs.Has(name) ||
		c.keepsWorkflows() && slices.ContainsFunc(c.snap.Workflows.Values(), func(w *model.Workflow) bool { return w.Parameters.Has(name) })
}

// findUnsetDefaults finds the defaults that read an unset property from some node. A template cannot unset
// what it inherits, so such a default leaves its type, and each template that has a value for it states that.
func (c *toTOSCA) findUnsetDefaults() {
	check := func(p *model.Property, at place) {
		if v := cmp.Or(p.Value, p.Default); c.readsNothing(v, at) {
			c.unsetDefaults[v] = true
		}
	}
	checkAll := func(defs properties, assigned *model.Value, at place) {
		for name, p := range defs.All() {
			if cmp.Or(p.Value, p.Default).Is(model.Call) && assigned.Get(name) == nil {
				check(p, at)
			}
		}
	}
	checkInputs := func(behavior model.Behavior, at place) {
		for op := range operationsOf(behavior) {
			for _, p := range slices.Concat(op.of.Parameters.Values(), op.Parameters.Values()) {
				if !takesText(p) { // the others are restated as empty text
					check(p, at)
				}
			}
		}
	}
	for _, node := range c.snap.Nodes.Values() {
		checkAll(node.Type.Properties, node.Assigned, atNode(node))
		checkAll(node.Type.Attributes, node.Attributes, atNode(node))
		checkInputs(node.Behavior, atNode(node))
		for _, capability := range node.Capabilities.Values() {
			checkAll(capability.Def.Properties, capability.Assigned, atNode(node))
		}
		for _, link := range node.Links {
			checkAll(orEmpty(link.Type).Attributes, nil, atLink(link))
			checkInputs(link.Behavior, atLink(link))
		}
	}
}

func takesText(p *model.Property) bool { return p.Type == nil || p.Primitive() == "string" }

// restated converts a value that a template inherits from its type, as that template reads it. That declares what
// its functions read. It returns nil if the type's own form says the same, so that the template need not restate it.
func (c *toTOSCA) restated(v *model.Value, owner *model.Type, schema *model.Schema, at place) *model.Value {
	if c.is20() || !c.readsTopology(v) {
		return nil
	}
	at.isInherited = true
	own := c.fit(v, schema, at)
	if own.Equal(c.quietly(func() *model.Value { return c.fit(v, schema, atType(owner)) })) {
		return nil
	}
	return own
}

// quietly converts a value again, whose losses have been reported.
func (c *conversion) quietly(convert func() *model.Value) *model.Value {
	count := len(c.result.Losses)
	v := convert()
	c.result.Losses = c.result.Losses[:count]
	return v
}

// withRestated adds, to what a template assigns, the defaults of its type that read differently from it.
func (c *toTOSCA) withRestated(assigned *model.Value, owner *model.Type, originals, converted properties, at place) *model.Value {
	for name, p := range originals.All() {
		written := cmp.Or(p.Value, p.Default)
		if def := converted.Get(name); written != nil && def != nil && assigned.Get(name) == nil {
			if v := c.restated(written, owner, &def.Schema, at.below(name)); v != nil {
				assigned = assigned.With(name, v)
			}
		}
	}
	return assigned
}

// restatedInput is [toTOSCA.restated] for the input of an operation. Its definition may be nil.
func (c *toTOSCA) restatedInput(v *model.Value, def *model.Property, s *subject, at place) *model.Value {
	if def != nil && !takesText(def) && !c.isFromCloudify() && c.readsNothing(v, at) {
		c.note(at, nowEmpty)
		return nil
	}
	own := c.restated(v, s.source, nil, at)
	if own != nil && own.IsKnown() && !own.IsScalar() && orEmpty(def).Primitive() == "string" && !c.isFromCloudify() {
		return model.NewString(own.String()) // the type could say string, since no reader checks what a call gives
	}
	return own
}

// restateSharedInputs returns the inherited inputs of a whole interface that read differently from this template.
func (c *toTOSCA) restateSharedInputs(s *subject, in, inherited *model.Interface, at place) *model.Value {
	var inputs draft.Map
	for _, f := range in.Inputs.Entries() {
		if f.Value == inherited.Inputs.Get(f.Name) {
			inputs.Set(f.Name, c.restatedInput(f.Value, in.Parameters.Get(f.Name), s, at.below(f.Name)))
		}
	}
	return inputs.Value()
}

// restateInputs assigns the inherited inputs of operations that read differently from this template.
func (c *toTOSCA) restateInputs(into *draft.Map, s *subject, behavior model.Behavior, at place) {
	for op := range operationsOf(behavior) {
		before, to := op.find(orEmpty(s.source).Behavior), op.inTOSCA()
		if op.Inputs == nil || c.isIdleTask(op) || c.isPluginTask(op.Operation) || !c.offers(s.typ, to) {
			continue
		}
		for _, f := range op.Inputs.Entries() {
			if f.Value != before.Inputs.Get(f.Name) || f.Value == op.of.Inputs.Get(f.Name) {
				continue
			}
			at := at.below(op.iface, op.name, f.Name)
			v := c.restatedInput(f.Value, op.Parameters.Get(f.Name), s, at)
			if v == nil && op.of.Inputs.Get(f.Name) != nil && into.At(to.iface).Value().Get("inputs", f.Name) != nil {
				v = c.free(f.Value, at) // or else xOpera would prefer what the template gives to the interface
			}
			if v != nil {
				operations := into.At(to.iface).At("operations")
				written := operations.Value().Get(to.name)
				if written.IsScalar() {
					written = draft.Pair("implementation", written)
				}
				operations.Set(to.name, written.With("inputs", written.Get("inputs").With(f.Name, v)))
			}
		}
	}
}

// declareInputs declares, in a template's type, the inputs that the template gives to operations. xOpera takes no others.
func (c *toTOSCA) declareInputs(assigned *model.Value, s *subject) {
	for _, in := range assigned.Entries() {
		c.declareNames(s, in.Value.Get("inputs").Keys(), "interfaces", in.Name, "inputs")
		for _, op := range in.Value.Get("operations").Entries() {
			c.declareNames(s, op.Value.Get("inputs").Keys(), "interfaces", in.Name, "operations", op.Name, "inputs")
		}
	}
}

func (c *toTOSCA) declareNames(s *subject, names []string, path ...string) {
	for t := s.typ; c.declared[t] != nil; t = t.Parent {
		body := c.declared[t].body.Value()
		names = slices.DeleteFunc(names, func(name string) bool {
			return body.Get(path...).Get(name) != nil || body.Get("interfaces", path[1], "inputs", name) != nil
		})
	}
	if len(names) == 0 || c.is20() {
		return
	}
	d := c.extend(s)
	in := d.body.At("interfaces").At(path[1])
	inputs := d.body.Value().Get(path...)
	for _, name := range names {
		inputs = inputs.With(name, draft.Pair("required", model.NewBool(false)))
	}
	if len(path) == 3 {
		in.Set("inputs", inputs)
		return
	}
	op := in.Value().Get("operations", path[3])
	if op.IsScalar() {
		op = draft.Pair("implementation", op)
	}
	in.At("operations").Set(path[3], op.With("inputs", inputs))
}
