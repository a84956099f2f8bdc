package assist

import (
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// CompletionKind says what a completion is.
type CompletionKind string

// The kinds of completion.
const (
	KeyCompletion      CompletionKind = "key"
	ValueCompletion    CompletionKind = "value"
	FunctionCompletion CompletionKind = "function"
	AnchorCompletion   CompletionKind = "anchor"
)

// Completion is something that can be written at the cursor.
type Completion struct {
	Label  string         `json:"label"`
	Kind   CompletionKind `json:"kind"`
	Detail string         `json:"detail,omitempty"`
	Doc    string         `json:"doc,omitempty"`
	// Insert goes before the cursor, and Suffix behind it.
	Insert string `json:"insert"`
	Suffix string `json:"suffix,omitempty"`
	// Required marks a key that must be given.
	Required bool `json:"required,omitempty"`
}

// Complete returns what can replace the word that ends at an offset of a
// project file, and where that word starts. The text need not be valid YAML.
// The caller filters by what has been typed.
func (a *Assistant) Complete(file string, offset int) (start int, completions []Completion) {
	document := a.snap.Document(file)
	if document == nil || offset < 0 || offset > len(document.File.Text) {
		return offset, nil
	}
	w, typable := wordAt(document.File, offset)
	switch {
	case !typable:
		return offset, nil
	case strings.HasPrefix(w.typed(), "*"):
		return w.start, anchorsBefore(document.File.Text[:w.start])
	}
	repaired, c, f := a.repair(w)
	switch {
	case f == nil || f.isEntity() && c.onKey:
		return w.start, nil
	case !c.onKey:
		return w.start, repaired.values(f, w)
	}
	if item := f.parent.asScalarItem(); item != nil && !w.opensMap() {
		return w.start, repaired.values(item, w)
	}
	return w.start, repaired.keys(f.parent, w)
}

// asScalarItem is for a list item whose only key is the placeholder. It returns
// the item as a scalar if it may be one, and otherwise nil.
func (f *field) asScalarItem() *field {
	if f.parent == nil || !f.parent.isList() || len(f.written.Entries()) != 1 {
		return nil
	}
	list := *f.parent
	list.value = withPart(list.value, f.key, list.snap.ValueOf(f.written.Fields[0].Key))
	if item := list.child(f.key); item.kind != mapKind || item.shortKey != "" {
		return item
	}
	return nil
}

func (a *Assistant) keys(holder *field, w word) []Completion {
	if holder.value.Is(model.Call) {
		return nil
	}
	var completions []Completion
	isAlone := len(holder.value.Entries()) == 1
	for _, option := range holder.keyOptions(isUnwritten) {
		child := holder.child(option.Text)
		completion := Completion{
			Label: option.Text, Kind: KeyCompletion, Detail: option.Detail, Doc: option.Doc,
			Insert: yamlout.Quote(option.Text), Required: child.required && child.fallback == nil,
		}
		if !w.hasColon {
			completion.Insert += ":"
			if w.inFlow() || child.shortKey != "" || child.kind != mapKind && child.kind != listKind {
				completion.Insert += " "
			}
		}
		completions = append(completions, completion)
	}
	if holder.takesCall && isAlone && (w.inFlow() || w.typed() != "" || completions == nil) {
		completions = append(completions, a.calls(w, "", "")...)
	}
	return completions
}

func (a *Assistant) values(f *field, w word) []Completion {
	var completions []Completion
	for _, option := range f.headline().options() {
		completion := Completion{Label: option.Text, Kind: ValueCompletion, Detail: option.Detail, Doc: option.Doc, Insert: option.Text}
		if v := f.headline().read(option.Text); v.Is(model.String) && !w.quoted && !strings.HasPrefix(option.Text, "{") {
			completion.Insert = w.spell(v)
		}
		completions = append(completions, completion)
	}
	if f.takesCall && !w.quoted && f.symbol == "" && f.suggest == nil {
		completions = append(completions, a.calls(w, "{ ", " }")...)
	}
	return completions
}

func (a *Assistant) calls(w word, opening, closing string) []Completion {
	var completions []Completion
	for _, option := range a.functionOptions() {
		name := a.syntax.CallPrefix + option.Text
		completion := Completion{Label: name, Kind: FunctionCompletion, Detail: option.Detail, Doc: option.Doc, Insert: opening + name + ": ", Suffix: closing}
		switch {
		case w.hasColon:
			completion.Insert = name
		case !a.signatureOf(option.Text).lone:
			completion.Insert, completion.Suffix = completion.Insert+"[", "]"+closing
		}
		completions = append(completions, completion)
	}
	return completions
}

// anchorsBefore reads the text rather than the tree, since an anchor's entry may be broken.
func anchorsBefore(text string) []Completion {
	var completions []Completion
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("[]{},", r) }
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsFuncSeq(line, isSeparator) {
			name, isAnchor := strings.CutPrefix(word, "&")
			if alias := "*" + name; isAnchor && name != "" && !slices.ContainsFunc(completions, func(c Completion) bool { return c.Label == alias }) {
				completions = append(completions, Completion{Label: alias, Kind: AnchorCompletion, Insert: alias})
			}
		}
	}
	return completions
}

// Other lines of the entry may be half typed too.
const mostRepairs = 4

// repair analyses the blueprint with a placeholder for the word, and with the
// lines blanked that still keep its entry from parsing.
func (a *Assistant) repair(w word) (*Assistant, cursor, *field) {
	file := w.file.WithText(w.repairedText())
	for range mostRepairs {
		repaired := New(a.snap.With(file)).within(file.Path)
		f, c := repaired.fieldAround(file.Path, w.start+1)
		if f == nil {
			break
		}
		if c.node.Kind == yamldoc.Scalar && c.node.Text == placeholder && (f.parent != nil || f.isEntity()) {
			return repaired, c, f
		}
		line := faultyLine(repaired.snap.Document(file.Path), c.node, w.start)
		if line.IsZero() {
			break
		}
		file = file.WithText(file.Text[:line.Start] + strings.Repeat(" ", line.End-line.Start) + file.Text[line.End:])
	}
	return nil, cursor{}, nil
}

// faultyLine returns a line, other than that of offset, that is to blame for a broken node.
func faultyLine(document *yamldoc.Document, broken *yamldoc.Node, offset int) source.Span {
	file := document.File
	for _, problem := range document.Problems {
		if broken.Kind != yamldoc.Broken || problem.Span.Start < broken.Span.Start || problem.Span.Start > broken.Span.End {
			continue
		}
		n := file.Position(problem.Span.Start).Line
		if n == file.Position(offset).Line {
			n-- // what was left open before it shows only here
		}
		return file.Line(n)
	}
	return source.Span{}
}
