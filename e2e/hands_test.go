package e2e

import (
	"fmt"
	"strings"
)

// hands work the inspector, by the pointer or by the keyboard alone, so that one test can do a job both ways.
type hands struct {
	*page
	keyboard bool
}

// rowOf selects the inspector's row whose path ends like this.
func rowOf(path string) string { return fmt.Sprintf(`[data-field$=%q]`, "/"+path) }

func controlOf(path string) string { return rowOf(path) + " [data-control]" }

// problemsOf selects the problems under a row.
func problemsOf(path string) string { return rowOf(path) + " ~ div > .field-problem" }

const mostTabs = 120

// reach gives the focus to an element of the inspector that holds some text.
func (h hands) reach(selector, text string) {
	h.t.Helper()
	h.settle()
	if !h.keyboard {
		h.clickText(selector, text)
		return
	}
	h.waitForText(selector, text)
	isThere := func() bool {
		return eval[bool](h.page, `document.activeElement.matches(%s) && document.activeElement.textContent.includes(%s)`, selector, text)
	}
	if !isThere() {
		h.press("Alt+i")
	}
	for range mostTabs {
		if isThere() {
			return
		}
		h.press("Tab")
	}
	h.fatalf("Tab does not lead to %s", selector)
}

// push presses a button of the inspector.
func (h hands) push(selector, text string) {
	h.t.Helper()
	if h.reach(selector, text); h.keyboard {
		h.press("Enter")
	}
	h.settle()
}

// enter replaces the text of the field that has the focus.
func (h hands) enter(text string) {
	h.t.Helper()
	h.waitFor("input:focus")
	h.press("Control+a", "Backspace")
	h.insertText(text)
	h.press("Enter")
	h.settle()
}

func (h hands) fill(path, text string) {
	h.t.Helper()
	h.reach(controlOf(path), "")
	h.enter(text)
}

// add adds an entry below a row, and answers the prompt.
func (h hands) add(path, answer string) {
	h.t.Helper()
	h.push(rowOf(path)+" [data-add]", "")
	h.waitFor(".field-prompt input:focus")
	h.enter(answer)
}

// choose picks an item of a row's menu.
func (h hands) choose(path, item string) {
	h.t.Helper()
	if h.keyboard {
		h.reach(controlOf(path), "")
		h.press("Alt+Enter")
	} else {
		h.click(rowOf(path) + ` [aria-haspopup="menu"]`)
	}
	h.pickFromMenu(item)
}

func (h hands) pickFromMenu(item string) {
	h.t.Helper()
	if h.waitForText(".menu-item", item); !h.keyboard {
		h.clickText(".menu-item", item)
		h.settle()
		return
	}
	for i := 0; i < mostTabs && !strings.Contains(h.textOf(".menu-item:focus"), item); i++ {
		h.press("ArrowDown")
	}
	h.press("Enter")
	h.settle()
}

// selectNode selects a node by its card, or by searching for it.
func (h hands) selectNode(name string) {
	h.t.Helper()
	if h.keyboard {
		h.command(name)
	} else {
		h.click(headerOf(name))
	}
	h.waitUntil(`document.querySelector("[data-inspector=node] [data-name]")?.value === %s`, name)
	h.settle()
}

func (h hands) openPanel(id, title string) {
	h.t.Helper()
	if !h.keyboard {
		h.showPanel(id)
		return
	}
	h.command("Go to " + title)
	h.waitFor(`[data-panel="` + id + `"]`)
	h.settle()
}

func (p *page) expectIn(what, text string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.fatalf("%s lacks %q:\n%s", what, part, text)
		}
	}
}

func (p *page) expectNotIn(what, text string, parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			p.fatalf("%s holds %q:\n%s", what, part, text)
		}
	}
}
