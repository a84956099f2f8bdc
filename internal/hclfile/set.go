package hclfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/hcltext"
)

// Key names an item, which is a top-level block or attribute, as the file does: inputs, or dependency "vpc".
func Key(kind string, labels ...string) string {
	for _, label := range labels {
		kind += " " + hcltext.String(label).Source()
	}
	return kind
}

// Repeated is added to the key of an item for each earlier one that has the same.
const Repeated = " +"

// itemOrder is the customary order of a Terragrunt file. The empty kind stands for all others.
var itemOrder = []string{"include", "locals", "terraform", "dependency", "dependencies", "generate", "remote_state", "", "inputs"}

func rank(key string) int {
	kind, _, _ := strings.Cut(key, " ")
	if !slices.Contains(itemOrder, kind) {
		kind = ""
	}
	return slices.Index(itemOrder, kind)
}

// items returns the file's items, each with the comment lines just above it.
func (f *File) items() model.Table[entry] {
	var items model.Table[entry]
	floor := 0
	for _, e := range f.bodyEntries(f.Body) {
		for above := f.lineStart(e.start) - 1; above > floor && isComment(f.text.Text[f.lineStart(above):above]); above = f.lineStart(above) - 1 {
			e.start = f.lineStart(above) + len(f.indentAt(above))
		}
		for items.Has(e.key) {
			e.key += Repeated
		}
		floor = f.lineEnd(e.end)
		items.Set(e.key, e)
	}
	return items
}

// Items returns the text of each item by its [Key], with the comment lines just above it.
func (f *File) Items() model.Table[string] {
	var texts model.Table[string]
	for key, e := range f.items().All() {
		texts.Set(key, f.excerpt(e.start, e.end))
	}
	return texts
}

// BodyText returns the text of a block from its opening brace to its closing one.
func (f *File) BodyText(block *hclsyntax.Block) string {
	return f.excerpt(block.OpenBraceRange.Start.Byte, block.CloseBraceRange.End.Byte)
}

// SetItem replaces an item, or adds it where its kind customarily stands. An empty text removes it.
func (f *File) SetItem(key, text string) {
	items := f.items()
	switch old := items.Get(key); {
	case items.Has(key) && text == "":
		f.apply(f.removals([]entry{old})...)
	case items.Has(key) && text != f.excerpt(old.start, old.end):
		f.isReshaped = true
		f.apply(splice{old.start, old.end, indented(text, f.indentAt(old.start))})
	case !items.Has(key) && text != "":
		f.isReshaped = true
		f.apply(f.newItem(items.Values(), key, text))
	}
}

func (f *File) newItem(items []entry, key, text string) splice {
	at := len(f.text.Text)
	if len(items) > 0 {
		at = -1
	}
	for _, e := range items {
		if rank(e.key) <= rank(key) {
			at = f.lineEnd(e.end)
		}
	}
	switch {
	case at < 0:
		at = f.lineStart(items[0].start)
		return splice{at, at, text + "\n\n"}
	case at == 0:
		return splice{at, at, text + "\n"}
	case f.text.Text[at-1] != '\n':
		return splice{at, at, "\n\n" + text + "\n"}
	default:
		return splice{at, at, "\n" + text + "\n"}
	}
}

// SetAttributes makes the attributes of a block those of a map. It adds the block if need be, and for nil removes it.
func (f *File) SetAttributes(want *model.Value, kind string, labels ...string) {
	block := f.Block(kind, labels...)
	have := f.Attributes(block)
	for _, name := range want.Keys() {
		if !hclsyntax.ValidIdentifier(name) {
			f.fail(fmt.Errorf("%q cannot be a name in %s; use letters, digits, dashes and underscores", name, kind))
		}
	}
	switch {
	case have.Equal(want):
	case want == nil:
		f.removeBlock(block)
	case block == nil:
		f.SetItem(Key(kind, labels...), RenderBlock(Key(kind, labels...), want))
	default:
		if !hasSameKeys(have, want) {
			f.apply(f.spread(f.blockContainer(block))...)
		}
		f.apply(f.fieldDifference(f.blockContainer(f.Block(kind, labels...)), want)...)
	}
}

func (f *File) removeBlock(block *hclsyntax.Block) {
	f.apply(f.removals([]entry{{start: block.TypeRange.Start.Byte, end: block.CloseBraceRange.End.Byte}})...)
}

// SetAttribute sets one attribute of a block, which it adds if need be. For nil it removes the attribute, and a block that is then empty.
func (f *File) SetAttribute(name string, want *model.Value, kind string, labels ...string) {
	block := f.Block(kind, labels...)
	have := f.Attributes(block)
	switch {
	case want != nil:
		f.SetAttributes(have.With(name, want), kind, labels...)
	case have.Get(name) == nil:
	case len(block.Body.Attributes) == 1 && len(block.Body.Blocks) == 0:
		f.removeBlock(block)
	default:
		f.SetAttributes(model.NewMap(slices.DeleteFunc(have.Fields, func(field model.Field) bool { return field.Name == name })...), kind, labels...)
	}
}

// KeepOnly removes all but one attribute from the block of a kind, which must exist.
func (f *File) KeepOnly(name, kind string) {
	f.apply(f.removals(slices.DeleteFunc(f.bodyEntries(f.Block(kind).Body), func(e entry) bool { return e.key == name }))...)
}

// AddInnerBlock puts the text of a block at the end of the block of a kind, which it adds if need be.
func (f *File) AddInnerBlock(kind, text string) {
	if f.Block(kind) == nil {
		f.SetItem(kind, kind+" {\n"+oneIndent+indented(text, oneIndent)+"\n}")
		return
	}
	f.apply(f.spread(f.blockContainer(f.Block(kind)))...)
	closing := f.Block(kind).CloseBraceRange.Start.Byte
	at, indent := f.lineStart(closing), f.indentAt(closing)+oneIndent
	f.isReshaped = true
	f.apply(splice{at, at, "\n" + indent + indented(text, indent) + "\n"})
}

// SetEntries makes [File.Entries] return a map. What else the attribute merges in stays.
// If want is an expression, it becomes the whole attribute.
func (f *File) SetEntries(name string, want *model.Value) {
	want = cmp.Or(want, model.NewMap())
	_, isExpression := ExpressionText(want)
	switch attribute, object := f.Body.Attributes[name], f.objectOf(name); {
	case f.Entries(name).Equal(want):
	case attribute == nil:
		f.SetItem(name, name+" = "+renderLast(want))
	case isExpression:
		f.apply(f.difference(attribute.Expr, want)...)
	case object == nil:
		f.mergeInto(attribute.Expr, want)
	default:
		if !hasSameKeys(f.Entries(name), want) {
			f.apply(f.spread(bracketed(object.Range(), f.objectEntries(object)))...)
			object = f.objectOf(name)
		}
		f.apply(f.fieldDifference(bracketed(object.Range(), f.objectEntries(object)), want)...)
		f.removeIfEmpty(name)
	}
}

// removeIfEmpty removes a top-level attribute whose object has neither entries nor comments left.
func (f *File) removeIfEmpty(name string) {
	attribute := f.Body.Attributes[name].SrcRange
	if line := f.text.Text[attribute.Start.Byte:f.lineEnd(attribute.End.Byte)]; strings.Join(strings.Fields(line), "") == name+"={}" && f.startsLine(attribute.Start.Byte) {
		f.apply(f.removals([]entry{{start: attribute.Start.Byte, end: attribute.End.Byte}})...)
	}
}

// MergeUnder lays a top-level attribute over an expression, so that the attribute's own entries win.
// Leading arguments of its merge that are among lower stay in front. It does nothing if the expression follows them already.
func (f *File) MergeUnder(name, expression string, lower []string) {
	attribute := f.Body.Attributes[name]
	if attribute == nil {
		f.SetItem(name, name+" = merge("+expression+")")
		return
	}
	f.isReshaped = true
	merge := asMerge(attribute.Expr)
	if merge == nil {
		start, end := attribute.Expr.Range().Start.Byte, f.end(attribute.Expr.Range())
		f.apply(splice{start, start, "merge(" + expression + ", "}, splice{end, end, ")"})
		return
	}
	for _, argument := range merge.Args {
		start := argument.Range().Start.Byte
		if text, _ := ExpressionText(f.Value(argument)); text == expression {
			return
		} else if !slices.Contains(lower, text) {
			f.apply(splice{start, start, expression + f.separatorBefore(start)})
			return
		}
	}
	f.mergeInto(merge, Expression(expression))
}

// separatorBefore returns what goes between the argument at an offset and a new one: a comma, and a new line if that has its own.
func (f *File) separatorBefore(at int) string {
	if f.startsLine(at) {
		return ",\n" + f.indentAt(at)
	}
	return ", "
}

// mergeInto lays an object over an expression that has none to add to.
func (f *File) mergeInto(expr hclsyntax.Expression, object *model.Value) {
	f.isReshaped = true
	merge := asMerge(expr)
	if merge == nil {
		start, end := expr.Range().Start.Byte, f.end(expr.Range())
		f.apply(splice{start, start, "merge("}, splice{end, end, ", " + Render(object) + ")"})
		return
	}
	last := merge.Args[len(merge.Args)-1].Range()
	f.apply(splice{last.End.Byte, last.End.Byte, f.separatorBefore(last.Start.Byte) + indented(Render(object), f.indentAt(last.Start.Byte))})
}
