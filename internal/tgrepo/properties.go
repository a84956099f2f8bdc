package tgrepo

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/hcltext"
)

// This file says which items of a file a node's properties and links stand for. All others are the node's hcl.

// Generated returns the generate blocks of a file, by label.
func Generated(file *hclfile.File) *model.Value {
	blocks := model.NewMap()
	for _, block := range file.Blocks("generate") {
		if name := label(block); len(block.Labels) == 1 && hcltext.IsIdentifier(name) && !hclfile.ReadsAsCall(name) && blocks.Get(name) == nil {
			blocks = blocks.With(name, file.Attributes(block))
		}
	}
	return blocks
}

// FolderRest returns the further items of a folder's file, by key.
func FolderRest(file *hclfile.File) model.Table[string] { return itemsBut(file, "locals", "inputs") }

// RootRest returns the further items of the root's file, by key.
func RootRest(file *hclfile.File) model.Table[string] {
	stated := []string{"locals", "inputs"}
	if file.Block("remote_state") != nil { // it may also be an attribute
		stated = append(stated, "remote_state")
	}
	for _, name := range Generated(file).Keys() {
		stated = append(stated, hclfile.Key("generate", name))
	}
	return itemsBut(file, stated...)
}

// UnitRest returns the further items of a unit's file, by key. The terraform block is without its source.
func (r *Repository) UnitRest(unit *Unit, file *hclfile.File) model.Table[string] {
	stated := []string{"inputs", "dependencies"}
	if include := r.RootInclude(unit); include != nil {
		stated = append(stated, hclfile.Key("include", include.Labels...))
	}
	for _, d := range unit.Dependencies {
		if d.Target != "" && d.Label != "" && d.Path == unit.Path {
			stated = append(stated, hclfile.Key("dependency", d.Label))
		}
	}
	if terraform := file.Block("terraform"); terraform != nil && len(terraform.Body.Blocks) == 0 && len(terraform.Body.Attributes) == 1 && Source(file) != nil {
		stated = append(stated, "terraform")
	} else if Source(file) != nil {
		file = file.Clone()
		file.SetAttribute("source", nil, "terraform")
	}
	return itemsBut(file, stated...)
}

func itemsBut(file *hclfile.File, keys ...string) model.Table[string] {
	var items model.Table[string]
	for key, text := range file.Items().All() {
		if !slices.Contains(keys, key) {
			items.Set(key, text)
		}
	}
	return items
}

// Source returns terraform.source as a file says it, or nil.
func Source(file *hclfile.File) *model.Value {
	return file.Value(hclfile.Attribute(file.Block("terraform"), "source"))
}

// Location returns a source that is written in a folder as a blueprint says it: a path then starts at the top
// of the repository. One that is absolute, leads outside, or stays within the folder and so moves with it, becomes an expression.
func Location(written *model.Value, dir string) *model.Value {
	if !written.Is(model.String) || source.IsRemoteModule(written.Text) {
		return written
	}
	address, folder, hasFolder := strings.Cut(written.Text, "//")
	location := path.Join(dir, address)
	if !strings.HasPrefix(path.Clean(address), "..") || !fs.ValidPath(location) || source.IsRemoteModule(location) {
		return hclfile.Expression(hclfile.Render(written))
	}
	if hasFolder {
		location += "//" + folder
	}
	return model.NewString(location)
}

// Settings returns a unit's source and variables as its file says them. Either may be nil.
func (u *Unit) Settings(file *hclfile.File) (source, variables *model.Value) {
	if u.StackLabel == "" {
		return Source(file), file.Entries("inputs")
	}
	block := file.Attributes(file.Block("unit", u.StackLabel))
	return block.Get("source"), block.Get("values")
}
