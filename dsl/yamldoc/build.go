package yamldoc

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
)

// A builder turns events into a tree, and does all that needs the whole file:
// it resolves aliases, finds repeats and holds the limits.
type builder struct {
	doc    *Document
	text   string
	events []event

	// Room for the whole tree is allocated at once and handed out from the front.
	nodes   []Node
	entries []Entry
	items   []*Node

	anchors     map[string]*anchored
	suggestions int // how many unknown aliases have been given one
	values      int // so far, with aliases expanded
	bytes       int // of the scalars among them
	deepest     int // the depth reached within the current anchor
	overLimit   *fault
}

// anchored is a node with an anchor, and what an alias to it adds to the tree.
type anchored struct {
	node                  *Node
	values, bytes, height int
	complete              bool
}

// build sets the document's root, or returns the limit that it is over.
func build(doc *Document, text string, events []event) *fault {
	var entries, items int
	for _, e := range events {
		switch e.kind {
		case Map:
			entries += int(e.size)
		case List:
			items += int(e.size)
		}
	}
	if entries+items >= maxValues {
		return tooManyValues(0)
	}
	b := builder{
		doc: doc, text: text, events: events, anchors: map[string]*anchored{},
		nodes: make([]Node, 1+2*entries+items), entries: make([]Entry, entries), items: make([]*Node, items),
	}
	doc.Root = b.node(0)
	return b.overLimit
}

func tooManyValues(at int) *fault {
	return &fault{code: code.OverLimit, at: at, message: "the file holds more than 1,000,000 values once its aliases are expanded"}
}

// carve takes n elements from the front of a slab.
func carve[T any](slab *[]T, n int32) []T {
	part := (*slab)[:n:n]
	*slab = (*slab)[n:]
	return part
}

// node builds the next node, which lies inside depth maps and lists.
func (b *builder) node(depth int) *Node {
	n := &carve(&b.nodes, 1)[0]
	if !b.events[0].isMark() {
		b.fill(n, depth)
		return n
	}
	for b.events[0].isMark() {
		b.mark(n, carve(&b.events, 1)[0])
	}
	if n.Anchor == nil {
		b.fill(n, depth)
	} else {
		b.fillAnchored(n, depth)
	}
	if n.Tag != nil {
		b.doc.report(diag.Error, misfitTag(n))
	}
	return n
}

// fillAnchored also measures the node, for the aliases that will repeat it.
func (b *builder) fillAnchored(n *Node, depth int) {
	if first := b.anchors[n.Anchor.Name]; first != nil && first.node.Kind != Broken {
		b.doc.DuplicateAnchors = append(b.doc.DuplicateAnchors, Duplicate{first.node, n})
	}
	a, values, bytes, deepest := &anchored{node: n}, b.values, b.bytes, b.deepest
	b.anchors[n.Anchor.Name], b.deepest = a, depth
	b.fill(n, depth)
	a.values, a.bytes, a.height, a.complete = b.values-values, b.bytes-bytes, b.deepest-depth, true
	b.deepest = max(b.deepest, deepest)
}

func (b *builder) mark(n *Node, e event) {
	span := b.doc.File.Span(int(e.start), int(e.end))
	switch name := span.Text(); e.kind {
	case anchorMark:
		n.Anchor = &Mark{Name: name[1:], Span: span}
	case lostAnchor:
		b.anchors[name[1:]] = &anchored{node: n, values: 1, complete: true}
	default:
		if n.Tag = (&Mark{Name: name, Span: span}); !isStandardTag(name) {
			b.doc.UnknownTags = append(b.doc.UnknownTags, n.Tag)
		}
	}
}

func (b *builder) fill(n *Node, depth int) {
	e := carve(&b.events, 1)[0]
	n.Kind, n.Style, n.Span = e.kind, e.style, b.doc.File.Span(int(e.start), int(e.end))
	b.values++
	switch e.kind {
	case Scalar:
		b.scalar(n, int(e.size))
		b.bytes += len(n.Text)
	case Alias:
		b.alias(n, depth)
	case List:
		b.reach(n, depth+1)
		n.Items = carve(&b.items, e.size)
		for i := range n.Items {
			n.Items[i] = b.node(depth + 1)
			n.Span.End = max(n.Span.End, n.Items[i].Span.End)
		}
	case Map:
		b.reach(n, depth+1)
		n.Entries = carve(&b.entries, e.size)
		for i := range n.Entries {
			key := b.node(depth + 1)
			b.values--
			n.Entries[i] = Entry{key, b.node(depth + 1)}
			n.Span.End = max(n.Span.End, n.Entries[i].Value.Span.End)
		}
		b.checkEntries(n)
	}
}

// reach records that the tree is this deep at n, and checks the limits.
func (b *builder) reach(n *Node, depth int) {
	b.deepest = max(b.deepest, depth)
	switch {
	case b.overLimit != nil:
	case depth > maxDepth:
		b.overLimit = tooDeep(n.Span.Start)
	case b.values > maxValues:
		b.overLimit = tooManyValues(n.Span.Start)
	case b.bytes > maxBytes:
		b.overLimit = &fault{code.OverLimit, n.Span.Start, "the file holds more than 50 MB of text once its aliases are expanded", "use fewer aliases of long values"}
	}
}

func (b *builder) scalar(n *Node, indent int) {
	if n.Style == Literal || n.Style == Folded {
		var length int
		n.Text, length = decodeBlock(b.text[n.Span.Start:], indent)
		n.Span.End = n.Span.Start + length
		b.doc.report(diag.Error, wideEmptyLine(b.text, n.Span.Start, indent))
	} else {
		n.Text = decodeFlow(b.text[n.Span.Start:n.Span.End], n.Style)
	}
	if isASCII(n.Text) {
		return
	}
	b.doc.NonASCII = append(b.doc.NonASCII, n)
	if n.Style == Plain {
		b.doc.report(diag.Warning, pastedText(n))
	}
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func (b *builder) alias(n *Node, depth int) {
	n.Text = n.Span.Text()[1:]
	a := b.anchors[n.Text]
	if a != nil && a.complete {
		n.Target = a.node.Resolve()
		b.values += a.values - 1
		b.bytes += a.bytes
		b.reach(n, depth+a.height)
		return
	}
	if n.Kind = Broken; b.doc.isFull(diag.Error) {
		return
	}
	problem := diag.Diagnostic{Severity: diag.Error, Code: code.InvalidAlias, Span: n.Span}
	if a != nil {
		problem.Message = fmt.Sprintf("the alias *%s stands inside the value that it names", n.Text)
		problem.See(a.node.Anchor.Span, "the anchor is here")
	} else {
		problem.Message = fmt.Sprintf("no anchor &%s is defined before this alias", n.Text)
		problem.Hint = "an anchor must come before its aliases, in the same file; put the value in quotes if it is meant as text"
		if near := b.nearestAnchor(n.Text); near != "" {
			problem.Hint, problem.Suggestion = fmt.Sprintf("did you mean *%s?", near), "*"+near
		}
	}
	b.doc.Problems = append(b.doc.Problems, problem)
}

func (b *builder) nearestAnchor(name string) string {
	const mostSuggestions = 20 // each compares with every anchor
	if b.suggestions++; b.suggestions > mostSuggestions {
		return ""
	}
	return suggest.Closest(name, slices.Sorted(maps.Keys(b.anchors)))
}

// checkEntries looks for repeated keys and faulty merges.
func (b *builder) checkEntries(n *Node) {
	const worthAnIndex = 12
	var index map[string]*Node
	if len(n.Entries) > worthAnIndex {
		index = make(map[string]*Node, len(n.Entries))
	}
	n.distinct = true
	for i, e := range n.Entries {
		if n.Style == Flow {
			b.doc.report(diag.Warning, gluedColon(e))
		}
		if e.IsMerge() {
			n.distinct = false
			b.checkMerge(e.Value)
		} else if first := earlierKey(n.Entries[:i], e, index); first != nil {
			n.distinct = false
			if e.Value.Kind != Broken {
				b.doc.DuplicateKeys = append(b.doc.DuplicateKeys, Duplicate{first, e.Key})
			}
		}
	}
}

// earlierKey returns the first key that e repeats. It keeps the index, if there is one.
func earlierKey(earlier []Entry, e Entry, index map[string]*Node) *Node {
	if !e.Key.Is(Scalar) {
		return nil
	}
	name := e.Name()
	if index != nil {
		first := index[name]
		if first == nil {
			index[name] = e.Key
		}
		return first
	}
	for _, other := range earlier {
		if other.Name() == name && other.Key.Is(Scalar) {
			return other.Key
		}
	}
	return nil
}

func (b *builder) checkMerge(value *Node) {
	if b.overLimit != nil {
		return
	}
	if slices.ContainsFunc(mergedMaps(value), func(n *Node) bool { return !n.Is(Map) && !n.Is(Broken) }) {
		b.doc.report(diag.Error, &fault{code.InvalidMerge, value.Span.Start, "<< can merge only a map or a list of maps", "write <<: *name, where &name marks a map"})
	}
}
