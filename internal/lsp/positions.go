package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/composer/offsets"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
)

// offsetIn converts a position to bytes. One past the end of its line stands for that end.
func offsetIn(file *source.File, p protocol.Position) int {
	line := file.Line(int(p.Line) + 1)
	return min(line.Start+offsets.Stored(line.Text()).Bytes(int(p.Character)), line.End)
}

// markWidth is 1 if the client counts a byte order mark on the first line of a file. The engine never does.
func (d *documents) markWidth(path string) uint32 {
	if open := d.byPath[path]; open != nil && strings.HasPrefix(open.text, "\uFEFF") {
		return 1
	}
	return 0
}

// A cursor is a place in a file, within one of the blueprints that load it.
type cursor struct {
	*workspace.Blueprint
	file   *source.File
	offset int
}

func (d *documents) cursorIn(b *workspace.Blueprint, path string, p protocol.Position) cursor {
	if p.Line == 0 {
		p.Character -= min(p.Character, d.markWidth(path))
	}
	file := b.File(path)
	return cursor{b, file, offsetIn(file, p)}
}

// A locator converts the spans of one answer. It indexes each file once.
type locator struct {
	*documents
	indexes map[*source.File]offsets.Index
}

func (d *documents) locator() locator { return locator{d, map[*source.File]offsets.Index{}} }

// rangeOf converts a span of the file at a path.
func (l locator) rangeOf(path string, span source.Span) protocol.Range {
	if span.IsZero() {
		return protocol.Range{}
	}
	index, isKnown := l.indexes[span.File]
	if !isKnown {
		index = offsets.Stored(span.File.Text)
		l.indexes[span.File] = index
	}
	position := func(offset int) protocol.Position {
		line := span.File.Position(offset).Line
		p := protocol.Position{Line: uint32(line - 1), Character: uint32(index.Units(offset) - index.Units(span.File.Line(line).Start))}
		if line == 1 {
			p.Character += l.markWidth(path)
		}
		return p
	}
	return protocol.Range{Start: position(span.Start), End: position(span.End)}
}

func (l locator) location(path string, span source.Span) protocol.Location {
	return protocol.Location{URI: l.uriOf(path), Range: l.rangeOf(path, span)}
}
