package terragrunt

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// This file writes the units that are blocks of a terragrunt.stack.hcl.

// stackBlock is a unit's block in a stack file.
type stackBlock struct{ file, label string }

// placeStackUnits finds the stack file of each unit that has one, and the block that it has there so far, if any.
// It removes the blocks that no node stands for any more.
func (r *repository) placeStackUnits() {
	var units, moved []*place
	for _, p := range r.places.Values() {
		if !p.isUnit {
			continue
		}
		old, file := p.oldUnit(), p.stackFile()
		switch _, exists := r.files[file]; {
		case file == "":
			continue
		case !exists:
			r.Fail(render.Item{Node: p.node}, "a unit of a stack can only lie in a stack's folder; put it back beside the others of %s", old.Path)
			continue
		case p.origin != "" && old.StackLabel == "":
			r.Fail(render.Item{Node: p.node}, "Terragrunt makes the folder %s from %s, so files cannot be kept there; add a new unit instead", tgrepo.StackFolder, file)
			continue
		}
		p.block = &stackBlock{file: file}
		if p.keepsItsPath() {
			units = append(units, p)
		} else {
			moved = append(moved, p)
		}
	}
	isKept := map[stackBlock]bool{}
	for _, p := range slices.Concat(units, moved) { // so that a duplicate does not take its original's block
		if own := (stackBlock{p.block.file, p.oldUnit().StackLabel}); r.originOf[own.file] == p.oldUnit().Path && !isKept[own] {
			p.block.label, isKept[own] = own.label, true
		}
	}
	for name, original := range r.originOf {
		if path.Base(name) == tgrepo.StackFile && r.isImported(original) {
			r.removeStackUnits(name, isKept)
		}
	}
}

// stackFile returns the stack file that is to describe a unit, or "".
func (p *place) stackFile() string {
	if above, _, isMade := strings.Cut("/"+p.dir, "/"+tgrepo.StackFolder+"/"); isMade {
		if name := strings.TrimPrefix(above+"/"+tgrepo.StackFile, "/"); p.repo.files[name] != nil {
			return name
		}
	}
	switch old := p.oldUnit(); {
	case old.StackLabel == "":
		return ""
	case p.isCopy:
		return path.Join(p.dir, tgrepo.Relative(old.Dir, old.Path))
	default:
		return p.repo.movedTo(old.Path)
	}
}

func (p *place) keepsItsPath() bool {
	old := p.oldUnit()
	return old.StackLabel != "" && tgrepo.Relative(path.Dir(p.block.file), p.dir) == tgrepo.Relative(path.Dir(old.Path), old.Dir)
}

func (r *repository) removeStackUnits(name string, isKept map[stackBlock]bool) {
	file, err := hclfile.Parse(name, r.files[name])
	if err != nil {
		return // it then has no units
	}
	for _, unit := range r.before.Units.Values() {
		if unit.Path == r.originOf[name] && !isKept[stackBlock{name, unit.StackLabel}] {
			file.SetAttributes(nil, "unit", unit.StackLabel)
		}
	}
	if r.files[name], err = file.Bytes(); err != nil {
		r.Fail(render.Item{Node: r.top.node}, "%s: %v", name, err)
	}
}

// writeStackUnit writes the source, the path and the values of a unit's block, which has no place for the rest.
func (s scope) writeStackUnit(config render.Item) {
	p := s.place
	if p.file = p.block.file; !p.property("hcl").IsEmpty() || len(p.related()) > 0 {
		s.Ask(render.Item{Node: p.node}, "a block of %s has no place for links or hcl; state them in the unit's source, and pass it a path among the variables", p.file)
	}
	p.edit(func(file *hclfile.File) {
		if p.block.label == "" {
			p.addStackBlock(file)
		}
		label, beside := p.block.label, *p
		block := file.Attributes(file.Block("unit", label))
		beside.dir = path.Dir(p.file)
		switch location := config.Key("source").Key("location"); {
		case !location.IsEmpty() && !tgrepo.Location(block.Get("source"), beside.dir).Equal(location.Value):
			source, _ := beside.scope().unitSource(config, block.Get("source"))
			file.SetAttribute("source", source, "unit", label)
		case block.Get("source") == nil && p.origin == "":
			s.Fail(config.Key("source"), noSourceYet, "unit")
		}
		if !p.keepsItsPath() {
			p.setStackPath(file, block)
		}
		if wanted := s.mapOf(config.Key("variables"), true); wanted != nil || len(block.Get("values").Entries()) > 0 && !p.onlyAdds {
			file.SetAttribute("values", wanted, "unit", label)
		}
	})
	p.reportLostNeighbours(config.Key("variables"))
}

// addStackBlock gives a unit a block that is named after its folder: a copy of the one that it stems from, or an empty one.
func (p *place) addStackBlock(file *hclfile.File) {
	label := path.Base(p.dir)
	for n := 2; file.Block("unit", label) != nil; n++ {
		label = path.Base(p.dir) + "_" + strconv.Itoa(n)
	}
	body := "{\n}"
	if old := p.oldUnit(); old.StackLabel != "" {
		original, _ := p.repo.before.File(old.Path) // it parses, as it has this unit
		body = original.BodyText(original.Block("unit", old.StackLabel))
	}
	p.block.label = label
	file.SetItem(hclfile.Key("unit", label), hclfile.Key("unit", label)+" "+body)
}

func (p *place) setStackPath(file *hclfile.File, block *model.Value) {
	folder := path.Dir(p.file)
	if !block.Get("no_dot_terragrunt_stack").IsTrue() {
		folder = path.Join(folder, tgrepo.StackFolder)
	}
	if below, isInside := project.Within(folder, p.dir); isInside {
		file.SetAttribute("path", model.NewString(below), "unit", p.block.label)
	} else {
		p.repo.Fail(render.Item{Node: p.node}, "a unit of %s can only lie in %s; put it back there", p.file, folder)
	}
}

// reportLostNeighbours names the values by which a stack's unit leads to another that has moved or gone.
func (p *place) reportLostNeighbours(variables render.Item) {
	r := p.repo
	for _, f := range variables.Entries() {
		way := f.Value.Literal()
		if !strings.HasPrefix(way, "../") || !r.before.Units.Has(path.Join(p.oldUnit().Dir, way)) {
			continue
		}
		if !slices.ContainsFunc(r.places.Values(), func(other *place) bool { return other.isUnit && other.dir == path.Join(p.dir, way) }) {
			r.Ask(variables.Member(f), "there is no unit at %s any more; correct the path", way)
		}
	}
}
