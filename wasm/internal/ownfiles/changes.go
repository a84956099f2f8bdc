package ownfiles

import (
	"maps"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/composer/review"
)

// Changes is what has become, or would at the next save, of the files that a blueprint was imported from.
type Changes struct {
	Patch        string `json:"patch"`
	Obstacles    []Note `json:"obstacles"`
	Remarks      []Note `json:"remarks"`
	IsHandEdited bool   `json:"isHandEdited"`
}

// SplitPatch compares a draft's files with those that were opened. It returns the patch
// of the blueprint's documents apart from the changes of the user's own files.
func SplitPatch(snap *dsl.Snapshot, opened, now project.Files, entry string) (blueprintPatch string, _ *Changes, _ error) {
	update, err := WriteBack(snap, false)
	if err != nil {
		return "", nil, err
	}
	ownBefore, ownAfter := maps.Clone(opened), update.AppliedTo(now)
	before, after := project.Files{}, project.Files{}
	for _, document := range snap.Documents {
		name := document.File.Path
		if old, existed := opened[name]; existed {
			before[name] = old
		}
		after[name] = now[name]
		delete(ownBefore, name)
		delete(ownAfter, name)
	}
	own := &Changes{Patch: review.Patch(ownBefore, ownAfter, entry), Obstacles: update.Obstacles, Remarks: update.Remarks, IsHandEdited: update.IsHandEdited}
	return review.Patch(before, after, entry), own, nil
}
