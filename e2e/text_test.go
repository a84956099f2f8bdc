package e2e

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestTypingShowsAProblemAndItsFixCuresIt(t *testing.T) {
	p := newPage(t)
	p.openText(twoNodes)
	p.cursorAfter("app:\n    type: cloudify.nodes.Root")
	p.insertText("t")
	p.waitFor(hasErrors)
	p.waitForText(".cm-lintRange-error", "cloudify.nodes.Roott")

	p.showPanel("problems")
	p.waitForText(`[data-problem="unknown-type"]`, "blueprint.yaml:11")
	p.click(`[data-problem="unknown-type"] .problem-place`)
	p.waitForText(".cm-chosen-line", "app:")
	p.click(`[data-problem="unknown-type"] [data-fix]`)
	p.waitWholeText(twoNodes)
	p.waitFor(isValid)

	p.press("Control+z")
	p.waitText("Roott")
	p.press("Control+z")
	p.waitWholeText(twoNodes)
	p.press("Control+Shift+z")
	p.waitText("Roott")
}

func TestCursorAndCanvasShareTheSelection(t *testing.T) {
	p := newPage(t)
	p.openFiles(map[string]string{
		"blueprint.yaml":    strings.Replace(twoNodes, "types.yaml\n", "types.yaml\n  - imports/more.yaml\n", 1),
		"imports/more.yaml": "node_templates:\n  far:\n    type: cloudify.nodes.Root\n",
	})
	p.cursorAfter("  app:")
	p.waitForText(".cm-chosen-line", "app:")
	p.waitFor(`[data-node="app"][data-selected]`)

	p.click(`[data-node="far"]`)
	p.waitFor(`[data-tab="imports/more.yaml"][aria-selected="true"]`)
	p.waitForText(".cm-chosen-line", "far:")
}

func TestEditsChangeNoOtherByte(t *testing.T) {
	// Mixed line endings, characters of every width, and no final line ending.
	text := strings.TrimSuffix(strings.Replace(strings.Replace(twoNodes, "The machine.", "Größe 😀 机器", 1), "\n", "\r\n", 8), "\n") + "t"
	encodings := map[string]func(string) string{
		"UTF-8":             func(s string) string { return s },
		"UTF-8 with a mark": func(s string) string { return "\uFEFF" + s },
		"UTF-16": func(s string) string {
			var stored []byte
			for _, unit := range utf16.Encode([]rune("\uFEFF" + s)) {
				stored = append(stored, byte(unit), byte(unit>>8))
			}
			return string(stored)
		},
	}
	p := newPage(t)
	p.showPanel("problems")
	for name, encode := range encodings {
		check := func(when, want string) {
			t.Helper()
			if _, got := p.download(func() { p.command("Download") }); string(got) != encode(want) {
				t.Errorf("%s, %s: got %q, want %q", name, when, got, encode(want))
			}
		}
		p.openText(encode(text))
		check("untouched", text)

		p.waitUntil(`document.querySelector(".cm-lintRange-error")?.textContent === "cloudify.nodes.Roott"`)
		p.click(`[data-problem="unknown-type"] [data-fix]`)
		p.waitFor(isValid)
		p.cursorAfter("vm:\n    type: cloudify.nodes.Root")
		p.insertText("\n  # é")
		p.waitText("# é")
		check("edited", strings.Replace(strings.TrimSuffix(text, "t"), "Root\n", "Root\r\n  # é\n", 1))
	}
}

func TestTextThatIsNotUnicodeIsKeptUntilConverted(t *testing.T) {
	latin1 := strings.Replace(twoNodes, "machine", "caf\xe9 \x80", 1)
	p := newPage(t)
	p.openText(latin1)
	if _, got := p.download(func() { p.command("Download") }); string(got) != latin1 {
		t.Errorf("got %q, want the file as it was", got)
	}
	p.clickText(".notice button", "Convert to UTF-8")
	p.waitText("café €")
	p.waitFor(isValid)
}
