package child

import (
	"bytes"
	"strings"
)

// mostOutput bounds both what is kept of a stream and the length of one line.
const mostOutput = 32 << 20

// lineWriter keeps a stream and passes it on in whole lines, so that a secret is never cut in two.
type lineWriter struct {
	listen  func(line string)
	kept    strings.Builder
	pending []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	w.kept.Write(data[:min(len(data), mostOutput-w.kept.Len())])
	for part := range bytes.Lines(data) {
		w.pending = append(w.pending, part...)
		if bytes.HasSuffix(part, []byte("\n")) || len(w.pending) > mostOutput {
			w.flush()
		}
	}
	return len(data), nil
}

func (w *lineWriter) flush() {
	if w.listen != nil && len(w.pending) > 0 {
		w.listen(strings.TrimRight(string(w.pending), "\r\n"))
	}
	w.pending = w.pending[:0]
}

func (w *lineWriter) finish() string {
	w.flush()
	return w.kept.String()
}
