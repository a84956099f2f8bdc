package terragrunt

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/hcltext"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// waits is what a unit waits for, set against what its files say.
type waits struct {
	unit    *place
	targets []*place
	// matches has the target of each of the old unit's dependencies, or nil where it has none any more.
	matches []*place
	// isStated holds the targets that a block or a path leads to already.
	isStated map[*place]bool
}

// withTarget adds a place to the units that this one waits for, if it is another unit.
func (p *place) withTarget(targets []*place, target *place) []*place {
	if target == nil || !target.isUnit || target == p || slices.Contains(targets, target) {
		return targets
	}
	return append(targets, target)
}

// linked returns the units that a unit or a folder around it is linked to, also through other kinds of node.
// A folder stands for all its units.
func (p *place) linked() (targets []*place) {
	r := p.repo
	seen := map[*model.Node]bool{}
	var follow func(node *model.Node)
	follow = func(node *model.Node) {
		for _, link := range node.Links {
			if link.Target == nil || link.Hosting || seen[link.Target] {
				continue
			}
			seen[link.Target] = true
			switch target := r.places.Get(link.Target.Name); {
			case target == nil:
				follow(link.Target)
			case target.isUnit:
				targets = p.withTarget(targets, target)
			default:
				for _, inner := range r.places.Values() {
					if slices.Contains(inner.folders(), target) {
						targets = p.withTarget(targets, inner)
					}
				}
			}
		}
	}
	for _, from := range append([]*place{p}, p.folders()...) {
		follow(from.node)
	}
	return targets
}

// related returns the units that a unit waits for: those that it is linked to, and those whose outputs it reads.
func (p *place) related() []*place {
	r, targets := p.repo, p.linked()
	p.property("resource_config").Calls(func(call *model.Value) {
		p.scope().Resolve(render.Item{Value: call, Node: p.node}).Calls(func(call *model.Value) {
			if read, isOutput := r.StackOutput(render.Item{Value: call}); isOutput {
				targets = p.withTarget(targets, r.places.Get(read.Stack.Name))
			}
		})
	})
	return targets
}

// matchDependencies finds what the file says already of each unit that this one waits for, and gives each a label.
func (p *place) matchDependencies(file *hclfile.File) *waits {
	w := &waits{unit: p, targets: p.related(), isStated: map[*place]bool{}}
	p.labels = map[*model.Node]string{}
	isTaken := map[string]bool{}
	state := func(target *place, label string) {
		if isTaken[label] = true; target != nil {
			w.isStated[target] = true
			if p.labels[target.node] == "" {
				p.labels[target.node] = label
			}
		}
	}
	for _, d := range p.oldUnit().Dependencies {
		var match *place
		if d.Target != "" {
			match = w.find(func(target *place) bool {
				return target.dir == p.leadsTo(d) && target.isRelocated() == p.isRelocated() && !target.isSwapped()
			})
		}
		if d.Target != "" && match == nil {
			match = w.find(func(target *place) bool { return target.origin == d.Target })
		}
		w.matches = append(w.matches, match)
		state(match, d.Label)
	}
	for _, block := range file.Blocks("dependency") { // also those of the node's hcl
		dir := path.Join(p.dir, file.Value(hclfile.Attribute(block, "config_path")).Literal())
		if label := strings.Join(block.Labels, " "); !isTaken[label] {
			state(w.find(func(target *place) bool { return target.dir == dir }), label)
		}
	}
	for i, d := range p.oldUnit().Dependencies {
		if d.Missing != "" && d.Path != p.oldUnit().Path {
			w.matches[i] = w.movedFrom(d.Missing)
			state(w.matches[i], d.Label)
		}
	}
	for _, target := range w.targets {
		p.repo.waits[p.node] = append(p.repo.waits[p.node], target.node)
		if p.labels[target.node] == "" {
			p.labels[target.node] = freeLabel(target, isTaken)
		}
	}
	return w
}

func (w *waits) find(matches func(*place) bool) *place {
	if i := slices.IndexFunc(w.targets, matches); i >= 0 {
		return w.targets[i]
	}
	return nil
}

// movedFrom returns the target that an earlier export has moved away from a folder which a shared file still names, or nil.
// Nothing else leads to it, and its node is named after that folder, or it lies beside it.
func (w *waits) movedFrom(dir string) *place {
	return cmp.Or(
		w.find(func(target *place) bool {
			return !w.isStated[target] && strings.HasSuffix("-"+target.node.Name, "-"+path.Base(dir))
		}),
		w.find(func(target *place) bool { return !w.isStated[target] && path.Dir(target.dir) == path.Dir(dir) }),
	)
}

// leadsTo returns the unit that one of the old dependencies names now that the files are in their places, or "".
func (p *place) leadsTo(d tgrepo.Dependency) string {
	unit := p.repo.after.Units.Get(p.dir)
	if unit == nil {
		return ""
	}
	found := ""
	for _, now := range unit.Dependencies {
		// The paths of one expression are written alike, so one that has not changed counts first.
		if now.Label == d.Label && now.Written.Equal(d.Written) && found != d.Target {
			found = now.Target
		}
	}
	return found
}

// freeLabel prefers the name of the target's folder, which stays when an environment is duplicated.
func freeLabel(target *place, isTaken map[string]bool) string {
	label := path.Base(target.dir)
	if isTaken[label] || !hcltext.IsIdentifier(label) {
		label = target.node.Name
	}
	for n := 2; isTaken[label]; n++ {
		label = target.node.Name + "_" + strconv.Itoa(n)
	}
	isTaken[label] = true
	return label
}

// labelled returns the unit that has a label in this one's file, or nil.
func (p *place) labelled(label string) *place {
	for node, own := range p.labels {
		if own == label {
			return p.repo.places.Get(node.Name)
		}
	}
	return nil
}

// write makes the file's dependency blocks and paths those of the targets. It comes after the values, which say what is read.
func (w *waits) write(s scope, file, original *hclfile.File) {
	p := w.unit
	w.noteOtherReads(s, file, original)
	paths := w.updateOld(file)
	for _, target := range w.targets {
		label, way := p.labels[target.node], model.NewString(tgrepo.Relative(p.dir, target.dir))
		isInherited := slices.ContainsFunc(p.oldUnit().Dependencies, func(d tgrepo.Dependency) bool { return d.Label == label })
		switch isRead := s.reads.Has(target.node.Name); {
		case isRead && file.Block("dependency", label) == nil && !isInherited:
			file.SetItem(hclfile.Key("dependency", label), s.dependencyBlock(label, way, target))
		case isRead:
			s.updateMocks(file, original, target)
		case !w.isStated[target] && !slices.ContainsFunc(paths, way.Equal):
			paths = append(paths, way)
		}
	}
	w.setPaths(file, paths)
}

// noteOtherReads notes the outputs that longer expressions read, and refuses a new read of a unit that is not linked.
func (w *waits) noteOtherReads(s scope, file, original *hclfile.File) {
	for _, steps := range file.References("dependency") {
		target := w.unit.labelled(steps[0])
		switch {
		case target != nil && len(steps) > 2:
			s.noteRead(render.StackOutput{Stack: target.node, Name: steps[2]}, nil)
		case target != nil && !s.reads.Has(target.node.Name):
			s.reads.Set(target.node.Name, &mock{})
		case target == nil && file.Block("dependency", steps[0]) == nil && !reads(original, steps[:1]...) &&
			!slices.ContainsFunc(w.unit.oldUnit().Dependencies, func(d tgrepo.Dependency) bool { return d.Label == steps[0] }):
			s.Fail(render.Item{Node: w.unit.node}, "an expression reads dependency.%s; link the unit to one whose folder has that name", steps[0])
		}
	}
}

// reads reports whether a file has an expression that starts with dependency and some steps.
func reads(file *hclfile.File, steps ...string) bool {
	return slices.ContainsFunc(file.References("dependency"), func(read []string) bool {
		return len(read) >= len(steps) && slices.Equal(read[:len(steps)], steps)
	})
}

// updateOld removes the dependencies that have no link any more, and corrects those whose ends have moved.
// It returns the items that the paths of the dependencies block are to have.
func (w *waits) updateOld(file *hclfile.File) []*model.Value {
	p, old, at := w.unit, w.unit.oldUnit(), render.Item{Node: w.unit.node}
	paths, linked := slices.Clone(writtenPaths(file).Elements()), p.linked()
	for i, d := range old.Dependencies {
		target := w.matches[i]
		if target != nil && !slices.Contains(linked, target) {
			p.repo.Result.Report(output.Harmless, p.node.Name, "", "its dependency on %s has no link, but stays as a variable reads its outputs", target.dir)
		}
		if target == nil && (d.Target == "" || p.onlyAdds) || target != nil && target.dir == p.leadsTo(d) {
			continue
		}
		var way *model.Value
		if target != nil {
			way = p.wayLike(file, d, target.dir)
		}
		switch item := slices.IndexFunc(paths, d.Written.Equal); {
		case d.Path != old.Path:
			p.repo.Ask(at, "its dependency on %s is stated in %s, which other units may share; change it there", cmp.Or(d.Target, d.Missing), d.Path)
		case d.Label != "" && way == nil && reads(file, d.Label):
			p.repo.Ask(at, "its dependency on %s stays, as an expression reads dependency.%s; remove that too", d.Target, d.Label)
		case d.Label != "" && way == nil:
			file.SetAttributes(nil, "dependency", d.Label)
		case d.Label != "":
			file.SetAttribute("config_path", way, "dependency", d.Label)
		case item < 0 && file.Block("dependencies") != nil:
			p.repo.Ask(at, "its dependency on %s is among paths that are computed; change them in %s", d.Target, p.file)
		case item >= 0:
			paths[item] = way
		}
	}
	return slices.DeleteFunc(paths, func(item *model.Value) bool { return item == nil })
}

// removeUnread removes the dependency blocks of some labels, but for those that an expression needs.
func (p *place) removeUnread(file *hclfile.File, labels []string) {
	for _, label := range labels {
		if reads(file, label) {
			p.repo.Ask(render.Item{Node: p.node}, "a dependency stays, as an expression reads dependency.%s; remove that too", label)
		} else {
			file.SetAttributes(nil, "dependency", label)
		}
	}
}

func writtenPaths(file *hclfile.File) *model.Value {
	return file.Value(hclfile.Attribute(file.Block("dependencies"), "paths"))
}

func (w *waits) setPaths(file *hclfile.File, paths []*model.Value) {
	have, want := writtenPaths(file), model.NewList(paths...)
	_, isComputed := hclfile.ExpressionText(have)
	switch {
	case len(paths) == 0 && len(have.Elements()) == 0:
	case isComputed:
		file.SetAttribute("paths", hclfile.Expression("concat("+hclfile.Render(have)+", "+hclfile.Render(want)+")"), "dependencies")
	case len(paths) == 0:
		file.SetAttribute("paths", nil, "dependencies")
	default:
		file.SetAttribute("paths", want, "dependencies")
	}
}

func (s scope) dependencyBlock(label string, way *model.Value, target *place) string {
	var block hcltext.Body
	block.Set("config_path", hcltext.String(way.Text))
	mocks, read := model.NewMap(), s.reads.Get(target.node.Name).keys
	for name, m := range read.All() {
		mocks = mocks.With(name, s.mockOf(target, name, m))
	}
	if read.Len() == 0 { // all outputs are read at once
		mocks = mocks.Overlay(target.scope().mapOf(target.property("mock_outputs"), false))
	}
	block.Gap().Set("mock_outputs", hcltext.Code(hclfile.Render(mocks))).Set("mock_outputs_allowed_terraform_commands", words(mockedCommands...))
	return strings.TrimSpace(new(hcltext.Body).Block("dependency", &block, label).String())
}

// updateMocks adds a mock for each output that is newly read, and writes those that the target states.
// A block that has no mocks gets none: whether they may be applied is for the user's file to say.
func (s scope) updateMocks(file, original *hclfile.File, target *place) {
	label := s.place.labels[target.node]
	mocks := file.Value(hclfile.Attribute(file.Block("dependency", label), "mock_outputs"))
	if _, isExpression := hclfile.ExpressionText(mocks); isExpression || !mocks.Is(model.Map) {
		return
	}
	for name, m := range s.reads.Get(target.node.Name).keys.All() {
		if target.property("mock_outputs").Get(name) != nil || mocks.Get(name) == nil && !reads(original, label, "outputs", name) {
			mocks = mocks.With(name, s.mockOf(target, name, m))
		}
	}
	file.SetAttribute("mock_outputs", mocks, "dependency", label)
}

// mockOf returns the stand-in for an output: the target's own, unless the reader's type has another shape.
func (s scope) mockOf(target *place, name string, m *mock) *model.Value {
	stated := target.property("mock_outputs").Key(name)
	if stated.Value != nil && m.takes(s.Resolve(stated).Value) {
		return target.scope().value(stated, nil)
	}
	if !m.isShaped() {
		s.Ask(stated, "%s reads this output, and its type is not known; give an example here, or a plan before the first apply gets a string", s.place.node.Name)
	}
	return hclfile.Literal(m.expr().Source())
}
