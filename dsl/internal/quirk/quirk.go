// Package quirk holds the one table of the ways in which tools depart from the TOSCA standard.
//
// A check asks for a row, never for a tool. It reports a fault as the standard has it and marks
// the diagnostic with the row that tolerates it; [Settle] then gives it its severity. So what
// is cached between analyses does not depend on the reader.
package quirk

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
)

// Quirk is a row of the table.
type Quirk struct {
	Name    string
	Tools   Tool   // that have it
	Summary string // what they accept or refuse, as a phrase
}

// Of reports whether one of the tools has the quirk.
func (q *Quirk) Of(tools Tool) bool { return q.Tools&tools != 0 }

// Tolerates records that the tools with this quirk accept what d reports, and returns d.
func (q *Quirk) Tolerates(d *diag.Diagnostic) *diag.Diagnostic {
	for _, tool := range q.Tools.each() {
		if !slices.Contains(d.ToleratedBy, tool.Name()) {
			d.ToleratedBy = append(slices.Clip(d.ToleratedBy), tool.Name())
		}
	}
	return d
}

// Settle turns an error into a warning if the chosen reader tolerates it, or the vendor whose
// file it is in. An error that remains under the standard keeps the readers that would tolerate it.
func Settle(d *diag.Diagnostic, reader, vendor Tool) {
	tolerant := d.ToleratedBy
	if d.ToleratedBy = nil; d.Severity != diag.Error {
		return
	}
	for _, tool := range (reader | vendor).each() {
		if slices.Contains(tolerant, tool.Name()) {
			if d.Severity = diag.Warning; d.Hint != "" {
				d.Hint += "; "
			}
			d.Hint += tool.Title() + " accepts it as it is, but the standard does not"
			return
		}
	}
	for _, tool := range Readers() {
		if reader == 0 && slices.Contains(tolerant, tool.Name()) {
			d.ToleratedBy = append(d.ToleratedBy, tool.Name())
		}
	}
}
