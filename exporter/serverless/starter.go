package serverless

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/serverlessyml"
)

// starter is a handler that logs its event and answers, for the runtimes whose names start with a prefix.
type starter struct{ prefix, extension, header, gap, code string }

var starters = []starter{
	{"nodejs", ".mjs", "", "\n", `export const %s = async (event) => {
  console.log(JSON.stringify(event));
  return { statusCode: 200, body: JSON.stringify({ ok: true }) };
};
`},
	{"python", ".py", "import json\n\n\n", "\n\n", `def %s(event, context):
    print(json.dumps(event))
    return {"statusCode": 200, "body": json.dumps({"ok": True})}
`},
	{"ruby", ".rb", "require 'json'\n\n", "\n", `def %s(event:, context:)
  puts JSON.generate(event)
  { statusCode: 200, body: JSON.generate({ ok: true }) }
end
`},
}

var plainHandler = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([\w/-]+)\.([A-Za-z_]\w*)$`) })

// writeStarters gives code to the functions that name no handler, and in a service with no source to all of them.
func (d *drawing) writeStarters(service *serverlessyml.Service, joined *serverlessyml.Joined) {
	taken := map[string]bool{}
	for name := range d.originals {
		taken[strings.TrimSuffix(name, path.Ext(name))] = true
	}
	var files model.Table[string]
	for _, b := range service.Blocks {
		handler := b.Config.Get("handler").Literal()
		if slices.Contains(joined.Starters, b) {
			handler = serverlessyml.StarterHandler(b)
		} else if !b.Is(catalog.FunctionBlock) || handler == "" || d.tree.Source != "" {
			continue
		}
		at := render.Item{Node: d.Snapshot.Nodes.Get(b.Node), Path: "config.handler"}
		runtime := cmp.Or(b.Config.Get("runtime"), joined.Value.Get("provider", "runtime"), model.NewString(serverlessyml.DefaultRuntime)).Literal()
		i, parts := slices.IndexFunc(starters, func(s starter) bool { return strings.HasPrefix(runtime, s.prefix) }), plainHandler().FindStringSubmatch(handler)
		switch {
		case parts != nil && taken[parts[1]]:
		case i < 0 || parts == nil || !project.IsSafePath(parts[1]):
			d.Ask(at, "there is no code for %s, and no starter for it in %s; put the code in the service's source folder", handler, runtime)
		default:
			name := parts[1] + starters[i].extension
			if code := fmt.Sprintf(starters[i].code, parts[2]); !files.Has(name) {
				files.Set(name, starters[i].header+code)
			} else if !strings.Contains(files.Get(name), code) {
				files.Set(name, files.Get(name)+starters[i].gap+code)
			}
			d.Result.Report(output.Harmless, b.Node, at.Path, "%s is a starter; keep your own code under that path in the service's source folder", name)
		}
	}
	for name, code := range files.All() {
		d.tree.Write(name, []byte(code))
	}
}
