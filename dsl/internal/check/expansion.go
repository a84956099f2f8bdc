package check

import (
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// The limits on what defaults add. A default is stored once however often it is
// used, but whatever prints or converts the model writes each use out.
const (
	mostRepeatedValues = 5_000_000
	mostRepeatedBytes  = 100 << 20
)

// Expansion adds up the defaults that one analysis repeats. The zero Expansion is ready.
type Expansion struct {
	total size
	sizes map[*model.Value]size // of maps and lists
	// sound holds the defaults in which a check has found nothing missing.
	sound map[*model.Value]bool
}

type size struct{ values, bytes int64 }

func (s size) plus(other size) size { return size{s.values + other.values, s.bytes + other.bytes} }

func (s size) minus(other size) size { return size{s.values - other.values, s.bytes - other.bytes} }

func (s size) isOverLimit() bool { return s.values > mostRepeatedValues || s.bytes > mostRepeatedBytes }

func (e *Expansion) isOverLimit() bool { return e.total.isOverLimit() }

func (e *Expansion) sizeOf(v *model.Value) size {
	if v == nil {
		return size{}
	}
	s := size{1, int64(len(v.Text))}
	if len(v.Items)+len(v.Fields) == 0 {
		return s
	}
	if known, measured := e.sizes[v]; measured {
		return known
	}
	for _, item := range v.Items {
		s = s.plus(e.sizeOf(item))
	}
	for _, f := range v.Fields {
		s = s.plus(e.sizeOf(f.Value)).plus(size{bytes: int64(len(f.Name))})
	}
	if e.sizes == nil {
		e.sizes = map[*model.Value]size{}
	}
	e.sizes[v] = s
	return s
}

func (e *Expansion) markSound(v *model.Value) {
	if e.sound == nil {
		e.sound = map[*model.Value]bool{}
	}
	e.sound[v] = true
}

// Repeat counts one more use of a default, and reports whether the blueprint is
// still within the limits. The use that exceeds them gets an error at its place.
func (c Checker) Repeat(v *model.Value, at source.Span) bool {
	e := c.Expansion
	if e.isOverLimit() {
		return false
	}
	if e.total = e.total.plus(e.sizeOf(v)); e.isOverLimit() {
		c.Report.Errorf(code.OverLimit, at, "the defaults that are filled in up to here come to more than 5,000,000 values or 100 MB").
			WithHint("use smaller defaults, or fewer data types that each hold another several times")
	}
	return !e.isOverLimit()
}
