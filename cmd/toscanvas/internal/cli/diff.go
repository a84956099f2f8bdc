package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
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
The exit code is 0 whether or not the two differ.`,
		Example: `  git show HEAD:blueprint.yaml | toscanvas diff - blueprint.yaml
  toscanvas diff --format json release.zip .
  toscanvas diff --format markdown ../base/app app > comment.md`,
		Args: arguments("OLD", "NEW"),
	}
	l := newLoader(cmd)
	format := choiceFlag(cmd, "format", "text", "how to print the changes", "text", "json", "markdown", "svg")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		before, err := l.loadReadable(args[0])
		if err != nil {
			return err
		}
		after, err := l.loadReadable(args[1])
		if err != nil {
			return err
		}
		switch out := cmd.OutOrStdout(); *format {
		case "json":
			err = printReportJSON(out, diff.Compare(before.Snapshot, after.Snapshot), before, after)
		case "markdown":
			_, err = io.WriteString(out, comparison.Of(before.Snapshot, after.Snapshot, comparison.New).Markdown(after.FileName))
		case "svg":
			_, err = io.WriteString(out, comparison.Of(before.Snapshot, after.Snapshot, comparison.New).SVG())
		default:
			err = printReport(out, diff.Compare(before.Snapshot, after.Snapshot), after)
		}
		return err
	}
	return cmd
}

func printReport(w io.Writer, report diff.Report, after *blueprint) error {
	var out bytes.Buffer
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
