package convert

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// defineOperations writes the operations that a type does not inherit.
func (c *toTOSCA) defineOperations(d *declaration) {
	at, base := atType(d.source), orEmpty(d.base)
	if d.Kind == model.GroupType {
		c.loseKeys(at, d.source.Syntax.Value, "a group has no operations any more", "interfaces")
		return
	}
	if c.runner != nil {
		return
	}
	for name, in := range d.source.Interfaces.All() {
		c.shareInputs(d, name, in, at.below(name))
	}
	for op := range operationsSince(d.source.Behavior, base.Behavior) {
		before, to := op.find(base.Behavior), op.inTOSCA()
		at := at.below(op.iface, op.name)
		if op.Syntax.Key == before.Syntax.Key || c.isIdleTask(op) || op.Implementation == "" && op.Inputs == nil && op.Parameters.Len() == 0 && c.offers(d.Type, to) {
			c.loseClearing(op, before, at)
			continue
		}
		c.declareOperation(d, op)
		if body := c.operationDef(op.Operation, before.Operation, d.source, at); !draft.IsEmpty(body) {
			d.body.At("interfaces").At(to.iface).At("operations").Set(to.name, body)
		}
	}
}

// shareInputs writes the inputs that a type gives to a whole interface.
func (c *toTOSCA) shareInputs(d *declaration, name string, in *model.Interface, at place) {
	before := orEmpty(orEmpty(d.base).Interfaces.Get(name))
	if in.Syntax.Value.Get("inputs") == nil || in.Syntax.Key == before.Syntax.Key || in.Operations.Len() == 0 || c.isFromCloudify() {
		return
	}
	c.declareOperation(d, firstOperation(name, in))
	d.body.At("interfaces").At(name).Filled("inputs", c.inputDefs(in.Parameters, before.Parameters, in.Inputs, before.Inputs, at))
}

func (c *toTOSCA) loseClearing(op, before operation, at place) {
	if op.Implementation == "" && before.Implementation != "" && !isProvided(before.Decl) {
		c.ask(at, "TOSCA cannot clear an operation, so the inherited one runs; give it an implementation that does nothing")
	}
}

// offers reports whether a converted type has an operation.
func (c *toTOSCA) offers(t *model.Type, s slot) bool {
	in := c.interfaceOf(t, s.iface)
	return in != nil && (in.Operations.Has(s.name) || orEmpty(in.Type).Operations.Has(s.name) ||
		s == slot{iface: configure, name: "remove_source"} || slices.ContainsFunc(c.addedBy[s], t.IsA))
}

// interfaceOf returns a converted type's normative interface of a name, or else the nearest declaration of one. It may be nil.
func (c *toTOSCA) interfaceOf(t *model.Type, name string) *model.Interface {
	in := orEmpty(t).Interfaces.Get(name)
	for ; in == nil && c.declared[t] != nil; t = t.Parent {
		in = c.declared[t].interfaces[name]
	}
	return in
}

// declareOperation makes sure that a type has the operation, and its interface a type.
func (c *toTOSCA) declareOperation(d *declaration, op operation) {
	to := op.inTOSCA()
	if c.offers(d.Type, to) {
		return
	}
	body, own := d.body.At("interfaces").At(to.iface), d.interfaces[to.iface]
	if own == nil {
		own = &model.Interface{}
		if inherited := c.interfaceOf(d.Type, to.iface); inherited != nil {
			own.Type = inherited.Type
		} else {
			own.Type = c.interfaceType(op)
			body.Text("type", own.Type.Name)
		}
		d.interfaces[to.iface] = own
	}
	switch madeUp := c.interfaceTypes[to.iface]; {
	case orEmpty(own.Type).Operations.Has(to.name):
	case madeUp != nil && madeUp.Type == own.Type:
		madeUp.Operations.Set(to.name, op.Operation)
		madeUp.body.At("operations").Set(to.name, model.NewMap())
	default:
		c.addedBy[to] = append(c.addedBy[to], d.Type)
		body.At("operations").Set(to.name, model.NewMap())
	}
}

// interfaceType returns the type of an operation's interface. One that has none gets one named after it.
func (c *toTOSCA) interfaceType(op operation) *model.Type {
	if t := op.of.Type; t != nil && (t.Parent != nil || !isNormative(t)) && c.refer(t) != nil {
		return c.defined(c.refer(t))
	}
	name := op.inTOSCA().iface
	if c.interfaceTypes[name] == nil {
		d := c.declare(model.InterfaceType, name, c.provided(model.InterfaceType, "tosca.interfaces.Root"))
		d.isDefined, c.interfaceTypes[name] = true, d
	}
	return c.interfaceTypes[name].Type
}

// operationDef writes an operation of a type. That is nil for an interface type.
func (c *toTOSCA) operationDef(op, before *model.Operation, owner *model.Type, at place) *model.Value {
	var body draft.Map
	if op.Description != before.Description {
		body.Text("description", op.Description)
	}
	if c.isPluginTask(op) {
		if body.Text("description", "Was the Cloudify task "+op.Implementation+"."); !op.Span().InProject() {
			return body.Value() // its inputs mean something to the plugin alone
		}
	} else if owner != nil && op.ImplementationSyntax != before.ImplementationSyntax {
		body.Set("implementation", c.implementation(op, owner.Artifacts, at))
	}
	body.Filled("inputs", c.inputDefs(op.Parameters, before.Parameters, op.Inputs, before.Inputs, at))
	c.operationOutputs(&body, op, before, at)
	return body.Short("implementation")
}

// inputDefs writes the inputs of a type's operation or interface. Cloudify checks none of its definitions, so only their defaults stay.
func (c *toTOSCA) inputDefs(defs, inheritedDefs properties, values, inherited *model.Value, at place) *model.Value {
	var inputs draft.Map
	if !c.isFromCloudify() {
		for name, p := range changed(defs, inheritedDefs) {
			def := c.parameter(p, at.below(name))
			c.writeDefinitions(&inputs, tableOf(def), properties{})
		}
	}
	for _, f := range values.Entries() {
		if inputs.Has(f.Name) || f.Value == inherited.Get(f.Name) || f.Value.IsNull() {
			continue
		}
		value := c.free(f.Value, at.below(f.Name))
		if value != nil { // a type has definitions, and a bare value could be taken for one
			inputs.At(f.Name).Text("type", c.inputType(value)).Set("default", value)
		}
	}
	return inputs.Value()
}

// inputType returns the type to state for an operation's input. TOSCA 1.3 needs none, which leaves a template free to give any value.
func (c *toTOSCA) inputType(value *model.Value) string {
	if c.is20() && value.Is(model.Map) {
		return "map"
	}
	return ""
}

func tableOf(def *model.Property) (table properties) {
	table.Set(def.Name, def)
	return table
}

// parameter converts the definition of an operation's input, once.
func (c *toTOSCA) parameter(p *model.Property, at place) *model.Property {
	if c.parameters[p] == nil {
		c.parameters[p] = c.definition(p, nil, at)
		c.defineAll()
		c.defaultOf(c.parameters[p])
	}
	return c.parameters[p]
}

func (c *toTOSCA) operationOutputs(into *draft.Map, op, before *model.Operation, at place) {
	if op.Outputs == before.Outputs {
		return
	}
	var mappings draft.Map
	for _, f := range c.only13(op.Syntax.Value, "outputs", at).Entries() {
		if f.Value.Is(model.List) {
			mappings.Set(f.Name, f.Value)
		} else {
			c.lose(at.below("outputs", f.Name), "dropped: an output has to name the attribute that keeps it, as [SELF, NAME] does")
		}
	}
	into.Filled("outputs", mappings.Value())
}

func (c *toTOSCA) implementation(op *model.Operation, artifacts model.Table[*model.Artifact], at place) *model.Value {
	if op.Implementation == "" {
		return nil
	}
	from := op.ImplementationSyntax.Span()
	file := func(name string) string {
		if a := artifacts.Get(name); a != nil && a.File != "" {
			name, from = a.File, a.Span()
		}
		if c.isFromCloudify() && isInline(name) {
			return c.saveInline(name, at)
		}
		if !c.isFromCloudify() || !c.isTask(name) {
			name, _ = c.carry(name, from, at)
		}
		return name
	}
	body := (&draft.Map{}).Text("primary", file(c.withoutNamespace(op.Implementation)))
	var dependencies []string
	for _, name := range op.Dependencies {
		if name != "" {
			dependencies = append(dependencies, file(name))
		}
	}
	body.Filled("dependencies", draft.Strings(dependencies...))
	if seconds, ok := op.Timeout.Number(); ok {
		body.Set("timeout", model.NewInt(int64(seconds)))
	}
	if c.isFromCloudify() && !isProvided(op.Decl) {
		c.loseKeys(at, op.Syntax.Value, "TOSCA leaves that to the orchestrator", "executor", "max_retries", "retry_interval", "timeout_recoverable")
	}
	return body.Short("primary")
}

// assignOperations writes what a template changes in the operations of its type.
func (c *toTOSCA) assignOperations(into *draft.Map, s *subject, behavior model.Behavior, at place) {
	if c.runner != nil {
		return
	}
	c.losePlugins(behavior, at)
	inherited := orEmpty(s.source).Behavior
	c.assignSharedInputs(into, s, behavior, at)
	for op := range operationsOf(behavior) {
		before, to := op.find(inherited), op.inTOSCA()
		if op.Syntax.Key == before.Syntax.Key {
			continue
		}
		at := at.below(op.iface, op.name)
		c.loseClearing(op, before, at)
		var body draft.Map
		isOwn := op.Implementation != before.Implementation || isProvided(before.Decl)
		if isOwn && !c.isPluginTask(op.Operation) {
			body.Set("implementation", c.implementation(op.Operation, model.Table[*model.Artifact]{}, at))
		}
		defs := op.of.Parameters.Clone()
		for name, p := range op.Parameters.All() {
			defs.Set(name, p)
		}
		inputs := c.inputValues(op.Inputs, before.Inputs, defs, at)
		if isOwn && c.isPluginTask(op.Operation) {
			inputs = draft.Pair(taskInput, model.NewString(op.Implementation)).Overlay(inputs)
		}
		body.Filled("inputs", inputs)
		c.operationOutputs(&body, op.Operation, before.Operation, at)
		if written := body.Short("implementation"); !draft.IsEmpty(written) {
			c.needOperation(s, op)
			into.At(to.iface).At("operations").Set(to.name, written)
		}
	}
	c.restateInputs(into, s, behavior, at)
	c.declareInputs(into.Value(), s)
}

// assignSharedInputs writes the inputs that a template gives to whole interfaces.
func (c *toTOSCA) assignSharedInputs(into *draft.Map, s *subject, behavior model.Behavior, at place) {
	for name, in := range behavior.Interfaces.All() {
		if in.Inputs == nil || in.Operations.Len() == 0 {
			continue
		}
		at, inherited := at.below(name), orEmpty(orEmpty(s.source).Interfaces.Get(name))
		shared := c.inputValues(in.Inputs, inherited.Inputs, in.Parameters, at).Overlay(c.restateSharedInputs(s, in, inherited, at))
		if !draft.IsEmpty(shared) {
			first := firstOperation(name, in)
			c.needOperation(s, first)
			into.At(first.inTOSCA().iface).Set("inputs", shared)
		}
	}
}

// firstOperation stands for an interface, which is declared with an operation. The interface must have one.
func firstOperation(name string, in *model.Interface) operation {
	op := in.Operations.Values()[0]
	return operation{slot{iface: name, name: op.Name}, op, in}
}

func (c *toTOSCA) needOperation(s *subject, op operation) {
	if !c.offers(s.typ, op.inTOSCA()) {
		c.declareOperation(c.extend(s), op)
	}
}

func (c *toTOSCA) inputValues(values, inherited *model.Value, defs properties, at place) *model.Value {
	var inputs draft.Map
	for _, f := range values.Entries() {
		var schema *model.Schema
		if def := defs.Get(f.Name); def != nil && !c.isFromCloudify() {
			schema = &c.parameter(def, at.below(f.Name)).Schema
		} else if kind := c.inputType(inherited.Get(f.Name)); kind != "" {
			schema = &model.Schema{Type: primitive(kind)}
		}
		if f.Value != inherited.Get(f.Name) {
			inputs.Set(f.Name, c.fit(f.Value, schema, at.below(f.Name)))
		}
	}
	return inputs.Value()
}

// losePlugins reports each Cloudify plugin that the operations of a template depend on.
func (c *toTOSCA) losePlugins(behavior model.Behavior, at place) {
	for op := range operationsOf(behavior) {
		if op.Plugin != nil && !slices.Contains([]string{"agent", "default_workflows"}, op.Plugin.Name) {
			c.block(at.below(op.iface), "the tasks of the Cloudify plugin %s keep their names, but a TOSCA orchestrator cannot run them", op.Plugin.Name)
		}
	}
}

// isTask reports whether a Cloudify mapping names the task of a plugin.
func (c *toTOSCA) isTask(mapping string) bool {
	_, err := fs.Stat(c.snap.Project.FS, path.Join(path.Dir(c.snap.Project.Entry), mapping))
	return err != nil && !strings.Contains(mapping, "/")
}
