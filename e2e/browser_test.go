package e2e

import (
	"context"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/web"
)

// One browser and one server do for the whole run. The first test that needs them starts them.
// The longest tests run in parallel, unless they use its one clipboard.
var shared struct {
	once    sync.Once
	browser context.Context
	site    *httptest.Server
	stop    func()
	err     error
}

func TestMain(m *testing.M) {
	m.Run()
	if shared.stop != nil {
		shared.stop()
	}
}

func siteFolder(t testing.TB) string {
	t.Helper()
	folder := filepath.Join(corpus.Repository(t), "web", "dist")
	if _, err := os.Stat(filepath.Join(folder, "app", "index.html")); err != nil {
		testtool.Unavailable(t, "the built site", "make site")
	}
	return folder
}

func startBrowser(t testing.TB) {
	t.Helper()
	folder, chromium := siteFolder(t), testtool.Path(t, testtool.Chromium)
	shared.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(chromium), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
			chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
			// Each new window would render its toolbar and address popup as pages of their own, which nobody sees.
			chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"))
		// Optimising the wasm anew for each short visit costs more than it saves. Benchmarks get what users get.
		if _, isTest := t.(*testing.T); isTest {
			options = append(options, chromedp.Flag("js-flags", "--liftoff-only"))
		}
		if os.Geteuid() == 0 {
			options = append(options, chromedp.NoSandbox)
		}
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		browser, stopBrowser := chromedp.NewContext(allocator)
		shared.browser, shared.site = browser, httptest.NewServer(web.Handler(os.DirFS(folder)))
		shared.stop = func() { stopBrowser(); stopAllocator(); shared.site.Close() }
		shared.err = chromedp.Do(browser)
	})
	if shared.err != nil {
		t.Fatalf("starting Chromium: %v", shared.err)
	}
}

// patience is how long any one step may take, on a machine that is busy with other tests.
const patience = 60 * time.Second
