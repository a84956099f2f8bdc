// Package quirk holds the one table of the ways in which tools depart from the TOSCA standard.
//
// The checks report a fault as the standard has it. A row that tolerates it marks the diagnostic,
// and [Settle] then gives it its severity, so what is cached between analyses does not depend on
// the reader. Most rows say themselves where in a file they apply, and package verdict looks
// them up. For the others a check asks for the row, never for a tool.
package quirk

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Effect is what a quirk does to a tool's verdict.
type Effect uint8

// The effects.
const (
	Accepts  Effect = iota // what the standard calls an error
	Ignores                // a part of a file, so that nothing in it is at fault
	Refuses                // what the standard allows
	Misreads               // something that it accepts, which only an export can avoid
)

// Quirk is a row of the table. It shows in its cases, and wherever a check asks for it.
type Quirk struct {
	Name    string
	Effect  Effect
	Tools   Tool   // that have it
	Summary string // what they accept, ignore or refuse, as a phrase
	Cure    string // for a refusal
	// Names are the versions, types or properties that it is about, if it lists them.
	Names []string

	cases []*Case
}

var table []*Quirk

// All returns the rows of the table.
func All() []*Quirk { return table }

func add(q Quirk) *Quirk {
	table = append(table, &q)
	return &q
}

func accepts(name string, tools Tool, summary string, cases ...*Case) *Quirk {
	return add(Quirk{Name: name, Effect: Accepts, Tools: tools, Summary: summary, cases: cases})
}

func ignores(name string, tools Tool, summary string, cases ...*Case) *Quirk { //nolint:unparam // a row stands in a var block
	return add(Quirk{Name: name, Effect: Ignores, Tools: tools, Summary: summary, cases: cases})
}

func refuses(name string, tools Tool, summary, cure string, cases ...*Case) *Quirk {
	return add(Quirk{Name: name, Effect: Refuses, Tools: tools, Summary: summary, Cure: cure, cases: cases})
}

func misreads(name string, tools Tool, summary string) *Quirk { //nolint:unparam // a row stands in a var block
	return add(Quirk{Name: name, Effect: Misreads, Tools: tools, Summary: summary})
}

func (q *Quirk) naming(names ...string) *Quirk {
	q.Names = names
	return q
}

// Covers reports whether one of the quirk's cases is about a diagnostic with that code at a site
// or, for the code "", about the site itself.
func (q *Quirk) Covers(s *Site, code diag.Code) bool {
	return slices.ContainsFunc(q.cases, func(c *Case) bool { return c.covers(s, code) })
}

// ListsMember reports whether the quirk names a member, as TYPE.NAME, for a built-in type that t is or derives from.
func (q *Quirk) ListsMember(t *model.Type, name string) bool {
	for ; t != nil; t = t.Parent {
		if slices.Contains(q.Names, t.Name+"."+name) {
			return !t.NameSpan().InProject()
		}
	}
	return false
}

// Of reports whether one of the tools has the quirk.
func (q *Quirk) Of(tools Tool) bool { return q.Tools&tools != 0 }

// Tolerates records that the tools with this quirk accept what d reports, and returns d.
func (q *Quirk) Tolerates(d *diag.Diagnostic) *diag.Diagnostic {
	Mark(d, q.Tools, 0)
	return d
}

// Mark adds to the tools that accept what d reports, and then takes some away.
func Mark(d *diag.Diagnostic, tolerant, except Tool) {
	marked := d.ToleratedBy
	d.ToleratedBy = nil
	for _, tool := range (^except).each() {
		if tolerant&tool != 0 || slices.Contains(marked, tool.Name()) {
			d.ToleratedBy = append(d.ToleratedBy, tool.Name())
		}
	}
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

// The codes of faults in a call, and in a value.
var (
	callCodes  = []diag.Code{code.InvalidCall, code.UnknownInput, code.UnknownNode, code.UnresolvedPath, code.UnknownOperation}
	valueCodes = []diag.Code{code.WrongType, code.BrokenConstraint, code.UnknownProperty, code.MissingProperty}
)
