package tailor

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// fitArtifacts restates in each node the artifacts of its type that a function reads, and makes the types of artifacts agree.
func (t *Template) fitArtifacts() {
	if !t.reader.NeedsOwnArtifacts {
		return
	}
	var read []string
	for _, call := range t.callsOf("get_artifact") {
		if args := call.Args(); len(args) > 1 && !slices.Contains(read, args[1].Literal()) {
			read = append(read, args[1].Literal())
		}
	}
	for _, declared := range t.section(model.NodeType).Entries() {
		t.keepArtifactTypes(declared.Value, declared.Value.Get("derived_from").Literal(), place{path: declared.Name})
	}
	for _, node := range t.nodes().Entries() {
		typeName := node.Value.Get("type").Literal()
		t.keepArtifactTypes(node.Value, typeName, place{node: node.Name})
		for _, name := range read {
			if inherited := t.member(model.NodeType, typeName, "artifacts", name); inherited != nil {
				inherit(ensure(node.Value, "artifacts", "interfaces"), draft.Pair(name, inherited))
			}
		}
		for _, f := range node.Value.Get("artifacts").Entries() {
			t.admitExtension(f.Value)
		}
	}
}

// keepArtifactTypes gives an artifact the type of the one that it replaces, unless its own derives from that.
func (t *Template) keepArtifactTypes(body *model.Value, parent string, at place) {
	for _, f := range body.Get("artifacts").Entries() {
		inherited := t.member(model.NodeType, parent, "artifacts", f.Name, "type").Literal()
		if inherited != "" && !t.derives(model.ArtifactType, f.Value.Get("type").Literal(), inherited) {
			set(f.Value, "type", text(inherited))
			t.report(output.Differs, at.below("artifacts", f.Name), "%s takes only a type that derives from the inherited %s, so it has that now", t.reader.Title, inherited)
		}
	}
}

// admitExtension adds the extension of an artifact's file to those that its declared type lists.
func (t *Template) admitExtension(artifact *model.Value) {
	known := t.member(model.ArtifactType, artifact.Get("type").Literal(), "file_ext")
	extension := strings.TrimPrefix(path.Ext(artifact.Get("file").Literal()), ".")
	if known.Is(model.List) && !slices.Contains(draft.Literals(known.Items), extension) {
		known.Items = append(known.Items, text(extension))
	}
}
