package tosca

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/model"
)

var functions1 = []dialect.Function{
	{Name: "get_input", First: model.InputSymbol, Arguments: "name, or [name, key or index...]", Doc: "The value of an input, or a part of it."},
	{Name: "get_property", First: model.NodeSymbol, Arguments: "[entity, capability or requirement?, property, key or index...]", Doc: "A property of a node, or of its capability or its requirement's target."},
	{Name: "get_attribute", First: model.NodeSymbol, Arguments: "[entity, capability or requirement?, attribute, key or index...]", Doc: "An attribute of a running node."},
	{Name: "get_secret", In: dialect.Alien, First: model.SecretSymbol, Arguments: "path, or [path, option...]", Doc: "A secret from the vault."},
	{Name: "concat", Arguments: "[part, part...]", Doc: "Its parts joined as text."},
	{Name: "join", In: since12, Arguments: "[list, delimiter?]", Doc: "The items of a list joined as text."},
	{Name: "token", Arguments: "[text, separator characters, index]", Doc: "One part of a text."},
	{Name: "get_operation_output", First: model.NodeSymbol, Arguments: "[entity, interface, operation, output]", Doc: "A variable that an operation's script exported."},
	{Name: "get_artifact", First: model.NodeSymbol, Arguments: "[entity, artifact, location?, remove?]", Doc: "The path of an artifact's file."},
	{Name: "get_nodes_of_type", Arguments: "node type", Doc: "Every node of a type."},
	{Name: "eval", In: dialect.Unfurl, Arguments: "expression", Doc: "The result of an Unfurl expression."},
	{Name: "ref", In: dialect.Unfurl, Arguments: "expression", Doc: "An older name for eval."},
	{Name: "q", In: dialect.Unfurl, Arguments: "value", Doc: "The value as it is written, not evaluated."},
	{Name: "get_env", In: dialect.Unfurl, Arguments: "name, or [name, default]", Doc: "The value of an environment variable."},
	{Name: "has_env", In: dialect.Unfurl, Arguments: "name", Doc: "True if an environment variable is set."},
	{Name: "_generate", In: dialect.Unfurl, Arguments: "map of options", Doc: "A random text, such as a password."},
}

// acceptsArgument reports whether a 1.x call has arguments of the right shape.
func acceptsArgument(call *model.Value) bool {
	argument, args := call.Argument(), call.Args()
	isItem := func(v *model.Value) bool { return v.IsScalar() || v.Is(model.Call) }
	isPath := func(fewest, most int) bool {
		return argument.Is(model.List) && fewest <= len(args) && len(args) <= most && !slices.ContainsFunc(args, func(v *model.Value) bool { return !isItem(v) })
	}
	switch call.Text {
	case "eval", "ref", "q", "get_env", "has_env", "_generate":
		return true
	case "get_input", "get_secret":
		return isItem(argument) || isPath(1, model.Unbounded)
	case "get_property", "get_attribute":
		return isPath(2, model.Unbounded)
	case "get_operation_output":
		return isPath(4, 4)
	case "get_artifact":
		return isPath(2, 4)
	case "get_nodes_of_type":
		return len(args) == 1 && isItem(args[0])
	case "concat":
		return argument.Is(model.List) && len(args) > 0
	case "join":
		return argument.Is(model.List) && (len(args) == 1 || len(args) == 2 && isItem(args[1])) && (args[0].Is(model.List) || args[0].Is(model.Call))
	default: // token
		return isPath(3, 3) && (args[2].Is(model.Int) || args[2].Is(model.Call))
	}
}

var functions2 = []dialect.Function{
	{Name: "get_input", First: model.InputSymbol, Arguments: "name, or [name, key or index...]", Doc: "The value of an input, or a part of it."},
	{Name: "get_property", First: model.NodeSymbol, Arguments: "[SELF or template, step..., property, key or index...]", Doc: "A property of a node, capability or relationship."},
	{Name: "get_attribute", First: model.NodeSymbol, Arguments: "[SELF or template, step..., attribute, key or index...]", Doc: "An attribute of a running node, capability or relationship."},
	{Name: "get_artifact", First: model.NodeSymbol, Arguments: "[SELF or template, artifact]", Doc: "The path of an artifact's file."},
	{Name: "value", Arguments: "[key or index...]", Doc: "The value being validated, or a part of it."},
	{Name: "node_index", Doc: "The number of this instance of the node."},
	{Name: "relationship_index", Doc: "The number of this instance of the relationship."},
	{Name: "available_allocation", Arguments: "[template, step..., property]", Doc: "What is left of a capability's allocation."},
	{Name: "concat", Arguments: "[part, part...]", Doc: "Texts, or lists, joined."},
	{Name: "join", Arguments: "[list, delimiter?]", Doc: "The items of a list joined as text."},
	{Name: "token", Arguments: "[text, separator characters, index]", Doc: "One part of a text."},
	{Name: "length", Arguments: "text, list or map", Doc: "The number of characters or entries."},
	{Name: "union", Arguments: "[list, list...]", Doc: "The items that are in any of the lists."},
	{Name: "intersection", Arguments: "[list, list...]", Doc: "The items that are in all of the lists."},
	{Name: "sum", Arguments: "[number, number...]", Doc: "The numbers added."},
	{Name: "difference", Arguments: "[number, number]", Doc: "The first less the second."},
	{Name: "product", Arguments: "[number, number...]", Doc: "The numbers multiplied."},
	{Name: "quotient", Arguments: "[number, number]", Doc: "The first divided by the second."},
	{Name: "remainder", Arguments: "[integer, integer]", Doc: "What is left after dividing."},
	{Name: "round", Arguments: "number", Doc: "The nearest integer."},
	{Name: "floor", Arguments: "number", Doc: "The nearest integer that is not above."},
	{Name: "ceil", Arguments: "number", Doc: "The nearest integer that is not below."},
	{Name: "and", Arguments: "[condition, condition...]", Doc: "True if all are."},
	{Name: "or", Arguments: "[condition, condition...]", Doc: "True if any is."},
	{Name: "not", Arguments: "[condition]", Doc: "True if the condition is not."},
	{Name: "xor", Arguments: "[condition, condition]", Doc: "True if exactly one is."},
	{Name: "equal", Arguments: "[value, value]", Doc: "True if they are the same."},
	{Name: "greater_than", Arguments: "[value, value]", Doc: "True if the first is above the second."},
	{Name: "greater_or_equal", Arguments: "[value, value]", Doc: "True if the first is at least the second."},
	{Name: "less_than", Arguments: "[value, value]", Doc: "True if the first is below the second."},
	{Name: "less_or_equal", Arguments: "[value, value]", Doc: "True if the first is at most the second."},
	{Name: "valid_values", Arguments: "[value, list]", Doc: "True if the value is in the list."},
	{Name: "matches", Arguments: "[text, pattern]", Doc: "True if the regular expression is found in the text."},
	{Name: "has_prefix", Arguments: "[text, prefix]", Doc: "True if the text starts so."},
	{Name: "has_suffix", Arguments: "[text, suffix]", Doc: "True if the text ends so."},
	{Name: "contains", Arguments: "[text or list, part]", Doc: "True if the part stands in it unbroken."},
	{Name: "has_entry", Arguments: "[list or map, value]", Doc: "True if it holds the value."},
	{Name: "has_key", Arguments: "[map, key]", Doc: "True if it has the key."},
	{Name: "has_all_entries", Arguments: "[list or map, list]", Doc: "True if it holds all of the values."},
	{Name: "has_all_keys", Arguments: "[map, list]", Doc: "True if it has all of the keys."},
	{Name: "has_any_entry", Arguments: "[list or map, list]", Doc: "True if it holds any of the values."},
	{Name: "has_any_key", Arguments: "[map, list]", Doc: "True if it has any of the keys."},
}

// functionNames returns the functions that a 2.0 file can call: built in, its own and imported.
func functionNames(u *unit) []string {
	names := lists.Map(u.syntax.Functions, func(f dialect.Function) string { return f.Name })
	for prefix, other := range u.reach() {
		for _, e := range other.Root.Get("functions").Fields() {
			names = append(names, prefix+e.Name())
		}
	}
	return names
}

func (u *unit) hasFunction(name string) bool {
	return u.syntax.Function(name) != nil || slices.Contains(functionNames(u), name)
}
