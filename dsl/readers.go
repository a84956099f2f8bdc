package dsl

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
)

// Reader is a tool that a blueprint can be checked for.
type Reader struct {
	Name  string // as [Workspace.SetReader] and --for take it
	Title string // for a menu
}

// Readers returns every reader. The first, "standard", is the default.
func Readers() []Reader {
	var readers []Reader
	for _, tool := range quirk.Readers() {
		readers = append(readers, Reader{Name: tool.Name(), Title: tool.Title()})
	}
	return readers
}

// Difference reports whether the reader departs from the standard in the way that a row of
// the manual's table of readers describes, and returns the keys or types that the row lists.
func (r Reader) Difference(row string) (names []string, has bool) {
	tool, _ := quirk.Reader(r.Name) // an unknown reader has none
	for _, q := range quirk.All() {
		if q.Name == row && q.Of(tool) {
			return slices.Clone(q.Names), true
		}
	}
	return nil, false
}

// SetReader names the tool that will read the blueprints; "" is the standard. In later analyses,
// what that tool tolerates is a warning, and what it cannot read is an error.
func (w *Workspace) SetReader(name string) error {
	tool, err := quirk.Reader(name)
	if err != nil {
		return err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.reader = tool
	return nil
}

// Reader returns the name of the reader that the blueprint was checked for.
func (s *Snapshot) Reader() string { return s.analysis.For.Name() }
