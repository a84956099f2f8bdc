package tgrepo

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/hclfile"
)

// This file lets an export try out what it writes.

// Follow returns the path in the repository that a value would name in the file of a unit, or "" if that is not known.
func (r *Repository) Follow(dir string, file *hclfile.File, value *model.Value) string {
	expr, problems := hclsyntax.ParseExpression([]byte(hclfile.Render(value)), "", hcl.InitialPos)
	if problems.HasErrors() {
		return ""
	}
	s := r.unitScope(path.Join(dir, UnitFile))
	s.file = file
	text, err := s.text(expr)
	if name, isInside := s.inside(text); err == nil && isInside {
		return name
	}
	return ""
}

// BreaksWithAnotherInclude reports whether one more include would change what a unit's file says. It would if the file
// leaves unsaid which include it means, as path_relative_to_include() and include.locals do.
func BreaksWithAnotherInclude(file *hclfile.File) bool {
	isUnsaid := file.Block("include") != nil && len(file.References("include")) > 0
	_ = hclsyntax.VisitAll(file.Body, func(n hclsyntax.Node) hcl.Diagnostics { // the visitor reports nothing
		if call, isCall := n.(*hclsyntax.FunctionCallExpr); isCall && len(call.Args) == 0 {
			isUnsaid = isUnsaid || slices.Contains([]string{"get_parent_terragrunt_dir", "path_relative_to_include", "path_relative_from_include"}, call.Name)
		}
		return nil
	})
	return isUnsaid && len(file.Blocks("include")) <= 1
}

// Fault is an attribute that cannot be evaluated, such as one that reads a file or a local which is not there.
type Fault struct {
	// Unit is the file of the unit that it stops, or "" if it lies in a file that read_terragrunt_config reads.
	Unit string
	Path string
	Line int
	// Attribute names it with the blocks around it, so that it is known again when lines have moved.
	Attribute string
	Message   string
}

// Faults evaluates the files of some units with all that they include or read. It takes the paths as [Read] does.
// It may find a fault where Terragrunt does not, so compare the faults before and after a change.
func Faults(fsys fs.FS, paths, units []string) []Fault {
	r := open(fsys, paths, Options{})
	var faults []Fault
	for _, name := range units {
		s := r.unitScope(name)
		for _, from := range append(slices.Clone(s.included()), s) {
			faults = append(faults, from.faults(name)...)
		}
	}
	for _, key := range slices.SortedFunc(maps.Keys(r.configs), func(a, b configKey) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.origin, b.origin))
	}) {
		if key.origin != "" {
			s := r.newScope(key.path, path.Dir(key.path), &origin{dir: key.origin})
			faults = slices.Concat(faults, s.faults(""), s.missingDependencies())
		}
	}
	return faults
}

func (s *scope) faults(unit string) (faults []Fault) {
	var visit func(body *hclsyntax.Body, within string)
	visit = func(body *hclsyntax.Body, within string) {
		for _, name := range sortedNames(body.Attributes) {
			if _, err := s.value(body.Attributes[name].Expr); err != nil {
				faults = append(faults, Fault{unit, s.path, body.Attributes[name].SrcRange.Start.Line, within + name, err.Error()})
			}
		}
		for _, block := range body.Blocks {
			if block.Type != "include" { // [Read] lists those
				visit(block.Body, within+hclfile.Key(block.Type, block.Labels...)+" ")
			}
		}
	}
	if s.file != nil {
		visit(s.file.Body, "")
	}
	return faults
}

// missingDependencies is for a file that is only read. Its dependencies are no unit's links, but Terragrunt follows them.
func (s *scope) missingDependencies() (faults []Fault) {
	if s.file == nil {
		return nil
	}
	for _, block := range slices.Concat(s.file.Blocks("dependency"), s.file.Blocks("dependencies")) {
		names, _ := s.texts(hclfile.Attribute(block, "paths")) // faults has what does not evaluate
		if name, err := s.text(hclfile.Attribute(block, "config_path")); err == nil {
			names = append(names, name)
		}
		for _, name := range names {
			dir, isInside := s.unitAt(name)
			isThere := s.repo.exists(path.Join(dir, UnitFile)) || block.Type == "dependencies" && s.repo.exists(dir) // those take any folder
			if isInside && !isThere {
				faults = append(faults, Fault{"", s.path, block.TypeRange.Start.Line, hclfile.Key(block.Type, block.Labels...), "there is no unit in " + dir})
			}
		}
	}
	return faults
}
