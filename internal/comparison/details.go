package comparison

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/plural"
)

const (
	longestLine = 200
	// mostLinesOfText is how many differing lines of a script or another long text are shown.
	mostLinesOfText = 20
)

// details returns the changes as a folded block of at most so many bytes, in the form of a diff, which GitHub colours.
// No line of it starts with a user's text, so none can end the block.
func details(changes []diff.Change, room int) string {
	if len(changes) == 0 {
		return ""
	}
	const frame = 300 // the room for what stands around the lines
	var body strings.Builder
	heading, shown := "", 0
	for _, change := range changes {
		next, lines := detail(change)
		if next != heading {
			lines = append([]string{"@@ " + cut(next, longestLine-10) + " @@"}, lines...)
		}
		text := ""
		for _, line := range lines {
			text += cut(line, longestLine) + "\n"
		}
		if body.Len()+len(text) > room-frame {
			break
		}
		body.WriteString(text)
		heading, shown = next, shown+1
	}
	title, rest := "Every change", ""
	if shown < len(changes) {
		title = "The first " + plural.Count(shown, "change")
		rest = fmt.Sprintf("The other %d do not fit in a comment. `toscanvas diff` lists them all.", len(changes)-shown)
	}
	return paragraphs("<details>\n<summary>"+title+"</summary>", "```diff\n"+body.String()+"```", rest, "</details>")
}

// detail returns the lines of a change, and the heading that they stand under. A link stands under its source.
func detail(c diff.Change) (heading string, lines []string) {
	heading = strings.TrimSpace(string(c.Subject) + " " + c.Name)
	what, at := heading, strings.Join(c.Path, ".")
	if c.Subject == diff.Link {
		heading, at = "node "+c.Name, "link to "+targetOf(c)+": "+at
		what = "link to " + targetOf(c)
	}
	if c.Type != "" {
		what += " (" + c.Type + ")"
	}
	switch c.Kind {
	case diff.Added:
		return headingOfWhole(c, heading), []string{"+ " + what}
	case diff.Removed:
		return headingOfWhole(c, heading), []string{"- " + what}
	case diff.Renamed:
		return heading, []string{"! renamed from " + c.OldName}
	case diff.Retyped:
		at = "type"
	default:
	}
	return heading, valueLines(cmp.Or(at, "value"), c.Old, c.New)
}

// headingOfWhole puts the added and removed inputs, outputs and the like under one heading for each kind.
func headingOfWhole(c diff.Change, heading string) string {
	for _, row := range subjectTitles {
		if row.subject == c.Subject && !isDrawn(c) {
			return strings.ToLower(row.title)
		}
	}
	return heading
}

func nameOf(c diff.Change) string {
	if c.Subject == diff.Link {
		return c.Name + " → " + targetOf(c)
	}
	return c.Name
}

func targetOf(c diff.Change) string { return cmp.Or(c.Target, "(open)") }

func valueLines(at string, old, current *model.Value) (lines []string) {
	before, after := dsl.FormatInline(old), dsl.FormatInline(current)
	isText := func(v *model.Value) bool { return v == nil || v.Kind == model.String }
	switch {
	case before != after && isText(old) && isText(current) && (hasLines(old) || hasLines(current)):
		return append([]string{"! " + at + ", in these lines:"}, differingLines(old.Literal(), current.Literal())...)
	case old == nil:
		return []string{"+ " + at + ": " + after}
	case current == nil:
		return []string{"- " + at + ": " + before}
	case before == after:
		return []string{"! " + at + ": a hidden value has changed"}
	}
	before, after = nearDifference(before, after)
	return []string{"- " + at + ": " + before, "+ " + at + ": " + after}
}

func hasLines(v *model.Value) bool { return strings.Contains(strings.TrimSpace(v.Literal()), "\n") }

func differingLines(before, after string) (lines []string) {
	_, hunks, _ := strings.Cut(diff.Patch(diff.File{Old: []byte(before), New: []byte(after)}), "\n@@")
	for line := range strings.SplitSeq(hunks, "\n") {
		if strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") {
			lines = append(lines, line[:1]+"   "+line[1:])
		}
	}
	if len(lines) > mostLinesOfText {
		return append(lines[:mostLinesOfText], "!   and "+plural.Count(len(lines)-mostLinesOfText, "more line"))
	}
	return lines
}

// nearDifference drops most of a long start that two texts share, so that cutting them does not hide where they differ.
func nearDifference(before, after string) (string, string) {
	const kept = 40
	a, b, same := []rune(before), []rune(after), 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if same < longestLine/2 {
		return before, after
	}
	return "…" + string(a[same-kept:]), "…" + string(b[same-kept:])
}
