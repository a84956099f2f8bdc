package tgrepo

import (
	"fmt"
	"path"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/hclfile"
)

const keptHint = "it is kept as written; if it names something of this repository, import the repository's top folder or write the path plainly"

// statement is an expression with the scope of its file.
type statement struct {
	*scope
	expr hclsyntax.Expression
}

// readDependencies merges the blocks of a unit's files as Terragrunt does: by label, the later file winning.
// Unless the merge is deep, the unit still waits for the target of a block that is replaced.
func (r *Repository) readDependencies(unit *Unit, merged []*scope) {
	var paths model.Table[statement]
	isDisabled := map[string]bool{}
	for _, s := range merged {
		for _, block := range s.file.Blocks("dependency") {
			if expr := hclfile.Attribute(block, "config_path"); expr != nil && len(block.Labels) == 1 {
				if replaced := paths.Get(label(block)); replaced.scope != nil && replaced.strategy() != "deep" {
					text, err := replaced.text(replaced.expr)
					r.addDependency(unit, "", replaced, text, err)
				}
				paths.Set(label(block), statement{s, expr})
			}
			if expr := hclfile.Attribute(block, "enabled"); expr != nil {
				enabled, _ := s.value(expr)
				isDisabled[label(block)] = enabled.RawEquals(cty.False)
			}
		}
	}
	for name, stated := range paths.All() {
		if isDisabled[name] {
			unit.Dependencies = append(unit.Dependencies, Dependency{Label: name, Path: stated.path})
			continue
		}
		text, err := stated.text(stated.expr)
		r.addDependency(unit, name, stated, text, err)
	}
	for _, s := range merged {
		switch expr := hclfile.Attribute(s.file.Block("dependencies"), "paths").(type) {
		case nil:
		case *hclsyntax.TupleConsExpr:
			for _, item := range expr.Exprs {
				text, err := s.text(item)
				r.addDependency(unit, "", statement{s, item}, text, err)
			}
		default:
			texts, err := s.texts(expr)
			if err != nil {
				texts = []string{""}
			}
			for _, text := range texts {
				r.addDependency(unit, "", statement{s, expr}, text, err)
			}
		}
	}
}

func (r *Repository) addDependency(unit *Unit, name string, stated statement, text string, err error) {
	d := Dependency{Label: name, Written: stated.file.Value(stated.expr), Path: stated.path, span: stated.file.Span(stated.expr.Range())}
	dir, isInside := stated.unitAt(text)
	switch {
	case err != nil:
		r.warn(codeKept, d.span, "the dependency is not drawn: "+err.Error(), keptHint)
	case !isInside:
		r.warn(codeKept, d.span, "the dependency is not drawn: it lies outside the imported folder", keptHint)
	case !r.Units.Has(dir):
		d.Missing = dir
		r.warn(codeKept, d.span, fmt.Sprintf("the dependency is not drawn: there is no unit in %s", dir), keptHint)
	default:
		d.Target = dir
	}
	unit.Dependencies = append(unit.Dependencies, d)
}

// unitAt is [scope.inside] for the path of a dependency, which may name the unit's folder or its file.
func (s *scope) unitAt(name string) (string, bool) {
	dir, isInside := s.inside(name)
	if path.Base(dir) == UnitFile {
		dir = path.Dir(dir)
	}
	return dir, isInside
}

// dropCycles leaves undrawn each dependency that closes a cycle, since a blueprint can have none.
func (r *Repository) dropCycles() {
	isOpen, isDone := map[string]bool{}, map[string]bool{}
	var visit func(unit *Unit)
	visit = func(unit *Unit) {
		if isDone[unit.Dir] {
			return
		}
		isOpen[unit.Dir], isDone[unit.Dir] = true, true
		for i, d := range unit.Dependencies {
			if isOpen[d.Target] {
				r.warn(codeKept, d.span, fmt.Sprintf("the dependency is not drawn: %s and %s wait for each other", unit.Dir, d.Target),
					"Terragrunt refuses that too; remove one dependency of the cycle")
				unit.Dependencies[i].Target = ""
			} else if d.Target != "" {
				visit(r.Units.Get(d.Target))
			}
		}
		isOpen[unit.Dir] = false
	}
	for _, unit := range r.Units.Values() {
		visit(unit)
	}
}

// Targets returns the folders of the units that a unit is linked to, each once.
func (u *Unit) Targets() []string {
	var targets []string
	for _, d := range u.Dependencies {
		if d.Target != "" && !slices.Contains(targets, d.Target) {
			targets = append(targets, d.Target)
		}
	}
	return targets
}

// LabelOf returns the label of the first dependency block that leads to a folder, or "".
func (u *Unit) LabelOf(target string) string {
	for _, d := range u.Dependencies {
		if d.Target == target && d.Label != "" {
			return d.Label
		}
	}
	return ""
}
