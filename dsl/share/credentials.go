package share

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/credential"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Credentials returns a warning for each place that seems to hold a password, a token or a private key,
// in any collected text file and in the user's catalogs that the blueprint has loaded.
func (c *Collection) Credentials() []diag.Diagnostic {
	found := slices.DeleteFunc(slices.Clone(c.snap.Diagnostics), func(d diag.Diagnostic) bool { return d.Code != diag.LiteralSecret })
	type place struct {
		file string
		line int
	}
	placeOf := func(d diag.Diagnostic) place {
		start, _ := d.Span.Range()
		return place{d.Span.Path(), start.Line}
	}
	reported := map[place]bool{}
	for _, d := range found {
		reported[placeOf(d)] = true
	}
	var files []*source.File
	for _, name := range c.Files.Paths() {
		files = append(files, source.NewFile(name, c.Files[name]))
	}
	for _, file := range append(files, c.snap.CatalogFiles...) {
		found = append(found, slices.DeleteFunc(credentialsIn(file), func(d diag.Diagnostic) bool { return reported[placeOf(d)] })...)
	}
	return found
}

func credentialsIn(file *source.File) (found []diag.Diagnostic) {
	if strings.ContainsRune(file.Text, 0) || strings.Contains("/"+file.Path, "/node_modules/") {
		return nil
	}
	s := credential.ScannerFor(file.Path)
	start := 0
	for line := range strings.Lines(file.Text) {
		what := s.Scan(line)
		if strings.Contains(line, "PRIVATE KEY") && project.HoldsPrivateKey([]byte(line)) {
			what = "this is a private key"
		}
		if what != "" {
			span := file.Span(start+len(line)-len(strings.TrimLeft(line, " \t")), start+len(strings.TrimRight(line, " \r\n")))
			found = append(found, diag.Diagnostic{Severity: diag.Warning, Code: diag.LiteralSecret, Span: span, Message: what + ", and anyone with the file can read it"})
		}
		start += len(line)
	}
	return found
}
