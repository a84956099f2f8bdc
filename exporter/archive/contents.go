package archive

import (
	"cmp"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/resource"
)

// contents are the files of a package, while they are gathered.
type contents struct {
	*resource.Collection
	snap   *dsl.Snapshot
	result *output.Result
	faults []error
}

func pack(snap *dsl.Snapshot) *contents {
	p := start(snap)
	p.requireFiles()
	p.AddMentioned()
	p.Mention(layout.SidecarPath(p.Entry), false)
	if namesEntry(snap.Project) { // it is a package already, and its author chose the files
		if err := p.Add(cmp.Or(snap.Project.Root, ".")); err != nil {
			p.fail("", "", "the package cannot be read: %s", resource.Reason(err))
		}
	}
	p.addCatalogs()
	if p.Size() > project.MaxArchiveSize || len(p.Files) > project.MaxArchiveFiles {
		p.fail("", "", "the package would not open again: %v", resource.ErrTooLarge)
	}
	return p
}

// start begins a package with a blueprint's own text.
func start(snap *dsl.Snapshot) *contents {
	p := &contents{snap: snap, result: &output.Result{}}
	p.Collection = resource.Collect(snap, func(name, reason string) { p.result.Lose("", "", "%q is not packed: %s", name, reason) })
	return p
}

func (p *contents) fail(node, property, format string, args ...any) {
	p.faults = append(p.faults, output.Errorf(node, property, format, args...))
}
