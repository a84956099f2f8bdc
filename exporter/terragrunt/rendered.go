package terragrunt

import (
	"bytes"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// Repository is a Root's export, for a program that runs Terragrunt in it.
type Repository struct {
	// Files have their paths from the top of the repository.
	Files []output.File
	// Units has each unit by the name of its node, but those of a terragrunt.stack.hcl.
	Units map[string]PlacedUnit
}

// PlacedUnit is a unit of a [Repository].
type PlacedUnit struct {
	Folder string
	// Variables has the environment variables that Terragrunt reads there, each with the call that gives its value.
	Variables model.Table[*model.Value]
}

// Render is [Export] for one Root, to be run on this machine. It keeps the files of the source that an export leaves out as secret.
func Render(snap *dsl.Snapshot, root *model.Node) (*Repository, error) {
	e := newExport(snap, &output.Result{})
	e.Destination = project.Local
	r := e.exportRepository(root, ".")
	rendered := &Repository{Files: e.Result.Files, Units: map[string]PlacedUnit{}}
	for name, p := range r.places.All() {
		if p.isUnit && p.block == nil {
			rendered.Units[name] = PlacedUnit{Folder: p.dir, Variables: p.variables()}
		}
	}
	return rendered, e.Err()
}

// variables returns those that the files of a unit name, and the files above it and of all that it waits for.
func (p *place) variables() (variables model.Table[*model.Value]) {
	calls, parsed := p.repo.Calls(), []*place{p}
	for i := 0; i < len(parsed) && calls.Len() > 0; i++ {
		next := []*place{parsed[i].host}
		for _, node := range p.repo.waits[parsed[i].node] {
			next = append(next, p.repo.places.Get(node.Name))
		}
		for _, other := range next {
			if other != nil && !slices.Contains(parsed, other) {
				parsed = append(parsed, other)
			}
		}
		for name, call := range calls.All() {
			if bytes.Contains(p.repo.files[parsed[i].file], []byte(quoted(name))) {
				variables.Set(name, call)
			}
		}
	}
	return variables
}
