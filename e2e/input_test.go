package e2e

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// call sends one command of the DevTools protocol to the tab.
func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	return run(p, func(ctx context.Context, _ *chromedp.Target) (R, error) { return chromedp.Call(ctx, command, params) })
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// centre waits for a visible, enabled element that holds the text, and returns its middle.
func (p *page) centre(selector, text string) point {
	p.t.Helper()
	find := withArguments(`[...document.querySelectorAll(%s)].find((e) => e.checkVisibility() && !e.disabled && e.textContent.includes(%s))`, []any{selector, text})
	for {
		p.waitUntil(find)
		// The element may have been drawn anew meanwhile. Scrolling the canvas would shift it under its own transform.
		at := eval[*point](p, `((e) => {
			if (!e) return null;
			if (!e.closest("[data-canvas]")) e.scrollIntoView({block: "nearest", inline: "nearest"});
			const box = e.getBoundingClientRect();
			return {x: box.x + box.width / 2, y: box.y + box.height / 2};
		})(`+find+`)`)
		if at != nil {
			return *at
		}
	}
}

func (p *page) click(selector string) {
	p.t.Helper()
	p.clickText(selector, "")
}

// clickText clicks the first element that matches and holds the text.
func (p *page) clickText(selector, text string) {
	p.t.Helper()
	// An answer that is on its way may replace what is to be clicked.
	if eval[bool](p, `"engine" in document.documentElement.dataset`) {
		p.waitForEngine()
	}
	p.clickAtOnce(selector, text)
}

// clickAtOnce does not wait for the engine.
func (p *page) clickAtOnce(selector, text string) {
	p.t.Helper()
	at := p.centre(selector, text)
	p.moveMouse(at)
	p.do(chromedp.MouseClickXY(at.X, at.Y))
}

func (p *page) moveMouse(to point) {
	p.t.Helper()
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, to.X, to.Y))
}

func (p *page) drag(from, to string) {
	p.t.Helper()
	p.dragBetween(p.centre(from, ""), p.centre(to, ""), nil)
}

// dragBetween drags with the left button. It calls beforeRelease, if given, with the button still down.
func (p *page) dragBetween(from, to point, beforeRelease func()) {
	p.t.Helper()
	send := func(kind input.DispatchMouseEventType, at point, buttons, clicks int64) {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", Buttons: buttons, ClickCount: clicks})
	}
	p.moveMouse(from)
	send(input.DispatchMouseEventTypeMousePressed, from, 1, 1)
	for _, part := range []float64{0.05, 0.2, 0.5, 0.8, 0.99} {
		send(input.DispatchMouseEventTypeMouseMoved, point{from.X + (to.X-from.X)*part, from.Y + (to.Y-from.Y)*part}, 1, 0)
	}
	// The canvas asks the engine what fits when a gesture starts.
	p.waitForEngine()
	send(input.DispatchMouseEventTypeMouseMoved, to, 1, 0)
	if beforeRelease != nil {
		beforeRelease()
	}
	send(input.DispatchMouseEventTypeMouseReleased, to, 0, 1)
}

// press presses keys one after another, each written like "Enter", "/" or "Control+Shift+z".
func (p *page) press(chords ...string) {
	p.t.Helper()
	for _, chord := range chords {
		var held int64
		for _, modifier := range []struct {
			prefix string
			bit    chromedp.Modifier
		}{{"Control+", kb.ModifierCtrl}, {"Alt+", kb.ModifierAlt}, {"Shift+", kb.ModifierShift}} {
			if strings.Contains(chord, modifier.prefix) {
				chord, held = strings.Replace(chord, modifier.prefix, "", 1), held|int64(modifier.bit)
			}
		}
		p.stroke([]rune(keyNamed(chord))[0], held)
	}
}

// stroke sends a key's character with its keydown, as a keyboard does, so that a prevented keydown types nothing.
func (p *page) stroke(key rune, modifiers int64) {
	p.t.Helper()
	events := kb.Encode(key)
	down, up := *events[0], *events[len(events)-1]
	down.Modifiers, up.Modifiers = down.Modifiers|modifiers, up.Modifiers|modifiers
	if printable := len(events) == 3; printable && modifiers&^int64(kb.ModifierShift) == 0 {
		down.Text = events[1].Text
	}
	call(p, input.DispatchKeyEvent, down)
	call(p, input.DispatchKeyEvent, up)
}

func keyNamed(name string) string {
	if name == "Enter" {
		return kb.Enter
	}
	for r, key := range kb.Keys {
		if len(name) > 1 && (key.Key == name || name == "Space" && key.Key == " ") {
			return string(r)
		}
	}
	return name
}

// typeText types key by key.
func (p *page) typeText(text string) {
	p.t.Helper()
	for _, key := range text {
		p.stroke(key, 0)
	}
}

// insertText enters text at once, so that the editor neither indents nor completes it.
func (p *page) insertText(text string) {
	p.t.Helper()
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// paste sends a paste event to whatever has the focus.
func (p *page) paste(text string) {
	p.t.Helper()
	eval[bool](p, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`, text)
}

func (p *page) shiftClick(at point) {
	p.t.Helper()
	p.moveMouse(at)
	shift := int64(kb.ModifierShift)
	key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Shift", Code: "ShiftLeft", Modifiers: shift}
	call(p, input.DispatchKeyEvent, key)
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1, Modifiers: shift})
	}
	key.Type, key.Modifiers = input.DispatchKeyEventTypeKeyUp, 0
	call(p, input.DispatchKeyEvent, key)
}
