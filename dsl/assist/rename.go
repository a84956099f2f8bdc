package assist

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Name returns the part of the word that [Help.Rename] replaces: without its quotes and its namespace.
// If the word cannot be renamed, the error is an [*edit.Refusal].
func (h *Help) Name() (source.Span, error) {
	switch {
	case h == nil || h.symbol == "" && h.typ == nil:
		return source.Span{}, &edit.Refusal{Reason: "only a node, input, group, secret or type can be renamed"}
	case h.symbol == model.SecretSymbol:
		return unquoted(h.Span), nil
	case !h.Definition.InProject():
		return source.Span{}, &edit.Refusal{Reason: h.Title + " comes from a catalog, which cannot be edited"}
	}
	return h.nameIn(h.Span), nil
}

func (h *Help) nameIn(word source.Span) source.Span {
	word = unquoted(word)
	if declared := unquoted(h.Definition).Text(); strings.HasSuffix(word.Text(), declared) {
		word.Start = word.End - len(declared)
	}
	return word
}

func unquoted(word source.Span) source.Span {
	if text := word.Text(); len(text) >= 2 && (text[0] == '"' || text[0] == '\'') {
		return word.File.Span(word.Start+1, word.End-1)
	}
	return word
}

// Rename plans a new name for what the word names, at its definition and all its places.
// If that cannot be done, the error is an [*edit.Refusal].
func (h *Help) Rename(to string) (edit.Change, error) {
	name, err := h.Name()
	switch {
	case err != nil:
		return edit.Change{}, err
	case name.Text() == to:
		return edit.Change{Snapshot: h.assistant.snap}, nil
	case h.typ != nil:
		return h.renameType(to)
	}
	return edit.Plan(h.assistant.snap, edit.Op{Verb: edit.Rename, Symbol: h.symbol, Name: h.Title, To: to})
}

// renameType writes the name in place, so it takes only one that YAML reads alike with and without quotes.
func (h *Help) renameType(to string) (edit.Change, error) {
	snap := h.assistant.snap
	if isPlain, _ := regexp.MatchString(`^[\pL_][\pL\pN_.-]*$`, to); !isPlain || yamlout.Quote(to) != to {
		return edit.Change{}, &edit.Refusal{Reason: fmt.Sprintf("%q cannot be a type's name", to), Hint: "use letters, digits, dots, dashes and underscores"}
	}
	if namespace := strings.TrimSuffix(h.typ.Name, h.typ.Syntax.Name()); snap.Types.Lookup(h.typ.Kind, namespace+to) != nil {
		return edit.Change{}, &edit.Refusal{Reason: fmt.Sprintf("there is a %s type %q already", h.typ.Kind, to)}
	}
	edits := map[string][]source.TextEdit{}
	for _, place := range append(h.Places(), h.Definition) {
		name := h.nameIn(place)
		edits[name.Path()] = append(edits[name.Path()], source.TextEdit{Start: name.Start, End: name.End, Text: to})
	}
	var change edit.Change
	var changed []*source.File
	for _, document := range snap.Documents {
		file := edit.FileChange{Before: document.File, Edits: edits[document.File.Path]}
		if diag.HasErrors(document.Problems) {
			return edit.Change{}, &edit.Refusal{Reason: "some text is not valid YAML, so a use of the type could be missed", Hint: "correct that first"}
		}
		if file.Edits == nil {
			continue
		}
		slices.SortFunc(file.Edits, func(a, b source.TextEdit) int { return a.Start - b.Start })
		var err error
		if file.After, err = file.Before.Apply(file.Edits); err != nil {
			return edit.Change{}, err
		}
		change.Files, changed = append(change.Files, file), append(changed, file.After)
	}
	change.Snapshot = snap.With(changed...)
	if d := addedProblem(snap, change.Snapshot); d != nil {
		start, _ := d.Span.Range()
		return edit.Change{}, &edit.Refusal{Reason: fmt.Sprintf("the new name would bring a problem to line %d of %s: %s", start.Line, path.Base(d.Span.Path()), d.Message)}
	}
	return change, nil
}

// addedProblem compares two analyses of texts that have the same lines.
func addedProblem(before, after *dsl.Snapshot) *diag.Diagnostic {
	type problem struct {
		code diag.Code
		file string
		line int
	}
	problemOf := func(d diag.Diagnostic) problem {
		start, _ := d.Span.Range()
		return problem{d.Code, d.Span.Path(), start.Line}
	}
	known := map[problem]bool{}
	for _, d := range before.Diagnostics {
		known[problemOf(d)] = true
	}
	for _, d := range after.Diagnostics {
		if !known[problemOf(d)] {
			return &d
		}
	}
	return nil
}
