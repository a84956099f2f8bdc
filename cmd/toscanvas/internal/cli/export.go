package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/inplace"
	"github.com/toscanvas/toscanvas/internal/plural"
)

func exportCommand() *cobra.Command {
	var names []string
	var table strings.Builder
	for _, target := range exporter.Targets() {
		names = append(names, target.Name)
		fmt.Fprintf(&table, "\n  %-11s %-5s %s", target.Name, destinationKind(target), target.Title)
	}
	cmd := &cobra.Command{
		Use:   "export --to TARGET [--for READER] [--force] (-o DIR|FILE | --in-place) PATH",
		Short: "Write a blueprint in the form that another tool takes",
		Long: `Write a blueprint in the form that another tool takes.

Standard error says whether the result deploys, and lists by node and property
what the target cannot carry over. After an error nothing is written. A whole
service or repository is not written over a file that has been edited by hand.
The targets are:
` + table.String(),
		Example: `  toscanvas export --to terragrunt -o build blueprint.yaml
  toscanvas export --to serverless --in-place my-service
  toscanvas export --to zip -o blueprint.zip blueprint.yaml`,
		Args: arguments("PATH"),
	}
	l := newLoader(cmd)
	to := choiceFlag(cmd, "to", "", "the `TARGET` to export to", names...)
	l.addReaderFlag()
	destination := cmd.Flags().StringP("output", "o", "", "the `DIR|FILE` to write; a FILE may be - for standard output")
	inPlace := cmd.Flags().Bool("in-place", false, "update the imported files of a service or repository where they lie")
	force := cmd.Flags().Bool("force", false, "replace files of a service or repository that have been edited by hand")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		target, chosen := exporter.Lookup(*to)
		switch {
		case !chosen:
			return usageError(cmd, "--to is missing; choose one of %s", strings.Join(names, ", "))
		case *inPlace && !target.Live:
			return usageError(cmd, "--in-place is for --to serverless and --to terragrunt")
		case *inPlace && *destination != "":
			return usageError(cmd, "--in-place takes no -o")
		case *inPlace:
		case *destination == "" || *destination == "-" && target.Extension == "":
			return usageError(cmd, "--to %s needs -o %s", target.Name, destinationKind(target))
		}
		b, err := l.loadReadable(args[0])
		if err == nil && target.HasReaders() {
			target, err = target.For(b.Reader())
		}
		if err != nil {
			return err
		}
		result, err := exportBlueprint(cmd, b, target, *inPlace)
		switch {
		case err != nil:
			return err
		case *inPlace:
			return exportInPlace(cmd, b, result, *force)
		case target.Live:
			return exportGuarded(cmd, b, target, result, *destination, *force)
		}
		return writeExport(cmd, b, target, result, *destination)
	}
	return cmd
}

func destinationKind(target exporter.Target) string {
	if target.Extension == "" {
		return "DIR"
	}
	return "FILE"
}

// exportBlueprint prints the losses, or else every reason why there is no export.
func exportBlueprint(cmd *cobra.Command, b *blueprint, target exporter.Target, inPlace bool) (*output.Result, error) {
	result, err := target.Export(b.Snapshot)
	if invalid, ok := errors.AsType[*exporter.InvalidError](err); ok {
		if err := b.printer(cmd.ErrOrStderr()).Text(cmd.ErrOrStderr(), invalid.Diagnostics); err != nil {
			return nil, err
		}
		return nil, fault(fmt.Errorf("nothing was written: the blueprint has %s", plural.Count(len(invalid.Diagnostics), "error")))
	}
	if err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			cmd.PrintErrf("%s: error: %s\n", b.Input.Typed, line)
		}
		return nil, errReported
	}
	if isPicture := target.Name == "svg" || target.Name == "mermaid"; isPicture && !b.Valid() {
		cmd.PrintErrf("%s: warning: it has errors, so the picture may be incomplete; toscanvas validate lists them\n", b.Input.Typed)
	}
	if inPlace {
		result.Losses = slices.DeleteFunc(result.Losses, func(loss output.Loss) bool {
			return !inplace.Matters(target.Name, b.Nodes.Get(loss.Node), loss.Property)
		})
	}
	printLosses(cmd, b.Input.Typed, target, result)
	return result, nil
}

// printLosses prints the verdict, then the losses, the heaviest first.
func printLosses(cmd *cobra.Command, name string, target exporter.Target, result *output.Result) {
	if isDialect := target.Extension == "" && !target.Live; isDialect || target.Deployable && len(result.Losses) > 0 {
		cmd.PrintErrf("%s: verdict: %s\n", name, result.Verdict())
	}
	headings := map[output.Weight]string{
		output.NeedsStep: "it also needs these steps", output.Differs: "what behaves differently", output.Harmless: "what is only written differently",
	}
	groups := result.Groups()
	for i, group := range groups {
		weight := group[0].Weight
		// What decides the verdict follows it with no heading.
		if target.Deployable && (i == 0 && weight < output.NeedsStep || i > 0 && weight != groups[i-1][0].Weight) {
			cmd.PrintErrf("%s: %s:\n", name, headings[weight])
		}
		severity := "warning"
		if weight == output.Harmless {
			severity = "note"
		}
		cmd.PrintErrf("%s: %s: %s\n", name, severity, group)
	}
}

func writeExport(cmd *cobra.Command, b *blueprint, target exporter.Target, result *output.Result, destination string) error {
	files, folder := result.Files, destination
	if target.Extension != "" {
		data, err := target.Bytes(result)
		if err != nil {
			return err
		}
		if destination == "-" || destination == "/dev/stdout" {
			_, err = cmd.OutOrStdout().Write(data)
			return err
		}
		files, folder = []output.File{{Path: filepath.Base(destination), Data: data}}, filepath.Dir(destination)
	}
	if err := protectSources(b, folder, files); err != nil {
		return err
	}
	var all []atomicfile.File
	for _, file := range files {
		all = append(all, atomicfile.File{Path: file.Path, Data: file.Data, Perm: file.Mode()})
	}
	if err := atomicfile.WriteAll(folder, all); err != nil {
		return err
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s to %s\n", plural.Count(len(result.Files), "file"), destination)
	return err
}

// protectSources refuses to replace what the export was made from.
func protectSources(b *blueprint, folder string, files []output.File) error {
	sources := []string{b.Input.Typed}
	for _, document := range b.Documents {
		if path, onDisk := b.Input.DiskPath(document.File.Path); onDisk {
			sources = append(sources, path)
		}
	}
	for _, catalog := range b.Catalogs {
		sources = append(sources, catalog.Typed)
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		existing, err := os.Stat(path)
		if err != nil {
			continue
		}
		for _, source := range sources {
			if info, err := os.Stat(source); err == nil && os.SameFile(info, existing) {
				return fmt.Errorf("%s is part of the input, so nothing was written; choose another place with -o", path)
			}
		}
	}
	return nil
}
