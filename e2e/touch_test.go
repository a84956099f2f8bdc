package e2e

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// holdTablet gives the page a touch screen of this size, and no mouse.
func (p *page) holdTablet(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// touchEvent holds all the fingers that are on the screen after it.
func touchEvent(kind input.DispatchTouchEventType, fingers ...point) input.DispatchTouchEventParams {
	points := []*input.TouchPoint{}
	for id, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(id))})
	}
	return input.DispatchTouchEventParams{Type: kind, TouchPoints: points}
}

// putDown does not wait for the page, just as a finger does not. On a busy machine that would make a long press.
func (p *page) putDown(fingers ...point) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 100*time.Millisecond)
	defer cancel()
	if _, err := chromedp.Call(ctx, input.DispatchTouchEvent, touchEvent(input.DispatchTouchEventTypeTouchStart, fingers...)); err != nil && ctx.Err() == nil {
		p.fatalf("%v", err)
	}
}

func (p *page) lift() {
	p.t.Helper()
	call(p, input.DispatchTouchEvent, touchEvent(input.DispatchTouchEventTypeTouchEnd))
	p.settle()
}

func (p *page) tap(selector, text string) {
	p.t.Helper()
	p.putDown(p.centre(selector, text))
	p.lift()
}

// stroke is the way of one finger.
type stroke struct{ from, to point }

// swipe moves some fingers at the same time.
func (p *page) swipe(strokes ...stroke) {
	p.t.Helper()
	after := func(part float64) (fingers []point) {
		for _, s := range strokes {
			fingers = append(fingers, point{s.from.X + (s.to.X-s.from.X)*part, s.from.Y + (s.to.Y-s.from.Y)*part})
		}
		return fingers
	}
	p.putDown(after(0)...)
	for _, part := range []float64{0.25, 0.5, 0.75, 1} {
		call(p, input.DispatchTouchEvent, touchEvent(input.DispatchTouchEventTypeTouchMove, after(part)...))
	}
	p.waitForEngine()
	p.lift()
}

func (at point) plus(x, y float64) point { return point{at.X + x, at.Y + y} }

func TestATabletComposesByTouch(t *testing.T) {
	t.Parallel()
	p := blankPage(t)
	p.holdTablet(1180, 820)
	p.visit(shared.site.URL + "/app/")
	p.openText(cloudifyPair)
	expectShift := func(node string, before cardBox, x, y float64) {
		t.Helper()
		if now := p.boxOf(node); math.Hypot(now.Left-before.Left-x, now.Top-before.Top-y) > 2 {
			p.fatalf("%s went from %v to %v, not by %v, %v", node, before, now, x, y)
		}
	}

	p.tap("[data-palette-search]", "")
	p.waitFor("[data-palette-search]:focus")
	p.insertText("Database")
	row := p.centre(`[data-type="cloudify.nodes.Database"]`, "")
	p.swipe(stroke{row, point{p.canvasAt(0.5, 0).X, row.Y + 40}})
	p.waitText("type: cloudify.nodes.Database")

	vm, app, from := p.boxOf("vm"), p.boxOf("app"), p.centre(cardOf("app"), "")
	p.swipe(stroke{from, from.plus(-24, 168)})
	expectShift("app", app, -24, 168)
	expectShift("vm", vm, 0, 0)

	// A finger need not hit the dot itself.
	p.swipe(stroke{p.centre(portOf("app", "req:out"), "").plus(12, 16), p.centre(cardOf("vm"), "")})
	p.waitText(fmt.Sprintf(appOnVM, "depends_on"))

	vm, from = p.boxOf("vm"), p.canvasAt(0.1, 0.7)
	p.swipe(stroke{from, from.plus(30, 80)})
	expectShift("vm", vm, 30, 80)

	// A pinch on a card zooms, and leaves the card in its place.
	places, from := fmt.Sprint(p.picture()), p.centre(cardOf("vm"), "")
	p.swipe(stroke{from.plus(-80, 0), from.plus(-60, 0)}, stroke{from.plus(80, 0), from.plus(60, 0)})
	if now := p.boxOf("vm"); math.Abs((now.Right-now.Left)/(vm.Right-vm.Left)-0.75) > 0.02 || fmt.Sprint(p.picture()) != places {
		p.fatalf("the pinch took vm from %v to %v, and the places from %v to %v", vm, now, places, p.picture())
	}

	// A tap on a card does not press the button that it brings up.
	bin := p.centre(`.canvas-selection-bar [aria-label="Delete"]`, "")
	from = p.canvasAt(0.1, 0.85)
	p.putDown(from)
	p.lift()
	p.waitGone(".canvas-selection-bar")
	at := p.centre(headerOf("database"), "")
	p.swipe(stroke{from.plus(0, -20), from.plus(bin.X-at.X, bin.Y-at.Y-20)})
	p.tap(headerOf("database"), "")
	p.waitFor(cardOf("database") + "[data-selected]")
	p.tap(`[aria-label="Fit to view"]`, "")

	p.tap(headerOf("vm"), "")
	p.tap(".field-more", "")
	p.tap(controlOf("ip"), "")
	p.insertText("192.0.2.7")
	p.tap(headerOf("database"), "")
	p.waitText("ip: 192.0.2.7")

	p.putDown(p.centre(headerOf("database"), ""))
	p.waitFor(".menu")
	p.lift()
	p.tap(".menu-item", "Delete")
	p.waitGone(cardOf("database"))
	if p.count(".menu") > 0 || strings.Contains(p.text(), "Database") {
		p.fatalf("the menu is still open, or the node still in the text:\n%s", p.text())
	}

	// Upright, the palette has a tab of its own, and a new node leads back to the canvas.
	p.holdTablet(820, 1180)
	p.tap(".workbench-switch .tab", "Browse")
	p.tap(`[data-type="cloudify.nodes.Database"] .type-add`, "")
	p.waitFor(cardOf("database"))
	if !p.isInView("database") {
		p.fatalf("the new card is out of view")
	}
}
