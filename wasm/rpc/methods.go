package rpc

import (
	"github.com/toscanvas/toscanvas/internal/composer/deletion"
	"github.com/toscanvas/toscanvas/internal/composer/order"
	"github.com/toscanvas/toscanvas/internal/composer/outline"
	"github.com/toscanvas/toscanvas/internal/composer/palette"
	"github.com/toscanvas/toscanvas/internal/composer/run"
	"github.com/toscanvas/toscanvas/internal/composer/wire"
	"github.com/toscanvas/toscanvas/wasm/internal/preview"
)

// methods lists all that the page may ask.
func (s *Session) methods() map[string]handler {
	return map[string]handler{
		// The draft and its text.
		"analyze":     view(s, s.analyze),
		"edit":        attempt(s, s.edit),
		"locate":      query(s, s.locate),
		"selectionAt": query(s, s.selectionAt),
		"catalogText": attempt(s, catalogText),

		// The canvas.
		"graph":         query(s, s.graph),
		"arrange":       attempt(s, s.arrange),
		"wireTargets":   attempt(s, wire.Targets),
		"wireChoices":   query(s, wire.Choices),
		"retypeChoices": query(s, wire.Retypings),
		"endTargets":    attempt(s, wire.Ends),
		"deletion":      query(s, deletion.Effects),
		"hostTargets":   query(s, wire.Hosts),
		"palette":       query(s, palette.Of),
		"fittingTypes":  attempt(s, wire.FittingTypes),
		"outline":       view(s, outline.Of),
		"referrers":     query(s, s.referrers),
		"copyNodes":     attempt(s, copyNodes),
		"order":         query(s, order.Of),

		// The inspector and help with the text.
		"form":       query(s, s.form),
		"act":        attempt(s, s.act),
		"detail":     query(s, s.detail),
		"inputValue": attempt(s, s.inputValue),
		"fixes":      query(s, s.fixes),
		"complete":   query(s, s.complete),
		"explain":    query(s, s.explain),
		"uses":       query(s, s.uses),

		// Files in and out.
		"open":          method(s.open),
		"classifyPaste": method(classifyPaste),
		"examples":      method(s.examples),
		"example":       method(s.example),
		"blank":         method(s.blank),
		"blankDialects": method(s.blankDialects),
		"checkNewPath":  method(s.checkNewPath),
		"moveFile":      attempt(s, s.moveFile),
		"importSource":  method(s.importSource),
		"exportTargets": view(s, preview.Targets),
		"generated":     view(s, s.generated),
		"previewExport": attempt(s, s.previewExport),
		"export":        attempt(s, s.export),
		"zipDraft":      method(s.zipDraft),
		"records":       method(s.records),
		"importAgain":   attempt(s, s.importAgain),
		"writeBack":     attempt(s, s.writeBack),
		"changes":       attempt(s, s.changes),
		"compare":       attempt(s, s.compare),
		"encodeLink":    attempt(s, s.encodeLink),
		"decodeLink":    method(s.decodeLink),

		// Running.
		"runChoices":   query(s, run.ChoicesOf),
		"runRecipe":    query(s, s.runRecipe),
		"carryingLink": attempt(s, s.carryingLink),
	}
}
