package rpc

import (
	"maps"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/internal/composer/catalogs"
	"github.com/toscanvas/toscanvas/internal/composer/deletion"
	"github.com/toscanvas/toscanvas/internal/composer/order"
	"github.com/toscanvas/toscanvas/internal/composer/outline"
	"github.com/toscanvas/toscanvas/internal/composer/palette"
	"github.com/toscanvas/toscanvas/internal/composer/run"
	"github.com/toscanvas/toscanvas/internal/composer/wire"
	"github.com/toscanvas/toscanvas/internal/lean"
	"github.com/toscanvas/toscanvas/wasm/internal/preview"
)

// methods lists all that the page may ask. Editing concerns the design that is shown, and what leaves the page the main one.
func (s *Session) methods() map[string]handler {
	main := func() (*dsl.Snapshot, error) { return s.snapshot(&s.main) }
	shown := func() (*dsl.Snapshot, error) { return s.snapshot(s.shown()) }
	methods := map[string]handler{
		// The draft and its text.
		"analyze":     attempt(shown, s.analyze),
		"edit":        attempt(shown, s.edit),
		"locate":      query(shown, s.locate),
		"selectionAt": query(shown, s.selectionAt),
		"trailTo":     attempt(main, s.trailTo),
		"unpack":      attempt(shown, s.unpack),
		"catalogText": attempt(shown, catalogs.Text),

		// The canvas.
		"graph":         query(shown, s.graph),
		"arrange":       attempt(shown, s.arrange),
		"wireTargets":   attempt(shown, wire.Targets),
		"wireChoices":   query(shown, wire.Choices),
		"retypeChoices": query(shown, wire.Retypings),
		"endTargets":    attempt(shown, wire.Ends),
		"deletion":      query(shown, deletion.Effects),
		"hostTargets":   query(shown, wire.Hosts),
		"home":          query(shown, wire.Home),
		"palette":       query(shown, palette.Of),
		"fittingTypes":  attempt(shown, wire.FittingTypes),
		"outline":       view(shown, outline.Of),
		"referrers":     query(shown, s.referrers),
		"copyNodes":     attempt(shown, copyNodes),

		// The inspector and help with the text.
		"form":       attempt(shown, s.form),
		"act":        attempt(shown, s.act),
		"detail":     query(shown, s.detail),
		"inputValue": attempt(shown, s.inputValue),
		"fixes":      query(shown, s.fixes),
		"complete":   query(shown, s.complete),
		"explain":    query(shown, s.explain),
		"uses":       query(shown, s.uses),

		// Files in and out.
		"open":          method(s.open),
		"classifyPaste": method(classifyPaste),
		"examples":      method(s.examples),
		"example":       method(s.example),
		"blank":         method(s.blank),
		"blankDialects": method(s.blankDialects),
		"checkNewPath":  method(s.checkNewPath),
		"importSource":  method(catalogs.SourceOf),
		"exportTargets": view(main, preview.Targets),
		"zipDraft":      method(s.zipDraft),
		"records":       method(s.records),
		"importAgain":   attempt(main, s.importAgain),
		"writeBack":     attempt(main, s.writeBack),
		"decodeLink":    method(s.decodeLink),
	}
	// Moving files, sharing, exporting, reviewing and running are left to the full engine.
	if !lean.IsLean {
		maps.Copy(methods, map[string]handler{
			"moveFile":      attempt(main, s.moveFile),
			"encodeLink":    attempt(main, s.encodeLink),
			"generated":     view(main, s.generated),
			"previewExport": attempt(main, s.previewExport),
			"export":        attempt(main, s.export),
			"carryingLink":  attempt(main, s.carryingLink),
			"changes":       attempt(shown, s.changes),
			"compare":       attempt(main, s.compare),
			"order":         query(shown, order.Of),
			"runChoices":    query(main, run.ChoicesOf),
			"runRecipe":     query(main, s.runRecipe),
		})
	}
	return methods
}
