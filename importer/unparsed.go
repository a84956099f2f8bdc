package importer

import (
	"io/fs"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/internal/record"
)

// A file that does not parse says nothing, which is not to say that its values were removed.

// isOnHold reports whether a node was imported before, and stays as it is until its file parses again.
func (n *node) isOnHold(earlier record.Blueprint) bool {
	return n.IsUnparsed && earlier.Nodes[n.id] != ""
}

// holdUnparsed keeps the earlier record of the nodes on hold, so that the next import still tells which side has changed.
// It refuses if any other imported file has stopped parsing, since any number of nodes may stem from that.
func (r *reading) holdUnparsed(folder fs.FS, earlier, latest record.Blueprint) error {
	isHeld := map[string]bool{}
	for _, n := range r.nodes.Values() {
		if name := n.File; n.isOnHold(earlier) {
			isHeld[name], latest.Nodes[n.id] = true, earlier.Nodes[n.id]
			if earlier.Files[name] != "" {
				latest.Files[name] = earlier.Files[name]
			}
		}
	}
	var faults []diag.Diagnostic
	for _, d := range r.diagnostics {
		name := d.Span.Path()
		if !slices.Contains(r.unparsed, name) || isHeld[name] || earlier.Files[name] == "" {
			continue
		}
		if data, err := fs.ReadFile(folder, name); err != nil || earlier.Files.Objection(name, data) != "" {
			d.Severity = diag.Error
			faults = append(faults, d)
		}
	}
	if len(faults) > 0 {
		return refused(faults)
	}
	return nil
}
