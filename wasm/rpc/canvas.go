package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/internal/composer/graph"
)

type graphParams struct {
	// Since is the serial of the reply that the caller has; any other gets the whole graph.
	Since      int  `json:"since"`
	References bool `json:"references"`
	// Recall is where the cards were in this text, which has just been opened or reached by an undo.
	Recall *graph.Places `json:"recall,omitempty"`
}

func (s *Session) graph(snap *dsl.Snapshot, p graphParams) graph.Update {
	if p.Recall != nil {
		s.shown().canvas.Recall(*p.Recall)
	}
	return s.draw(snap, p.References).Update(p.Since)
}

func (s *Session) arrange(snap *dsl.Snapshot, p graph.ArrangeParams) (graph.LayoutFile, error) {
	return s.draw(snap, false).Arrange(p)
}

// draw reads the layout file from the mirror, since a snapshot is kept when only cards have moved.
func (s *Session) draw(snap *dsl.Snapshot, references bool) *graph.Canvas {
	stored, d := "", s.shown()
	if snap.Project.Entry == s.main.entry {
		d = &s.main
	}
	if file := s.file(layout.SidecarPath(d.entry)); file != nil {
		stored = file.Text
	}
	d.canvas.Draw(snap, stored, references)
	return &d.canvas
}

// asDrawn returns the snapshot with a layout file that gives the picture on the canvas.
func (s *Session) asDrawn(snap *dsl.Snapshot) *dsl.Snapshot {
	return s.draw(snap, false).AsDrawn(s.files.fs())
}
