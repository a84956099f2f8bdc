// Package terragrunt finds the nodes that stand for a Terragrunt repository.
package terragrunt

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/importer/internal/found"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

type reading struct {
	*tgrepo.Repository
	names  tgrepo.Names
	result found.Result
}

// Read is a [found.Reader]. It gives a Root, a Folder for each folder on the way to a unit, and a Unit for each unit.
func Read(folder fs.FS, paths []string) found.Result {
	r := reading{Repository: tgrepo.Read(folder, paths, tgrepo.Options{})}
	if r.Units.Len() > 0 {
		blocks, _ := catalog.Lookup(catalog.TerragruntBlocks)
		r.names, r.result.Imports = r.NodeNames(), []string{blocks.Import}
		r.addRoot()
		dirs := slices.Concat(r.Folders.Names(), r.Units.Names())
		slices.SortFunc(dirs, func(a, b string) int { return slices.Compare(strings.Split(a, "/"), strings.Split(b, "/")) })
		for _, dir := range slices.Compact(dirs) {
			if r.Units.Has(dir) {
				r.addUnit(r.Units.Get(dir))
			}
			if r.Folders.Has(dir) {
				r.addFolder(dir)
			}
		}
	}
	r.result.Files = append(r.result.Files, r.Blank...) // an export may write a folder's values into one
	slices.Sort(r.result.Files)
	r.result.Files, r.result.Unparsed, r.result.Diagnostics = slices.Compact(r.result.Files), r.Unparsed(), r.Diagnostics
	return r.result
}

// properties is a map that leaves out what is empty.
type properties struct{ fields []model.Field }

func (p *properties) set(name string, v *model.Value) *properties {
	if length, hasLength := v.Len(); v != nil && (!hasLength || length > 0) {
		p.fields = append(p.fields, model.Field{Name: name, Value: v})
	}
	return p
}

func (p *properties) value() *model.Value { return model.NewMap(p.fields...) }

// open returns a file that a node stands for, or nil if there is none or it does not parse.
func (r *reading) open(name string) *hclfile.File {
	if name == "" {
		return nil
	}
	r.result.Files = append(r.result.Files, name)
	file, _ := r.File(name) // the repository reports it
	return file
}

func joined(items model.Table[string]) *model.Value {
	if items.Len() == 0 {
		return nil
	}
	return model.NewString(strings.Join(items.Values(), "\n\n") + "\n")
}

func (r *reading) addRoot() {
	p := new(properties).set("source", model.NewString("."))
	if r.Root != tgrepo.RootFile {
		p.set("file", model.NewString(r.Root))
	}
	if file := r.open(r.Root); file != nil {
		p.set("remote_state", file.Attributes(file.Block("remote_state"))).set("generate", tgrepo.Generated(file))
		p.set("locals", file.Attributes(file.Block("locals"))).set("inputs", file.Entries("inputs")).set("hcl", joined(tgrepo.RootRest(file)))
	}
	r.result.Nodes = append(r.result.Nodes, found.Node{Name: r.names.Root, Type: catalog.TerragruntRoot, File: r.Root, Properties: p.value()})
}

func (r *reading) add(node found.Node, dir string, p *properties) {
	if node.Host = r.names.Folders[path.Dir(dir)]; node.Host == "" {
		node.Host = r.names.Root
	}
	node.Properties = model.NewMap().With("name", model.NewString(path.Base(dir))).Overlay(p.value())
	r.result.Nodes = append(r.result.Nodes, node)
}

func (r *reading) addFolder(dir string) {
	p := new(properties)
	if name := r.Folders.Get(dir); name != "" {
		file := r.open(name)
		p.set("file", model.NewString(path.Base(name))).set("locals", file.Attributes(file.Block("locals")))
		p.set("inputs", file.Entries("inputs")).set("hcl", joined(tgrepo.FolderRest(file)))
	}
	r.add(found.Node{Name: r.names.Folders[dir], Type: catalog.TerragruntFolder, File: r.Folders.Get(dir)}, dir, p)
}

func (r *reading) addUnit(unit *tgrepo.Unit) {
	node, p := found.Node{Name: r.names.Units[unit.Dir], Type: catalog.TerragruntUnit}, new(properties)
	if unit.StackLabel == "" {
		node.File = unit.Path
	}
	if file := r.open(unit.Path); file != nil {
		source, variables := unit.Settings(file)
		location := new(properties).set("location", tgrepo.Location(source, path.Dir(unit.Path)))
		p.set("resource_config", new(properties).set("source", location.value()).set("variables", r.withAttributes(unit, variables)).value())
		if unit.StackLabel == "" {
			p.set("hcl", joined(r.UnitRest(unit, file)))
		}
	} else {
		node.IsUnparsed = true
	}
	for _, target := range unit.Targets() {
		node.Links = append(node.Links, found.Link{Type: catalog.DependsOn, Target: r.names.Units[target]})
	}
	r.add(node, unit.Dir, p)
}

// withAttributes turns each plain read of a dependency's output into get_attribute, which the canvas draws and a rename follows.
func (r *reading) withAttributes(unit *tgrepo.Unit, v *model.Value) *model.Value {
	if output, isOutput := tgrepo.AsOutput(v); isOutput {
		for _, target := range unit.Targets() {
			if unit.LabelOf(target) == output.Label {
				text := model.NewString
				args := []*model.Value{text(r.names.Units[target]), text("terraform_output"), text(output.Name), text("value")}
				return model.NewCall("get_attribute", model.NewList(append(args, output.Path...)...))
			}
		}
	}
	for i, item := range v.Elements() {
		v.Items[i] = r.withAttributes(unit, item)
	}
	for i, field := range v.Entries() {
		v.Fields[i].Value = r.withAttributes(unit, field.Value)
	}
	return v
}
