package terragrunt

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// This file says what an export breaks in the parts of the user's files that no node stands for.

// reportBrokenPaths names the includes and the source that a move has cut off, and that the export has not rewritten.
func (p *place) reportBrokenPaths(file, original *hclfile.File) {
	old, now, at := p.oldUnit(), p.repo.after.Units.Get(p.dir), render.Item{Node: p.node}
	if now == nil {
		return
	}
	for _, include := range old.Includes {
		isFound := slices.ContainsFunc(now.Includes, func(other tgrepo.Include) bool { return slices.Equal(other.Labels, include.Labels) })
		written := file.Attributes(file.Block("include", include.Labels...)).Get("path")
		if !isFound && written.Equal(original.Attributes(original.Block("include", include.Labels...)).Get("path")) {
			p.repo.Ask(at, "after the move its include no longer leads to %s; correct the path", p.repo.movedTo(include.Path))
		}
	}
	if old.Module != "" && now.Module == "" && tgrepo.Source(file).Equal(tgrepo.Source(original)) {
		p.repo.Ask(at, "after the move its source no longer leads to %s; correct the path", p.repo.movedTo(old.Module))
	}
}

// reportNewFaults names each attribute that could be evaluated before the export, and cannot be now.
func (r *repository) reportNewFaults() {
	if r.before.Units.Len() == 0 {
		return
	}
	faults := tgrepo.Faults(r.files, r.files.Paths(), r.affectedUnits())
	if len(faults) == 0 {
		return
	}
	var units []string
	for _, unit := range r.before.Units.Values() {
		if unit.StackLabel == "" {
			units = append(units, unit.Path)
		}
	}
	type attribute struct{ file, name string }
	hadFault, nodes := map[attribute]bool{}, map[string]*place{}
	for _, old := range tgrepo.Faults(r.originals, r.originals.Paths(), units) {
		hadFault[attribute{old.Path, old.Attribute}] = true
	}
	for _, p := range r.places.Values() {
		nodes[p.file] = p
	}
	for _, fault := range faults {
		if !hadFault[attribute{r.originOf[fault.Path], fault.Attribute}] {
			r.Ask(render.Item{Node: cmp.Or(nodes[fault.Unit], nodes[fault.Path], r.top).node},
				"Terragrunt will stop at %s:%d (%s); supply what that reads, or correct it", fault.Path, fault.Line, fault.Message)
		}
	}
}

// affectedUnits returns the files of the units that the export changes, or of all if it changes anything that they may share.
func (r *repository) affectedUnits() []string {
	isChanged := func(name string) bool {
		return r.originOf[name] != name || !bytes.Equal(r.files[name], r.originals[name])
	}
	var all, changed []string
	isOfUnit := map[string]bool{}
	for _, p := range r.places.Values() {
		if p.isUnit && p.block == nil {
			if all, isOfUnit[p.file] = append(all, p.file), true; isChanged(p.file) {
				changed = append(changed, p.file)
			}
		}
	}
	for name := range r.originals {
		if !isOfUnit[name] && isChanged(name) {
			return all
		}
	}
	return changed
}
