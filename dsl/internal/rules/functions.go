package rules

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// misspeltFunctions warns of a map whose only key is nearly a function's name.
// TOSCA 2.0 needs no guess: there the $ marks a call, and the reader checks its name.
func misspeltFunctions(c *Context) {
	if c.Syntax.CallPrefix != "" {
		return
	}
	finder := slipFinder{Context: c, seen: map[*yamldoc.Node]bool{}, searched: map[*model.Interface]bool{}}
	for _, node := range c.Nodes.Values() {
		c.Node = node.Name
		finder.below(node.Assigned)
		finder.below(node.Attributes)
		finder.inOperations(&node.Behavior)
		for _, capability := range node.Capabilities.Values() {
			finder.below(capability.Assigned)
		}
		for _, link := range node.Links {
			finder.below(link.Properties)
			finder.inOperations(&link.Behavior)
		}
	}
	c.Node = ""
	for _, table := range []model.Table[*model.Property]{c.Inputs, c.Outputs, c.Capabilities, c.Labels} {
		for _, p := range table.All() {
			finder.check(p.Default)
			finder.check(p.Value)
		}
	}
	for _, group := range c.Groups.All() {
		finder.below(group.Properties)
	}
	for _, policy := range c.AllPolicies() {
		finder.below(policy.Assigned)
	}
}

type slipFinder struct {
	*Context
	seen     map[*yamldoc.Node]bool    // keys, which aliases and defaults repeat
	searched map[*model.Interface]bool // which the nodes of a type share
}

func (f slipFinder) inOperations(b *model.Behavior) {
	for _, interfaces := range [...][]*model.Interface{b.Interfaces.Values(), b.SourceInterfaces.Values(), b.TargetInterfaces.Values()} {
		for _, in := range interfaces {
			if f.searched[in] {
				continue
			}
			f.searched[in] = true
			f.below(in.Inputs)
			for _, op := range in.Operations.Values() {
				f.below(op.Inputs)
			}
		}
	}
}

// below checks the parts of a value, and not the value itself.
func (f slipFinder) below(v *model.Value) {
	if v == nil {
		return
	}
	for _, item := range v.Items {
		f.check(item)
	}
	for _, field := range v.Fields {
		f.check(field.Value)
	}
}

func (f slipFinder) check(v *model.Value) {
	f.below(v)
	if !v.Is(model.Map) || len(v.Fields) != 1 {
		return
	}
	key, name := v.Fields[0].Key, v.Fields[0].Name
	if key == nil || !key.Span.InProject() || f.seen[key] {
		return
	}
	if meant := f.functionNear(name); meant != "" {
		f.seen[key] = true
		d := f.Warnf(code.MisspeltFunction, key.Span, "%q is not a function, so this is read as a map with that key", name)
		suggest.Offer(d, name, []string{meant}, "the nearest function is")
	}
}

// functionNear is strict, because any key is legal here: short names such as token are too close to ordinary words.
func (f slipFinder) functionNear(name string) string {
	name = strings.ToLower(name)
	for slips := 1; slips <= 2 && name != ""; slips++ {
		for _, function := range f.Syntax.Functions {
			isDistinct := strings.Contains(function.Name, "_") || slips == 1 && len(function.Name) > len("token")
			if isDistinct && function.Name[0] == name[0] && suggest.IsWithin(name, function.Name, slips) && f.Syntax.Function(function.Name) != nil {
				return function.Name
			}
		}
	}
	return ""
}
