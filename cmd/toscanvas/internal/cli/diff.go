package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/comparison"
	"github.com/toscanvas/toscanvas/internal/plural"
)

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Say what changed between two versions of a blueprint, by meaning",
		Long: `Say what changed between two versions of a blueprint, by meaning, and which
problems are new. Comments, style, anchors and order do not count.
Markdown is a comment for a pull request, and SVG a picture of both versions.
An empty file or /dev/null stands for a blueprint that is not there.
The exit code is 0 whether or not the two differ. Git can run this as an external diff.`,
		Example: `  git show HEAD:blueprint.yaml | toscanvas diff - blueprint.yaml
  toscanvas diff --format json release.zip .
  toscanvas diff --format markdown ../base/app app > comment.md
  git difftool -y -x 'toscanvas diff --path "$BASE"' main -- '*.yaml'`,
	}
	l := newLoader(cmd)
	format := choiceFlag(cmd, "format", "text", "how to print the changes", "text", "json", "markdown", "svg")
	original := cmd.Flags().String("path", "", "read OLD and NEW as versions of `FILE`, with the imports that lie beside it")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if isUnmerged(args) {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%sit has a conflict, and is not compared\n", heading(args[0], args[0]))
			return err
		}
		if before, after, ok := sidesFromGit(args); ok {
			return runDiff(l, before, after, *format)
		}
		if err := arguments("OLD", "NEW")(cmd, args); err != nil {
			return err
		}
		return runDiff(l, diffSide{args[0], *original}, diffSide{args[1], *original}, *format)
	}
	return cmd
}

func runDiff(l *loader, old, current diffSide, format string) error {
	before, err := l.loadVersion(old)
	if err != nil {
		return err
	}
	after, err := l.loadVersion(current)
	if err != nil {
		return err
	}
	out, takesAnyFile := l.cmd.OutOrStdout(), current.original != "" && format == "text"
	for _, b := range []*blueprint{before, after} {
		switch {
		case b.Dialect.Version != "" || diff.IsAbsent(b.Snapshot):
		case takesAnyFile && len(b.text()) <= yamldoc.MaxFileSize: // Git passes every file, and would stop at an error
			_, err := io.WriteString(out, diff.Patch(diff.File{Path: filepath.ToSlash(current.original), Old: before.text(), New: after.text()}))
			return err
		default:
			return b.reportErrors(l.cmd.ErrOrStderr())
		}
	}
	switch format {
	case "markdown":
		_, err = io.WriteString(out, comparison.Of(before.Snapshot, after.Snapshot, comparison.New).Markdown(fileNames(before, after)))
		return err
	case "svg":
		_, err = io.WriteString(out, comparison.Of(before.Snapshot, after.Snapshot, comparison.New).SVG())
	case "json":
		err = printReportJSON(out, diff.Compare(before.Snapshot, after.Snapshot), before, after)
	default:
		err = printReport(out, heading(old.original, current.original), diff.Compare(before.Snapshot, after.Snapshot), after)
	}
	for _, caveat := range comparison.Caveats(before.Snapshot, after.Snapshot) {
		fmt.Fprintln(l.cmd.ErrOrStderr(), "warning:", caveat)
	}
	return err
}

// fileNames names the files of the new version. A deleted blueprint goes by the name that it had.
func fileNames(before, after *blueprint) func(*source.File) string {
	if diff.IsAbsent(after.Snapshot) {
		return func(*source.File) string { return before.FileName(before.Documents[0].File) }
	}
	return after.FileName
}

// heading tells one file's changes from the next one's. Git prints none for an external diff.
func heading(oldPath, newPath string) string {
	switch newPath {
	case "":
		return ""
	case oldPath:
		return "== " + newPath + "\n"
	}
	return "== " + newPath + ", which was " + oldPath + "\n"
}

// text returns the bytes of the main file, and nil if it has none.
func (b *blueprint) text() []byte { return append([]byte(nil), b.Documents[0].File.Bytes()...) }

func printReport(w io.Writer, heading string, report diff.Report, after *blueprint) error {
	var out bytes.Buffer
	out.WriteString(heading)
	for _, change := range report.Changes {
		fmt.Fprintln(&out, change)
	}
	if len(report.Changes) == 0 {
		fmt.Fprintln(&out, "no change in meaning")
	}
	if len(report.NewProblems)+len(report.FixedProblems) > 0 {
		fmt.Fprintf(&out, "\n%s, %d fixed, %d as before\n",
			plural.Count(len(report.NewProblems), "new problem"), len(report.FixedProblems), len(report.OldProblems))
	}
	if _, err := out.WriteTo(w); err != nil {
		return err
	}
	return after.printer(w).Text(w, report.NewProblems)
}

func printReportJSON(w io.Writer, report diff.Report, before, after *blueprint) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(map[string]any{
		"changes": append([]diff.Change{}, report.Changes...),
		"problems": map[string]problemList{
			"new":      {after, report.NewProblems},
			"existing": {after, report.OldProblems},
			"fixed":    {before, report.FixedProblems},
		},
	})
}

// A problemList has the JSON form of validate's diagnostics.
type problemList struct {
	blueprint   *blueprint
	diagnostics []diag.Diagnostic
}

func (l problemList) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	if err := l.blueprint.printer(&out).JSON(&out, l.diagnostics); err != nil {
		return nil, err
	}
	var report struct{ Diagnostics json.RawMessage }
	err := json.Unmarshal(out.Bytes(), &report)
	return report.Diagnostics, err
}
