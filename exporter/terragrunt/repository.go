package terragrunt

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tfmodule"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

const ignoredFiles = ".terragrunt-cache/\n" + stateFolder + "/\n.env\n"

// repository is the export of one Root. It starts from the user's files, of which a drawn repository
// has none, puts them where the nodes say, and splices into each what its node says differently.
type repository struct {
	*export
	tree *render.Tree
	top  *place
	// places has the folders and units by their nodes' names, each after its host.
	places model.Table[*place]

	originals project.Files
	before    *tgrepo.Repository // what the originals say
	files     project.Files      // the export as it stands
	after     *tgrepo.Repository // what it says, once the files are in their places
	// originOf has the path among the originals of each file that stems from one.
	originOf map[string]string
	// successors has the folder and the unit that each folder of the originals has become.
	successors map[originKey]*place
	modules    map[string]tfmodule.Module
	isImported func(name string) bool
	// recordedFolders is [record.Blueprint.Folders].
	recordedFolders map[string]string
	written         map[string]bool
}

func (e *export) exportRepository(root *model.Node, into string) *repository {
	r := &repository{export: e, tree: e.NewTree(render.Properties(root).Key("source"), into), modules: map[string]tfmodule.Module{}, written: map[string]bool{}}
	r.originals = r.tree.Originals()
	r.findPlaces(root)
	r.readOriginals()
	r.findOrigins()
	r.relocate()
	r.nameFiles()
	r.writeRoot()
	var units []*model.Node
	for _, p := range r.places.Values() {
		if !p.isUnit {
			p.writeFolder()
		}
	}
	if r.after = r.before; slices.ContainsFunc(r.places.Values(), (*place).isRelocated) {
		r.after = tgrepo.Read(r.files, r.files.Paths(), tgrepo.Options{Root: r.top.file})
	}
	r.placeStackUnits()
	for _, p := range r.places.Values() {
		if p.isUnit {
			p.writeUnit()
			units = append(units, p.node)
		}
	}
	r.checkOrder(units)
	r.reportNewFaults()
	r.finish()
	return r
}

// finish adds the files that no node stands for.
func (r *repository) finish() {
	if r.tree.Source == "" {
		r.files[".gitignore"] = []byte(ignoredFiles)
	}
	for line := range bytes.Lines(r.EnvExample()) {
		if old := r.files[exampleFile]; !bytes.Contains(append([]byte("\n"), old...), append([]byte("\n"), bytes.TrimSpace(line)...)) {
			if len(old) > 0 && !bytes.HasSuffix(old, []byte("\n")) {
				line = append([]byte("\n"), line...)
			}
			r.files[exampleFile] = slices.Concat(old, line)
		}
	}
	for name, source := range r.sources.All() {
		for _, p := range r.places.Values() {
			if _, overlaps := project.Within(name, p.dir); overlaps {
				r.Fail(render.Item{Node: p.node}, "its folder would lie in the copy of the source %s; give it another name", name)
			}
		}
		for _, file := range source.files {
			r.tree.Copy(project.File(file))
		}
	}
	for _, name := range r.files.Paths() {
		if _, isOld := r.originals[name]; !r.written[name] && (!isOld || !bytes.Equal(r.files[name], r.originals[name])) {
			r.tree.Write(name, r.files[name])
		}
	}
	for name := range r.originals {
		if _, stays := r.files[name]; !stays {
			r.tree.Remove(name)
		}
	}
	r.tree.Finish()
}

// edit lets change splice into the node's file, or into an empty one, and adds the result to the export.
// A file that does not parse stays as it is, which is a fault only if the node says something for it.
func (p *place) edit(change func(file *hclfile.File)) {
	r := p.repo
	data, existed := r.files[p.file]
	p.onlyAdds = r.originOf[p.file] != "" && !r.isImported(r.originOf[p.file])
	file, err := hclfile.Parse(p.file, data)
	if err != nil {
		if p.saysAnything() {
			r.Fail(render.Item{Node: p.node}, "%s does not parse at %v Correct the file, and import again", p.file, err)
		}
	} else {
		change(file)
		if data, err = file.Bytes(); err != nil {
			r.Fail(render.Item{Node: p.node}, "%s: %v", p.file, err)
		}
	}
	if !existed && len(data) == 0 && !p.isUnit {
		return
	}
	r.files[p.file], r.written[p.file] = data, true
	r.Result.Mark(p.node.Name, r.tree.Write(p.file, data), 0, len(data))
}

func (p *place) saysAnything() bool {
	return len(p.node.Links) > 1 || slices.ContainsFunc(p.node.Assigned.Keys(), func(key string) bool {
		return !slices.Contains([]string{"name", "source", "file", "copy_of", "mock_outputs"}, key)
	})
}

// over returns the map that the node states, laid over the one that its file has if it [place.onlyAdds].
func (p *place) over(have, stated *model.Value) *model.Value {
	if _, isExpression := hclfile.ExpressionText(stated); !p.onlyAdds || isExpression || have == nil {
		return stated
	}
	return have.Overlay(stated)
}

// setRest makes the further items of a file those of the node's hcl. Others is what the file has of them.
// It leaves a unit's dependency blocks that the node lacks but the file reads, and returns their labels.
func (p *place) setRest(file *hclfile.File, others model.Table[string], stated ...string) (unwanted []string) {
	var wanted model.Table[string]
	it := p.repo.Known(render.Properties(p.node).Key("hcl"))
	blocks, err := hclfile.Parse("hcl", []byte(it.Literal()+"\n"))
	if err != nil {
		p.repo.Fail(it, "the text does not parse at %v", err)
		return nil
	}
	for key, text := range blocks.Items().All() {
		if repeated := key + hclfile.Repeated; !others.Has(key) && others.Has(repeated) {
			key = repeated // the first item of that key is one that the node says otherwise
		}
		if slices.Contains(stated, key) {
			p.repo.Fail(it, "%s has a property of its own; move it there", key)
		} else {
			wanted.Set(key, text)
		}
	}
	labels := map[string]string{}
	for _, block := range file.Blocks("dependency") {
		labels[hclfile.Key("dependency", block.Labels...)] = strings.Join(block.Labels, " ")
	}
	for _, key := range slices.Backward(others.Names()) {
		switch {
		case wanted.Has(key) || p.onlyAdds:
		case p.isUnit && labels[key] != "" && reads(file, labels[key]):
			unwanted = append(unwanted, labels[key])
		case key == "terraform" && p.isUnit && tgrepo.Source(file) != nil:
			file.KeepOnly("source", key)
		default:
			file.SetItem(key, "")
		}
	}
	for key, text := range wanted.All() {
		if text != others.Get(key) {
			file.SetItem(key, text)
		}
	}
	return unwanted
}

// module reads a module that is among the user's files.
func (p *place) module(dir string) tfmodule.Module {
	if _, isRead := p.repo.modules[dir]; !isRead {
		p.repo.modules[dir], _ = tfmodule.Read(p.repo.files, dir) // one that is not there declares nothing
	}
	return p.repo.modules[dir]
}

// inSource returns where a path of the project is in the export, if it lies among the user's files. The place may be nil.
func (p *place) inSource(origin string) (string, bool) {
	if p == nil || p.repo.tree.Source == "" {
		return "", false
	}
	name, isInside := project.Within(p.repo.tree.Source, origin)
	return name, isInside
}

// pathTo returns the expression by which a file in a folder names another file.
func (r *repository) pathTo(dir, file string) string {
	for above := dir; above != "."; {
		above = path.Dir(above)
		nearest := path.Join(above, path.Base(file))
		if nearest == file {
			return "find_in_parent_folders(" + quoted(path.Base(file)) + ")"
		}
		if _, exists := r.files[nearest]; exists {
			break
		}
	}
	return `"${get_terragrunt_dir()}/` + strings.TrimPrefix(quoted(tgrepo.Relative(dir, file)), `"`)
}

func quoted(text string) string { return hclfile.Render(model.NewString(text)) }
