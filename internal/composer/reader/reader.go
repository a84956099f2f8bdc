// Package reader offers the tools that a draft can be checked for.
package reader

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
)

// Reader is a tool that a blueprint can be checked for.
type Reader struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Tolerates counts the errors that would be warnings for it.
	Tolerates int `json:"tolerates"`
}

// Choices returns the readers for a blueprint, the standard first. A dialect with only one has none.
func Choices(snap *dsl.Snapshot) (readers []Reader) {
	if !snap.Dialect.Traits().NamedReaders {
		return nil
	}
	for _, known := range dsl.Readers() {
		r := Reader{Name: known.Name, Title: known.Title}
		for _, d := range snap.Diagnostics {
			if slices.Contains(d.ToleratedBy, r.Name) {
				r.Tolerates++
			}
		}
		readers = append(readers, r)
	}
	return readers
}
