package edit

import (
	"maps"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/readers"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A session is a project in the course of being edited.
type session struct {
	// snap is the latest analysis. Its syntax nodes are those of docs only until the next commit.
	snap    *dsl.Snapshot
	syntax  *dialect.Syntax
	docs    map[string]*yamldoc.Document
	batches map[string]*splice.Batch // changes that are not committed
	stale   map[string]bool          // the files that have changed since snap
	created []string
	remarks []string

	fillsBlank bool // of the current edit
}

func newSession(snap *dsl.Snapshot) *session {
	s := &session{docs: map[string]*yamldoc.Document{}}
	s.adopt(snap)
	return s
}

func (s *session) adopt(snap *dsl.Snapshot) {
	s.snap, s.syntax = snap, readers.Syntax(snap.Dialect).In(snap.Documents[0].Root)
	s.batches, s.stale = map[string]*splice.Batch{}, map[string]bool{}
	for _, doc := range snap.Documents {
		s.docs[doc.File.Path] = doc
	}
}

// analyse brings snap up to date.
func (s *session) analyse() *dsl.Snapshot {
	var files []*source.File
	for name := range s.stale {
		files = append(files, s.docs[name].File)
	}
	if files != nil {
		s.adopt(s.snap.With(files...))
	}
	return s.snap
}

// batch returns the pending changes of a file, through which it is also read.
func (s *session) batch(file string) *splice.Batch {
	if s.batches[file] == nil {
		s.batches[file] = splice.New(s.docs[file])
	}
	s.batches[file].FillsBlanks = s.fillsBlank
	return s.batches[file]
}

// commit makes the pending changes.
func (s *session) commit() error {
	for _, file := range slices.Sorted(maps.Keys(s.batches)) {
		if s.batches[file].IsEmpty() {
			continue
		}
		doc, err := s.batches[file].Commit()
		if err != nil {
			return refuseText(s.docs[file].File)
		}
		s.docs[file], s.stale[file] = doc, true
		delete(s.batches, file)
	}
	return nil
}

func refuseText(file *source.File) *Refusal {
	if line := strayCarriageReturn(file); line > 0 {
		return refuse("line %d of %s ends in a carriage return, while others end in a line feed", line, path.Base(file.Path)).
			hint("save the file with one kind of line ending")
	}
	return refuse("%s is written in a way that this edit cannot keep intact", path.Base(file.Path)).hint("make the change in the text")
}

// A path is at most 100 deep, and a level takes a round or two.
const mostRounds = 300

// settle commits what step asks for at each place, until it is content with them all.
func (s *session) settle(places []place, step func(*splice.Batch, place, splice.Trail) bool) error {
	for range mostRounds {
		settled := true
		for _, p := range places {
			settled = step(s.batch(p.file), p, s.follow(p)) && settled
		}
		if settled {
			return nil
		}
		if err := s.commit(); err != nil {
			return err
		}
	}
	return refuseText(s.docs[places[0].file].File)
}

func (s *session) refuseWithoutDialect() *Refusal {
	r := refuse("%s has no usable %s", path.Base(s.snap.Project.Entry), dialect.VersionKey)
	if len(s.snap.Diagnostics) > 0 {
		at, _ := s.snap.Diagnostics[0].Span.Range()
		return r.hint("first correct line %d: %s", at.Line, s.snap.Diagnostics[0].Message)
	}
	return r
}
