package api

import (
	"flag"
	"os"
	"reflect"
	"testing"

	"github.com/toscanvas/toscanvas/internal/tsgen"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
)

var rewrite = flag.Bool("update", false, "rewrite the generated files")

func TestProtocolIsFresh(t *testing.T) {
	const file = "../../../web/app/run/protocol.ts"
	types := tsgen.New(reflect.TypeFor[server]().PkgPath())
	for _, body := range []any{runRequest{}, started{}, update{}, failure{}, engine.View{}, engine.Summary{}, remote.Entry{}, cloudify.Blueprint{}, cloudify.Plugin{}} {
		types.Of(reflect.TypeOf(body))
	}
	declarations, err := types.Declarations()
	if err != nil {
		t.Fatal(err)
	}
	want := "// Code generated from proxy/internal/api by `make generate`. DO NOT EDIT.\n" + declarations
	if *rewrite {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("%s is out of date; run `make generate`", file)
	}
}
