package convert

import (
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// call returns nil for a call in a type that only a node can make sense of. Each node then states it.
func (c *toCloudify) call(v *model.Value, schema *model.Schema, at place) *model.Value {
	if converted := c.function(v, at); converted != nil || at.inType != nil {
		return converted
	}
	if value := c.evaluate(v, at); value != nil {
		at.depth++
		return c.fit(value, schema, at)
	}
	return c.standIn(v, schema, at)
}

// function returns Cloudify's form of a call, or nil if it has none.
func (c *toCloudify) function(v *model.Value, at place) *model.Value {
	args := v.Args()
	switch {
	case len(args) == 0 || at.depth > deepestCall:
	case v.Text == "get_secret" && len(args) == 1 && args[0].IsScalar():
		return model.NewCall(v.Text, args[0]) // a list needs a path too
	case v.Text == "get_input" && c.inputs.Has(args[0].Literal()), v.Text == "concat", v.Text == "get_secret":
		return c.sameFunction(v, at)
	case v.Text == "get_property" || v.Text == "get_attribute":
		return c.readPath(v.Text, withoutRequirementTarget(args), at)
	case v.Text == "join" && args[0].Is(model.List):
		var parts []*model.Value
		for _, item := range args[0].Items {
			parts = append(append(parts, item), args[1:]...)
		}
		return c.sameFunction(call("concat", parts[:max(0, len(parts)-len(args[1:]))]...), at)
	case v.Text == "token" && len(args) == 3 && utf8.RuneCountInString(args[1].Literal()) == 1:
		split := c.sameFunction(call("string_split", args[0], model.NewString(args[1].Text), coerce(args[2], primitive("integer"))), at)
		split.Calls(func(inner *model.Value) {
			if inner.IsCall("get_attribute") && at.inType == nil {
				c.ask(at, "Cloudify can split an attribute only at run time; create the deployment with --runtime-only-evaluation")
			}
		})
		return split
	case v.Text == "get_operation_output" && len(args) == 4:
		entity := args[0]
		if entity.Literal() == "SELF" && (at.link != nil || orEmpty(at.inType).Kind == model.RelationshipType) {
			entity = model.NewString(endOf(slot{iface: configure, name: args[2].Literal()}))
		}
		return c.attribute(entity, draft.Strings(outputAttribute(draft.Literals(args))).Items, at)
	case v.Text == "get_artifact" && len(args) > 1:
		nodes := []*model.Node{orEmpty(c.entity(args[0], at))}
		if args[0].Literal() == "HOST" && at.node != nil {
			nodes = at.node.Hosts()
		}
		for _, node := range nodes {
			if a := node.Artifacts.Get(args[1].Literal()); a != nil {
				c.ask(at, "it is now the artifact's path in the blueprint; fetch the file with ctx download-resource")
				return model.NewString(c.artifactFile(a, at))
			}
		}
	}
	return nil
}

// attribute reads a runtime property, which Cloudify does not declare.
func (c *toCloudify) attribute(entity *model.Value, steps []*model.Value, at place) *model.Value {
	if at.inType != nil && isOwnKeyword(entity.Literal(), at.inType.Kind) {
		return c.sameFunction(call("get_attribute", append([]*model.Value{entity}, steps...)...), at)
	}
	if node := c.entity(entity, at); node != nil {
		return c.read("get_attribute", node, steps, at)
	}
	return nil
}

func isOwnKeyword(entity string, kind model.TypeKind) bool {
	return kind == model.NodeType && entity == "SELF" || kind == model.RelationshipType && (entity == "SOURCE" || entity == "TARGET")
}

// read returns a call that reads a node, which it names by a keyword where it can.
func (c *toCloudify) read(function string, node *model.Node, steps []*model.Value, at place) *model.Value {
	entity := node.Name
	switch {
	case at.link != nil && node == at.link.Source:
		entity = "SOURCE"
	case at.link != nil && node == at.link.Target:
		entity = "TARGET"
	case at.link == nil && node == at.node:
		entity = "SELF"
	}
	return c.sameFunction(call(function, append(draft.Strings(entity).Items, steps...)...), at)
}

func (c *toCloudify) readPath(function string, args []*model.Value, at place) *model.Value {
	if len(args) < 2 || !args[1].IsScalar() {
		return nil
	}
	entity, steps := args[0], args[1:]
	switch node := c.entityWith(steps[0].Text, entity, at); {
	case at.inType != nil:
		// Whatever a node does not share with its type, it states again.
		t := at.inType
		if !isOwnKeyword(entity.Literal(), t.Kind) || len(steps) > 1 && !t.Properties.Has(steps[0].Text) || isOrchestrators(steps[0].Text) {
			return nil
		}
		return c.sameFunction(call(function, args...), at)
	case node != nil:
		return c.readNode(function, node, steps, at)
	case at.link != nil && entity.Literal() == "SELF":
		value, _ := eval.Walk(at.link.Properties, steps)
		at.depth++
		return c.fit(value, nil, at)
	default:
		return nil
	}
}

// readNode converts a path that starts at a node.
func (c *toCloudify) readNode(function string, node *model.Node, steps []*model.Value, at place) *model.Value {
	name, rest, t := steps[0].Text, steps[1:], node.Type
	isOwn := len(rest) == 0 || t.Properties.Has(name) || t.Attributes.Has(name)
	switch link := linkOf(node, name); {
	case !isOwn && t.Capabilities.Has(name) && (link == nil || t.Capabilities.Get(name).Properties.Has(rest[0].Text)):
		return c.readCapability(function, node, name, rest, at)
	case !isOwn && link != nil:
		if capability := holderOf(link, rest[0].Text); capability != "" {
			return c.readCapability(function, link.Target, capability, rest, at)
		}
		return c.readNode(function, link.Target, rest, at)
	case !isOwn && t.Requirements.Has(name):
		return nil
	case function == "get_attribute" && t.Attributes.Has(name) && t.Attributes.Get(name).Value != nil && len(rest) == 0:
		return c.inline(t.Attributes.Get(name).Value, node, at)
	case function == "get_attribute" && isOrchestrators(name) && !t.Properties.Has(name):
		return c.suppliedAttribute(node, name, at)
	}
	// Cloudify's get_property refuses what has no value, where its get_attribute gives null.
	value := node.Properties.Get(name)
	if _, found := eval.Walk(value, rest); !found || draft.IsEmpty(value) && node.Properties.Field(name).Key == nil && !c.hasDefault(node, name) {
		function = "get_attribute"
	}
	if value != nil {
		c.needProperty(c.nodes[node], name, at)
	}
	return c.read(function, node, steps, at)
}

func (c *toCloudify) hasDefault(node *model.Node, name string) bool {
	def := c.needProperty(c.nodes[node], name, atNode(node))
	return def != nil && c.defaultOf(def) != nil
}

// address reads the address of the machine that a node is on.
func (c *toCloudify) address(node *model.Node, at place) *model.Value {
	for c.container(node) != nil && !c.nodes[node].typ.Derives(catalog.CloudifyCompute) {
		node = c.container(node)
	}
	return c.read("get_attribute", node, draft.Strings("ip").Items, at)
}

func (c *toCloudify) readCapability(function string, node *model.Node, name string, steps []*model.Value, at place) *model.Value {
	values := node.Capabilities.Get(name).Properties
	if _, isAssigned := eval.Walk(assignedOf(values), steps); isAssigned && name != "scalable" {
		return c.read(function, node, append(draft.Strings(c.fold(node, name)).Items, steps...), at)
	}
	if value, found := eval.Walk(values, steps); found {
		return c.inline(value, node, at)
	}
	if steps[0].Text == "ip_address" {
		return c.address(node, at)
	}
	return c.read("get_attribute", node, append(draft.Strings(name).Items, steps...), at)
}

// inline converts a value that belongs to a node for use in another place.
func (c *toCloudify) inline(v *model.Value, owner *model.Node, at place) *model.Value {
	at.depth++
	return c.free(c.rebased(v, owner), at)
}
