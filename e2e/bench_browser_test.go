//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"

	"github.com/toscanvas/toscanvas/internal/testtool"
)

func BenchmarkFirstVisit(b *testing.B) {
	for _, visit := range firstVisits {
		bytes := requestsBeforeAWS(b, visit.open).bytes()
		row("Bytes before a first visitor sees `aws.yaml`, "+visit.name, bytes <= firstVisitBudget, "2.6 MB", "%.2f MB", float64(bytes)/1e6)
	}
	for _, engine := range []struct{ name, pattern string }{{"lean", "engine-*.br"}, {"full", "full-engine-*.br"}} {
		names, _ := filepath.Glob(filepath.Join(siteFolder(b), "assets", engine.pattern))
		for _, name := range names {
			info, err := os.Stat(name)
			if err != nil {
				b.Fatal(err)
			}
			row("The "+engine.name+" engine, with brotli", true, "none", "%.2f MB", float64(info.Size())/1e6)
		}
	}
}

func BenchmarkComposer(b *testing.B) {
	for _, size := range []struct {
		nodes        int
		toEdit, load float64
	}{{100, 16, 1000}, {1000, 25, 2000}} {
		for _, dialect := range []string{"cloudify", "tosca"} {
			name := fmt.Sprintf("%d %s nodes", size.nodes, dialect)
			b.Run(name, func(b *testing.B) {
				p := newPage(b)
				p.openPaths(synthetic(b, dialect, size.nodes))
				edit := p.timeToDiagnostics()
				row("From an edit to new diagnostics, "+name, edit <= size.toEdit, fmt.Sprintf("%.0f ms", size.toEdit), "%.0f ms", edit)
				load := p.timeToDrawn()
				row("From page load to a drawn blueprint, "+name, load <= size.load, fmt.Sprintf("%.0f ms", size.load), "%.0f ms", load)
				if size.nodes == 1000 {
					frame, inView := p.dragFrameCost()
					row(fmt.Sprintf("A drag frame, %s, %d in view", name, inView), frame <= 16, "16 ms", "%.1f ms", frame)
				}
			})
		}
	}
}

// timeToDiagnostics spoils a type's name and mends it, and returns the median
// time until the verdict changes. The page and its worker take turns, so this is elapsed time.
func (p *page) timeToDiagnostics() float64 {
	p.cursorAfter("nodes.Compute")
	var samples []float64
	for i := range 60 {
		samples = append(samples, eval[float64](p, `new Promise((resolve) => {
			const view = `+editorView+`, at = view.state.selection.main.head, start = performance.now();
			const observer = new MutationObserver(() => (observer.disconnect(), resolve(performance.now() - start)));
			observer.observe(document.querySelector("[data-status]"), {attributeFilter: ["data-status"]});
			view.dispatch({changes: %s ? {from: at - 1, insert: "x"} : {from: at - 2, to: at - 1}, userEvent: "input.type"});
		})`, i%2 == 0))
		p.settle()
	}
	return median(samples[20:])
}

func (p *page) timeToDrawn() float64 {
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: `
		window.drawn = new Promise((resolve) => {
			const look = () => document.querySelector("[data-node]") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
			requestAnimationFrame(look);
		});`})
	var samples []float64
	for range 5 {
		p.reload()
		samples = append(samples, eval[float64](p, `window.drawn`))
	}
	return median(samples)
}

// dragFrameCost returns the main thread's CPU time for each step of dragging a card.
func (p *page) dragFrameCost() (milliseconds float64, inView int) {
	const cards, steps = "[data-node]", 100
	for p.count(cards) > 100 || p.count(cards) == 0 {
		p.click(`[aria-label="Zoom in"]`)
		p.waitUntil(`await new Promise((resolve) => setTimeout(resolve, 400, true))`)
	}
	at := eval[point](p, `(() => {
		const canvas = document.querySelector("[data-canvas]").getBoundingClientRect();
		return [...document.querySelectorAll('[data-node^="vm"]')].map((card) => card.getBoundingClientRect())
			.map((box) => ({X: box.left + box.width / 2, Y: box.top + 6}))
			.find(({X, Y}) => X > canvas.left + 80 && X < canvas.right - 180 && Y > canvas.top + 80 && Y < canvas.bottom - 250);
	})()`)
	busy := func() float64 {
		for _, metric := range call(p, performance.GetMetrics, struct{}{}).Metrics {
			if metric.Name == "TaskDuration" {
				return metric.Value * 1000
			}
		}
		return 0
	}
	call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	p.dragBetween(at, point{at.X + 20, at.Y + 20}, func() {
		start := busy()
		for i := range steps {
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: input.DispatchMouseEventTypeMouseMoved, X: at.X + 20 + float64(i), Y: at.Y + 20 + float64(i), Button: "left", Buttons: 1,
			})
		}
		milliseconds, inView = (busy()-start)/steps, p.count(cards)
	})
	return milliseconds, inView
}

// BenchmarkEngine drives the shipped wasm under Node, which tells CPU time and memory as a worker cannot.
func BenchmarkEngine(b *testing.B) {
	engines, _ := filepath.Glob(filepath.Join(siteFolder(b), "assets", "engine-*.wasm"))
	goroot, err := exec.CommandContext(b.Context(), "go", "env", "GOROOT").Output()
	if err != nil || len(engines) != 1 {
		b.Fatal(engines, err)
	}
	out, err := exec.CommandContext(b.Context(), testtool.Path(b, testtool.Node), "testdata/engine-bench.cjs",
		filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"), engines[0],
		synthetic(b, "cloudify", 1000), synthetic(b, "tosca", 100)).CombinedOutput()
	var result struct {
		Layout    []float64
		Megabytes []float64 // after every 100 edits
	}
	if err != nil || json.Unmarshal(out, &result) != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	row("Layout of 1,000 nodes in wasm", median(result.Layout) <= 300, "300 ms", "%.0f ms", median(result.Layout))
	warm, last := result.Megabytes[4], result.Megabytes[len(result.Megabytes)-1]
	row("Engine memory over 2,000 edits", last <= warm*1.05, "flat", "%.0f MB after 500, %.0f MB after 2,000", warm, last)
}
