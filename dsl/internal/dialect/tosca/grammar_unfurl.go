package tosca

import (
	. "github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
)

// unfurlKeys are the keys that Unfurl adds to TOSCA 1.3, by the record that takes them. They may hold anything.
var unfurlKeys = map[string][]string{
	"a TOSCA file":             {"decorators", "deployment_blueprints", "input_values", "types"},
	"an import":                {"when"},
	"a repository":             {"revision", "file"},
	"a data type":              {"type"},
	"an artifact type":         {"attributes", "interfaces", "dependencies"},
	"an interface type":        {"outputs", "implementation", "requirements"},
	"a node type":              {"instance_keys"},
	"a relationship type":      {"name", "title"},
	"a property definition":    {"title", "value"},
	"a parameter":              {"title", "mapping"},
	"a requirement definition": {"title"},
	"a requirement assignment": {"description", "metadata", "title"},
	"a relationship":           {"description", "metadata", "name", "title", "default_for"},
	"a relationship template":  {"name", "title", "default_for", "directives"},
	"a node template":          {"name", "title", "instance_keys", "imported", "dependencies"},
	"a topology":               {"root"},
	"substitution_mappings":    {"node"},
	"an interface":             {"outputs", "implementation", "requirements"},
	"an operation":             {"entry_state", "exit_state", "invoke"},
	"an implementation":        {"className", "environment", "preConditions", "invoke"},
	"an artifact": {
		"version", "permissions", "intent", "target", "contents", "order", "dependencies", "interfaces", "attributes", "required",
	},
}

// recordOf is [RecordOf] with the keys that Unfurl adds.
func recordOf(noun string, keys ...Key) *Shape {
	added := lists.Map(unfurlKeys[noun], func(name string) Key { return Key{Name: name, In: Unfurl} })
	return RecordOf(noun, append(keys, added...)...)
}
