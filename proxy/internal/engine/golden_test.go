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

// openGolden opens a copy of a store in testdata, and compares its deployment with the JSON beside it.
// Each was written by the first release of its format, and is never to be written again.
func openGolden(t *testing.T, name string) *proxytest.Harness {
	t.Helper()
	packed := must(os.Open("testdata/" + name + ".db.gz"))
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
	if err := json.Unmarshal(must(os.ReadFile("testdata/"+name+".json")), &want); err != nil {
		t.Fatal(err)
	}
	if got, want := proxytest.JSON(t, h.Show()), proxytest.JSON(t, want); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	return h
}

func TestAStoreOfFormat1OpensWhole(t *testing.T) {
	h := openGolden(t, "store-v1")
	_, events, err := h.Engine.Events("shop", 1, 0, 0)
	if err != nil || !h.Plan("uninstall").Consented {
		t.Errorf("the log or the consent is lost: %v", err)
	}
	proxytest.Holds(t, proxytest.JSON(t, events), `"kind":"log"`, `"text":"created"`)
	h.MustRun("uninstall")
	wantStates(t, h, "app deleted, app deleted")
}

func TestAnInstallThatFormat1LeftHalfDoneResumesByState(t *testing.T) {
	h := openGolden(t, "store-v1-killed")
	h.MustRun("install")
	h.WantOperations("app start, app poststart")
	h.MustRun("uninstall")
	wantStates(t, h, "app deleted")
}

func TestAStoreOfFormat2OpensWhole(t *testing.T) {
	h := openGolden(t, "store-v2")
	h.MustRun("install")
	h.WantOperations("app poststart")
	h.MustRun("uninstall")
	wantStates(t, h, "app deleted")
}
