package site

import (
	"encoding/json"
	"errors"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers have all that the pages use. Knowing them, esbuild adds the prefixes that they need, such as Safari's for user-select.
var oldestBrowsers = []api.Engine{{Name: api.EngineChrome, Version: "123"}, {Name: api.EngineFirefox, Version: "128"}, {Name: api.EngineSafari, Version: "18"}}

// bundle is what one entry point comes to.
type bundle struct {
	script, style string
	imports       []string // the scripts that it needs at once
}

// bundler runs esbuild, and remembers its errors.
type bundler struct {
	site    files
	folder  string
	aliases map[string]string
	defines map[string]string
	err     error
}

// define lets later bundles refer to an asset, which lies in the same folder as they do.
func (b *bundler) define(constant, asset string) {
	b.defines[constant] = strconv.Quote(path.Base(asset))
}

func (b *bundler) bundle(name, entry string, format api.Format) bundle {
	return b.bundleTogether(format, api.EntryPoint{InputPath: entry, OutputPath: name})[name]
}

// bundleTogether returns the bundles by name. The code that they share, and what they load on demand, goes into scripts named "part".
func (b *bundler) bundleTogether(format api.Format, entries ...api.EntryPoint) map[string]bundle {
	result := api.Build(api.BuildOptions{
		AbsWorkingDir:       b.folder,
		EntryPointsAdvanced: entries,
		Outdir:              "assets",
		EntryNames:          "[name]-[hash]",
		ChunkNames:          "part-[hash]",
		Metafile:            true,
		Splitting:           len(entries) > 1,
		Bundle:              true,
		Format:              format,
		Target:              api.ES2023,
		Engines:             oldestBrowsers,
		JSX:                 api.JSXAutomatic,
		Alias:               b.aliases,
		Define:              b.defines,
		Loader:              map[string]api.Loader{".woff2": api.LoaderFile, ".svg": api.LoaderFile},
		LegalComments:       api.LegalCommentsLinked,
		MinifyWhitespace:    true,
		MinifyIdentifiers:   true,
		MinifySyntax:        true,
	})
	for _, message := range api.FormatMessages(result.Errors, api.FormatMessagesOptions{}) {
		b.err = errors.Join(b.err, errors.New(message))
	}
	var written metafile
	if b.err == nil {
		b.err = json.Unmarshal([]byte(result.Metafile), &written)
	}
	built := map[string]bundle{}
	for _, file := range result.OutputFiles {
		base := filepath.Base(file.Path)
		name, asset := base[:strings.LastIndexByte(base, '-')], "assets/"+base
		if name == "part" && path.Ext(asset) == ".css" {
			continue // the entry's own sheet holds these rules too
		}
		b.site[asset] = file.Contents
		if path.Ext(asset) == ".js" {
			built[name] = bundle{asset, written.Outputs[asset].CSSBundle, written.importsOf(asset)}
		}
	}
	return built
}

// metafile is esbuild's account of the files that it wrote.
type metafile struct {
	Outputs map[string]struct {
		CSSBundle string
		Imports   []struct{ Path, Kind string }
	}
}

// importsOf returns the scripts without which a script cannot start. esbuild lists them all, not just the direct ones.
func (m metafile) importsOf(script string) (scripts []string) {
	for _, imported := range m.Outputs[script].Imports {
		if imported.Kind == "import-statement" {
			scripts = append(scripts, imported.Path)
		}
	}
	return scripts
}
