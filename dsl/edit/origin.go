package edit

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// OriginKind says how a place comes by its text.
type OriginKind string

// The kinds of origin. A place that is not written has that of the map that it
// would be written in, if that is shared, and is otherwise Absent.
const (
	Absent   OriginKind = "absent"
	Own      OriginKind = "own"
	Aliased  OriginKind = "alias"  // it is an alias, or inside one
	Merged   OriginKind = "merge"  // a merge key supplies it
	Anchored OriginKind = "anchor" // it is written here, inside an anchor that others use
)

// Origin says where the value at a place is written, and for whom.
type Origin struct {
	Kind OriginKind
	// Anchor is the name of the innermost anchor that shares the value.
	Anchor string
	// Span is the value's text; zero if the place is not written.
	Span source.Span
	// SharedBy names the nodes that an edit with [ScopeShared] would change, this one included.
	SharedBy []string
	// Others counts the further uses, outside nodes.
	Others int
}

// Origins answers for many places of one snapshot. It is not safe for concurrent use.
type Origins struct {
	session *session
	users   map[*yamldoc.Node]*users // of what is written inside an anchor; filled on first use
}

type users struct {
	nodes  []string
	others int
}

// NewOrigins returns the origins of a snapshot's values.
func NewOrigins(snap *dsl.Snapshot) *Origins { return &Origins{session: newSession(snap)} }

// OriginOf is [Origins.Of] for one place.
func OriginOf(snap *dsl.Snapshot, at Op) Origin { return NewOrigins(snap).Of(at) }

// Of returns the origin of the place that an edit is aimed at, in the first of its nodes.
func (o *Origins) Of(at Op) Origin {
	s, origin := o.session, Origin{Kind: Absent}
	if s.syntax == nil {
		return origin
	}
	places, err := s.places(at)
	if err != nil {
		return origin
	}
	b, trail := s.batch(places[0].file), s.follow(places[0])
	if trail.IsComplete() {
		origin.Kind, origin.Span = Own, trail.End.Resolve().Span
	}
	for _, step := range trail.Steps {
		kind, anchored := sharing(b, step)
		if kind != "" && (origin.Kind == Absent || origin.Kind == Own || origin.Kind == Anchored) {
			origin.Kind = kind
		}
		if anchored != nil && anchored.Anchor != nil {
			origin.Anchor = anchored.Anchor.Name
		}
	}
	if origin.Kind != Absent && origin.Kind != Own {
		if u := o.usersOf(trail.End.Resolve()); u != nil {
			origin.SharedBy, origin.Others = u.nodes, u.others
		}
	}
	return origin
}

func sharing(b *splice.Batch, step splice.Step) (OriginKind, *yamldoc.Node) {
	switch {
	case step.IsMerged() && step.Value.Kind == yamldoc.Alias:
		return Merged, step.Value.Target
	case step.IsMerged():
		return Merged, step.Holder
	case step.Value.Kind == yamldoc.Alias:
		return Aliased, step.Value.Target
	case len(b.Uses(step.Value)) > 0:
		return Anchored, step.Value
	default:
		return "", nil
	}
}

func (o *Origins) usersOf(n *yamldoc.Node) *users {
	if o.users == nil {
		o.index()
	}
	return o.users[n]
}

func (o *Origins) index() {
	o.users = map[*yamldoc.Node]*users{}
	s := o.session
	for name, node := range s.snap.Nodes.All() {
		o.visit(node.Syntax.Value, false, func(u *users) {
			if len(u.nodes) == 0 || u.nodes[len(u.nodes)-1] != name {
				u.nodes = append(u.nodes, name)
			}
		})
	}
	for _, doc := range s.snap.Documents {
		container := doc.Root
		for _, key := range s.syntax.Paths[dialect.Nodes] {
			for _, e := range container.Fields() {
				if e.Name() != key && e.Name() != definitionsKey {
					o.visit(e.Value, false, func(u *users) { u.others++ })
				}
			}
			container = container.Get(key)
		}
	}
}

func (o *Origins) visit(n *yamldoc.Node, shared bool, count func(*users)) {
	n = n.Resolve()
	if shared = shared || n.Anchor != nil; shared {
		if o.users[n] == nil {
			o.users[n] = &users{}
		}
		count(o.users[n])
	}
	for _, item := range n.Items {
		o.visit(item, shared, count)
	}
	merges := slices.ContainsFunc(n.Entries, yamldoc.Entry.IsMerge)
	for _, e := range n.Fields() {
		o.visit(e.Value, shared || merges, count)
	}
}
