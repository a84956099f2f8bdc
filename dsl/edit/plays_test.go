package edit_test

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A spot is a value below a node.
type spot struct {
	path  []string
	value *yamldoc.Node
	// reversible is false where an edit has to move an anchor or copy a shared list.
	reversible bool
}

func (p *player) spots(fits func(*yamldoc.Node) bool) (spots []spot) {
	var visit func(s spot)
	visit = func(s spot) {
		n := s.value
		s.reversible = s.reversible && n.Anchor == nil && (n.Kind != yamldoc.Alias || n.Is(yamldoc.Map))
		if fits(n) {
			spots = append(spots, s)
		}
		if p.snap.ValueOf(n).Is(model.Call) {
			return
		}
		for _, e := range n.Fields() {
			visit(spot{append(slices.Clip(s.path), e.Name()), e.Value, s.reversible})
		}
		for i, item := range n.Elements() {
			visit(spot{append(slices.Clip(s.path), strconv.Itoa(i)), item, s.reversible})
		}
	}
	if properties := p.node.Syntax.Value.Get("properties"); properties != nil {
		visit(spot{[]string{"properties"}, properties, p.node.Syntax.Value.Anchor == nil})
	}
	return spots
}

func (p *player) value() (text string, meaning any) {
	text = pick(p, []string{
		`7`, `true`, `"word"`, `"yes"`, `"a: b # c"`, `"it's"`, `"one\ntwo\n"`, `" x"`, `""`, `"010"`, `"a, [b]"`,
		`["a", {"b": 1, "c": ["d"]}]`, `{"k": {"l": "two\nlines"}, "m": []}`, `{"concat": ["a", {"get_input": "b"}]}`,
	})
	return text, plain(yamldoc.Parse(&source.File{Text: text}).Root)
}

func (p *player) at(verb edit.Verb, path []string, value string) edit.Op {
	return edit.Op{Verb: verb, Nodes: []string{p.node.Name}, Path: path, Value: value, Scope: edit.ScopeInline}
}

func (p *player) setNewKey() {
	s := spot{path: []string{"properties"}, reversible: p.node.Syntax.Value.Anchor == nil}
	if spots := p.spots(func(n *yamldoc.Node) bool { return p.snap.ValueOf(n).Is(model.Map) }); spots != nil {
		s = pick(p, spots)
	} else if written := p.node.Syntax.Value.Get("properties"); written != nil && !written.IsNull() {
		return
	} else if written != nil {
		s.reversible = false
	}
	path := slices.Concat(s.path, []string{"zz_new", "deeper"}[:1+p.IntN(2)])
	text, meaning := p.value()
	if change, ok := p.plan(p.snap, p.at(edit.Set, path, text)); ok {
		p.meansOnly(change, path, func(any) any { return meaning })
		if p.staysInside(change); s.reversible {
			p.restores(change, p.at(edit.Unset, path, ""))
		}
	}
}

func (p *player) setAndSetBack() {
	spots := p.spots(func(*yamldoc.Node) bool { return true })
	if len(spots) < 2 {
		return
	}
	s := pick(p, spots[1:])
	text, meaning := p.value()
	old := s.value.Span.Text()
	isOneWord := s.value.Kind == yamldoc.Scalar && s.value.Tag == nil && isString(s.value) && !strings.Contains(old, "\n")
	if isOneWord = isOneWord && p.IntN(2) == 0; isOneWord {
		text, meaning = "other", "other"
	}
	if change, ok := p.plan(p.snap, p.at(edit.Set, s.path, text)); ok {
		p.meansOnly(change, s.path, func(any) any { return meaning })
		if p.staysInside(change); s.reversible && isOneWord {
			p.restores(change, p.at(edit.Set, s.path, old))
		}
	}
}

func (p *player) unset() {
	spots := p.spots(func(n *yamldoc.Node) bool { return len(n.Fields())+len(n.Elements()) > 1 })
	if spots == nil {
		return
	}
	s := pick(p, spots)
	i := p.IntN(len(s.value.Fields()) + len(s.value.Elements()))
	key := strconv.Itoa(i)
	if s.value.Is(yamldoc.Map) {
		key = s.value.Fields()[i].Name()
	}
	change, ok := p.plan(p.snap, p.at(edit.Unset, append(slices.Clip(s.path), key), ""))
	if !ok {
		return
	}
	p.staysInside(change)
	p.meansOnly(change, s.path, func(old any) any {
		if items, isList := old.([]any); isList {
			return slices.Delete(items, i, i+1)
		}
		fields := maps.Clone(old.(map[string]any))
		delete(fields, key)
		for _, e := range s.value.Resolve().Entries { // an override gives way to the merged value
			if e.IsMerge() && e.Value.Get(key) != nil && slices.Contains(s.value.Resolve().Entries, s.value.Field(key)) {
				fields[key] = plain(e.Value.Get(key))
			}
		}
		return fields
	})
}

func (p *player) appendItem() {
	spots := p.spots(func(n *yamldoc.Node) bool { return n.Is(yamldoc.List) })
	if spots == nil {
		return
	}
	s := pick(p, spots)
	i := p.IntN(len(s.value.Elements()) + 1)
	text, meaning := p.value()
	op := p.at(edit.Append, s.path, text)
	op.Index = &i
	if change, ok := p.plan(p.snap, op); ok {
		p.meansOnly(change, s.path, func(old any) any { return slices.Insert(old.([]any), i, meaning) })
		if p.staysInside(change); s.reversible {
			p.restores(change, p.at(edit.Unset, append(slices.Clip(s.path), strconv.Itoa(i)), ""))
		}
	}
}

func edges(snap *dsl.Snapshot, skip func(*model.Link) bool) (edges []string) {
	for name, node := range snap.Nodes.All() {
		for _, link := range node.Links {
			if link.Target != nil && (skip == nil || !skip(link)) {
				edges = append(edges, name+" "+link.TargetName+" "+link.TypeName())
			}
		}
	}
	return edges
}

func (p *player) rename() {
	change, ok := p.plan(p.snap, edit.Op{Verb: edit.Rename, Name: p.node.Name, To: "zz_renamed"})
	if !ok {
		return
	}
	renamed := change.Snapshot.Nodes.Names()[slices.Index(p.snap.Nodes.Names(), p.node.Name)]
	uses := func(snap *dsl.Snapshot, name string) int { return len(snap.Uses(model.NodeSymbol, name)) }
	if !strings.HasSuffix(renamed, "zz_renamed") || uses(change.Snapshot, p.node.Name) > 0 ||
		uses(change.Snapshot, renamed) != uses(p.snap, p.node.Name) || p.snap.Valid() && !change.Snapshot.Valid() {
		p.fail(change, "not all uses have followed")
	}
	if isString(p.node.Syntax.Key) {
		p.restores(change, edit.Op{Verb: edit.Rename, Name: renamed, To: p.node.Name})
	}
}

func (p *player) add() {
	if p.node.Type.Unchecked {
		return
	}
	if change, ok := p.plan(p.snap, edit.Op{Verb: edit.AddNode, Type: p.node.Type.Name}); ok {
		if added := change.Snapshot.Nodes.Get(change.Created[0]); added == nil || added.Type.Name != p.node.Type.Name {
			p.fail(change, "the node is not there")
		}
		p.restores(change, edit.Op{Verb: edit.RemoveNodes, Nodes: change.Created})
	}
}

func (p *player) duplicate() {
	if change, ok := p.plan(p.snap, edit.Op{Verb: edit.Duplicate, Nodes: []string{p.node.Name}}); ok {
		twin := change.Snapshot.Nodes.Get(change.Created[0])
		if twin == nil || strings.ReplaceAll(twin.Properties.String(), strconv.Quote(twin.Name), strconv.Quote(p.node.Name)) != p.node.Properties.String() {
			p.fail(change, "the copy differs")
		}
		p.restores(change, edit.Op{Verb: edit.RemoveNodes, Nodes: change.Created})
	}
}

// isCopied reports whether TOSCA's copy makes the node's links those of another.
func (p *player) isCopied() bool {
	return slices.ContainsFunc(p.snap.Uses(model.NodeSymbol, p.node.Name), func(use model.Reference) bool { return use.Role == model.CopySource })
}

func (p *player) connect() {
	target, body := pick(p, p.snap.Nodes.Values()), p.node.Syntax.Value
	list := cmp.Or(body.Get("relationships"), body.Get("requirements"))
	if !list.IsNull() && !list.Is(yamldoc.List) {
		return
	}
	isLinked := slices.ContainsFunc(p.node.Links, func(l *model.Link) bool { return l.Target == target })
	if _, err := p.snap.Wiring(p.node, "")(target); err != nil || isLinked || p.isCopied() || p.node.Name != p.node.Syntax.Name() {
		return
	}
	change, ok := p.plan(p.snap, edit.Op{Verb: edit.Connect, Source: p.node.Name, Target: target.Name})
	if !ok {
		return
	}
	isNew := func(l *model.Link) bool { return l.Source.Name == p.node.Name && l.TargetName == target.Name }
	if p.snap.Valid() && (!slices.Equal(edges(change.Snapshot, isNew), edges(p.snap, nil)) || len(edges(change.Snapshot, nil)) != len(edges(p.snap, nil))+1) {
		p.fail(change, "there is not just one more edge")
	}
	if body.Anchor == nil && (list == nil || list.Kind == yamldoc.List && list.Anchor == nil) {
		p.restores(change, edit.Op{Verb: edit.Disconnect, Source: p.node.Name, Target: target.Name})
	}
}

func (p *player) remove() {
	change, ok := p.plan(p.snap, edit.Op{Verb: edit.RemoveNodes, Nodes: []string{p.node.Name}})
	if !ok || !p.snap.Valid() {
		return
	}
	isGone := func(name string) bool { return p.snap.Nodes.Get(name).Syntax.Key == p.node.Syntax.Key }
	if !slices.Equal(edges(change.Snapshot, nil), edges(p.snap, func(l *model.Link) bool { return isGone(l.Source.Name) || isGone(l.TargetName) })) {
		p.fail(change, "other edges have changed")
	}
	for name, node := range p.snap.Nodes.All() {
		if now := change.Snapshot.Nodes.Get(name); isGone(name) != (now == nil) || now != nil && !now.Properties.Equal(node.Properties) {
			p.fail(change, "node %s is not as it should be", name)
		}
	}
	for _, use := range change.Snapshot.Uses(model.NodeSymbol, p.node.Name) {
		if use.Role != model.CallArgument {
			p.fail(change, "a %s is left", use.Role)
		}
	}
}
