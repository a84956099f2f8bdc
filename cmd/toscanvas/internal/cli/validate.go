package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/projectfile"
)

// A validation collects the problems of several PATHs.
type validation struct {
	site                        string
	strict, allowMissingImports bool

	diagnostics []diag.Diagnostic
	files       map[string]*source.File // by the name that is shown
	seen        map[problemKey]bool
}

// problemKey tells apart problems, which repeat when PATHs share an import.
type problemKey struct {
	file, message string
	start         int
}

func validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check blueprints or catalogs, and report every problem with its place",
		Example: `  toscanvas validate blueprint.yaml
  toscanvas validate --catalog plugin.yaml --strict service/ other.zip
  toscanvas validate --format sarif blueprint.yaml > results.sarif`,
		Args: arguments("PATH..."),
	}
	v := validation{files: map[string]*source.File{}, seen: map[problemKey]bool{}}
	l := newLoader(cmd)
	format := choiceFlag(cmd, "format", "text", "the form of the report", "text", "json", "sarif")
	cmd.Flags().BoolVar(&v.strict, "strict", false, "count warnings as errors")
	cmd.Flags().BoolVar(&v.allowMissingImports, "allow-missing-imports", false, "only warn of an import that cannot be found")
	cmd.Flags().StringVar(&v.site, "base", "", "link SARIF rules to the reference on the site at this `URL`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := l.OpenCatalogs(); err != nil {
			return err
		}
		var unread []error
		for _, typed := range paths {
			if err := v.check(l, typed); err != nil {
				unread = append(unread, err)
			}
		}
		return v.finish(cmd.OutOrStdout(), *format, paths, errors.Join(unread...))
	}
	return cmd
}

// check adds the problems of one PATH. Its error is for a PATH that cannot be read.
func (v *validation) check(l *loader, typed string) error {
	b, err := l.load(typed)
	if refused, ok := errors.AsType[*project.Error](err); ok {
		whole := (&source.File{Path: typed}).Span(0, 0)
		v.add(diag.Diagnostic{Severity: diag.Error, Code: refused.Code, Message: refused.Message, Hint: refused.Hint, Span: whole},
			func(*source.File) string { return typed })
		return nil
	}
	if faulty, ok := errors.AsType[*projectfile.Error](err); ok {
		for _, d := range faulty.Problems {
			v.add(d, func(file *source.File) string { return file.Path })
		}
		return nil
	}
	if err != nil {
		return err
	}
	for _, d := range b.Diagnostics {
		if d.Span.IsZero() {
			d.Span = b.Documents[0].File.Span(0, 0)
		}
		v.add(d, b.FileName)
	}
	return nil
}

func (v *validation) add(d diag.Diagnostic, fileName func(*source.File) string) {
	switch {
	case v.allowMissingImports && d.Code == diag.MissingImport:
		d.Severity = diag.Warning
	case v.strict && d.Severity == diag.Warning:
		d.Severity = diag.Error
	}
	// Two archives may share one cached file, so each name gets a copy of its own.
	d.Span = v.named(d.Span, fileName)
	related := d.Related
	d.Related = nil
	for _, r := range related {
		d.See(v.named(r.Span, fileName), r.Message)
	}
	if key := (problemKey{d.Span.Path(), d.Message, d.Span.Start}); !v.seen[key] {
		v.seen[key] = true
		v.diagnostics = append(v.diagnostics, d)
	}
}

// named moves a span to a copy of its file whose path is the name to show.
func (v *validation) named(span source.Span, fileName func(*source.File) string) source.Span {
	if span.IsZero() {
		return span
	}
	name := fileName(span.File)
	if known := v.files[name]; known == nil || known.Text != span.File.Text {
		v.files[name] = &source.File{Path: name, Text: span.File.Text}
	}
	return v.files[name].Span(span.Start, span.End)
}

// finish prints the report. No verdict is given if a PATH could not be read.
func (v *validation) finish(out io.Writer, format string, paths []string, unread error) error {
	printer := diag.Printer{Color: wantsColor(out), Site: v.site}
	var err error
	switch {
	case format == "text":
		if err = printer.Text(out, v.diagnostics); err == nil && unread == nil {
			_, err = fmt.Fprintln(out, v.summary(paths))
		}
	case unread != nil:
	case format == "json":
		err = printer.JSON(out, v.diagnostics)
	default:
		err = printer.SARIF(out, v.diagnostics, dsl.Rules(), releaseVersion())
	}
	if err = errors.Join(unread, err); err == nil && diag.HasErrors(v.diagnostics) {
		return errReported
	}
	return err
}

func (v *validation) summary(paths []string) string {
	totals := map[diag.Severity]int{}
	for _, d := range v.diagnostics {
		totals[d.Severity]++
	}
	var parts []string
	if totals[diag.Error] == 0 {
		parts = append(parts, "valid")
	}
	for _, severity := range [...]diag.Severity{diag.Error, diag.Warning, diag.Note} {
		if totals[severity] > 0 {
			parts = append(parts, count(totals[severity], string(severity)))
		}
	}
	subject := count(len(paths), "path")
	if len(paths) == 1 {
		subject = paths[0]
	}
	if subject == "-" {
		subject = load.StdinName
	}
	return subject + ": " + strings.Join(parts, ", ")
}
