package terragrunt

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
)

// In Terragrunt a local belongs to one file. In a blueprint it is seen from every folder and unit below its node,
// and a folder's from the root too, so a file that reads one gets a line that fetches it.

func undefinedLocals(file *hclfile.File) (names []string) {
	for _, steps := range file.References("local") {
		isDefined := false
		for _, block := range file.Blocks("locals") {
			isDefined = isDefined || hclfile.Attribute(block, steps[0]) != nil
		}
		if !isDefined && !slices.Contains(names, steps[0]) {
			names = append(names, steps[0])
		}
	}
	return names
}

// borrowLocals defines each local that a file reads and lacks, but those that the user's own file lacked too.
func (p *place) borrowLocals(file *hclfile.File, handled []string) {
	for {
		names := slices.DeleteFunc(undefinedLocals(file), func(name string) bool { return slices.Contains(handled, name) })
		if len(names) == 0 {
			return
		}
		for _, name := range names {
			if value := p.borrowed(file, name); value != nil {
				file.SetAttribute(name, value, "locals")
			} else {
				p.repo.Fail(render.Item{Node: p.node}, "an expression reads local.%s, which nothing defines; add it to the locals of a folder or the root", name)
			}
		}
		handled = append(handled, names...)
	}
}

func (p *place) defines(local string) bool { return p.property("locals").Get(local) != nil }

func (p *place) borrowed(file *hclfile.File, name string) *model.Value {
	r := p.repo
	if p == r.top {
		return r.fromFolders(name)
	}
	for _, folder := range p.folders() {
		if folder.defines(name) {
			return hclfile.Expression(readLocal(r.pathTo(p.dir, folder.file), name))
		}
	}
	if !r.top.defines(name) {
		return nil
	}
	if labels, isIncluded := p.rootLabels(file); isIncluded && p.rootFile == r.top.file {
		file.SetAttribute("expose", model.NewBool(true), "include", labels...)
		return hclfile.Expression(strings.Join(slices.Concat([]string{"include"}, labels, []string{"locals", name}), "."))
	}
	// The root's file cannot be read by itself, as it may look for the folders' files above a unit.
	return p.scope().value(r.top.property("locals").Key(name), nil)
}

// fromFolders reads a local from the nearest folder that has it, above whichever unit includes the root's file.
func (r *repository) fromFolders(name string) *model.Value {
	definers := slices.DeleteFunc(slices.Clone(r.places.Values()), func(p *place) bool { return p.isUnit || !p.defines(name) })
	if len(definers) == 0 {
		return nil
	}
	for _, p := range r.places.Values() {
		if p.isUnit && p.origin == "" && !slices.ContainsFunc(p.folders(), func(folder *place) bool { return folder.defines(name) }) {
			r.Fail(render.Item{Node: p.node}, "the root reads local.%s, which no folder around this unit defines; add it to the locals of one", name)
		}
	}
	slices.SortStableFunc(definers, func(a, b *place) int { return len(b.folders()) - len(a.folders()) })
	var reads []string
	for _, folder := range definers {
		if read := readLocal("find_in_parent_folders("+quoted(path.Base(folder.file))+")", name); !slices.Contains(reads, read) {
			reads = append(reads, read)
		}
	}
	if len(reads) == 1 {
		return hclfile.Expression(reads[0])
	}
	return hclfile.Expression("try(\n  " + strings.Join(reads, ",\n  ") + ",\n)")
}

func readLocal(file, name string) string {
	return "read_terragrunt_config(" + file + ").locals." + name
}
