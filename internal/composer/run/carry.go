package run

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
)

// CarriedDraft is a draft on its way to the composer that a proxy serves.
type CarriedDraft struct {
	Fragment string `json:"fragment"`
	// Secrets are the files in it that a share link would leave out.
	Secrets []string `json:"secrets"`
}

// Carry makes a link with every file of the draft: a run may need those that the blueprint does not name.
func Carry(snap *dsl.Snapshot, files project.Files) (carried CarriedDraft, _ error) {
	bundle, err := share.Gather(snap)
	if err != nil {
		return carried, err
	}
	bundle.Tree = share.Tree{Entry: snap.Project.Entry, Files: files}
	if carried.Fragment, err = share.Encode(bundle); err != nil {
		return carried, err
	}
	_, omitted, err := bundle.Project().ReadAll(project.Outgoing)
	for _, left := range omitted {
		if !left.IsClutter() {
			carried.Secrets = append(carried.Secrets, left.Path)
		}
	}
	return carried, err
}
