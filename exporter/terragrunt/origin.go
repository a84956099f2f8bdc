package terragrunt

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// originKey names a folder or a unit. One path can be both.
type originKey struct {
	dir    string
	isUnit bool
}

func (p *place) key(dir string) originKey { return originKey{dir, p.isUnit} }

func (r *repository) had(key originKey) bool {
	return key.isUnit && r.before.Units.Has(key.dir) || !key.isUnit && r.before.Folders.Has(key.dir)
}

func (p *place) isRelocated() bool { return p.origin != "" && p.origin != p.dir }

// isSwapped reports whether a unit has moved to where another was.
func (p *place) isSwapped() bool { return p.isRelocated() && p.repo.had(p.key(p.dir)) }

// readOriginals reads those of the user's units that the blueprint has, or had when it was imported.
// It knows nothing of any other, which therefore stays as it is.
func (r *repository) readOriginals() {
	imported, _ := record.ReadBlueprint(r.Snapshot) // a damaged record lists nothing
	r.recordedFolders = imported.Folders
	source, _ := project.Within(path.Dir(r.Snapshot.Project.Entry), r.tree.Source)
	r.isImported = func(name string) bool { return imported.Files[path.Join(source, name)] != "" }
	isPlaced := map[originKey]bool{}
	for _, p := range r.places.Values() {
		isPlaced[p.key(p.dir)] = true
	}
	o := tgrepo.Options{Root: r.statedRootFile(), IsDrawn: func(u *tgrepo.Unit) bool { return r.isImported(u.Path) || isPlaced[originKey{u.Dir, true}] }}
	r.before = tgrepo.Read(r.originals, r.originals.Paths(), o)
}

// findOrigins finds what each node was among the user's files, so that a renamed, moved or duplicated one takes them along.
func (r *repository) findOrigins() {
	r.successors = map[originKey]*place{}
	names := r.before.NodeNames()
	importedAs := map[string]string{} // the folder that each node had
	for _, byFolder := range []map[string]string{names.Folders, names.Units} {
		for dir, name := range byFolder {
			importedAs[name] = dir
		}
	}
	maps.Copy(importedAs, r.recordedFolders)
	for _, guess := range []func(*place) string{
		func(p *place) string { return p.originIfSwapped(importedAs[p.node.Name]) },
		func(p *place) string { return p.dir },
		func(p *place) string { return importedAs[p.node.Name] },
		(*place).originOfGuests,
		(*place).originInHost,
		(*place).originAlike,
	} {
		for _, p := range r.places.Values() {
			if p.origin != "" {
				continue
			}
			if key := p.key(guess(p)); r.had(key) && r.successors[key] == nil {
				p.origin, r.successors[key] = key.dir, p
			}
		}
	}
	for _, p := range r.places.Values() {
		original := path.Clean(p.property("copy_of").Literal())
		if p.property("copy_of").IsEmpty() {
			if !p.host.isCopy {
				continue
			}
			original = p.originInHost()
		}
		if p.origin == "" && r.had(p.key(original)) {
			p.origin, p.isCopy = original, true
		}
	}
}

// originIfSwapped finds the unit with which this one has swapped names: each says what the other's file does.
// Two units of one module may have swapped only their values, so this one's node must then be named after the other's folder.
func (p *place) originIfSwapped(namesake string) string {
	if !p.isUnit || !p.repo.had(p.key(p.dir)) || p.resembles(p.dir) {
		return ""
	}
	for _, other := range p.repo.places.Values() {
		if other.isUnit && other.host == p.host && p.resembles(other.dir) && other.resembles(p.dir) &&
			(other.dir == namesake || !other.location().Equal(p.location())) {
			return other.dir
		}
	}
	return ""
}

// location is nil for a unit that states no source.
func (p *place) location() *model.Value {
	if stated := p.property("resource_config").Key("source").Key("location"); !stated.IsEmpty() {
		return stated.Value
	}
	return nil
}

// resembles reports whether the user's unit in a folder has this one's source, variables and plain values.
func (p *place) resembles(dir string) bool {
	had, isAlike := p.variablesIfAlike(dir)
	return isAlike && !slices.ContainsFunc(p.property("resource_config").Get("variables").Entries(), func(f model.Field) bool {
		return f.Value.IsScalar() && !f.Value.Equal(had.Get(f.Name))
	})
}

// variablesIfAlike returns the variables of the user's unit in a folder, and whether it has this one's source and names of variables.
func (p *place) variablesIfAlike(dir string) (*model.Value, bool) {
	unit := p.repo.before.Units.Get(dir)
	if unit == nil || !p.isUnit {
		return nil, false
	}
	file, err := p.repo.before.File(unit.Path)
	if err != nil {
		return nil, false
	}
	source, variables := unit.Settings(file)
	return variables, tgrepo.Location(source, dir).Equal(p.location()) && slices.Equal(variables.Keys(), p.property("resource_config").Get("variables").Keys())
}

func (p *place) originInHost() string {
	if p.host.origin == "" {
		return ""
	}
	return path.Join(p.host.origin, path.Base(p.dir))
}

func (p *place) originOfGuests() string {
	for _, guest := range p.repo.places.Values() {
		if guest.host == p && guest.origin != "" {
			return path.Dir(guest.origin)
		}
	}
	return ""
}

// originAlike finds a unit that is gone from the same folder, and had the same source and the same names of variables.
func (p *place) originAlike() string {
	for _, dir := range p.repo.before.Units.Names() {
		if path.Dir(dir) == p.host.origin && p.repo.successors[p.key(dir)] == nil {
			if _, isAlike := p.variablesIfAlike(dir); isAlike {
				return dir
			}
		}
	}
	return ""
}

// owners returns the folders and units that a path of the user's files lies in or is, the nearest first.
func (r *repository) owners(name string) (keys []originKey) {
	for dir := name; dir != "."; dir = path.Dir(dir) {
		isFolderFile := name == r.before.Folders.Get(dir)
		for _, key := range []originKey{{dir, !isFolderFile}, {dir, isFolderFile}} {
			// What lies in a folder below one that is also a unit goes with the folder.
			if r.had(key) && (!key.isUnit || !r.before.Folders.Has(dir) || dir == name || dir == path.Dir(name)) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// mover returns the folder or unit that a path of the user's files goes with, or nil.
func (r *repository) mover(name string) *place {
	for _, key := range r.owners(name) {
		if p := r.successors[key]; p != nil {
			return p
		}
	}
	return nil
}

// movedTo returns where a path of the user's files is in the export.
func (r *repository) movedTo(name string) string {
	if p := r.mover(name); p != nil {
		return p.dir + strings.TrimPrefix(name, p.origin)
	}
	return name
}

// relocate moves and copies the user's files. Of a node that is gone, only its own file goes.
func (r *repository) relocate() {
	r.files, r.originOf = project.Files{}, map[string]string{}
	isGone, copies := r.goneFiles(), map[originKey][]*place{}
	for _, p := range r.places.Values() {
		switch {
		case p.isRelocated() && p.origin == ".":
			r.Fail(p.property("name"), "the unit at the top has all other files in its folder, so it cannot move; move its files yourself, and import again")
		case p.isCopy:
			copies[p.key(p.origin)] = append(copies[p.key(p.origin)], p)
		case p.isUnit && p.isRelocated():
			r.Ask(render.Item{Node: p.node}, "the unit has moved, and a state that is kept by its path has not; move it with terragrunt backend migrate")
		}
	}
	for _, name := range r.tree.LeftOut() {
		if moved := r.movedTo(name); moved != name {
			r.Ask(render.Item{Node: r.mover(name).node}, "%s does not move with its folder, as an export leaves it out; move it to %s yourself", name, moved)
		}
	}
	put := func(name, original string) {
		if _, isTaken := r.files[name]; isTaken {
			r.Fail(r.top.property("source"), "%s would take the place of %s; choose another name for its folder", original, name)
		}
		r.files[name], r.originOf[name] = r.originals[original], original
		r.tree.SetOrigin(name, original)
	}
	for _, name := range r.originals.Paths() {
		if !isGone[name] {
			put(r.movedTo(name), name)
		}
		if owners := r.owners(name); len(owners) > 0 {
			for _, p := range copies[owners[0]] {
				if copied := p.dir + strings.TrimPrefix(name, p.origin); r.originals[copied] == nil {
					put(copied, name)
				}
			}
		}
	}
}

func (r *repository) goneFiles() map[string]bool {
	isGone, at := map[string]bool{}, render.Item{Value: model.NewNull(), Node: r.top.node}
	for dir, unit := range r.before.Units.All() {
		if r.successors[originKey{dir, true}] != nil {
			continue
		}
		r.Lose(at, "the unit %s is removed; destroy what it has made before you delete it", dir)
		if unit.StackLabel == "" { // else only its block goes
			isGone[unit.Path], isGone[path.Join(dir, tgrepo.LockFile)] = true, true
		}
	}
	for dir, file := range r.before.Folders.All() {
		isGone[file] = r.isImported(file) && r.successors[originKey{dir: dir}] == nil
	}
	return isGone
}
