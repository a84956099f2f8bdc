package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/composer/intake"
	"github.com/toscanvas/toscanvas/internal/record"
	"github.com/toscanvas/toscanvas/wasm/internal/ownfiles"
)

// filesUpdate is an [ownfiles.Update] whose files are attached to the reply.
type filesUpdate struct {
	Written      fileTree        `json:"written"`
	Removed      []string        `json:"removed"`
	Obstacles    []ownfiles.Note `json:"obstacles"`
	Remarks      []ownfiles.Note `json:"remarks"`
	IsHandEdited bool            `json:"isHandEdited"`
}

func (s *Session) attachUpdate(u ownfiles.Update, err error) (filesUpdate, error) {
	written := s.attachTree(share.Tree{Files: u.Files})
	return filesUpdate{Written: written, Removed: u.Removed, Obstacles: u.Obstacles, Remarks: u.Remarks, IsHandEdited: u.IsHandEdited}, err
}

// openImported opens a tool's files with a new blueprint, or says what stops that.
func (s *Session) openImported(found *intake.ToolFiles) (opened, error) {
	const entry = "blueprint.yaml"
	update, err := ownfiles.Import(found.Files, entry)
	result := opened{Root: found.Root, Archive: found.Archive, Import: &importReport{Obstacles: update.Obstacles, Remarks: update.Remarks}}
	if err != nil || len(update.Obstacles) > 0 {
		return result, err
	}
	blueprint := share.Tree{Entry: entry, Files: update.AppliedTo(found.Files)}
	result.Blueprint, result.Name = new(s.attachTree(blueprint)), intake.Name(blueprint, found.Archive, found.Root)
	return result, nil
}

type importReport struct {
	Obstacles []ownfiles.Note `json:"obstacles"`
	Remarks   []ownfiles.Note `json:"remarks"`
}

// importAgain brings hand edits into a blueprint that was imported, and leaves any other alone.
func (s *Session) importAgain(snap *dsl.Snapshot, _ none) (filesUpdate, error) {
	if !record.IsIn(snap) {
		return filesUpdate{}, nil
	}
	return s.attachUpdate(ownfiles.Import(s.files.fs(), s.main.entry))
}

type writeBackParams struct {
	// Force replaces files that were edited by hand.
	Force bool `json:"force,omitempty"`
}

// writeBack updates the files that a blueprint was imported from, if it was.
func (s *Session) writeBack(snap *dsl.Snapshot, p writeBackParams) (filesUpdate, error) {
	if !record.IsIn(snap) {
		return filesUpdate{}, nil
	}
	return s.attachUpdate(ownfiles.WriteBack(snap, p.Force))
}
