package lsp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/internal/lsp/workspace"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

// Past this many in one file, the milder problems are left out: sending them all would slow typing.
const mostDiagnostics = 1000

// publication is what the client was last told, and from what that was worked out.
type publication struct {
	blueprints []*workspace.Blueprint
	documents  map[string]*document
	byPath     map[string]*protocol.PublishDiagnosticsParams
}

// refreshDiagnostics reports on all the files of the blueprints that have an open file.
// Between two analyses it gives up if isUrgent, which may be nil, says so.
func (s *server) refreshDiagnostics(ctx context.Context, isUrgent func() bool) {
	if s.phase != running {
		return
	}
	_ = s.guarded(func() error { // a panic is logged, and there is no request to answer
		blueprints, isComplete := s.workspace.InUse(ctx, isUrgent)
		if isComplete && (!slices.Equal(blueprints, s.published.blueprints) || !maps.Equal(s.byPath, s.published.documents)) {
			s.publish(blueprints)
		}
		return nil
	})
}

// publish sends what differs from the last time. A changed document always gets an answer.
func (s *server) publish(blueprints []*workspace.Blueprint) {
	last, found := s.published, s.diagnose(blueprints)
	s.published = publication{blueprints, maps.Clone(s.byPath), map[string]*protocol.PublishDiagnosticsParams{}}
	for path := range s.byPath { // an open file without problems gets an empty list
		found[path] = append([]protocol.Diagnostic{}, found[path]...)
	}
	for _, path := range slices.Sorted(maps.Keys(found)) {
		params := &protocol.PublishDiagnosticsParams{URI: s.uriOf(path), Diagnostics: found[path]}
		if open := s.byPath[path]; open != nil {
			params.Version = protocol.NewOptional(open.version)
		}
		if s.published.byPath[path] = params; s.byPath[path] != last.documents[path] || !reflect.DeepEqual(params, last.byPath[path]) {
			s.notify(protocol.MethodTextDocumentPublishDiagnostics, params)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(last.byPath)) {
		// A file that was just opened through a link has moved to another URI.
		if now, old := s.published.byPath[path], last.byPath[path]; now == nil || now.URI.FsPath() != old.URI.FsPath() {
			s.notify(protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{URI: old.URI, Diagnostics: []protocol.Diagnostic{}})
		}
	}
}

// A finding is a problem, with the blueprints through which it shows.
type finding struct {
	protocol.Diagnostic
	through []*workspace.Blueprint
}

type findingKey struct {
	path    string
	start   int
	message string
}

// diagnose returns the problems by file. One that several blueprints share is there once.
func (s *server) diagnose(blueprints []*workspace.Blueprint) map[string][]protocol.Diagnostic {
	locate, known, findings := s.locator(), map[findingKey]*finding{}, map[string][]*finding{}
	for _, b := range blueprints {
		for _, d := range problemsOf(b) {
			key := findingKey{b.PathOf(d.Span), d.Span.Start, d.Message}
			if known[key] == nil {
				known[key] = &finding{Diagnostic: locate.diagnostic(b, d)}
				findings[key.path] = append(findings[key.path], known[key])
			}
			known[key].through = append(known[key].through, b)
		}
	}
	byPath := map[string][]protocol.Diagnostic{}
	for path, all := range findings {
		if len(all) > mostDiagnostics {
			slices.SortStableFunc(all, func(a, b *finding) int { return int(a.Severity) - int(b.Severity) })
		}
		for _, f := range all[:min(len(all), mostDiagnostics)] {
			byPath[path] = append(byPath[path], s.withImporters(path, f))
		}
	}
	return byPath
}

// problemsOf stands in for the diagnostics of a blueprint that could not be analysed.
func problemsOf(b *workspace.Blueprint) []diag.Diagnostic {
	if b.Err == nil {
		return b.Diagnostics
	}
	unchecked := diag.Diagnostic{Severity: diag.Error, Message: fmt.Sprintf("this blueprint is not checked: %v", b.Err)}
	faulty, isFaulty := errors.AsType[*projectfile.Error](b.Err)
	if !isFaulty {
		return []diag.Diagnostic{unchecked}
	}
	unchecked.Code, unchecked.Message = diag.InvalidProjectFile, "this blueprint is not checked: "+projectfile.Name+" has an error"
	unchecked.See(faulty.Problems[0].Span, faulty.Problems[0].Message)
	return append([]diag.Diagnostic{unchecked}, faulty.Problems...)
}

// withImporters adds to a problem of an imported file the first few blueprints through which it shows.
func (s *server) withImporters(path string, f *finding) protocol.Diagnostic {
	const mostImporters = 5
	for _, b := range f.through[:min(len(f.through), mostImporters)] {
		if b.Path != path {
			f.RelatedInformation = append(f.RelatedInformation, protocol.DiagnosticRelatedInformation{
				Location: protocol.Location{URI: s.uriOf(b.Path)},
				Message:  "found while checking " + filepath.Base(b.Path),
			})
		}
	}
	return f.Diagnostic
}

func (l locator) diagnostic(b *workspace.Blueprint, d diag.Diagnostic) protocol.Diagnostic {
	converted := protocol.Diagnostic{
		Range:    l.rangeOf(b.PathOf(d.Span), d.Span),
		Severity: severityOf(d.Severity),
		Source:   protocol.NewOptional("toscanvas"),
		Message:  protocol.String(strings.TrimSuffix(d.Message+"\n"+d.Hint, "\n")),
	}
	if d.Code != "" {
		converted.Code = protocol.String(d.Code)
	}
	for _, related := range d.Related {
		converted.RelatedInformation = append(converted.RelatedInformation, protocol.DiagnosticRelatedInformation{
			Location: l.location(b.PathOf(related.Span), related.Span),
			Message:  related.Message,
		})
	}
	return converted
}

func severityOf(severity diag.Severity) protocol.DiagnosticSeverity {
	switch severity {
	case diag.Error:
		return protocol.DiagnosticSeverityError
	case diag.Warning:
		return protocol.DiagnosticSeverityWarning
	default:
		return protocol.DiagnosticSeverityInformation
	}
}
