package record

import (
	"errors"
	"maps"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// The keys that lead to the record in a blueprint's main file. Cloudify ignores what that section holds.
const (
	Section = "dsl_definitions"
	Key     = "toscanvas_record"
)

// Blueprint is the record of the files that a blueprint stands for, as they were when they were last imported or exported
// in place. It is part of the blueprint, so it goes wherever that goes: into a commit, a share link or a step of the undo history.
type Blueprint struct {
	// Files has the [Sum] of each file, by its path from the blueprint.
	Files Sums
	// Nodes has a fingerprint of what the files said of each node. Package importer makes these, and their names.
	Nodes Sums
	// Folders has the path of each Terragrunt unit or folder whose node is not named after it, by the node's name.
	// It tells which files to move when such a node is given another folder.
	Folders map[string]string
}

func written(snap *dsl.Snapshot) *yamldoc.Node {
	if len(snap.Documents) == 0 {
		return nil
	}
	return snap.Documents[0].Root.Get(Section).Get(Key)
}

// IsIn reports whether a blueprint has a record, sound or not.
func IsIn(snap *dsl.Snapshot) bool { return written(snap) != nil }

// ReadBlueprint returns a blueprint's record, which is empty if it has none.
func ReadBlueprint(snap *dsl.Snapshot) (Blueprint, error) {
	r := Blueprint{Files: Sums{}, Nodes: Sums{}, Folders: map[string]string{}}
	if !IsIn(snap) {
		return r, nil
	}
	stored := snap.ValueOf(written(snap))
	if !stored.Get("version").Equal(model.NewInt(version)) {
		return r, errors.New("the blueprint's " + Key + " is damaged, or was written by a later release; delete it, and import again")
	}
	for key, sums := range map[string]Sums{"files": r.Files, "nodes": r.Nodes, "folders": r.Folders} {
		for _, f := range stored.Get(key).Entries() {
			sums[f.Name] = f.Value.Literal()
		}
	}
	return r, nil
}

// Value returns the record as a blueprint holds it: sorted, with a line for each file and node.
func (r Blueprint) Value() *model.Value {
	v := model.NewMap(
		model.Field{Name: "version", Value: model.NewInt(version)},
		model.Field{Name: "files", Value: r.Files.value()},
		model.Field{Name: "nodes", Value: r.Nodes.value()},
	)
	if len(r.Folders) > 0 {
		return v.With("folders", Sums(r.Folders).value())
	}
	return v
}

func (s Sums) value() *model.Value {
	sorted := model.NewMap()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		sorted.Fields = append(sorted.Fields, model.Field{Name: name, Value: model.NewString(s[name])})
	}
	return sorted
}
