package assist

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Beyond these a value is edited as YAML: nobody scans so many rows.
const (
	mostRowsBelow  = 300
	mostRows       = 5000
	longestSummary = 200
)

// formBuilder turns fields into rows.
type formBuilder struct {
	*Assistant
	origins *edit.Origins
	inputs  Inputs
	input   func(name string) *model.Value
	rows    int // built so far
	fixed   int // problems whose fixes have been planned
}

func (a *Assistant) newFormBuilder(inputs Inputs) *formBuilder {
	given := map[string]*model.Value{}
	for name, text := range inputs {
		given[name], _ = a.snap.ParseValue(text) // a text that does not parse is no value
	}
	return &formBuilder{Assistant: a, origins: edit.NewOrigins(a.snap), inputs: inputs, input: eval.Inputs(a.snap.Blueprint, given)}
}

func (b *formBuilder) row(f *field) *Row {
	b.rows++
	outer, head := f, f.unwrapped().headline()
	f = f.unwrapped()
	r := &Row{
		Path: f.path, Label: labelOf(f), TypeName: f.typeName, Doc: strings.TrimSpace(f.doc), Required: f.required,
		Missing: f.isMissing(), Actions: actionsOf(outer, f), value: f.effective(), span: outer.span(),
	}
	if f.fixed {
		r.Locked, r.Actions = "Its type fixes this value.", nil
	}
	if head != f && (head.isMap() || head.isList() || head.effective().Is(model.Call)) {
		head = f
	}
	b.showValue(r, head)
	b.showOrigin(r, f)
	b.addRowsBelow(r, f, head)
	isEmptyRecord := f.required && f.merges && len(r.Rows) > 0 && len(f.fallback.Entries()) == 0
	r.Folded = f.written == nil && !r.Missing && !f.prominent && !isEmptyRecord && (!f.required || f.fallback != nil) &&
		(f.parent == nil || f.parent.merges || f.parent.memberIndex(f.key) >= 0)
	return r
}

func labelOf(f *field) string {
	if title := f.effective().Get(f.titleKey).Literal(); f.titleKey != "" && title != "" {
		return title
	}
	return cmp.Or(f.label, f.key)
}

func (b *formBuilder) showValue(r *Row, f *field) {
	v := f.effective()
	switch {
	case v.Is(model.Broken):
		r.Control, r.Text = SummaryControl, "not valid YAML"
	case v.Is(model.Call):
		r.Control, r.Function, r.Text = FunctionControl, v.Text, summarizeArguments(v)
	case f.isList() || f.isMap():
		r.Control, r.Text = GroupControl, summarize(v)
	default:
		showScalar(r, f)
	}
	if v.Is(model.Call) {
		r.Resolved = b.resolve(f, v)
	}
}

func showScalar(r *Row, f *field) {
	v := f.effective()
	r.Control, r.Units, r.Example = TextControl, f.units(), f.example
	if f.value != nil || f.written != nil && v == nil {
		r.Text = f.show(f.written)
	}
	if f.fallback != nil {
		r.Default = f.show(f.fallback)
	}
	if r.Missing {
		r.Proposal = f.proposal().Literal()
	}
	switch {
	case strings.Contains(v.Literal(), "\n") || f.typeName == "textarea":
		r.Control = LinesControl
	case f.choices != nil:
		r.Control = ChoiceControl
		for _, choice := range f.choices {
			r.Choices = append(r.Choices, f.show(choice))
		}
	case f.kind == booleanKind && (v == nil || v.Kind == model.Bool):
		r.Control = BooleanControl
	}
}

func (b *formBuilder) resolve(f *field, v *model.Value) string {
	env := eval.Env{Blueprint: b.snap.Blueprint, Self: f.node, Input: b.input}
	if f.link != nil {
		env.Source, env.Target = f.link.Source, f.link.Target
	}
	resolved, err := env.Resolve(v)
	switch {
	case err != nil:
		return err.Error()
	case resolved.Equal(v):
		return ""
	case resolved.Is(model.Call) && resolved.Text == v.Text && !v.IsCall("get_input"):
		return shorten(summarizeArguments(resolved))
	}
	return cmp.Or(summarize(resolved), yamlout.Flow(resolved))
}

func summarize(v *model.Value) string {
	if n, _ := v.Len(); v == nil || n == 0 && !v.IsScalar() && !v.Is(model.Call) {
		return ""
	}
	if v.IsScalar() {
		return shorten(v.Text)
	}
	return shorten(yamlout.Flow(v))
}

func summarizeArguments(call *model.Value) string {
	var parts []string
	args := call.Args()
	// Every read of a module's output has the same two words, which would push its name out of sight.
	if call.IsCall("get_attribute") && len(args) == 4 && args[1].Literal() == terragrunt.Outputs && args[3].Literal() == "value" {
		return shorten(summarize(args[0]) + "." + summarize(args[2]))
	}
	for _, arg := range args {
		if arg.Is(model.Call) {
			parts = append(parts, arg.Text+"("+summarizeArguments(arg)+")")
		} else {
			parts = append(parts, summarize(arg))
		}
	}
	return shorten(strings.Join(parts, ", "))
}

func shorten(text string) string {
	if len(text) <= longestSummary {
		return text
	}
	return strings.ToValidUTF8(text[:longestSummary], "") + "…"
}

func (b *formBuilder) showOrigin(r *Row, f *field) {
	switch {
	case f.written.Is(model.Call):
		r.Origin = FromFunction
	case f.written != nil:
		r.Origin = FromLiteral
	case f.fallback != nil && (r.Control != GroupControl || r.Text != ""):
		r.Origin = FromDefault
	default:
		r.Origin = Unset
	}
	// An unset field is shared if the map that it would be written into is.
	holder := f
	for holder.parent != nil && !holder.isSpelledOut() {
		holder = holder.parent
	}
	origin := b.origins.Of(holder.place())
	if origin.Kind == edit.Absent || origin.Kind == edit.Own {
		return
	}
	r.Sharing = &Sharing{Anchor: origin.Anchor, Nodes: origin.SharedBy, Count: len(origin.SharedBy) + origin.Others}
	switch {
	case f.written != nil && origin.Kind == edit.Merged:
		r.Origin = FromMerge
	case f.written != nil:
		r.Origin = FromAnchor
	}
}

func (b *formBuilder) addRowsBelow(r *Row, f, head *field) {
	if r.Control == FunctionControl {
		for _, argument := range f.arguments() {
			argument.typeName = ""
			r.Rows = append(r.Rows, b.row(argument))
		}
		r.Add = f.adderRow()
		return
	}
	if !f.isMap() && !f.isList() {
		return
	}
	if len(f.keys()) > mostRowsBelow || b.rows > mostRows || f.value == nil && f.isRecursive() {
		r.Control = SummaryControl
		return
	}
	b.addChildren(r, f, head)
	r.Missing = r.Missing || slices.ContainsFunc(r.Rows, func(below *Row) bool { return below.Missing })
	if !f.isList() {
		sortRows(r.Rows)
	}
}

func (b *formBuilder) addChildren(r *Row, f, head *field) {
	r.Add = cmp.Or(r.Add, f.adderRow())
	for _, key := range f.keys() {
		switch child := f.child(key); {
		case head != f && key == f.shortKey && child.headline().key == head.key && !child.written.Is(model.Map):
			r.Missing = r.Missing || child.isMissing()
		case child.inline && child.isMap():
			b.addChildren(r, child, child)
		default:
			r.Rows = append(r.Rows, b.row(child))
		}
	}
}

// isRecursive reports whether f has the record type of an unset field above it.
func (f *field) isRecursive() bool {
	for above := f.parent; above != nil && above.value == nil; above = above.parent {
		if f.schema.IsRecord() && above.schema.IsRecord() && above.schema.Type == f.schema.Type {
			return true
		}
	}
	return len(f.path) > deepestUnset && f.parent.value == nil && f.fallback == nil
}

// The grammar is recursive too: a schema has an entry_schema.
const deepestUnset = 12

// sortRows puts what needs a value first, then what is written in the order of the text, and what need not be seen last.
func sortRows(rows []*Row) {
	rank := func(r *Row) int {
		switch {
		case r.Missing:
			return 0
		case !r.Folded:
			return 1
		default:
			return 2
		}
	}
	start := func(r *Row) int {
		if r.Missing || r.span.IsZero() {
			return math.MaxInt
		}
		return r.span.Start
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(start(a), start(b))) })
}

// actionsOf lists what can be done to f, which is outer or the one child of that pair.
func actionsOf(outer, f *field) []ActionKind {
	actions := []ActionKind{YAMLAction}
	if f.takesCall && f.section() != "inputs" {
		actions = append(actions, CallAction)
		if !f.effective().IsCall("get_input") && f.symbol == "" {
			actions = append(actions, MakeInputAction)
		}
	}
	holder := outer.parent
	switch {
	case holder == nil:
	case holder.isList():
		index, _ := strconv.Atoi(outer.key)
		if index > 0 {
			actions = append(actions, MoveUpAction)
		}
		if index < len(holder.effective().Items)-1 {
			actions = append(actions, MoveDownAction)
		}
		actions = append(actions, RemoveAction)
	case holder.effective().Is(model.Call):
	case holder.memberIndex(f.key) < 0 && (f.written != nil || !holder.merges):
		actions = append(actions, RenameAction, RemoveAction)
	case f.written != nil:
		actions = append(actions, ClearAction)
	}
	return actions
}

func eachRow(rows []*Row, visit func(*Row)) {
	for _, r := range rows {
		visit(r)
		eachRow(r.Rows, visit)
	}
}
