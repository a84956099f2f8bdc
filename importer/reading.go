package importer

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/importer/internal/found"
	"github.com/toscanvas/toscanvas/internal/record"
)

// A reading is what all the readers make of one state of the files.
type reading struct {
	nodes       model.Table[*node] // by id
	imports     []string
	files       []string
	unparsed    []string
	diagnostics []diag.Diagnostic
}

// A node is a [found.Node] whose links and calls name other nodes by id.
type node struct {
	found.Node
	id    string
	place string // as [guestID] takes it
}

func read(folder fs.FS, paths []string) *reading {
	r := &reading{}
	for _, reader := range readers {
		result := reader(folder, paths)
		r.imports, r.files = append(r.imports, result.Imports...), append(r.files, result.Files...)
		r.unparsed, r.diagnostics = append(r.unparsed, result.Unparsed...), append(r.diagnostics, result.Diagnostics...)
		r.add(result.Nodes)
	}
	return r
}

func (r *reading) add(nodes []found.Node) {
	ids := map[string]string{}
	for _, n := range nodes {
		added := &node{Node: n, id: topID(n.Type, n.Properties.Get("source").Literal())}
		if host := r.nodes.Get(ids[n.Host]); host != nil {
			added.place = path.Join(host.place, nameInFiles(n.Type, n.Name, n.Properties))
			added.id = guestID(topOf(host.id), n.Type, added.place)
		}
		added.id = unused(added.id, r.nodes.Has)
		ids[n.Name] = added.id
		r.nodes.Set(added.id, added)
	}
	for _, n := range nodes {
		added := r.nodes.Get(ids[n.Name])
		added.Node = renamed(n, func(name string) string { return cmp.Or(ids[name], name) })
	}
}

// unused returns name, or else the first of name_2, name_3 and so on that is not taken.
func unused(name string, isTaken func(string) bool) string {
	candidate := name
	for n := 2; isTaken(candidate); n++ {
		candidate = fmt.Sprintf("%s_%d", name, n)
	}
	return candidate
}

// renamed returns n with other names for the nodes that it refers to. Its own name stays.
func renamed(n found.Node, rename func(string) string) found.Node {
	if n.Host != "" {
		n.Host = rename(n.Host)
	}
	n.Properties, n.Links = renamedCalls(n.Properties, rename), slices.Clone(n.Links)
	for i, link := range n.Links {
		n.Links[i].Target, n.Links[i].Properties = rename(link.Target), renamedCalls(link.Properties, rename)
	}
	return n
}

func renamedCalls(v *model.Value, rename func(string) string) *model.Value {
	if v == nil || v.IsScalar() {
		return v
	}
	changed := v.WithParts(func(part *model.Value) *model.Value { return renamedCalls(part, rename) })
	if args := changed.Argument().Elements(); (v.IsCall("get_attribute") || v.IsCall("get_property")) && len(args) > 0 && args[0].IsScalar() {
		args[0] = model.NewString(rename(args[0].Text))
	}
	return changed
}

// record returns the record of the files as they were read.
func (r *reading) record(folder fs.FS) (record.Blueprint, error) {
	latest := record.Blueprint{Files: record.Sums{}, Nodes: record.Sums{}, Folders: map[string]string{}}
	for _, name := range r.files {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return latest, err
		}
		latest.Files[name] = record.Sum(data)
	}
	for id, n := range r.nodes.All() {
		latest.Nodes[id] = sumOfNode(n).String()
	}
	return latest, nil
}
