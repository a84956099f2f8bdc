package engine_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The store in testdata was written by the first release. It is never to be written again.
func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	packed := must(os.Open("testdata/store-v1.db.gz"))
	defer packed.Close()
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "proxy"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(home, "proxy", "store.db"), must(io.ReadAll(must(gzip.NewReader(packed)))), 0o600); err != nil {
		t.Fatal(err)
	}
	h := proxytest.New(t, nil, func(o *engine.Options) { o.Home = home }).Other("shop", nil)

	var want engine.View
	if err := json.Unmarshal(must(os.ReadFile("testdata/store-v1.json")), &want); err != nil {
		t.Fatal(err)
	}
	if got, want := proxytest.JSON(t, h.Show()), proxytest.JSON(t, want); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	_, events, err := h.Engine.Events("shop", 1, 0, 0)
	if err != nil || !h.Plan("uninstall").Consented {
		t.Errorf("the log or the consent is lost: %v", err)
	}
	proxytest.Holds(t, proxytest.JSON(t, events), `"kind":"log"`, `"text":"created"`)
	h.MustRun("uninstall")
	wantStates(t, h, "app deleted, app deleted")
}
