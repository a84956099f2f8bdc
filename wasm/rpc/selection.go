package rpc

import (
	"iter"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// selectableKind says what a selectable is.
type selectableKind string

const (
	selectableNode       selectableKind = "node"
	selectableLink       selectableKind = "link"
	selectableInput      selectableKind = "input"
	selectableOutput     selectableKind = "output"
	selectableCapability selectableKind = "capability"
	selectableLabel      selectableKind = "label"
	selectableSecret     selectableKind = "secret"
	selectableGroup      selectableKind = "group"
	selectablePolicy     selectableKind = "policy"
)

// selectable names a part of the blueprint that the canvas, the inspector and the text all show.
type selectable struct {
	Kind selectableKind `json:"kind"`
	// Name is that of the source node for a link, which Index counts.
	Name  string   `json:"name"`
	Index int      `json:"index,omitempty"`
	Path  []string `json:"path,omitempty"`
}

// locate finds where something is written.
func (s *Session) locate(target selectable) (*span, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	return s.span(placeOf(snap.Blueprint, target)), nil
}

func placeOf(b *model.Blueprint, target selectable) source.Span {
	switch target.Kind {
	case selectableLink:
		if node := b.Nodes.Get(target.Name); node != nil && uint(target.Index) < uint(len(node.Links)) {
			if written := node.Links[target.Index].Syntax; written != nil {
				return written.Span
			}
			return node.Span()
		}
	case selectableSecret:
		if uses := b.Uses(model.SecretSymbol, target.Name); len(uses) > 0 {
			return uses[0].Syntax.Span
		}
	default:
		for kind, decl := range declarations(b) {
			if kind == target.Kind && decl.Name == target.Name {
				return placeBelow(decl, target.Path)
			}
		}
	}
	return source.Span{}
}

// placeBelow follows a path as far as it is written inside the declaration.
func placeBelow(decl *model.Decl, path []string) source.Span {
	place, value := decl.Span(), decl.Syntax.Value
	for _, key := range path {
		if value == nil {
			break
		}
		var next source.Span
		if entry := value.Field(key); entry.Key != nil {
			next, value = entry.Span(), entry.Value
		} else if item := itemAt(value, key); item != nil {
			next, value = item.Span, item
		}
		if !place.Contains(next) {
			break
		}
		place = next
	}
	return place
}

func itemAt(list *yamldoc.Node, key string) *yamldoc.Node {
	items := list.Elements()
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(items) {
		return items[i]
	}
	return nil
}

type selectionAtParams struct {
	File   string `json:"file"`
	Offset int    `json:"offset"`
}

// selectionAt returns what the line under the cursor belongs to, or nil.
func (s *Session) selectionAt(p selectionAtParams) (*selectable, error) {
	snap, err := s.snapshot()
	file := s.file(p.File)
	if err != nil || file == nil {
		return nil, err
	}
	offset := s.byteOffset(file, p.Offset)
	line := file.Line(file.Position(offset).Line)
	var found *selectable
	for kind, decl := range declarations(snap.Blueprint) {
		place := decl.Span()
		if !place.InProject() || place.Path() != p.File || place.End < line.Start || place.Start > line.End {
			continue
		}
		// In flow style several declarations share a line.
		if found == nil || place.Start <= offset {
			found = &selectable{Kind: kind, Name: decl.Name}
		}
	}
	return found, nil
}

func declarations(b *model.Blueprint) iter.Seq2[selectableKind, *model.Decl] {
	return func(yield func(selectableKind, *model.Decl) bool) {
		more := true
		offer := func(kind selectableKind, decl *model.Decl) { more = more && yield(kind, decl) }
		properties := func(kind selectableKind, table model.Table[*model.Property]) {
			for _, property := range table.All() {
				offer(kind, &property.Decl)
			}
		}
		for _, node := range b.Nodes.All() {
			offer(selectableNode, &node.Decl)
		}
		properties(selectableInput, b.Inputs)
		properties(selectableOutput, b.Outputs)
		properties(selectableCapability, b.Capabilities)
		properties(selectableLabel, b.Labels)
		for _, group := range b.Groups.All() {
			offer(selectableGroup, &group.Decl)
		}
		for _, policy := range b.Policies {
			offer(selectablePolicy, &policy.Decl)
		}
	}
}
