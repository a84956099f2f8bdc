package diag

import (
	"encoding/json"
	"io"

	"github.com/toscanvas/toscanvas/dsl/source"
)

type (
	jsonReport struct {
		Valid       bool             `json:"valid"`
		Diagnostics []jsonDiagnostic `json:"diagnostics"`
		Checked     []string         `json:"checked,omitempty"`
	}
	jsonDiagnostic struct {
		Severity Severity `json:"severity"`
		Code     Code     `json:"code"`
		jsonPlace
		Hint        string      `json:"hint"`
		Related     []jsonPlace `json:"related,omitempty"`
		ToleratedBy []string    `json:"toleratedBy,omitempty"`
	}
	jsonPlace struct {
		Message   string `json:"message"`
		File      string `json:"file"`
		Line      int    `json:"line"`
		Column    int    `json:"column"`
		EndLine   int    `json:"endLine"`
		EndColumn int    `json:"endColumn"`
	}
)

// JSON writes the verdict and the diagnostics as one object.
func (p Printer) JSON(w io.Writer, diagnostics []Diagnostic) error {
	report := jsonReport{Valid: !HasErrors(diagnostics), Diagnostics: make([]jsonDiagnostic, len(diagnostics)), Checked: p.Checked}
	for i, d := range diagnostics {
		entry := jsonDiagnostic{Severity: d.Severity, Code: d.Code, jsonPlace: p.jsonPlace(d.Span, d.Message), Hint: d.advice(), ToleratedBy: d.ToleratedBy}
		for _, related := range d.Related {
			entry.Related = append(entry.Related, p.jsonPlace(related.Span, related.Message))
		}
		report.Diagnostics[i] = entry
	}
	return writeJSON(w, report)
}

func (p Printer) jsonPlace(span source.Span, message string) jsonPlace {
	start, end := span.Range()
	return jsonPlace{message, p.fileName(span), max(start.Line, 1), max(start.Column, 1), max(end.Line, 1), max(end.Column, 1)}
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
