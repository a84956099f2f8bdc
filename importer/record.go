package importer

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/record"
)

// recordAfter returns the record with new entries for the files and the nodes that a write-back changes.
//
// It must not take in a hand edit that the export has left alone, such as a new unit. The next import
// would think that the blueprint had removed that, and the next export would delete it.
func (r *Result) recordAfter(snap *dsl.Snapshot, folder fs.FS, earlier record.Blueprint, exports []*output.Result) (record.Blueprint, error) {
	paths, err := listFiles(folder, earlier)
	if err != nil {
		return earlier, err
	}
	before, err := read(folder, paths).record(folder)
	if err != nil {
		return earlier, err
	}
	after := read(r.appliedTo(folder, paths))
	isExported := map[string]bool{}
	for _, exported := range exports {
		for _, tree := range exported.Trees {
			isExported[idOfBlock(snap.Nodes.Get(tree.Node))] = true
		}
	}
	isUnknown := r.carriedAlong(snap, after, before, earlier)
	latest := record.Blueprint{Files: maps.Clone(earlier.Files), Nodes: maps.Clone(earlier.Nodes)}
	maps.DeleteFunc(latest.Nodes, func(id, _ string) bool { return isExported[topOf(id)] && !after.nodes.Has(id) })
	for id, n := range after.nodes.All() {
		if now := sumOfNode(n).String(); isExported[topOf(id)] && now != before.Nodes[id] && !isUnknown[n.File] {
			latest.Nodes[id] = now
		}
	}
	for _, name := range r.Removed {
		delete(latest.Files, name)
	}
	for _, name := range after.files {
		if data, isWritten := r.Files[name]; isWritten && !isUnknown[name] {
			latest.Files[name] = record.Sum(data)
		}
	}
	latest.Folders = map[string]string{}
	for _, drawn := range snap.Nodes.Values() {
		if id := idOfBlock(drawn); isExported[topOf(id)] {
			noteFolder(latest, drawn.Name, after.nodes.Get(id))
		} else if folder := earlier.Folders[drawn.Name]; folder != "" {
			latest.Folders[drawn.Name] = folder
		}
	}
	return latest, nil
}

// noteFolder records the folder of a repository's node, if its name in the blueprint does not tell that. The node may be nil.
func noteFolder(latest record.Blueprint, name string, n *node) {
	if n != nil && n.Name != name && (n.Type == catalog.TerragruntUnit || n.Type == catalog.TerragruntFolder) {
		latest.Folders[name] = n.place
	}
}

// carriedAlong returns the files that were never imported, and are only written because their folder is moved or copied.
func (r *Result) carriedAlong(snap *dsl.Snapshot, after *reading, before, earlier record.Blueprint) map[string]bool {
	isDrawn := map[string]bool{}
	for _, drawn := range snap.Nodes.Values() {
		isDrawn[idOfBlock(drawn)] = true
	}
	present, imported := slices.Collect(maps.Values(before.Files)), slices.Collect(maps.Values(earlier.Files))
	carried := map[string]bool{}
	for id, n := range after.nodes.All() {
		if data, isWritten := r.Files[n.File]; isWritten && earlier.Files[n.File] == "" {
			content := record.Sum(data)
			carried[n.File] = slices.Contains(present, content) && (!isDrawn[id] || !slices.Contains(imported, content))
		}
	}
	return carried
}

func recordEdit(latest record.Blueprint) edit.Op {
	return edit.Op{Verb: edit.Set, Path: []string{record.Section, record.Key}, Value: dsl.FormatValue(latest.Value())}
}
