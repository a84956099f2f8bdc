package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

const nowEmpty = "it reads a property that has no value, so it is now empty"

func (c *toTOSCA) call(v *model.Value, schema *model.Schema, at place) *model.Value {
	if v.IsCall("get_secret") && at.isDefault && at.inType == nil {
		c.ask(at, "TOSCA has no secrets, so the input has no default any more; give it a value")
		return nil
	}
	if at.inType != nil && c.unsetDefaults[v] {
		return nil
	}
	if c.readsNothing(v, at) {
		c.note(at, nowEmpty)
		if schema != nil {
			return nil
		}
		return model.NewString("")
	}
	if v.IsCall("get_input") && len(v.Args()) > 1 && c.runner.evaluates(v, at) {
		return c.runner.leaveOut(at)
	}
	if converted := c.function(v, schema, at); converted != nil {
		return converted
	}
	if value := c.evaluate(v, at); value != nil {
		at.depth++
		return c.fit(value, schema, at)
	}
	if c.runner.evaluates(v, at) {
		return c.runner.leaveOut(at)
	}
	return c.standIn(v, schema, at)
}

// readsNothing reports whether a call reads a property that is unset, which the readers of 1.3 refuse.
func (c *toTOSCA) readsNothing(v *model.Value, at place) bool {
	if !v.IsCall("get_property") || c.is20() || at.inType != nil || at.depth > deepestCall {
		return false
	}
	if args := v.Args(); len(args) > 0 && args[0].Literal() == "HOST" && at.node != nil && !slices.ContainsFunc(at.node.Links, isHosting) {
		return true
	}
	if node, name := c.propertyRead(v, at); node != nil && !node.Properties.Get(name).Is(model.Call) {
		return node.Properties.Get(name).IsNull() && !c.becomesInput(node, name)
	}
	value, err := c.environment(at).Resolve(v)
	return err == nil && value.IsNull()
}

// propertyRead returns the node and the property that a call reads whole, perhaps through a requirement. The node may be nil.
func (c *toTOSCA) propertyRead(v *model.Value, at place) (*model.Node, string) {
	args := withoutRequirementTarget(v.Args())
	if len(args) < 2 || len(args) > 3 {
		return nil, ""
	}
	node, name := c.entityWith(args[1].Literal(), args[0], at), args[len(args)-1].Literal()
	if node != nil && len(args) == 3 {
		link := linkOf(node, args[1].Literal())
		if link == nil || answers(node.Type, args[1].Literal(), name) || holderOf(link, name) != "" {
			return nil, ""
		}
		node = link.Target
	}
	if node == nil || !node.Type.Properties.Has(name) || c.isFromCloudify() {
		return nil, ""
	}
	return node, name
}

// becomesInput reports whether a property of a node is required and unset, so that [conversion.complete] gives it an input.
func (c *toTOSCA) becomesInput(node *model.Node, name string) bool {
	p := node.Type.Properties.Get(name)
	return p != nil && p.Required && p.Default == nil && node.Properties.Get(name).IsNull() && !c.isFromCloudify() && !isPlaceholder(node)
}

func isHosting(link *model.Link) bool { return link.Hosting || link.Requirement == "host" }

// leadsToLoop reports whether get_property reads a property that has a part which reads that property again. Cloudify
// follows just the path, but the readers of 1.3 evaluate the property whole, without end.
func (c *toTOSCA) leadsToLoop(v *model.Value, at place) bool {
	args := v.Args()
	if !v.IsCall("get_property") || len(args) < 2 || c.entity(args[0], at) == nil {
		return false
	}
	read := usage{c.entityWith(args[1].Literal(), args[0], at), args[1].Literal()}
	if isLoop, isKnown := c.loops[read]; isKnown {
		return isLoop
	}
	c.loops[read] = true // if it is met again before it is settled
	isLoop := false
	read.node.Properties.Get(read.name).Calls(func(inner *model.Value) {
		isLoop = isLoop || c.leadsToLoop(inner, atNode(read.node))
	})
	c.loops[read] = isLoop
	return isLoop
}

// function returns the target's form of a call, or nil if it has none.
func (c *toTOSCA) function(v *model.Value, schema *model.Schema, at place) *model.Value {
	switch v.Text {
	case "get_input":
		return c.readInput(v, schema, at)
	case "get_property", "get_attribute":
		if !c.is20() && c.leadsToLoop(v, at) {
			return nil
		}
		return c.readPath(v, at)
	case "get_attributes_list":
		c.ask(at, "it reads one instance now, where it gave a list for all; make what reads it take one value")
		return c.readPath(call("get_attribute", v.Args()...), at)
	case "concat", "token", "join":
		if len(v.Args()) == 0 {
			return model.NewString("")
		}
		if args := v.Args(); v.IsCall("token") && len(args) > 1 && len(args[1].Literal()) != 1 && c.reader.NeedsOneSeparator && c.evaluate(v, at) != nil {
			return nil
		}
		if args := v.Args(); v.IsCall("join") && args[0].Is(model.List) && len(args[0].Items) > 0 && !c.is20() {
			return c.sameFunction(asConcat(args[0].Items, args[1:]), at)
		}
		return c.sameFunction(v, at)
	case "get_operation_output":
		return c.readOutput(v, at)
	case "get_artifact":
		if node := c.entity(v.Args()[0], at); node != nil && !node.Artifacts.Has(v.Args()[1].Literal()) {
			return nil
		}
		return c.sameFunction(v, at)
	case "get_nodes_of_type":
		if t := c.typeOf(c.snap.Types.Lookup(model.NodeType, v.Args()[0].Literal())); t != nil && !c.is20() {
			return model.NewCall(v.Text, model.NewString(t.Name))
		}
	}
	return nil
}

// asConcat spells a join of listed parts, since tosca-parser knows no join.
func asConcat(parts, delimiter []*model.Value) *model.Value {
	var args []*model.Value
	for _, part := range parts {
		args = append(append(args, part), delimiter...)
	}
	return call("concat", args[:len(args)-len(delimiter)]...)
}

// readInput converts get_input. TOSCA wants the input's default to suit the property that reads it.
func (c *toTOSCA) readInput(v *model.Value, schema *model.Schema, at place) *model.Value {
	if len(v.Args()) == 0 || !v.Args()[0].IsScalar() {
		return nil
	}
	name := v.Args()[0].Text
	input, converted := c.inputs.Get(name), c.sameFunction(v, at)
	if input == nil && at.workflow == nil && at.inType == nil {
		return nil
	}
	if input == nil || len(v.Args()) > 1 || schema == nil || schema.Type == nil || at.inType != nil {
		return converted
	}
	fallback, isPinned := c.defaultOf(input), c.typedInputs[input]
	c.typedInputs[input] = true
	if input.Type == nil && fallback == nil && len(input.Constraints) == 0 {
		if input.Type = schema.Type; schema.IsRecord() {
			input.Type = primitive("map")
		}
	}
	if fallback == nil || c.accepts(schema, fallback) {
		return converted
	}
	if recast := coerce(fallback, schema.Type); !isPinned && fallback.IsScalar() && len(input.Constraints) == 0 && c.accepts(schema, recast) {
		input.Type, input.Default = schema.Type, recast
		return converted
	}
	if schema.Primitive() == "string" && fallback.IsScalar() && !fallback.Is(model.String) {
		return call("concat", converted)
	}
	c.ask(at, "the default of the input %s is dropped, because it is no valid %s here; give it a value", name, schema.Type.Name)
	if input.Default = nil; !isPinned {
		input.Schema = *schema
	}
	return converted
}

var keywords = [...]string{"SELF", "HOST", "SOURCE", "TARGET"}

// readPath converts get_property and get_attribute, and declares what they read.
func (c *toTOSCA) readPath(v *model.Value, at place) *model.Value {
	args := withoutRequirementTarget(v.Args())
	if len(args) < 2 || !args[0].IsScalar() || !args[1].IsScalar() {
		return nil
	}
	entity, steps := args[0].Text, c.free(model.NewList(args[1:]...), at).Elements()
	node := c.entityWith(args[1].Text, args[0], at)
	isOnRelationship := at.link != nil && (entity == "SELF" || at.link.Target == nil)
	switch {
	case len(steps) == 0:
		return nil
	case node != nil:
		// The readers differ on HOST beyond the first one, and on paths through a requirement, so the node is named.
		if entity == "HOST" && (!at.isInherited || !c.isPlainHost(node, at.node)) {
			entity = node.Name
		}
		if c.snap.Dialect.Family == model.Alien && alienAddresses[steps[0].Text] != "" && !declares(node.Type, steps[0].Text) {
			if machine := machineOf(node); machine != nil && machine != node && c.addressName(machine, steps[0].Text) != "" {
				node, entity = machine, machine.Name // Alien4Cloud looks for an address among the hosts
			}
		}
		if link := linkOf(node, steps[0].Text); link != nil && len(steps) > 1 && !answers(node.Type, steps[0].Text, steps[1].Text) && !c.is20() {
			if node, entity, steps = link.Target, link.TargetName, steps[1:]; holderOf(link, steps[0].Text) != "" {
				steps = append(draft.Strings(holderOf(link, steps[0].Text)).Items, steps...)
			}
		}
		if v.IsCall("get_attribute") && c.isFixed(node, steps) {
			return c.call(call("get_property", append(draft.Strings(entity).Items, steps...)...), nil, at)
		}
		steps = c.pathOnNode(v.Text, node, steps)
	case isOnRelationship && entity == "SELF":
		return c.readRelationship(v.Text, steps, at)
	case isOnRelationship:
	case at.inType != nil && slices.Contains(keywords[:], entity):
		if entity == "SELF" {
			steps = c.pathOnType(at.inType, steps)
		} else if address := alienAddresses[steps[0].Text]; address != "" && c.snap.Dialect.Family == model.Alien && v.IsCall("get_attribute") {
			steps = draft.Strings(address).Items
		}
	default:
		return nil
	}
	if steps == nil {
		return nil
	}
	return call(v.Text, append(c.start(entity), steps...)...)
}

// readRelationship converts a call that reads SELF in a link. The readers of 1.3 take that for a node, so what is known is written out.
func (c *toTOSCA) readRelationship(function string, steps []*model.Value, at place) *model.Value {
	value := at.link.Properties.Get(draft.Literals(steps)...)
	if value.IsNull() && c.reader.TakesSelfForNodes && len(steps) == 1 {
		attribute := orEmpty(orEmpty(at.link.Type).Attributes.Get(steps[0].Text))
		value = cmp.Or(attribute.Value, attribute.Default)
	}
	switch {
	case !value.IsNull() && !c.is20() && at.depth < deepestCall:
		at.depth++
		return c.free(value, at)
	case c.reader.TakesSelfForNodes:
		return nil
	}
	c.needProperty(&c.links[at.link].relationship, steps[0].Text, at)
	return call(function, append(c.start("SELF"), steps...)...)
}

// answers reports whether a path stays within a node of the type. A capability that lacks the next step yields to a requirement of its name.
func answers(t *model.Type, name, next string) bool {
	if def := t.Capabilities.Get(name); def != nil && !t.Properties.Has(name) && !t.Attributes.Has(name) {
		return def.Properties.Has(next) || def.Attributes.Has(next)
	}
	return declares(t, name)
}

// hasPartsIn reports whether a type has an attribute of a name that a path can lead into. Text may share its name with a capability.
func hasPartsIn(t *model.Type, attribute string) bool {
	p := t.Attributes.Get(attribute)
	return p != nil && (p.IsRecord() || p.Primitive() == "list" || p.Primitive() == "map" || !t.Capabilities.Has(attribute))
}

// isFixed reports whether get_attribute reads a TOSCA property, which no operation changes.
func (c *toTOSCA) isFixed(node *model.Node, steps []*model.Value) bool {
	name := steps[0].Text
	properties, attributes := node.Type.Properties, node.Type.Attributes
	if def := node.Type.Capabilities.Get(name); def != nil && len(steps) > 1 && !properties.Has(name) && !hasPartsIn(node.Type, name) {
		name, properties, attributes = steps[1].Text, def.Properties, def.Attributes
	}
	for op := range operationsOf(node.Behavior) {
		if op.Outputs != nil {
			return false
		}
	}
	return !c.isFromCloudify() && !c.is20() && properties.Has(name) && !attributes.Has(name)
}

// isPlainHost reports whether the reader is sure to find a node as the HOST of a guest.
func (c *toTOSCA) isPlainHost(host, guest *model.Node) bool {
	isFound := false
	for _, link := range guest.Links {
		b := c.links[link]
		if b == nil {
			continue
		}
		relationship := cmp.Or(b.relationship.typ, b.def.Relationship)
		if c.declared[relationship] != nil && (c.reader.NeedsPlainHosts || c.reader.IsStandard()) {
			return false
		}
		isFound = isFound || link.Target == host && (b.def.Name == "host" || relationship.Derives(toscaHostedOn))
	}
	return isFound && host == guest.Host()
}

// start returns the first steps of a path from an entity.
func (c *toTOSCA) start(entity string) []*model.Value {
	switch {
	case c.is20() && entity == "HOST":
		return draft.Strings("SELF", "RELATIONSHIP", "host", "TARGET").Items
	case c.is20() && (entity == "SOURCE" || entity == "TARGET"):
		return draft.Strings("SELF", entity).Items
	default:
		return draft.Strings(entity).Items
	}
}

// through returns a path that leads through a capability or a requirement.
func (c *toTOSCA) through(kind, name string, rest []*model.Value) []*model.Value {
	switch {
	case rest == nil:
		return nil
	case !c.is20():
		return append(draft.Strings(name).Items, rest...)
	case kind == "CAPABILITY":
		return append(draft.Strings(kind, name).Items, rest...)
	default:
		return append(draft.Strings(kind, name, "TARGET").Items, rest...)
	}
}

func (c *toTOSCA) pathOnType(t *model.Type, steps []*model.Value) []*model.Value {
	switch name := steps[0].Text; {
	case len(steps) == 1 || t.Properties.Has(name) || t.Attributes.Has(name):
	case t.Capabilities.Has(name):
		return c.through("CAPABILITY", name, steps[1:])
	case t.Requirements.Has(name):
		return c.through("RELATIONSHIP", name, steps[1:])
	}
	return steps
}

// pathOnNode converts a path that starts at a node. It returns nil if the result has no such path.
func (c *toTOSCA) pathOnNode(function string, node *model.Node, steps []*model.Value) []*model.Value {
	name, rest, t := steps[0].Text, steps[1:], node.Type
	isOwn := len(rest) == 0 || t.Properties.Has(name) || function == "get_attribute" && hasPartsIn(t, name)
	if !isOwn && t.Capabilities.Has(name) && c.isOnCapability(function, node, name, rest) {
		return c.through("CAPABILITY", name, rest)
	}
	if !isOwn && t.Requirements.Has(name) {
		return c.pathOnRequirement(function, node, name, rest)
	}
	if address := c.addressName(node, name); address != "" && len(rest) == 0 && function == "get_attribute" {
		return draft.Strings(address).Items
	}
	def := c.needProperty(c.nodes[node], name, atNode(node))
	if function == "get_attribute" {
		def = c.needAttribute(node, name, rest)
	}
	if def == nil || !walks(&def.Schema, rest) || function == "get_property" && !c.is20() && !isWritten(node.Properties.Get(name), rest) && (len(rest) > 0 || !c.becomesInput(node, name)) {
		return nil
	}
	return steps
}

// isWritten reports whether steps lead to something within a value, and not through a call. An empty value may not be carried over.
func isWritten(v *model.Value, steps []*model.Value) bool {
	for _, step := range steps {
		if i, isIndex := step.Int(); isIndex && i >= 0 && int(i) < len(v.Elements()) {
			v = v.Items[i]
		} else if v = v.Get(step.Literal()); !step.IsScalar() {
			return true
		}
	}
	return !draft.IsEmpty(v)
}

var alienAddresses = map[string]string{"ip_address": "private_address", "public_ip_address": "public_address"}

// addressName returns TOSCA's name for an attribute that holds the address of a host, or "".
func (c *toTOSCA) addressName(node *model.Node, name string) string {
	switch {
	case !c.nodes[node].typ.IsA(c.provided(model.NodeType, "tosca.nodes.Compute")):
	case name == "ip" && c.isFromCloudify() && node.Assigned.Get(name) == nil:
		return "private_address"
	case c.snap.Dialect.Family == model.Alien:
		return alienAddresses[name]
	}
	return ""
}

func (c *toTOSCA) isOnCapability(function string, node *model.Node, capability string, steps []*model.Value) bool {
	def := c.needCapabilityProperty(node, capability, steps[0].Text)
	if function == "get_attribute" {
		converted := c.needCapability(node, capability)
		def = cmp.Or(orEmpty(converted).Attributes.Get(steps[0].Text), def)
		if def == nil && converted != nil && len(steps) == 1 && !node.Type.Requirements.Has(capability) && !c.is20() {
			def = c.needCapabilityAttribute(node, converted, steps[0].Text)
		}
	}
	return def != nil && walks(&def.Schema, steps[1:])
}

func (c *toTOSCA) pathOnRequirement(function string, node *model.Node, name string, steps []*model.Value) []*model.Value {
	link := linkOf(node, name)
	if link == nil {
		isSought := c.is20() || !c.reader.NeedsTargets && slices.ContainsFunc(node.Links, func(l *model.Link) bool { return l.Requirement == name })
		if !isSought || !c.nodes[node].typ.Requirements.Has(name) {
			return nil // nothing will be at its end
		}
		return c.through("RELATIONSHIP", name, steps)
	}
	name = c.links[link].def.Name
	if capability := holderOf(link, steps[0].Text); capability != "" && c.isOnCapability(function, link.Target, capability, steps) {
		if c.is20() {
			steps = c.through("CAPABILITY", capability, steps)
		}
		return c.through("RELATIONSHIP", name, steps)
	}
	return c.through("RELATIONSHIP", name, c.pathOnNode(function, link.Target, steps))
}

// walks reports whether steps can lead into a value of the schema.
func walks(schema *model.Schema, steps []*model.Value) bool {
	for _, step := range steps {
		if schema == nil || schema.Type == nil || !step.IsScalar() {
			return true
		}
		next := schema.Below(step.Text)
		if next == nil && schema.Primitive() != "list" && schema.Primitive() != "map" {
			return false
		}
		schema = next
	}
	return true
}

// readOutput converts get_operation_output. TOSCA 2.0 maps outputs to attributes, and reads those.
func (c *toTOSCA) readOutput(v *model.Value, at place) *model.Value {
	args := draft.Literals(v.Args())
	if len(args) != 4 || slices.Contains(args, "") {
		return nil
	}
	if c.is20() {
		c.ask(at, "it reads the attribute %s now; map the output of %s to that", args[3], args[2])
		return c.readPath(call("get_attribute", v.Args()[0], v.Args()[3]), at)
	}
	s := slot{iface: args[1], name: args[2]}
	if short := s.iface[strings.LastIndexByte(s.iface, '.')+1:]; strings.EqualFold(short, standard) {
		s.iface = standard
	} else if strings.EqualFold(short, configure) {
		s.iface = configure
	}
	if node := c.entity(v.Args()[0], at); node != nil {
		c.needOperation(c.nodes[node], s.find(node.Behavior))
		if args[0] == "HOST" { // tosca-parser takes it for the name of a node here
			args[0] = node.Name
		}
	}
	return model.NewCall(v.Text, draft.Strings(args[0], s.iface, s.name, args[3]))
}
