package source

// Span is a range of bytes in a file. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int
}

// IsZero reports whether s is nowhere, as for a value that no file states.
func (s Span) IsZero() bool { return s.File == nil }

// Text returns the bytes that s covers.
func (s Span) Text() string {
	if s.File == nil {
		return ""
	}
	return s.File.Text[s.Start:s.End]
}

// Path returns the path of the span's file, or "" if it is nowhere.
func (s Span) Path() string {
	if s.File == nil {
		return ""
	}
	return s.File.Path
}

// Range returns where s starts and ends. Both are zero if it is nowhere.
func (s Span) Range() (start, end Position) {
	if s.File == nil {
		return start, end
	}
	return s.File.Position(s.Start), s.File.Position(s.End)
}

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span {
	return Span{File: s.File, Start: s.Start, End: max(s.End, last.End)}
}

// Contains reports whether inner lies within s. Files are compared by path and
// origin, because a cached span may belong to an earlier copy of its file.
func (s Span) Contains(inner Span) bool {
	return s.File != nil && inner.File != nil &&
		s.Start <= inner.Start && inner.End <= s.End &&
		s.File.Origin == inner.File.Origin && s.File.Path == inner.File.Path
}

// InProject reports whether s lies in a file of the user's blueprint.
func (s Span) InProject() bool { return s.File != nil && s.File.Origin == Project }
