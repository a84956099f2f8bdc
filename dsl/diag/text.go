package diag

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/source"
)

// Printer writes diagnostics for people and for programs. Its zero value is ready to use.
type Printer struct {
	// FileName returns the name under which a file is shown. The default is its path.
	FileName func(*source.File) string
	// Color turns on terminal colours in text.
	Color bool
	// Site is the URL of a toscanvas site. If it is set, SARIF links each rule to the reference there.
	Site string
	// Checked names the files that were checked, for JSON and SARIF to list. It may be empty.
	Checked []string
}

func (p Printer) fileName(span source.Span) string {
	if p.FileName == nil || span.IsZero() {
		return span.Path()
	}
	return p.FileName(span.File)
}

// The terminal's codes for the styles of text.
const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	yellow = "1;33"
	cyan   = "1;36"
)

func (p Printer) paint(style, text string) string {
	if !p.Color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Text writes each diagnostic with its source line and carets under the place.
func (p Printer) Text(w io.Writer, diagnostics []Diagnostic) error {
	out := bufio.NewWriter(w)
	for _, d := range diagnostics {
		style := cyan
		switch d.Severity {
		case Error:
			style = red
		case Warning:
			style = yellow
		}
		text := fmt.Sprintf("%s%s %s %s\n%s", p.place(d.Span), p.paint(style, string(d.Severity)+":"),
			printable(d.Message), p.paint(faint, "["+string(d.Code)+"]"), p.excerpt(d.Span, style))
		for _, related := range d.Related {
			text += fmt.Sprintf("  %s%s\n%s", p.place(related.Span), printable(related.Message), p.excerpt(related.Span, cyan))
		}
		if advice := d.advice(); advice != "" {
			text += fmt.Sprintf("  %s %s\n", p.paint(cyan, "help:"), printable(advice))
		}
		if _, err := out.WriteString(text + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (p Printer) place(span source.Span) string {
	if span.IsZero() {
		return ""
	}
	place := printable(p.fileName(span)) + ":"
	if start, _ := span.Range(); span.File.Text != "" {
		place += fmt.Sprintf("%d:%d:", start.Line, start.Column)
	}
	return p.paint(bold, place) + " "
}

// excerpt shows the first line of a span, or the part of a long line around it.
func (p Printer) excerpt(span source.Span, style string) string {
	if span.IsZero() {
		return ""
	}
	start, _ := span.Range()
	line, text := span.File.Line(start.Line), span.File.Text
	if line.Start == line.End {
		return ""
	}
	const context, longestMark = 60, 100
	from := min(span.Start, line.End)
	to := max(min(span.End, line.End), from)
	before, marked, after := text[line.Start:from], text[from:to], text[to:line.End]
	if len(before) > 2*context {
		before = "…" + strings.ToValidUTF8(before[len(before)-context:], "")
	}
	if len(marked) > longestMark {
		marked, after = strings.ToValidUTF8(marked[:longestMark], ""), "…"
	} else if len(after) > 2*context {
		after = strings.ToValidUTF8(after[:context], "") + "…"
	}
	if strings.Contains(before+marked+after, "\x00") {
		return ""
	}
	before, marked, after = printable(before), printable(marked), printable(after)
	number := fmt.Sprintf("%5d", start.Line)
	return fmt.Sprintf("%s %s%s%s\n%s %s%s\n",
		p.paint(faint, number+" |"), before, marked, after,
		p.paint(faint, strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", width(before)),
		p.paint(style, strings.Repeat("^", max(width(marked), 1))))
}

// printable keeps a user's text from steering the terminal, and makes tabs visible.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return '→'
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// width estimates how many cells of a terminal text fills.
func width(text string) int {
	cells := 0
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Mn, r):
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul), 0x1f300 <= r && r <= 0x1faff:
			cells += 2
		default:
			cells++
		}
	}
	return cells
}
