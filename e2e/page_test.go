package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// page is one tab. Its methods fail the test when a step does not work.
type page struct {
	t   testing.TB
	ctx context.Context

	mu       sync.Mutex
	errors   []string
	expected []string
}

// newPage opens the composer as on a first visit: in a browser profile of its own, at 1440 by 900.
func newPage(t testing.TB) *page {
	t.Helper()
	p := blankPage(t)
	p.visit(shared.site.URL + "/app/")
	return p
}

// blankPage opens an empty tab in a profile of its own.
func blankPage(t testing.TB) *page {
	t.Helper()
	startBrowser(t)
	return openTab(shared.browser, t, chromedp.WithNewBrowserContext())
}

// anotherTab opens the composer in the same profile.
func (p *page) anotherTab() *page {
	p.t.Helper()
	other := openTab(p.ctx, p.t)
	other.visit(shared.site.URL + "/app/")
	return other
}

func openTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithNewWindow(true))...)
	p := &page{t: t, ctx: ctx}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	go p.collectErrors(chromedp.Console(ctx))
	t.Cleanup(func() {
		p.reportErrors()
		closeTab()
	})
	p.resize(1440, 900)
	p.setTheme("light")
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return p
}

func (p *page) collectErrors(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for message, err := range messages {
		if err == nil && (message.Type == "error" || message.Type == chromedp.ConsoleException) {
			p.mu.Lock()
			p.errors = append(p.errors, message.Text)
			p.mu.Unlock()
		}
	}
}

// expectConsoleError lets console errors that hold this text pass. Any other fails the test.
func (p *page) expectConsoleError(text string) { p.expected = append(p.expected, text) }

func (p *page) reportErrors() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, text := range p.errors {
		if !slices.ContainsFunc(p.expected, func(part string) bool { return strings.Contains(text, part) }) {
			p.t.Errorf("console error: %s", text)
		}
	}
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, chromedp.Steps(steps...))
}

func run[T any](p *page, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		p.fatalf("%v", err)
	}
	return value
}

// eval runs JavaScript, awaiting a promise. Each %s in the script stands for an argument, as JSON.
func eval[T any](p *page, script string, args ...any) T {
	p.t.Helper()
	return run(p, chromedp.Evaluate[T](withArguments(script, args), chromedp.EvalAwaitPromise))
}

func withArguments(script string, args []any) string {
	if len(args) == 0 {
		return script
	}
	encoded := make([]any, len(args))
	for i, arg := range args {
		encoded[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(script, encoded...)
}

// waitUntil waits for a JavaScript condition, written as for eval.
func (p *page) waitUntil(condition string, args ...any) {
	p.t.Helper()
	condition = withArguments(condition, args)
	for deadline := time.Now().Add(patience); !eval[bool](p, "(async () => !!("+condition+"))()"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.fatalf("never true: %s", condition)
		}
	}
}

func (p *page) waitFor(selector string) {
	p.t.Helper()
	p.waitUntil(`[...document.querySelectorAll(%s)].some((e) => e.checkVisibility())`, selector)
}

func (p *page) waitGone(selector string) {
	p.t.Helper()
	p.waitUntil(`![...document.querySelectorAll(%s)].some((e) => e.checkVisibility())`, selector)
}

// waitForText waits until an element holds some text.
func (p *page) waitForText(selector, text string) {
	p.t.Helper()
	p.waitUntil(`[...document.querySelectorAll(%s)].some((e) => e.checkVisibility() && e.textContent.includes(%s))`, selector, text)
}

func (p *page) count(selector string) int {
	p.t.Helper()
	return eval[int](p, `document.querySelectorAll(%s).length`, selector)
}

// textOf returns the text of all the elements that match, a line for each.
func (p *page) textOf(selector string) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(%s)].map((e) => e.textContent).join("\n")`, selector)
}

func (p *page) resize(width, height int64) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(width, height))
}

// setTheme sets the system's preference: light or dark.
func (p *page) setTheme(theme string) {
	p.t.Helper()
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
}

func (p *page) screenshot(path string) {
	p.t.Helper()
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	if err := os.WriteFile(path, run(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

// fatalf ends the test, and leaves a picture of the page behind.
func (p *page) fatalf(format string, args ...any) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 10*time.Second)
	defer cancel()
	if picture, err := chromedp.Run(ctx, chromedp.CaptureScreenshot()); err == nil {
		if file, err := os.CreateTemp("", "toscanvas-e2e-*.png"); err == nil {
			_, _ = file.Write(picture)
			_ = file.Close()
			p.t.Logf("the page looked like %s", file.Name())
		}
	}
	p.t.Fatalf(format, args...)
}
