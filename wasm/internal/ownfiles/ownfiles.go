// Package ownfiles keeps a draft and the user's own files of a service or repository in step.
// In the lean engine its functions fail with [lean.ErrLeftOut].
package ownfiles

import (
	"maps"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// Update is a change of a draft's files. If it has Obstacles, it changes none.
type Update struct {
	Files   project.Files
	Removed []string
	// Obstacles stop the update, and Remarks do not.
	Obstacles, Remarks []Note
	// IsHandEdited says that the obstacles are files that were edited by hand.
	IsHandEdited bool
}

// Note is a message, with its place if it has one.
type Note struct {
	Severity diag.Severity `json:"severity"`
	Message  string        `json:"message"`
	Hint     string        `json:"hint,omitempty"`
	File     string        `json:"file,omitempty"`
	Line     int           `json:"line,omitempty"`
	// Subject is the node, with its property, of a note that has no file.
	Subject string `json:"subject,omitempty"`
}

// AppliedTo returns the files as they are after the update.
func (u Update) AppliedTo(files project.Files) project.Files {
	files = maps.Clone(files)
	maps.Copy(files, u.Files)
	for _, name := range u.Removed {
		delete(files, name)
	}
	return files
}
