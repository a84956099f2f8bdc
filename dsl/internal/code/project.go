package code

import "github.com/toscanvas/toscanvas/dsl/diag"

// Folders and archives.
var (
	InvalidArchive = define("invalid-archive", "An archive is damaged, or holds a path that leaves it.")
	NoEntry        = define(diag.NoEntry, "A folder or archive has no main file, or several files that could be it.")
	InvalidMeta    = define("invalid-tosca-meta", "TOSCA.meta lacks a key, states an unknown version or names a file that is not there.")
)

// What only the programs report, since only they look at the files around a blueprint.
var (
	_ = define(diag.InvalidProjectFile, "The project file .toscanvas.yaml has a fault, so the blueprints that it governs cannot be checked.")
	_ = define(diag.UncheckedFile, "A folder holds other blueprints than the one that was checked, or a fragment that nothing imports.")
)

// InvalidGuide is an error in the guide itself, and a warning in a blueprint that is checked with it.
var InvalidGuide = define("invalid-guide", "A guide has a fault, so nothing in it is used.")
