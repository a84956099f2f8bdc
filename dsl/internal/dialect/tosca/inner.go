package tosca

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/rules"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// innerTopologies are those in the project's files other than the main one.
type innerTopologies struct {
	byPath   model.Table[*model.Blueprint]
	designs  designs
	findings []diag.Diagnostic
}

// readInnerTopologies checks every other topology of the package, and the main one's nodes against those that can stand for them.
func (r *reading) readInnerTopologies() {
	var units []*unit
	for _, u := range r.order {
		if u != r.entry && u.Catalog == nil && !u.Root.Get(u.topologyKey()).IsNull() {
			units = append(units, u)
		}
	}
	if len(units) == 0 {
		return
	}
	inner := resolve.WhileOthersUnchanged(r.Analysis, r.seenFromInside(), func() (*innerTopologies, bool) {
		read := r.readTopologiesOf(units)
		return read, !r.entryLendsTypes
	})
	r.Blueprint.Topologies = inner.byPath
	r.Add(inner.findings...)
	r.checkAgainst(inner.designs)
}

// seenFromInside spells all that an inner topology can notice of the main file, its types aside.
func (r *reading) seenFromInside() string {
	return fmt.Sprint(r.entry.File.File.Path, r.entry.Version, r.entry.Vendor, r.For, r.LacksTypes, r.LacksNames, r.entryLendsTypes,
		r.Syntax.Value(r.entry.Root.Get("imports")), lists.Map(r.entry.own, func(d *resolve.Declaration) typeName { return typeName{d.Kind, d.Name} }))
}

func (r *reading) readTopologiesOf(units []*unit) *innerTopologies {
	inner := &innerTopologies{designs: designs{}}
	readings := lists.Map(units, r.readInnerTopology)
	for _, each := range readings {
		inner.byPath.Set(each.main.File.File.Path, each.Blueprint)
		inner.designs.add(each.design)
	}
	for _, each := range readings {
		each.checkAgainst(inner.designs)
		each.checkInputsAreFed()
		inner.findings = append(inner.findings, each.InnerFindings()...)
	}
	return inner
}

func (r *reading) readInnerTopology(u *unit) *reading {
	inner := newReading(r.Within(u.File, u.syntax), r.loaded)
	inner.main = u
	inner.Conform(inner.Entry, func(report *diag.Reporter) {
		topology := resolve.Without(u.Root, func(e yamldoc.Entry) bool { return e.Name() != u.topologyKey() })
		u.syntax.Conform(report, u.syntax.Grammar, nil, topology)
	})
	inner.readTopology()
	// The result is kept while other files come and go, so no rule may look for one.
	rules.Check(&rules.Context{Blueprint: inner.Blueprint, Reporter: inner.Reporter, Syntax: u.syntax, HasResource: func(string, source.Span) bool { return true }})
	return inner
}

// referOutsideTopologies lists the names that calls in types and unused anchors read, so that a rename reaches them.
// In a file with a topology of its own, a name that this declares is not the main file's.
func (r *reading) referOutsideTopologies() {
	for _, u := range r.order {
		if u.Catalog != nil {
			continue
		}
		own := r.Blueprint.Topologies.Get(u.File.File.Path)
		for _, e := range u.Root.Fields() {
			if e.Name() == u.topologyKey() {
				continue
			}
			u.syntax.Value(e.Value).Calls(func(call *model.Value) {
				if own == nil || !readsNameOf(own, call) {
					r.ReferByCall(call, nil)
				}
			})
		}
	}
}

func readsNameOf(b *model.Blueprint, call *model.Value) bool {
	args := call.Args()
	if len(args) == 0 {
		return false
	}
	if call.IsCall("get_input") {
		return b.Inputs.Has(args[0].Literal())
	}
	return b.Nodes.Has(args[0].Literal())
}
