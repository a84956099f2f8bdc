package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// deepestReading stops attributes and deployments that read each other.
const deepestReading = 20

// scope is where a value is read. In a scratch deployment, a call whose result only a run can know stays.
type scope struct {
	d                    *deployment
	self, source, target *instance    // any may be nil
	link                 *model.Link  // in a relationship's operation
	parameters           *model.Value // of a TOSCA workflow, which get_input reads first
	depth                int
}

func (s scope) evaluate(v *model.Value) (*model.Value, error) {
	if s.depth > deepestReading {
		return nil, fmt.Errorf("the functions refer to each other in a loop, or through more than %d attributes", deepestReading)
	}
	nodeOf := func(i *instance) *model.Node {
		if i == nil {
			return nil
		}
		return i.Node()
	}
	env := eval.Env{
		Blueprint: s.d.blueprint.Blueprint, Self: nodeOf(s.self), Source: nodeOf(s.source), Target: nodeOf(s.target),
		Input:   func(name string) *model.Value { return cmp.Or(s.parameters.Get(name), s.d.input(name)) },
		Runtime: s.call, Computed: s.d.hidden.follow,
	}
	result, err := env.Resolve(s.withLinkProperties(v))
	if err == nil && !s.d.isScratch {
		result.Calls(func(call *model.Value) { err = fmt.Errorf("%s has no value here", call) })
	}
	return result, err
}

// withLinkProperties inlines what a TOSCA relationship's operation reads of SELF, which is the relationship and no node.
func (s scope) withLinkProperties(v *model.Value) *model.Value {
	if s.link == nil || v.IsKnown() {
		return v
	}
	if args := v.Args(); (v.IsCall("get_property") || v.IsCall("get_attribute")) && len(args) > 1 && args[0].Text == "SELF" {
		if value, found := eval.Walk(s.link.Properties, args[1:]); found {
			return value
		}
	}
	inlined := &model.Value{Kind: v.Kind, Text: v.Text}
	for _, item := range v.Items {
		inlined.Items = append(inlined.Items, s.withLinkProperties(item))
	}
	for _, field := range v.Fields {
		inlined.Fields = append(inlined.Fields, model.Field{Name: field.Name, Value: s.withLinkProperties(field.Value)})
	}
	return inlined
}

// evaluateAll evaluates outputs or capabilities. One that fails is null, and the error names it.
func (s scope) evaluateAll(noun string, definitions model.Table[*model.Property]) (*model.Value, error) {
	values := model.NewMap()
	var errs []error
	for name, definition := range definitions.All() {
		value, err := s.evaluate(cmp.Or(definition.Value, definition.Default, model.NewNull()))
		if err != nil {
			value, errs = model.NewNull(), append(errs, fmt.Errorf("%s %q: %w", noun, name, err))
		}
		values.Fields = append(values.Fields, model.Field{Name: name, Value: value})
	}
	return values, errors.Join(errs...)
}

func (s scope) call(call *model.Value) (*model.Value, error) {
	if strings.HasPrefix(call.Text, outerCall) {
		return nil, nil
	}
	function := s.function(call.Text)
	if function == nil {
		return nil, fmt.Errorf("the proxy cannot evaluate %s", call.Text)
	}
	if !call.Argument().IsKnown() || len(call.Args()) == 0 {
		return nil, nil
	}
	result, err := function(call.Args())
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", call.Text, err)
	case result == nil && !s.d.isScratch:
		return model.NewNull(), nil
	default:
		return result, nil
	}
}

// function returns one of the functions that only a deployment can answer. It gives nil where there is no value yet.
func (s scope) function(name string) func(args []*model.Value) (*model.Value, error) {
	switch name {
	case "get_attribute":
		return s.attribute
	case "get_attributes_list":
		return s.attributeList
	case "get_attributes_dict":
		return s.attributeDict
	case "get_operation_output":
		return s.operationOutput
	case "get_artifact":
		return s.artifact
	case "get_nodes_of_type":
		return s.nodesOfType
	case "get_secret":
		return s.secret
	case "get_capability":
		return s.capability
	case "get_environment_capability":
		return s.environmentCapability
	case "get_group_capability":
		return s.groupCapability
	case "get_label":
		return s.label
	case "get_sys":
		return s.system
	default:
		return nil
	}
}

func (s scope) secret(args []*model.Value) (*model.Value, error) {
	if s.d.isScratch {
		return nil, nil
	}
	text, err := secrets{s.d}.Get(args[0].Text)
	if err != nil || len(args) == 1 {
		return model.NewString(text), err
	}
	var document model.Value
	if document.UnmarshalJSON([]byte(text)) != nil {
		return nil, fmt.Errorf("secret %q is read with a path, but is not JSON", args[0].Text)
	}
	value, err := walk(&document, args[1:], fmt.Sprintf("secret %q", args[0].Text))
	s.d.hidden.hide(guard.Texts(value)...)
	return value, err
}

func walk(v *model.Value, path []*model.Value, owner string) (*model.Value, error) {
	if value, found := eval.Walk(v, path); found {
		return value, nil
	}
	return nil, fmt.Errorf("%s has nothing at %q", owner, dotted(path))
}

func dotted(path []*model.Value) string {
	return strings.Join(plugin.Strings(model.NewList(path...)), ".")
}

func (s scope) capability(args []*model.Value) (*model.Value, error) {
	if s.d.isScratch || len(args) < 2 {
		return nil, nil // an earlier step may make that deployment
	}
	other, err := manager{s.d, nil}.read(args[0].Text)
	if err != nil {
		return nil, err
	}
	definition := other.blueprint.Capabilities.Get(args[1].Text)
	if definition == nil {
		return nil, fmt.Errorf("deployment %q has no capability %q", other.id, args[1].Text)
	}
	value, err := scope{d: other, depth: s.depth + 1}.evaluate(definition.Value)
	s.d.hideLike(other)
	if err != nil {
		return nil, err
	}
	return walk(value, args[2:], fmt.Sprintf("capability %q", args[1].Text))
}

func (s scope) environmentCapability(args []*model.Value) (*model.Value, error) {
	parent, err := s.label([]*model.Value{model.NewString("csys-obj-parent"), model.NewInt(0)})
	if err != nil {
		return nil, err
	}
	return s.capability(append([]*model.Value{parent}, args...))
}

func (s scope) groupCapability(args []*model.Value) (*model.Value, error) {
	listings, err := manager{s.d, nil}.List()
	if err != nil || s.d.isScratch || len(args) < 2 {
		return nil, err
	}
	results := model.NewList()
	for _, listing := range listings {
		if listing.Group != args[0].Text {
			continue
		}
		values := model.NewList()
		for _, name := range plugin.Strings(args[1]) {
			value, err := s.capability(append([]*model.Value{model.NewString(listing.ID), model.NewString(name)}, args[2:]...))
			if err != nil {
				return nil, err
			}
			values.Items = append(values.Items, value)
		}
		if args[1].Is(model.List) {
			results.Items = append(results.Items, values)
		} else {
			results.Items = append(results.Items, values.Items...)
		}
	}
	return results, nil
}

func (s scope) label(args []*model.Value) (*model.Value, error) {
	name := args[0].Text
	values := model.NewList()
	if declared := s.d.blueprint.Labels.Get(name); declared != nil {
		evaluated, err := scope{d: s.d, depth: s.depth + 1}.evaluate(declared.Value)
		if err != nil {
			return nil, err
		}
		values.Items = slices.Clone(evaluated.Elements())
	}
	for _, text := range s.d.current().Labels[name] {
		values.Items = append(values.Items, model.NewString(text))
	}
	if len(values.Items) == 0 {
		return nil, fmt.Errorf("the deployment has no label %q", name)
	}
	if len(args) == 1 {
		return values, nil
	}
	index, _ := strconv.ParseInt(args[1].Text, 10, 64) // validation allows only digits
	return walk(values, []*model.Value{model.NewInt(index)}, fmt.Sprintf("label %q", name))
}

func (s scope) system(args []*model.Value) (*model.Value, error) {
	facts := plugin.Map(
		"tenant", plugin.Map("name", plugin.Tenant),
		"deployment", plugin.Map("id", s.d.id, "name", s.d.id, "blueprint", s.d.BlueprintID(), "owner", plugin.User),
	)
	return walk(facts, args, "the system")
}

func (s scope) nodesOfType(args []*model.Value) (*model.Value, error) {
	wanted, names := s.d.blueprint.Types.Lookup(model.NodeType, args[0].Text), model.NewList()
	for name, node := range s.d.blueprint.Nodes.All() {
		if node.Type.IsA(wanted) {
			names.Items = append(names.Items, model.NewString(name))
		}
	}
	return names, nil
}

func (d *deployment) current() store.Deployment {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.record
}
