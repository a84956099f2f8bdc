package rpc

// methods lists all that the page may ask.
func methods() []handler {
	return []handler{
		// The draft and its text.
		method("analyze", (*Session).analyze),
		method("edit", (*Session).edit),
		method("locate", (*Session).locate),
		method("selectionAt", (*Session).selectionAt),
		method("catalogText", (*Session).catalogText),

		// The canvas.
		method("graph", (*Session).graph),
		method("arrange", (*Session).arrange),
		method("wireTargets", (*Session).wireTargets),
		method("wireChoices", (*Session).wireChoices),
		method("retypeChoices", (*Session).retypeChoices),
		method("hostTargets", (*Session).hostTargets),
		method("palette", (*Session).palette),
		method("fittingTypes", (*Session).fittingTypes),
		method("outline", (*Session).outline),
		method("referrers", (*Session).referrers),
		method("copyNodes", (*Session).copyNodes),
		method("order", (*Session).order),

		// The inspector and help with the text.
		method("form", (*Session).form),
		method("act", (*Session).act),
		method("detail", (*Session).detail),
		method("inputValue", (*Session).inputValue),
		method("fixes", (*Session).fixes),
		method("complete", (*Session).complete),
		method("explain", (*Session).explain),
		method("uses", (*Session).uses),

		// Files in and out.
		method("open", (*Session).open),
		method("examples", (*Session).examples),
		method("example", (*Session).example),
		method("blank", (*Session).blank),
		method("blankDialects", (*Session).blankDialects),
		method("checkNewPath", (*Session).checkNewPath),
		method("wellKnownPlugins", (*Session).wellKnownPlugins),
		method("importSource", (*Session).importSource),
		method("exportTargets", (*Session).exportTargets),
		method("generated", (*Session).generated),
		method("previewExport", (*Session).previewExport),
		method("export", (*Session).export),
		method("zipDraft", (*Session).zipDraft),
		method("changes", (*Session).changes),
		method("encodeLink", (*Session).encodeLink),
		method("decodeLink", (*Session).decodeLink),

		// Running.
		method("runChoices", (*Session).runChoices),
		method("runRecipe", (*Session).runRecipe),
		method("carryingLink", (*Session).carryingLink),
	}
}
