package hclfile

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// container is a block, an object or a list, from its opening bracket to its closing one.
type container struct {
	open, close int
	entries     []entry
	isBlock     bool
}

// key returns a name as an entry of the container spells it.
func (c container) key(name string) string {
	if c.isBlock {
		return name
	}
	return renderKey(name)
}

func bracketed(r hcl.Range, entries []entry) container {
	return container{open: r.Start.Byte, close: r.End.Byte - 1, entries: entries}
}

func (f *File) blockContainer(b *hclsyntax.Block) container {
	return container{open: b.OpenBraceRange.Start.Byte, close: b.CloseBraceRange.Start.Byte, entries: f.bodyEntries(b.Body), isBlock: true}
}

// isSpread reports whether each entry has its lines to itself, so that lines can be added and removed.
func (f *File) isSpread(c container) bool {
	return f.startsLine(c.close) && !slices.ContainsFunc(c.entries, func(e entry) bool { return !f.startsLine(e.start) || !f.endsLine(e.end) })
}

// spread gives the entries of a container lines of their own. What stands between them stays.
func (f *File) spread(c container) []splice {
	var splices []splice
	breakBefore := func(at int, indent string) {
		if !f.startsLine(at) {
			splices = append(splices, splice{len(strings.TrimRight(f.text.Text[:at], " \t")), at, "\n" + indent})
		}
	}
	for _, e := range c.entries {
		breakBefore(e.start, f.indentAt(c.open)+oneIndent)
	}
	breakBefore(c.close, f.indentAt(c.open))
	f.isReshaped = f.isReshaped || len(splices) > 0
	return splices
}

// difference returns the splices after which an expression says want.
func (f *File) difference(expr hclsyntax.Expression, want *model.Value) []splice {
	have := f.Value(expr)
	if have.Equal(want) {
		return nil
	}
	_, isExpression := ExpressionText(want)
	switch expr := expr.(type) {
	case *hclsyntax.ObjectConsExpr:
		c := bracketed(expr.Range(), f.objectEntries(expr))
		if _, isWhole := f.fields(c.entries); isWhole && want.Is(model.Map) && !isExpression && (f.isSpread(c) || hasSameKeys(have, want)) {
			return f.fieldDifference(c, want)
		}
	case *hclsyntax.TupleConsExpr:
		switch c := f.listContainer(expr); {
		case !want.Is(model.List):
		case f.isSpread(c):
			return f.itemDifference(c, have.Items, want.Items)
		case len(c.entries) == len(want.Items):
			var splices []splice
			for i, e := range c.entries {
				splices = append(splices, f.difference(e.value, want.Items[i])...)
			}
			return splices
		}
	}
	if s, fits := f.inlineDifference(expr, have, want); fits {
		f.isReshaped = true
		return []splice{s}
	}
	f.isReshaped = f.isReshaped || !have.IsScalar() || !want.IsScalar() || strings.Contains(have.Text+want.Text, "\n")
	return []splice{f.replacement(expr, want)}
}

func hasSameKeys(a, b *model.Value) bool {
	return slices.Equal(slices.Sorted(slices.Values(a.Keys())), slices.Sorted(slices.Values(b.Keys())))
}

func (f *File) replacement(expr hclsyntax.Expression, want *model.Value) splice {
	start, end := expr.Range().Start.Byte, f.end(expr.Range())
	if text, fits := heredocLike(f.text.Text[start:end], want); fits {
		return splice{start, end, text}
	}
	render := Render
	if isBlank(f.text.Text[end:f.lineEnd(end)]) {
		render = renderLast
	}
	return splice{start, end, indented(render(want), f.indentAt(start))}
}

// heredocLike writes a string with the marker and the indentation of an earlier heredoc.
func heredocLike(old string, want *model.Value) (string, bool) {
	if !strings.HasPrefix(old, "<<") {
		return "", false
	}
	lines, indent := strings.Split(strings.ReplaceAll(old, "\r\n", "\n"), "\n"), ""
	last := len(lines) - 1
	if content := slices.DeleteFunc(slices.Clone(lines[1:last]), isBlank); strings.HasPrefix(old, "<<-") && len(content) > 0 {
		depth := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
		shallowest := slices.MinFunc(content, func(a, b string) int { return depth(a) - depth(b) })
		indent = shallowest[:depth(shallowest)]
	}
	return heredoc(want, lines[0], indent, lines[last])
}

// fieldDifference changes the entries of a block or an object. Those that a blueprint cannot hold stay.
// To gain or lose one, the container must be spread.
func (f *File) fieldDifference(c container, want *model.Value) []splice {
	have, _ := f.fields(c.entries)
	var splices []splice
	var gone []entry
	last := map[string]entry{} // of a key that an object repeats, the last counts
	for _, e := range c.entries {
		switch {
		case e.value == nil:
		case have.Get(e.key) != nil && want.Get(e.key) == nil:
			gone = append(gone, e)
		default:
			last[e.key] = e
		}
	}
	var added []model.Field
	for i, field := range want.Entries() {
		// An entry is renamed if one with the same value is gone from its place.
		renamed := slices.IndexFunc(gone, func(e entry) bool {
			return i < len(have.Fields) && e.key == have.Fields[i].Name && f.Value(e.value).Equal(field.Value)
		})
		switch e, exists := last[field.Name]; {
		case exists && e.key != "":
			splices = append(splices, f.difference(e.value, field.Value)...)
		case renamed >= 0:
			f.isReshaped = true
			splices = append(splices, splice{gone[renamed].start, gone[renamed].keyEnd, c.key(field.Name)})
			gone = slices.Delete(gone, renamed, renamed+1)
		default:
			added = append(added, field)
		}
	}
	return slices.Concat(splices, f.removals(gone), f.additions(c, added))
}

// removals deletes the lines of some entries, and a blank line that would be left over. Comments above them stay.
func (f *File) removals(gone []entry) []splice {
	var splices []splice
	text := f.text.Text
	for _, e := range gone {
		f.isReshaped = true
		s := splice{start: f.lineStart(e.start), end: f.lineEnd(e.end)}
		if last := len(splices) - 1; last >= 0 && isBlank(text[splices[last].end:s.start]) {
			s.start, splices = splices[last].start, splices[:last]
		}
		splices = append(splices, s)
	}
	for i, s := range splices {
		above, below := text[f.lineStart(max(s.start-1, 0)):s.start], text[s.end:f.lineEnd(s.end)]
		switch {
		case s.start > 0 && isBlank(above) && (isBlank(below) || strings.HasPrefix(strings.TrimSpace(below), "}")):
			splices[i].start -= len(above)
		case isBlank(below) && (s.start == 0 || strings.HasSuffix(strings.TrimSpace(above), "{")):
			splices[i].end += len(below)
		}
	}
	return splices
}

// additions puts new entries after the last attribute, lined up with it. If one is too long for that,
// a blank line comes first, so that the formatter has no reason to move the lines above.
func (f *File) additions(c container, added []model.Field) []splice {
	if len(added) == 0 {
		return nil
	}
	f.isReshaped = true
	keys, width := make([]string, len(added)), 0
	for i, field := range added {
		keys[i] = c.key(field.Name)
		width = max(width, len(keys[i]))
	}
	at, indent, lines, lineEnd := f.lineStart(c.close), f.indentAt(c.close)+oneIndent, "", "\n"
	if c.isBlock && len(c.entries) > 0 {
		at, indent = f.lineEnd(c.open), f.indentAt(c.entries[0].start)
	}
	for _, e := range slices.Backward(c.entries) {
		if e.value == nil {
			continue
		}
		at, indent = f.lineEnd(e.end), f.indentAt(e.start)
		if f.hasComma(e) {
			lineEnd = ",\n"
		}
		switch isOneLine := f.lineStart(e.end) <= e.start; {
		case f.isRagged(c):
			width = 0
		case isOneLine && width <= f.keyWidth(e):
			width = f.keyWidth(e)
		case isOneLine && f.original.Text != "":
			lines = "\n"
		}
		break
	}
	for i, field := range added {
		value := indented(renderLast(field.Value), indent)
		if !strings.Contains(value, "\n") {
			keys[i] += strings.Repeat(" ", max(width-len(keys[i]), 0))
		}
		if lines += indent + keys[i] + " = " + value; endsInHeredoc(value) {
			lines += "\n"
		} else {
			lines += lineEnd
		}
	}
	return []splice{{at, at, lines}}
}

// keyWidth returns the length of an entry's key with the spaces that line up its equals sign.
func (f *File) keyWidth(e entry) int {
	return e.keyEnd - e.start + strings.IndexAny(f.text.Text[e.keyEnd:], "=:") - 1
}

// isRagged reports whether the entries of a container are written without lining them up.
func (f *File) isRagged(c container) bool {
	isUneven := false
	for i, e := range c.entries {
		if e.value == nil {
			continue
		}
		if f.keyWidth(e) > e.keyEnd-e.start {
			return false
		}
		if above := c.entries[max(i-1, 0)]; above.value != nil && f.lineEnd(above.start) == f.lineStart(e.start) && f.lineStart(e.end) <= e.start {
			isUneven = isUneven || f.keyWidth(above) != f.keyWidth(e)
		}
	}
	return isUneven
}

// hasComma reports whether a comma follows an entry.
func (f *File) hasComma(e entry) bool {
	return strings.HasPrefix(strings.TrimSpace(f.text.Text[e.end:]), ",")
}
