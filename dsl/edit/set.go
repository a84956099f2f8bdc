package edit

import (
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// An assignment is a value for a place.
type assignment struct {
	place
	value *yamldoc.Node
}

func placesOf(assignments []assignment) []place {
	return lists.Map(assignments, func(a assignment) place { return a.place })
}

func (s *session) set(op Op) error {
	assignments, err := s.assignments(op)
	if err != nil {
		return err
	}
	return s.override(assignments, op.Scope)
}

func (s *session) assignments(op Op) ([]assignment, error) {
	places, err := s.places(op)
	if err != nil {
		return nil, err
	}
	assignments, byFile := make([]assignment, len(places)), map[string]*yamldoc.Node{}
	for i, p := range places {
		if byFile[p.file] == nil {
			if byFile[p.file], err = s.value(op.Value, p.file); err != nil {
				return nil, err
			}
		}
		assignments[i] = assignment{p, byFile[p.file]}
	}
	return assignments, nil
}

// put writes values and the containers that lead to them.
func (s *session) put(scope Scope, assignments ...assignment) error {
	assignments = slices.DeleteFunc(slices.Clone(assignments), func(a assignment) bool {
		trail := s.follow(a.place)
		return trail.IsComplete() && a.value.Kind != yamldoc.Alias && splice.Equal(trail.End, a.value)
	})
	err := s.own(placesOf(assignments), scope, func(trail splice.Trail) []splice.Step {
		if trail.IsComplete() {
			return trail.Steps[:len(trail.Steps)-1]
		}
		return trail.Steps
	})
	if err != nil {
		return err
	}
	for _, a := range assignments {
		if err := s.write(a, scope == ScopeShared); err != nil {
			return err
		}
	}
	return s.finish(placesOf(assignments), scope)
}

// own gives the containers along each place text of their own, unless the edit is for all who share them.
func (s *session) own(places []place, scope Scope, containers func(splice.Trail) []splice.Step) error {
	if scope == ScopeShared {
		return nil
	}
	return s.settle(places, func(b *splice.Batch, _ place, trail splice.Trail) bool { return b.Own(containers(trail)) })
}

// finish commits, and shares again what no longer differs.
func (s *session) finish(places []place, scope Scope) error {
	if err := s.commit(); err != nil || scope == ScopeShared {
		return err
	}
	return s.settle(places, func(b *splice.Batch, _ place, trail splice.Trail) bool { return b.Disown(trail.Steps) })
}

func (s *session) write(a assignment, shared bool) error {
	b, trail := s.batch(a.file), s.follow(a.place)
	switch {
	case !trail.IsComplete():
		return s.writeBelow(a, trail)
	case trail.End.Is(yamldoc.Broken):
		return refuseBroken(a.place, trail.End)
	case trail.Last().IsMerged() && !shared:
		container := trail.Last().Container
		b.Insert(container, len(container.Entries), yamldoc.Entry{Key: trail.Last().Key, Value: a.value})
	default:
		b.Update(trail.End, a.value, shared)
	}
	return nil
}

func refuseBroken(p place, n *yamldoc.Node) *Refusal {
	at, _ := n.Resolve().Span.Range()
	return refuse("%s is not valid YAML", p).hint("first correct the text from line %d on", at.Line)
}

// writeBelow adds the rest of a path to the end of a trail.
func (s *session) writeBelow(a assignment, trail splice.Trail) error {
	b, end, key := s.batch(a.file), trail.End.Resolve(), trail.Rest[0]
	depth := len(a.path) - len(trail.Rest)
	reached, shape := a.upto(depth), s.longShape(trail)
	added := s.nested(a, depth, shape)
	isEmptySection := depth < a.owner && end.Style == yamldoc.Flow && splice.Len(end) == 0
	switch short := s.shortKey(shape); {
	case end.Kind == yamldoc.Broken:
		return refuseBroken(reached, end)
	case end.IsNull() || isEmptySection:
		b.Replace(end, added)
	case end.Kind == yamldoc.Scalar && short == key:
		b.Replace(end, added)
	case end.Kind == yamldoc.Scalar && short != "":
		b.Replace(end, yamlout.Map(yamlout.Pair(short, splice.Unanchored(end)), added.Entries[0]))
	case end.Kind == yamldoc.Scalar || depth > a.owner && s.isCall(end):
		return refuse("%s is %s, so it has no %q", reached, dialect.Describe(s.syntax.Value(end)), key).hint("set it as a whole")
	case s.isTerragruntExpression(reached, end): // another key would turn it into a map that holds its text
		return refuse("%s is an HCL expression, so it has no %q", reached, key).hint("change its text, under %s, or set it as a whole", terragrunt.Expression)
	case end.Kind == yamldoc.Map && added.Kind == yamldoc.Map:
		b.Insert(end, customaryIndex(shape, end, key), added.Entries[0])
	case end.Kind == yamldoc.Map:
		b.Insert(end, len(end.Entries), yamlout.Pair(key, s.nested(a, depth+1, nil)))
	case key == strconv.Itoa(len(end.Items)):
		b.Insert(end, len(end.Items), yamldoc.Entry{Value: s.nested(a, depth+1, s.shapeBelow(shape, key, nil))})
	case s.isListOfPairs(shape) && !isIndex(key):
		b.Insert(end, len(end.Items), splice.At(added, 0))
	default:
		return refuseIndex(reached, key, len(end.Items))
	}
	return nil
}

// isTerragruntExpression reports whether the node at a place is { hcl: TEXT } within a property of a root, folder or unit.
func (s *session) isTerragruntExpression(p place, n *yamldoc.Node) bool {
	isInProperty := p.section == dialect.Nodes && len(p.path) > p.owner+1 && p.path[p.owner] == "properties"
	return isInProperty && terragrunt.IsPart(s.snap.Nodes.Get(p.name)) && terragrunt.IsExpression(s.syntax.Value(n))
}

func refuseIndex(list place, index string, length int) *Refusal {
	return refuse("%s is a list, and has no item %q", list, index).hint("its length is %d, and the first item is 0", length)
}

func isIndex(key string) bool {
	_, err := strconv.ParseUint(key, 10, 31)
	return err == nil
}

// nested returns the value for the start of a place's path, given that start's grammar.
func (s *session) nested(a assignment, depth int, shape *dialect.Shape) *yamldoc.Node {
	if depth == len(a.path) {
		return a.value
	}
	key := a.path[depth]
	below := s.shapeBelow(shape, key, nil)
	if s.isListOfPairs(shape) && !isIndex(key) {
		return yamlout.List(s.nested(a, depth, below))
	}
	value := s.nested(a, depth+1, below)
	if key == "0" && (hasForm(shape, dialect.List) || shape == nil && !s.holdsMap(a.upto(depth))) {
		return yamlout.List(value)
	}
	return yamlout.Map(yamlout.Pair(key, value))
}

func (s *session) holdsMap(p place) bool {
	schema := s.definitionAt(p).schema
	return schema.IsRecord() || schema.Primitive() == s.syntax.TypeNames[model.Map]
}

// longShape returns the grammar of a trail's end, in its long form if it is written as a scalar.
func (s *session) longShape(trail splice.Trail) *dialect.Shape {
	if len(trail.Steps) == 0 || !trail.End.Is(yamldoc.Scalar) {
		return s.shapeAt(trail.Steps)
	}
	return s.shapeBelow(s.shapeAt(trail.Steps[:len(trail.Steps)-1]), trail.Last().Label(), nil)
}

// shortKey returns the key of a record that a lone scalar stands for, or "".
func (s *session) shortKey(shape *dialect.Shape) string {
	for _, name := range [...]string{"implementation", "primary", "node", "file", "mapping", "url"} {
		if s.keyOf(shape, name) != nil {
			return name
		}
	}
	if s.keyOf(shape, "interfaces") != nil && s.keyOf(shape, s.syntax.LinksKey) == nil && s.keyOf(shape, "type") != nil {
		return "type" // a requirement's relationship
	}
	return ""
}
