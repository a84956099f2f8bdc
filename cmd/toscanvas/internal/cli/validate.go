package cli

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/plural"
)

// checkingGCPercent is for the commands that only check. What they keep is mostly catalogs, which each
// collection would scan again. With it, the check of one everyday blueprint ends before the first collection.
const checkingGCPercent = 400

// A validation holds the flags of validate.
type validation struct {
	format                                 *string
	site                                   string
	recursive, strict, allowMissingImports bool
}

func validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check blueprints or catalogs, and report every problem with its place",
		Example: `  toscanvas validate blueprint.yaml
  toscanvas validate --recursive --strict .
  toscanvas validate --for xopera service.yaml
  toscanvas validate --catalog plugin.yaml --strict service/ other.zip
  toscanvas validate --format sarif blueprint.yaml > results.sarif`,
		Args: arguments("PATH..."),
	}
	l := newLoader(cmd)
	l.addReaderFlag()
	v := validation{format: choiceFlag(cmd, "format", "text", "the form of the report", "text", "json", "sarif")}
	cmd.Flags().BoolVarP(&v.recursive, "recursive", "r", false, "check every blueprint in each folder and below it")
	cmd.Flags().BoolVar(&v.strict, "strict", false, "count warnings as errors")
	cmd.Flags().BoolVar(&v.allowMissingImports, "allow-missing-imports", false, "only warn of an import that cannot be found")
	cmd.Flags().StringVar(&v.site, "base", "", "link SARIF rules to the reference on the site at this `URL`")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		debug.SetGCPercent(checkingGCPercent)
		check := l.CheckEach
		if v.recursive {
			check = l.CheckAll
		}
		outcomes, err := check(cmd.Context(), paths...)
		if err != nil {
			return err
		}
		return v.finish(cmd, paths, newReport(outcomes, v.severity))
	}
	return cmd
}

func (v *validation) severity(d diag.Diagnostic) diag.Severity {
	switch {
	case v.allowMissingImports && d.Code == diag.MissingImport:
		return diag.Warning
	case v.strict && d.Severity == diag.Warning:
		return diag.Error
	}
	return d.Severity
}

// finish prints the report. No verdict is given if something could not be read.
func (v *validation) finish(cmd *cobra.Command, paths []string, r *report) error {
	out := cmd.OutOrStdout()
	printer := diag.Printer{Color: wantsColor(out), Site: v.site}
	if v.recursive {
		printer.Checked = r.checked
	}
	var err error
	switch {
	case *v.format == "text":
		err = printer.Text(out, r.diagnostics)
	case r.unread != nil:
	case *v.format == "json":
		err = printer.JSON(out, r.diagnostics)
	default:
		err = printer.SARIF(out, r.diagnostics, dsl.Rules(), releaseVersion())
	}
	switch err = errors.Join(r.unread, err); {
	case err != nil:
	case *v.format == "text":
		_, err = fmt.Fprintln(out, v.summary(paths, r))
	case v.recursive: // the report is for a program, and the count for the log of its job
		cmd.PrintErrln(v.summary(paths, r))
	}
	if err == nil && diag.HasErrors(r.diagnostics) {
		return errReported
	}
	return err
}

func (v *validation) summary(paths []string, r *report) string {
	subject := plural.Count(len(paths), "path")
	if len(paths) == 1 {
		subject = paths[0]
	}
	if subject == "-" {
		subject = load.StdinName
	}
	if v.recursive || r.missed+r.components > 0 {
		return subject + ": " + r.verdict() + "; " + r.extent()
	}
	return subject + ": " + r.verdict()
}
