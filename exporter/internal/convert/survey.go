package convert

import (
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
)

// survey finds types for the definitions that do not tell what they hold, by the
// values that they are given. Cloudify lets a type be left out, and its string takes anything.
type survey struct {
	inputs properties
	// seen is shared by a definition and those that it replaces or is replaced by.
	seen    map[*model.Property]*evidence
	visited map[*model.Type]bool
}

// evidence lists the primitive types of values: of those with content, and of the empty ones.
type evidence struct{ filled, empty []string }

func newSurvey(b *model.Blueprint) *survey {
	s := &survey{inputs: b.Inputs, seen: map[*model.Property]*evidence{}, visited: map[*model.Type]bool{}}
	for _, input := range b.Inputs.Values() {
		s.visitType(input.Type)
		s.observe(input, input.Default)
	}
	for _, node := range b.Nodes.Values() {
		s.observeFields(node.Type, node.Properties)
		for _, link := range node.Links {
			s.observeFields(link.Type, link.Properties)
		}
	}
	for _, policy := range policiesOf(b) {
		s.observeFields(policy.Type, policy.Properties)
	}
	return s
}

func policiesOf(b *model.Blueprint) []*model.Policy {
	policies := slices.Clone(b.Policies)
	for _, group := range b.Groups.Values() {
		policies = append(policies, group.Policies...)
	}
	return policies
}

func (s *survey) visitType(t *model.Type) {
	if t == nil || s.visited[t] {
		return
	}
	s.visited[t] = true
	s.visitType(t.Parent)
	inherited := orEmpty(t.Parent).Properties
	for name, p := range changed(t.Properties, inherited) {
		// What a base type leaves open, the types that derive from it may each settle in their own way.
		if replaced := inherited.Get(name); replaced != nil && !isProvided(replaced.Decl) {
			s.seen[p] = s.seen[replaced]
		}
		s.visitType(p.Type)
		s.observe(p, p.Default)
		if declared := strictType(p); declared != "" {
			s.seen[p].filled = append(s.seen[p].filled, declared)
		}
	}
}

func (s *survey) observeFields(t *model.Type, fields *model.Value) {
	s.visitType(t)
	for _, f := range fields.Entries() {
		if p := orEmpty(t).Properties.Get(f.Name); p != nil {
			s.observe(p, f.Value)
		}
	}
}

func (s *survey) observe(p *model.Property, v *model.Value) {
	if s.seen[p] == nil {
		s.seen[p] = &evidence{}
	}
	if p.IsRecord() {
		s.observeFields(p.Type, v)
	}
	kind := kindOf(v)
	if v.IsCall("get_input") {
		input := orEmpty(s.inputs.Get(v.Argument().Literal()))
		if kind, v = cmp.Or(strictType(input), kindOf(input.Default)), cmp.Or(input.Default, v); input.Primitive() == "string" && v.IsScalar() {
			kind = "string"
		}
	}
	switch seen := s.seen[p]; {
	case kind == "":
	case draft.IsEmpty(v):
		seen.empty = append(seen.empty, kind)
	case !slices.Contains(seen.filled, kind):
		seen.filled = append(seen.filled, kind)
	}
}

// strictType returns the TOSCA primitive for a Cloudify type that restricts its values, or "".
func strictType(p *model.Property) string {
	switch name := p.Primitive(); name {
	case "integer", "float", "boolean", "list":
		return name
	case "dict":
		return "map"
	default:
		return ""
	}
}

// kindOf is [draft.PrimitiveOf] for a value in Cloudify's language.
func kindOf(v *model.Value) string {
	if v.IsCall("merge") {
		return "map"
	}
	return draft.PrimitiveOf(v)
}

// typeFor returns the primitive that holds every value of p, or "" if nothing is known of it.
func (s *survey) typeFor(p *model.Property) string {
	if declared := strictType(p); declared != "" {
		return declared
	}
	seen := cmp.Or(s.seen[p], &evidence{empty: []string{kindOf(p.Default)}})
	kinds := slices.Compact(slices.Sorted(slices.Values(seen.filled)))
	if len(kinds) == 0 && len(seen.empty) > 0 {
		kinds = seen.empty[:1]
	}
	switch {
	case p.Type != nil && !slices.Equal(kinds, []string{"list"}) && !slices.Equal(kinds, []string{"map"}):
		return "string"
	case len(kinds) == 0:
		return ""
	case len(kinds) == 1:
		return kinds[0]
	case slices.Equal(kinds, []string{"float", "integer"}):
		return "float"
	default:
		return "string"
	}
}
