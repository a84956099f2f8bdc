package terragrunt

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// rootLabels returns the labels of the block by which a unit's file includes the root's.
func (p *place) rootLabels(file *hclfile.File) ([]string, bool) {
	labels := []string{"root"}
	if include := p.repo.before.RootInclude(p.oldUnit()); include != nil {
		labels = include.Labels
	}
	return labels, p.isUnit && file.Block("include", labels...) != nil
}

// includeRoot includes in a new unit the root's file that the units nearest to it have, in the way that they do.
// It returns that file.
func (p *place) includeRoot(file *hclfile.File) string {
	r, name, attributes := p.repo, p.repo.top.file, model.NewMap()
	if neighbours := p.neighbours(); len(neighbours) > 0 {
		alike := p.withUsualRoot(neighbours)
		if len(alike) == 0 {
			if len(file.Blocks("include")) == 0 {
				r.Ask(p.property("hcl"), "the units nearest to it include no root file that lies above it; add the include blocks that it needs")
			}
			p.nameSharedIncludes(file, neighbours, "")
			return ""
		}
		include := r.after.RootInclude(alike[0])
		theirs, _ := r.after.File(alike[0].Path) // it parses, as it has an include
		name, attributes = include.Path, theirs.Attributes(theirs.Block("include", include.Labels...))
		p.nameSharedIncludes(file, alike, name)
	}
	if _, exists := r.files[name]; !exists || file.Block("include", "root") != nil {
		return name
	}
	if way := attributes.Get("path"); way == nil || r.after.Follow(p.dir, file, way) != name {
		attributes = attributes.With("path", hclfile.Expression(r.pathTo(p.dir, name)))
	}
	file.SetAttributes(attributes, "include", "root")
	return name
}

// neighbours returns the user's units that include something, from the nearest folder that has some.
func (p *place) neighbours() (units []*tgrepo.Unit) {
	for dir := p.dir; dir != "." && len(units) == 0; {
		dir = path.Dir(dir)
		for _, unit := range p.repo.after.Units.Values() {
			if _, isNear := project.Within(dir, unit.Dir); isNear && len(unit.Includes) > 0 {
				units = append(units, unit)
			}
		}
	}
	return units
}

// withUsualRoot returns those of some units that have the commonest root's file above this one.
// Any other would keep its state in another account's place, or under a key that starts with "..".
func (p *place) withUsualRoot(units []*tgrepo.Unit) (most []*tgrepo.Unit) {
	var byRoot model.Table[[]*tgrepo.Unit]
	for _, unit := range units {
		if root := p.repo.after.RootInclude(unit); root != nil && tgrepo.IsAbove(root.Path, p.dir) {
			byRoot.Set(root.Path, append(byRoot.Get(root.Path), unit))
		}
	}
	for _, users := range byRoot.Values() {
		if len(users) > len(most) {
			most = users
		}
	}
	return most
}

// nameSharedIncludes names the other files that all of a new unit's neighbours include, such as one for the provider.
// It does not write them: the node's hcl stands for such blocks, so the next export would remove them again.
func (p *place) nameSharedIncludes(file *hclfile.File, neighbours []*tgrepo.Unit, root string) {
	r := p.repo
	for _, include := range neighbours[0].Includes {
		lacks := func(unit *tgrepo.Unit) bool {
			return !slices.ContainsFunc(unit.Includes, func(other tgrepo.Include) bool { return other.Path == include.Path })
		}
		isShared := (len(neighbours) > 1 || tgrepo.IsAbove(include.Path, p.dir)) && !slices.ContainsFunc(neighbours, lacks)
		isWritten := include.Path == root || file.Block("include", include.Labels...) != nil ||
			slices.ContainsFunc(p.folders(), func(folder *place) bool { return folder.file == include.Path && folder.hasInputs() })
		if isShared && !isWritten {
			r.Ask(p.property("hcl"), "the units beside it also include %s; if it needs that, add %s { path = %s }",
				include.Path, hclfile.Key("include", include.Labels...), r.pathTo(p.dir, include.Path))
		}
	}
}

func (p *place) hasInputs() bool {
	return len(p.property("inputs").Entries())+len(p.property("inputs").Args()) > 0
}

// addIncludes includes a root's file in a new unit, and in any unit that of each folder whose inputs it does not get yet.
// A unit that one more include would break merges those inputs into its own instead.
func (p *place) addIncludes(file *hclfile.File) {
	r, old := p.repo, p.oldUnit()
	if p.origin == "" {
		p.rootFile = p.includeRoot(file)
	} else if include := r.before.RootInclude(old); include != nil {
		p.rootFile = r.movedTo(include.Path)
	}
	mustMerge := p.origin != "" && tgrepo.BreaksWithAnotherInclude(file)
	var outerInputs []string
	for _, folder := range slices.Backward(p.folders()) {
		label, way := p.includeLabel(folder), r.pathTo(p.dir, folder.file)
		inputs := inputsAt(way)
		switch {
		case !p.lacksInputsOf(folder, label) || file.Block("include", label) != nil:
		case mustMerge && !folder.hadInputs:
			file.MergeUnder("inputs", inputs, outerInputs)
		default:
			file.SetAttribute("path", hclfile.Expression(way), "include", label)
		}
		outerInputs = append(outerInputs, inputs)
	}
}

// inputsAt returns the expression by which a unit merges the inputs of a folder's file into its own.
func inputsAt(way string) string { return "read_terragrunt_config(" + way + ").inputs" }

// reportLostMerges names the folders whose inputs a unit's file merged in, until an expression replaced all its inputs.
func (p *place) reportLostMerges(file, before *hclfile.File) {
	was, now := before.Items().Get("inputs"), file.Items().Get("inputs")
	for _, folder := range p.folders() {
		if inputs := inputsAt(p.repo.pathTo(p.dir, folder.file)); folder.hasInputs() && strings.Contains(was, inputs) && !strings.Contains(now, inputs) {
			p.repo.Ask(p.property("resource_config").Key("variables"), "the expression is all of the unit's inputs, so it lacks those of %s; write it as merge(%s, …)", folder.node.Name, inputs)
		}
	}
}

// includeLabel names the include of a folder's file after that file, or after the node if another folder's file has the same name.
func (p *place) includeLabel(folder *place) string {
	if slices.ContainsFunc(p.folders(), func(other *place) bool { return other != folder && path.Base(other.file) == path.Base(folder.file) }) {
		return folder.node.Name
	}
	return strings.TrimSuffix(path.Base(folder.file), ".hcl")
}

// lacksInputsOf reports whether it is for the export to bring a folder's inputs to a unit.
// It is not if the user's files do that in a way of their own, such as an include with another label.
func (p *place) lacksInputsOf(folder *place, label string) bool {
	if _, exists := p.repo.files[folder.file]; !exists || !folder.hasInputs() || folder.file == p.rootFile {
		return false
	}
	for _, include := range p.oldUnit().Includes {
		if include.Path == path.Join(folder.origin, path.Base(folder.file)) {
			return slices.Equal(include.Labels, []string{label})
		}
	}
	return p.origin == "" || !folder.hadInputs
}

// exposeRoot lets the expressions that are new in a file read include.root.
func (p *place) exposeRoot(file, original *hclfile.File) {
	labels, isIncluded := p.rootLabels(file)
	readsRoot := func(steps []string) bool { return len(labels) == 0 || steps[0] == labels[0] }
	if isIncluded && slices.ContainsFunc(file.References("include"), readsRoot) && !slices.ContainsFunc(original.References("include"), readsRoot) {
		file.SetAttribute("expose", model.NewBool(true), "include", labels...)
	}
}
