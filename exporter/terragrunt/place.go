package terragrunt

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/drawn"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// place is the root, a folder or a unit, with where it goes.
type place struct {
	repo   *repository
	node   *model.Node
	host   *place // nil for the root
	isUnit bool
	dir    string
	file   string // the path of the file that the node stands for

	// origin is the folder of the user's files that it comes from, or "" if it is new.
	origin string
	isCopy bool
	// onlyAdds is set if the file is the user's but was never imported. What the node leaves unsaid then stays in it.
	onlyAdds bool
	// hadInputs reports that a folder's file had inputs before, which the units below then get in the user's own way.
	hadInputs bool
	// rootFile is the root's file that a unit includes, or "". In the user's repository it need not be the Root node's.
	rootFile string
	// block is set for a unit that a stack file describes.
	block *stackBlock
	// labels has the label of a unit's dependency block for each unit that it waits for.
	labels map[*model.Node]string
}

func isPlaced(node *model.Node) bool {
	return render.IsA(node, catalog.TerragruntFolder) || render.IsA(node, catalog.TerragruntUnit)
}

func (p *place) scope() scope {
	return scope{export: p.repo.export, reads: &model.Table[*mock]{}, place: p}
}

func (p *place) property(name string) render.Item { return render.Properties(p.node).Key(name) }

// folders returns the folders around a place, the nearest first.
func (p *place) folders() (folders []*place) {
	for host := p.host; host != nil && host.host != nil; host = host.host {
		if !host.isUnit {
			folders = append(folders, host)
		}
	}
	return folders
}

// findPlaces gives each folder and unit of a root its path.
func (r *repository) findPlaces(root *model.Node) {
	r.top = &place{repo: r, node: root, dir: ".", origin: "."}
	taken := map[originKey]*place{}
	for _, node := range r.Snapshot.Nodes.Values() {
		if !isPlaced(node) || drawn.RootOf(node) != root {
			continue
		}
		chain := append([]*model.Node{node}, node.Hosts()...)
		host := r.top
		for _, member := range slices.Backward(chain[:slices.Index(chain, root)]) {
			if !isPlaced(member) {
				continue
			}
			if !r.places.Has(member.Name) {
				r.places.Set(member.Name, r.newPlace(member, host, taken))
			}
			host = r.places.Get(member.Name)
		}
	}
}

func (r *repository) newPlace(node *model.Node, host *place, taken map[originKey]*place) *place {
	p := &place{repo: r, node: node, host: host, isUnit: render.IsA(node, catalog.TerragruntUnit)}
	stated := r.Known(p.property("name"))
	name := cmp.Or(stated.Literal(), node.Name)
	if !render.IsFileName(name) && (name != "." || !p.isUnit) {
		r.Fail(stated, "%q cannot be the name of a folder; give a name without slashes", name)
		name = "_"
	}
	p.dir = path.Join(host.dir, name)
	if other := taken[p.key(p.dir)]; other != nil {
		r.Fail(stated, "%s has the folder %s too; give one of them another name", other.node.Name, p.dir)
	}
	taken[p.key(p.dir)] = p
	return p
}

func (r *repository) statedRootFile() string {
	if stated := r.Known(r.top.property("file")); project.IsSafePath(stated.Literal()) {
		return stated.Text
	} else if !stated.IsEmpty() {
		r.Fail(stated, "%s is no path within the repository; give one such as root.hcl", stated.Value)
	}
	return rootFile
}

// nameFiles says which file each node stands for.
func (r *repository) nameFiles() {
	r.top.file = r.movedTo(cmp.Or(r.before.Root, r.statedRootFile()))
	depth := 0
	for _, p := range r.places.Values() {
		if !p.isUnit {
			depth = max(depth, len(p.folders())+1)
		}
	}
	for _, p := range r.places.Values() {
		if p.isUnit {
			p.file = path.Join(p.dir, unitFile)
			continue
		}
		stated := r.Known(p.property("file"))
		name := stated.Literal()
		switch {
		case name == "":
			name = p.customaryFile(depth)
		case !render.IsFileName(name) || path.Ext(name) != ".hcl" || name == unitFile || name == tgrepo.StackFile || path.Join(p.dir, name) == r.top.file:
			r.Fail(stated, "%q cannot hold a folder's values; give a name such as env.hcl", name)
			name = p.customaryFile(depth)
		}
		p.file = path.Join(p.dir, name)
	}
}

// customaryFile names a folder's file as it is named already, or as its neighbours' are, or else by its level among all.
// A name that is in use at another level will not do, since find_in_parent_folders would find the wrong file.
func (p *place) customaryFile(levels int) string {
	r, level := p.repo, len(p.folders())
	if own := r.before.Folders.Get(p.origin); own != "" {
		return path.Base(own)
	}
	isInUse := map[string]bool{}
	for dir, file := range r.before.Folders.All() {
		if file != "" && path.Dir(dir) == p.host.origin && r.files[path.Join(p.dir, path.Base(file))] == nil {
			return path.Base(file)
		}
		isInUse[path.Base(file)] = true
	}
	names := tgrepo.FolderFiles
	if levels < len(names) {
		names = []string{"env.hcl", "region.hcl"}
	}
	if level < len(names) && !isInUse[names[level]] {
		return names[level]
	}
	return fmt.Sprintf("level%d.hcl", level+1)
}
