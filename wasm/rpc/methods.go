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

		// The inspector and help with the text.

		// Exports, changes and links.
		method("open", (*Session).open),
		method("examples", (*Session).examples),
		method("example", (*Session).example),
		method("encodeLink", (*Session).encodeLink),
		method("decodeLink", (*Session).decodeLink),
	}
}
