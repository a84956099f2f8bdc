package importer

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/importer/internal/found"
	"github.com/toscanvas/toscanvas/internal/record"
)

const changedOnBothSides diag.Code = "changed-on-both-sides"

// An updater works out the edits that bring hand edits into a blueprint.
type updater struct {
	matching
	names    naming
	snap     *dsl.Snapshot
	now      *reading
	exported func() *reading // what an export would say
	earlier  record.Blueprint

	wanted   map[string]bool // the ids of the nodes to add
	warnings []diag.Diagnostic
}

func update(snap *dsl.Snapshot, paths []string, now *reading, earlier, latest record.Blueprint) (*Result, error) {
	u := &updater{snap: snap, now: now, earlier: earlier, wanted: map[string]bool{}}
	u.exported = sync.OnceValue(func() *reading { return readExport(snap, paths) })
	u.matching = match(snap, now, earlier)
	if !record.IsIn(snap) && !slices.ContainsFunc(now.nodes.Names(), func(id string) bool { return u.drawn[id] != nil }) {
		return nil, fmt.Errorf("%s is there already, and is not the blueprint of these files; rename or move it first", snap.Project.Entry)
	}
	u.names = naming{of: map[string]string{}, taken: map[string]bool{}}
	for _, name := range slices.Concat(snap.Nodes.Names(), snap.Groups.Names()) {
		u.names.taken[name] = true
	}
	for id, drawn := range u.drawn {
		u.names.of[id] = drawn.Name
	}
	assignments, ops := u.edits()
	for id, n := range now.nodes.All() {
		if name := u.names.of[id]; name != "" {
			noteFolder(latest, name, n)
		}
	}
	assigned, err := assign(snap, assignments)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be updated: %w", snap.Project.Entry, err)
	}
	result := &Result{Diagnostics: slices.Concat(now.diagnostics, u.warnings)}
	for _, file := range assigned {
		result.write(file.Path, file.Bytes())
	}
	if len(assigned) > 0 {
		snap = snap.With(assigned...)
	}
	if err := result.edit(snap, append(ops, recordEdit(latest))...); err != nil {
		return nil, err
	}
	return result, nil
}

// readExport returns what the files would say after an export in place, as far as the blueprint can be exported.
func readExport(snap *dsl.Snapshot, paths []string) *reading {
	var all Result
	for _, target := range exporter.Targets() {
		if target.Live {
			exported, _ := target.Preview(snap) // what cannot be exported stays as the files have it
			all.addInPlace(snap, exported)
		}
	}
	return read(all.appliedTo(snap.Project.FS, paths))
}

// edits returns the changes within nodes, and those that add and remove nodes.
func (u *updater) edits() (assignments []assignment, ops []edit.Op) {
	var merges []*merge
	for id, n := range u.now.nodes.All() {
		switch {
		case n.isOnHold(u.earlier):
		case u.drawn[id] != nil:
			if m := u.merge(n); m.hasHandEdits() {
				merges = append(merges, m)
				_, added := m.links()
				u.wantTargets(added)
			}
		case u.earlier.Nodes[id] != sumOfNode(n).String(): // else it was deleted from the blueprint
			u.want(id)
		}
	}
	gone := u.gone()
	if added := slices.DeleteFunc(slices.Clone(u.now.nodes.Values()), func(n *node) bool { return !u.wanted[n.id] }); len(added) > 0 {
		ops = append(ops, edit.Op{Verb: edit.Paste, Value: dsl.FormatValue(u.names.templates(added))})
	}
	for _, m := range merges {
		assignments = append(assignments, u.assignments(m)...)
	}
	if len(gone) > 0 {
		ops = append(ops, edit.Op{Verb: edit.RemoveNodes, Nodes: gone})
	}
	return assignments, ops
}

// gone returns the names of the nodes that were removed from the files. Those that never were in them stay.
func (u *updater) gone() (names []string) {
	for _, id := range slices.Sorted(maps.Keys(u.earlier.Nodes)) {
		if drawn := u.drawn[id]; drawn != nil && !u.now.nodes.Has(id) {
			names = append(names, drawn.Name)
			u.warnIfChanged(drawn, id)
		}
	}
	return names
}

// warnIfChanged warns if a node that is to be removed has changes that were never exported.
func (u *updater) warnIfChanged(drawn *model.Node, id string) {
	recorded := u.earlier.Nodes[id]
	stated := u.asStated(&node{Node: found.Node{Type: builtinType(drawn).Name, Host: u.ids[drawn.Host()]}, id: id})
	if sumOfNode(stated).String() == recorded {
		return
	}
	if exported := u.exported().nodes.Get(id); exported != nil && sumOfNode(exported).String() != recorded {
		u.warnings = append(u.warnings, diag.Diagnostic{
			Severity: diag.Warning, Code: changedOnBothSides, Span: drawn.NameSpan(), Subject: diag.Subject{Node: drawn.Name},
			Message: drawn.Name + " has changed in the blueprint, and is removed as the files no longer have it",
			Hint:    "if the files have it under another name, make your change in that node again",
		})
	}
}

// want adds a node that the blueprint lacks, with those that it needs.
func (u *updater) want(id string) {
	if n := u.now.nodes.Get(id); n != nil && u.drawn[id] == nil && !u.wanted[id] {
		u.wanted[id] = true
		u.want(n.Host)
		u.wantTargets(n.Links)
	}
}

func (u *updater) wantTargets(links []found.Link) {
	for _, link := range links {
		u.want(link.Target)
	}
}

// merge compares a node of the files with the blueprint's. If the record does not explain how the two differ, the blueprint may say
// the same in other words, with an input, a default or a link that stands for a permission. Then what an export would say counts.
func (u *updater) merge(n *node) *merge {
	recorded := u.earlier.Nodes[n.id]
	m := newMerge(u.asStated(n), n, recorded)
	if n.File != "" && u.earlier.Files[n.File] == "" {
		return m // an export keeps all of a file that was never imported, so comparing with one would show no hand edit
	}
	if m.isContested || recorded == "" && m.hasHandEdits() {
		if exported := u.exported().nodes.Get(n.id); exported != nil {
			return newMerge(exported, n, recorded)
		}
	}
	return m
}

// asStated returns what the blueprint says of a node.
func (u *updater) asStated(n *node) *node {
	drawn := u.drawn[n.id]
	stated := &node{Node: found.Node{Name: drawn.Name, Type: n.Type, Host: n.Host, Properties: renamedCalls(drawn.Assigned, u.idOf)}}
	for _, link := range drawn.Links {
		if !link.Hosting && u.ids[link.Target] != "" {
			stated.Links = append(stated.Links, u.asFound(link))
		}
	}
	return stated
}

func (u *updater) idOf(name string) string {
	if id := u.ids[u.snap.Nodes.Get(name)]; id != "" {
		return id
	}
	return name
}

func (u *updater) asFound(link *model.Link) found.Link {
	properties := u.snap.ValueOf(link.Syntax).Get("properties")
	return found.Link{Type: link.TypeName(), Target: u.ids[link.Target], Properties: renamedCalls(properties, u.idOf)}
}

func (u *updater) assignments(m *merge) (assignments []assignment) {
	drawn := u.drawn[m.inFiles.id]
	adapt := func(v *model.Value) *model.Value { return renamedCalls(v, u.names.name) }
	if properties := m.properties(drawn.Assigned, adapt); !properties.Equal(model.NewMap(drawn.Assigned.Entries()...)) {
		assignments = append(assignments, assignment{drawn, "properties", properties})
	}
	if removed, added := m.links(); len(removed)+len(added) > 0 {
		assignments = append(assignments, assignment{drawn, "relationships", u.relationships(drawn, removed, added)})
	}
	if m.isContested {
		u.warnOfOverruled(drawn, m)
	}
	return assignments
}

// relationships returns a node's list without some links and with others. A link that only has other properties keeps its place.
func (u *updater) relationships(drawn *model.Node, removed, added []found.Link) *model.Value {
	var items []*model.Value
	for _, link := range drawn.Links {
		items = append(items, u.snap.ValueOf(link.Syntax))
	}
	isDone := make([]bool, len(items))
	added = renamed(found.Node{Links: added}, u.names.name).Links
	for _, old := range removed {
		i := u.indexOfLink(drawn, old, isDone)
		if i < 0 {
			continue
		}
		item := items[i]
		items[i], isDone[i] = nil, true
		if twin := slices.IndexFunc(added, func(l found.Link) bool { return l.Type == old.Type && l.Target == drawn.Links[i].TargetName }); twin >= 0 {
			others := slices.DeleteFunc(slices.Clone(item.Fields), func(f model.Field) bool { return f.Name == "properties" })
			items[i] = model.NewMap(others...).Overlay(added[twin].Value())
			added = slices.Delete(added, twin, twin+1)
		}
	}
	items = slices.DeleteFunc(items, func(item *model.Value) bool { return item == nil })
	for _, link := range added {
		items = append(items, link.Value())
	}
	return model.NewList(items...)
}

// indexOfLink returns the node's link that says the same, or else the first to that target, or -1.
func (u *updater) indexOfLink(drawn *model.Node, wanted found.Link, isDone []bool) int {
	first := -1
	for i, link := range slices.Backward(drawn.Links) {
		if isDone[i] || u.ids[link.Target] != wanted.Target || !link.Type.Derives(wanted.Type) {
			continue
		}
		if first = i; sumOfLink(u.asFound(link)) == sumOfLink(wanted) {
			break
		}
	}
	return first
}

func (u *updater) warnOfOverruled(drawn *model.Node, m *merge) {
	var places []string
	for _, place := range slices.Sorted(maps.Keys(m.differences)) {
		if property, isProperty := strings.CutPrefix(place, "."); isProperty {
			places = append(places, property)
		} else if !slices.Contains(places, "its links") {
			places = append(places, "its links")
		}
	}
	u.warnings = append(u.warnings, diag.Diagnostic{
		Severity: diag.Warning, Code: changedOnBothSides, Span: drawn.NameSpan(), Subject: diag.Subject{Node: drawn.Name},
		Message: fmt.Sprintf("%s has changed in the blueprint and in the files, and now follows the files in %s", drawn.Name, strings.Join(places, ", ")),
		Hint:    "make your change in the blueprint again, if you still want it",
	})
}
