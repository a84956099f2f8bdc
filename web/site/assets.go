package site

import (
	"context"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// assets holds the paths of the hashed files, from the top of the site.
type assets struct {
	icon     string
	theme    bundle // applies the chosen theme before the first paint
	pages    bundle
	composer bundle
	embed    bundle
	search   string // the index
}

func (f files) addAssets(ctx context.Context, root string) (built assets, err error) {
	engines, err := buildEngines(ctx, root)
	if err != nil {
		return built, err
	}
	icon, err := os.ReadFile(filepath.Join(root, "web", "site", "icon.svg"))
	if err != nil {
		return built, err
	}
	built.icon = f.addHashed("icon.svg", icon)

	b := bundler{site: f, folder: filepath.Join(root, "web"), defines: map[string]string{}}
	b.aliases = map[string]string{
		"go-runtime": engines.runtime,
		// React Flow brings a stand-in for older versions of React.
		"react-compiler-runtime": "react/compiler-runtime",
	}
	b.define("ENGINE_FILE", f.addHashed("engine.wasm", engines.lean))
	b.define("FULL_ENGINE_FILE", f.addHashed(fullEngine+".wasm", engines.full))
	if err := b.addOnDemandCatalogs(); err != nil {
		return built, err
	}
	b.define("WORKER_FILE", b.bundle("worker", "app/engine/worker.ts", api.FormatIIFE).script)
	built.theme = b.bundle("theme", "site/theme.ts", api.FormatIIFE)
	built.pages = b.bundle("pages", "site/pages/main.ts", api.FormatESModule)
	apps := b.bundleTogether(api.FormatESModule,
		api.EntryPoint{InputPath: "app/main.tsx", OutputPath: "composer"}, api.EntryPoint{InputPath: "app/embed/main.tsx", OutputPath: "embed"})
	built.composer, built.embed = apps["composer"], apps["embed"]
	return built, b.err
}
