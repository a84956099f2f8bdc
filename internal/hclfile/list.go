package hclfile

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func (f *File) listContainer(list *hclsyntax.TupleConsExpr) container {
	entries := make([]entry, len(list.Exprs))
	for i, item := range list.Exprs {
		entries[i] = entry{start: item.Range().Start.Byte, end: f.end(item.Range()), value: item}
	}
	return bracketed(list.Range(), entries)
}

// itemDifference changes a list whose items have lines of their own, so that each keeps the comment on its line.
func (f *File) itemDifference(c container, have, want []*model.Value) (splices []splice) {
	twins := twinsOf(have, want)
	origins := inPlace(twins, len(have))
	endsBare := len(have) > 0 && !f.hasComma(c.entries[len(have)-1])
	at, indent := f.lineEnd(c.open), f.indentAt(c.close)+oneIndent
	if len(have) > 0 {
		indent = f.indentAt(c.entries[0].start)
	}
	for i, origin := range origins {
		comma := ","
		if endsBare && i == len(want)-1 {
			comma = ""
		}
		if origin < 0 {
			f.isReshaped = true
			splices = append(splices, splice{at, at, indent + f.itemLine(c, twins[i], want[i], indent, comma) + "\n"})
			continue
		}
		e := c.entries[origin]
		changes := f.difference(e.value, want[i])
		splices, at = append(splices, changes...), f.lineEnd(f.itemEnd(e))
		switch hasComma := f.hasComma(e); {
		case comma == "" && hasComma:
			splices = append(splices, splice{start: f.itemEnd(e), end: f.itemEnd(e) + 1})
		case comma == "" || hasComma:
		case endsInHeredoc(f.text.Text[e.start:e.end]) || len(changes) == 1 && endsInHeredoc(changes[0].text):
			splices = append(splices, splice{at, at, indent + ",\n"})
		default:
			splices = append(splices, splice{e.end, e.end, ","})
		}
	}
	var gone []entry
	for i, e := range c.entries {
		if !slices.Contains(origins, i) {
			gone = append(gone, entry{start: e.start, end: f.itemEnd(e)})
		}
	}
	return append(splices, f.removals(gone)...)
}

// itemEnd returns the place of an item's comma, which after a heredoc is on a later line, or else the end of the item.
func (f *File) itemEnd(e entry) int {
	if f.hasComma(e) {
		return e.end + strings.IndexByte(f.text.Text[e.end:], ',')
	}
	return e.end
}

// itemLine writes a new item, or one that has moved as it was written.
func (f *File) itemLine(c container, twin int, v *model.Value, indent, comma string) string {
	if twin < 0 {
		return indented(Render(v), indent) + comma
	}
	e := c.entries[twin]
	if comment := strings.TrimSpace(strings.TrimLeft(f.text.Text[e.end:f.lineEnd(e.end)], " \t,")); comment != "" {
		comma += " " + comment
	}
	if text := strings.ReplaceAll(f.text.Text[e.start:e.end], "\r\n", "\n"); !endsInHeredoc(text) {
		return text + comma
	}
	return indented(Render(v), indent) + comma
}

// twinsOf gives each wanted item the index of an equal one that the list has, or -1. None is given twice.
func twinsOf(have, want []*model.Value) []int {
	unused := map[string][]int{}
	for i, item := range have {
		unused[item.String()] = append(unused[item.String()], i)
	}
	twins := slices.Repeat([]int{-1}, len(want))
	for i, item := range want {
		if left := unused[item.String()]; len(left) > 0 {
			twins[i], unused[item.String()] = left[0], left[1:]
		}
	}
	return twins
}

// inPlace gives each wanted item the index of the old item whose lines it takes, or -1 if it gets new lines. The indexes rise.
// An item that has not moved takes its twin's lines, and a new item takes those of one that was removed at that spot.
func inPlace(twins []int, count int) []int {
	origins, next := slices.Repeat([]int{-1}, len(twins)), 0
	for i, twin := range twins {
		switch {
		case twin < 0 && next < count && !slices.Contains(twins, next):
			origins[i], next = next, next+1
		case twin < next:
		case i+1 < len(twins) && next <= twins[i+1] && twins[i+1] < twin: // it is written anew, rather than all those that it has passed
		default:
			origins[i], next = twin, twin+1
		}
	}
	return origins
}
