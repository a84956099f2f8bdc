// Package yamldoc reads YAML into a tree with exact byte spans, so that an edit
// can replace a part of the text and leave comments, anchors and order alone.
//
// It is the only package that imports the YAML library.
package yamldoc

import "github.com/toscanvas/toscanvas/dsl/source"

// Kind is the shape of a node.
type Kind uint8

// The kinds of node.
const (
	Scalar Kind = iota // an empty value is a plain scalar with no text
	Map
	List
	Alias
	Broken // text that did not parse; its problem has been reported
)

// Style is the way a node is written.
type Style uint8

// The styles. Maps and lists are Block or Flow.
const (
	Plain Style = iota
	SingleQuoted
	DoubleQuoted
	Literal
	Folded
	Block
	Flow
)

// Node is a value as it is written. Nodes are immutable once parsed.
type Node struct {
	Kind  Kind
	Style Style
	// distinct says that a map is known to have neither merges nor repeated keys.
	distinct bool
	// Span covers the content, without its anchor and tag. An empty value has
	// an empty span just behind its colon, dash, anchor or tag.
	Span source.Span

	Text    string  // a scalar's decoded text, or an alias's name
	Entries []Entry // a map's entries as written: repeats and merge keys included
	Items   []*Node // a list's items
	Target  *Node   // what an alias stands for; never another alias
	Anchor  *Mark
	Tag     *Mark
}

// Mark is an anchor or a tag in front of a node.
type Mark struct {
	Name string      // an anchor's name without &, or a whole tag such as !!str
	Span source.Span // the whole mark
}

// Entry is a key of a map with its value.
type Entry struct {
	Key, Value *Node
}

// Name returns the text of the entry's key.
func (e Entry) Name() string { return e.Key.Resolve().Text }

// Span covers the key and the value.
func (e Entry) Span() source.Span { return e.Key.Span.To(e.Value.Span) }

// IsMerge reports whether the entry's key is <<.
func (e Entry) IsMerge() bool {
	return e.Key.Kind == Scalar && e.Key.Style == Plain && e.Key.Text == "<<"
}

// Resolve returns the node that an alias stands for, or else n itself, even nil.
func (n *Node) Resolve() *Node {
	if n != nil && n.Kind == Alias {
		return n.Target
	}
	return n
}

// Is reports whether n, seen through an alias, exists and has the given kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Resolve().Kind == kind }

// IsNull reports whether n is absent, empty or a spelling of null.
func (n *Node) IsNull() bool {
	n = n.Resolve()
	return n == nil || n.Kind == Scalar && (len(n.Text) <= len("null") || n.Tag != nil) && n.meaning(YAML12).typ == Null
}

// Elements returns the items of a list, seen through an alias, or else nil.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Resolve().Items
}

// Get returns the value of a key among [Node.Fields], or nil.
func (n *Node) Get(key string) *Node { return n.Field(key).Value }
