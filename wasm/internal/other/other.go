// Package other keeps the version that a draft is compared with.
package other

import (
	"errors"
	"maps"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/comparison"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
	"github.com/toscanvas/toscanvas/internal/lean"
)

// Version is a blueprint that does not change while the draft does.
type Version struct {
	share.Tree
	Catalogs []project.Project
	Places   graph.Places

	snap *dsl.Snapshot // nil until it is asked for
}

// Forget drops the analysis, for when the draft's catalogs have changed.
func (v *Version) Forget() { v.snap = nil }

// Snapshot analyses the version for the draft's reader, with its own catalogs and then the draft's.
// Its layout file gives the picture that it last had on a canvas.
func (v *Version) Snapshot(draft *dsl.Snapshot) (*dsl.Snapshot, error) {
	switch {
	case lean.IsLean:
		return nil, lean.ErrLeftOut
	case v.Entry == "":
		return nil, errors.New("there is no version to compare with")
	case v.snap != nil && v.snap.Reader() == draft.Reader():
		return v.snap, nil
	}
	workspace := dsl.NewWorkspace()
	workspace.SetCatalogs(v.catalogsWith(draft.Workspace().Catalogs())...)
	if err := workspace.SetReader(draft.Reader()); err != nil {
		return nil, err
	}
	snap, err := workspace.Analyze(v.Project())
	if err != nil {
		return nil, err
	}
	v.snap = v.asDrawn(snap)
	return v.snap, nil
}

func (v *Version) catalogsWith(drafts []project.Project) []project.Project {
	catalogs, isOwn := append([]project.Project{}, v.Catalogs...), map[string]bool{}
	for _, own := range v.Catalogs {
		isOwn[own.Entry] = true
	}
	for _, catalog := range drafts {
		if !isOwn[catalog.Entry] {
			catalogs = append(catalogs, catalog)
		}
	}
	return catalogs
}

func (v *Version) asDrawn(snap *dsl.Snapshot) *dsl.Snapshot {
	var canvas graph.Canvas
	canvas.Recall(v.Places)
	canvas.Draw(snap, string(v.Files[layout.SidecarPath(v.Entry)]), false)
	return canvas.AsDrawn(maps.Clone(v.Files))
}

// Params say how the version stands to the draft.
type Params struct {
	IsNewer bool `json:"isNewer"`
}

// Compare returns what differs from the draft, whose cards keep their places.
func (v *Version) Compare(draft *dsl.Snapshot, p Params) (comparison.View, error) {
	if lean.IsLean { // so that the linker leaves the comparison out
		return comparison.View{}, lean.ErrLeftOut
	}
	snap, err := v.Snapshot(draft)
	if err != nil {
		return comparison.View{}, err
	}
	if p.IsNewer {
		return comparison.Of(draft, snap, comparison.Old).View(), nil
	}
	return comparison.Of(snap, draft, comparison.New).View(), nil
}
