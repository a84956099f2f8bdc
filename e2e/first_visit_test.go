package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/web"
)

const firstVisitBudget = 2_600_000

// meteredHost notes the size of each response, with its headers. Unlike a tab, it also sees what workers ask for.
type meteredHost struct {
	site http.Handler

	mu        sync.Mutex
	responses meteredResponses
}

type meteredResponse struct {
	asked time.Time
	path  string
	bytes int
}

type meteredResponses []meteredResponse

func (all meteredResponses) bytes() (sum int) {
	for _, response := range all {
		sum += response.bytes
	}
	return sum
}

func (h *meteredHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	asked, recorder := time.Now(), httptest.NewRecorder()
	h.site.ServeHTTP(recorder, r)
	whole, _ := httputil.DumpResponse(recorder.Result(), true) // it is in memory, so this cannot fail
	h.mu.Lock()
	h.responses = append(h.responses, meteredResponse{asked, r.URL.Path, len(whole)})
	h.mu.Unlock()
	h.site.ServeHTTP(w, r)
}

// firstVisits are the ways in which a visitor with an empty cache gets to a blueprint.
var firstVisits = []struct {
	name string
	open func(p *page, composer, path string)
}{
	{"from a share link", func(p *page, composer, path string) {
		text, err := os.ReadFile(path)
		if err != nil {
			p.t.Fatal(err)
		}
		p.visit(composer + "#" + fragmentOf(p.t, string(text)))
	}},
	{"dropped on the welcome", func(p *page, composer, path string) {
		p.visit(composer)
		p.openPaths(path)
	}},
}

// requestsBeforeAWS returns all that the browser asks for until aws.yaml is drawn and checked.
func requestsBeforeAWS(t testing.TB, open func(p *page, composer, path string)) meteredResponses {
	t.Helper()
	folder := siteFolder(t)
	if compressed, _ := filepath.Glob(filepath.Join(folder, "assets", "*.br")); len(compressed) == 0 {
		testtool.Unavailable(t, "the site's compressed copies", "make site")
	}
	host := &meteredHost{site: web.Handler(os.DirFS(folder))}
	server := httptest.NewServer(host)
	t.Cleanup(server.Close)

	p := blankPage(t)
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: withArguments(`
		new MutationObserver(() => {
			if (document.querySelector(%s) && document.querySelector("[data-status]")) window.shownAt ??= Date.now();
		}).observe(document, {subtree: true, childList: true, attributes: true});`, []any{cardOf("vm") + ":not([data-unchecked])"})})
	open(p, server.URL+"/app/", corpus.Path(t, "corpus/cloudify-real/blueprint-examples/virtual-machine/aws.yaml"))
	p.waitUntil(`window.shownAt`)
	shown := time.UnixMilli(eval[int64](p, `window.shownAt`))

	host.mu.Lock()
	defer host.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(host.responses), func(r meteredResponse) bool { return r.asked.After(shown) })
}

func TestAFirstVisitStaysWithinItsBudget(t *testing.T) {
	t.Parallel()
	for _, visit := range firstVisits {
		t.Run(visit.name, func(t *testing.T) {
			responses := requestsBeforeAWS(t, visit.open)
			for _, response := range responses {
				t.Logf("%9d %s", response.bytes, response.path)
			}
			if bytes := responses.bytes(); bytes == 0 || bytes > firstVisitBudget {
				t.Errorf("%d bytes came before the picture, want at most %d", bytes, firstVisitBudget)
			}
		})
	}
}
