package e2e

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// editorView is CodeMirror's view. The page holds only the lines in sight, so tests ask the view.
const editorView = `document.querySelector("[data-text] .cm-content").cmTile.root.view`

// visit goes to an address of the composer, and waits until it shows a checked draft.
func (p *page) visit(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.settle()
}

func (p *page) reload() {
	p.t.Helper()
	p.settle()
	p.do(chromedp.Reload())
	p.settle()
}

// settle waits until the draft is checked, drawn and saved.
func (p *page) settle() {
	p.t.Helper()
	p.waitUntil(`document.querySelector("[data-status]")`)
	p.waitForEngine()
	p.waitUntil(`!document.querySelector("[data-saved=saving]")`)
}

// waitForEngine waits for some frames without a question, since an answer often leads to the next one.
func (p *page) waitForEngine() {
	p.t.Helper()
	p.waitUntil(`await (async () => {
		for (let frame = 0; frame < 3; frame++) {
			await new Promise(requestAnimationFrame);
			if (document.documentElement.dataset.engine !== "idle") return false;
		}
		return true;
	})()`)
}

// openText opens a blueprint as a new draft, in a file called blueprint.yaml.
func (p *page) openText(text string) {
	p.t.Helper()
	p.openPaths(p.writeFile("blueprint.yaml", text))
}

// openFiles opens a folder that holds these files as a new draft.
func (p *page) openFiles(files map[string]string) {
	p.t.Helper()
	p.openPaths(p.writeFolder(files))
}

// openPaths drops files and folders that hold a blueprint, and waits for the new draft.
func (p *page) openPaths(paths ...string) {
	p.t.Helper()
	const draft = `document.querySelector("[data-draft]").dataset.draft`
	before := eval[string](p, draft)
	p.drop(paths...)
	p.waitUntil(draft+` !== %s`, before)
	p.settle()
}

// drop drags files and folders from the desktop onto the page.
func (p *page) drop(paths ...string) {
	p.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 200, Y: 300, Data: data})
	}
}

func (p *page) writeFile(name, text string) string {
	p.t.Helper()
	return filepath.Join(p.writeFolder(map[string]string{name: text}), name)
}

func (p *page) writeFolder(files map[string]string) string {
	p.t.Helper()
	folder := filepath.Join(p.t.TempDir(), "project")
	for name, text := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			p.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			p.t.Fatal(err)
		}
	}
	return folder
}

// text returns what the text pane holds, with LF line endings.
func (p *page) text() string {
	p.t.Helper()
	return eval[string](p, editorView+`.state.doc.toString()`)
}

// waitText waits until the text pane holds part, and the page has caught up.
func (p *page) waitText(part string) {
	p.t.Helper()
	p.waitUntil(editorView+`.state.doc.toString().includes(%s)`, part)
	p.settle()
}

// waitWholeText waits until the text pane holds just this.
func (p *page) waitWholeText(text string) {
	p.t.Helper()
	p.waitUntil(editorView+`.state.doc.toString() === %s`, text)
	p.settle()
}

// cursorAfter focuses the text pane, with the cursor behind the first occurrence of part.
func (p *page) cursorAfter(part string) {
	p.t.Helper()
	p.waitText(part)
	eval[bool](p, `((view, part) => {
		view.focus();
		view.dispatch({selection: {anchor: view.state.doc.toString().indexOf(part) + part.length}, scrollIntoView: true, userEvent: "select"});
		return true;
	})(`+editorView+`, %s)`, part)
}

// command runs a command by its title, through the command palette.
func (p *page) command(title string) {
	p.t.Helper()
	p.press("Control+k")
	p.waitFor(".command-palette input:focus")
	p.insertText(title)
	p.waitForText(`.command-row[aria-selected="true"]`, title)
	p.press("Enter")
}

// showPanel opens a tab of the sidebar or the bottom panel.
func (p *page) showPanel(id string) {
	p.t.Helper()
	p.click(`[data-tab="` + id + `"]`)
	p.waitFor(`[data-panel="` + id + `"]`)
	p.settle()
}

// download returns the name and the bytes of the file that trigger makes the browser save.
func (p *page) download(trigger func()) (name string, data []byte) {
	p.t.Helper()
	folder := p.t.TempDir()
	run(p, func(ctx context.Context, _ *chromedp.Target) (any, error) {
		return chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		})
	})
	trigger()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		// A download in progress has a hidden or temporary name.
		if entries, _ := os.ReadDir(folder); len(entries) == 1 && entries[0].Name()[0] != '.' && filepath.Ext(entries[0].Name()) != ".crdownload" {
			if data, err := os.ReadFile(filepath.Join(folder, entries[0].Name())); err == nil && len(data) > 0 {
				return entries[0].Name(), data
			}
		}
	}
	p.fatalf("nothing was downloaded")
	return "", nil
}
