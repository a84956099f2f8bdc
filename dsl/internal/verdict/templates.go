package verdict

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// checkTemplates looks at nodes, relationships, groups and policies.
func (j *judge) checkTemplates() {
	for _, node := range j.model.Nodes.Values() {
		if j.Checkpoint(); !node.Type.Unchecked {
			j.checkNode(node)
		}
	}
	for _, e := range j.syntax.Value.Get("relationship_templates").Fields() {
		if t := j.Blueprint.Types.Lookup(model.RelationshipType, dialect.TextOf(e.Value.Get("type"))); t != nil && !t.Unchecked {
			j.checkAssignedInterfaces(t, e.Value, "")
		}
	}
	for _, group := range j.model.Groups.Values() {
		if len(slices.Compact(slices.Sorted(slices.Values(group.Members)))) < len(group.Members) {
			j.refuse(quirk.RepeatedMembers, group.NameSpan(), "")
		}
	}
	for _, policy := range j.model.Policies {
		j.checkStated(policy.Type, policy.Syntax, "")
	}
	j.checkDistinct(j.syntax.Value.Get("policies"))
}

// checkDistinct finds the names that a list of one-key maps has twice.
func (j *judge) checkDistinct(list *yamldoc.Node) {
	seen := map[string]bool{}
	for _, item := range list.Elements() {
		for _, e := range item.Fields() {
			if seen[e.Name()] {
				j.refuse(quirk.RepeatedNames, e.Key.Span, "")
			}
			seen[e.Name()] = true
		}
	}
}

func (j *judge) checkNode(node *model.Node) {
	body := node.Syntax.Value
	j.checkStated(node.Type, node.Syntax, node.Name)
	j.checkAssignedInterfaces(node.Type, body, node.Name)
	j.checkInputsAreSet(node, node.Interfaces)
	for _, link := range node.Links {
		j.checkInputsAreSet(node, link.Interfaces)
	}
	for _, e := range body.Get("attributes").Fields() {
		if !node.Type.Attributes.Has(e.Name()) {
			j.refuse(quirk.PropertiesAsAttributes, e.Key.Span, node.Name)
		}
	}
	for _, e := range body.Get("capabilities").Fields() {
		if def := node.Type.Capabilities.Get(e.Name()); def != nil {
			j.checkStated(def.Type, e, node.Name)
		}
	}
	for _, e := range body.Get("artifacts").Fields() {
		if a := node.Artifacts.Get(e.Name()); a != nil && a.Type != nil && !node.Type.Artifacts.Has(e.Name()) && !hasListedExtension(a) {
			j.refuse(quirk.Extensions, e.Key.Span, node.Name)
		}
	}
	if scalable := node.Capabilities.Get("scalable"); scalable != nil && scalable.Assigned.Get("default_instances") != nil {
		count := func(name string) (int64, bool) { return scalable.Assigned.Get(name + "_instances").Int() }
		least, hasLeast := count("min")
		usual, hasUsual := count("default")
		if most, hasMost := count("max"); !hasLeast || !hasUsual || !hasMost || usual < least || most < usual {
			j.refuse(quirk.ComputedCounts, scalable.Assigned.Field("default_instances").Key.Span, node.Name)
		}
	}
}

// hasListedExtension takes all behind the first dot of the path for the extension.
func hasListedExtension(a *model.Artifact) bool {
	listed := a.Type.Syntax.Value.Get("file_ext")
	_, extension, _ := strings.Cut(path.Join(".", a.File), ".")
	return listed == nil || slices.ContainsFunc(listed.Elements(), func(item *yamldoc.Node) bool { return dialect.TextOf(item) == extension })
}

// checkStated finds the required properties that a template lacks if only the nearest definition of each counts.
func (j *judge) checkStated(t *model.Type, template yamldoc.Entry, node string) {
	for name, def := range t.Properties.All() {
		switch {
		case template.Value.Get("properties").Field(name).Key != nil || !template.Value.Is(yamldoc.Map):
		case !isOwn(def.Decl) && quirk.ContextRoot.ListsMember(t, name):
			j.refuse(quirk.ContextRoot, template.Key.Span, node)
		case !isOwn(def.Decl) && quirk.OptionalProperties.ListsMember(t, name) && quirk.OptionalProperties.Of(j.For):
		case needsValue(def):
			j.refuseNamed(quirk.UnstatedValues, template.Key.Span, node, name)
		}
	}
}

func needsValue(def *model.Property) bool {
	if !isOwn(def.Decl) {
		return def.Required && def.Default == nil
	}
	return (def.Required || def.Syntax.Value.Get("required") == nil) && def.Syntax.Value.Get("default") == nil
}

// checkAssignedInterfaces compares a template's interfaces with those of its type.
func (j *judge) checkAssignedInterfaces(t *model.Type, body *yamldoc.Node, node string) {
	for _, e := range body.Get("interfaces").Fields() {
		in := t.Interfaces.Get(e.Name())
		if in == nil || e.Name() != "Standard" && in.Syntax.Value.Get("type") == nil {
			j.refuse(quirk.UndeclaredInterfaces, e.Key.Span, node)
		}
		if in == nil {
			continue
		}
		j.checkInputsAreDeclared(e.Value, in, nil, node)
		for _, assigned := range e.Value.Get("operations").Fields() {
			if op := in.Operations.Get(assigned.Name()); op != nil {
				j.checkInputsAreDeclared(assigned.Value, in, op.Syntax.Value, node)
			}
		}
	}
}

func (j *judge) checkInputsAreDeclared(assignment *yamldoc.Node, in *model.Interface, operation *yamldoc.Node, node string) {
	for _, input := range assignment.Get("inputs").Fields() {
		if !in.Parameters.Has(input.Name()) && operation.Get("inputs").Get(input.Name()) == nil {
			j.refuse(quirk.UndeclaredInputs, input.Key.Span, node)
		}
	}
}

func (j *judge) checkInputsAreSet(node *model.Node, interfaces model.Table[*model.Interface]) {
	check := func(defs properties, values *model.Value, owner string) {
		for name, def := range defs.All() {
			if def.Required && values.Get(name) == nil && cmp.Or(def.Value, def.Default) == nil {
				j.refuseNamed(quirk.UnsetInputs, node.NameSpan(), node.Name, name+" of "+owner)
			}
		}
	}
	for _, in := range interfaces.Values() {
		check(in.Parameters, in.Inputs, in.Name)
		for _, op := range in.Operations.Values() {
			check(op.Parameters, op.Inputs, in.Name+"."+op.Name)
		}
	}
}

func (j *judge) checkSubstitution() {
	b, e := j.model, j.syntax.Value.Field("substitution_mappings")
	if b.Substitution == nil || b.Substitution.Type.Unchecked {
		return
	}
	t := b.Substitution.Type
	if isNormative(t) {
		j.refuseNamed(quirk.LooseSubstitutions, e.Key.Span, "", t.Name+" is normative")
	}
	for name, def := range t.Properties.All() {
		if needsValue(def) && !b.Inputs.Has(name) {
			j.refuseNamed(quirk.LooseSubstitutions, e.Key.Span, "", "there is no input "+name)
		}
	}
	if j.substitutes != nil {
		for _, name := range j.substitutes.Properties.Keys() {
			if t.Properties.Has(name) && !b.Inputs.Has(name) {
				j.refuseNamed(quirk.LooseSubstitutions, e.Key.Span, "", "there is no input "+name)
			}
		}
	}
	for name, input := range b.Inputs.All() {
		if input.Default == nil && !t.Properties.Has(name) {
			j.refuse(quirk.LooseSubstitutions, input.NameSpan(), "")
		}
	}
	for name, output := range b.Outputs.All() {
		if !t.Attributes.Has(name) {
			j.refuse(quirk.LooseSubstitutions, output.NameSpan(), "")
		}
	}
	for name, mapping := range b.Substitution.Requirements.All() {
		if node := b.Nodes.Get(mapping.Node); countLinks(node, mapping.Name) == 0 && node.Type.Requirements.Get(mapping.Name).Occurrences.Min == 0 {
			j.refuseNamed(quirk.UnassignedMappings, e.Key.Span, "", name)
		}
	}
}
