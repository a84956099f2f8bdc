package cli

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/internal/load"
)

// A loader analyses the PATHs of a command, with the catalogs of its --catalog flags.
type loader struct {
	load.Loader
	cmd *cobra.Command
}

// A blueprint is an analysed PATH that can print its problems.
type blueprint struct{ *load.Blueprint }

// newLoader gives a command and its subcommands the --catalog flag.
func newLoader(cmd *cobra.Command) *loader {
	l := &loader{Loader: load.Loader{Stdin: cmd.InOrStdin()}, cmd: cmd}
	cmd.PersistentFlags().StringArrayVar(&l.CatalogPaths, "catalog", nil, "also take types from the plugin or type catalog at `PATH` (repeatable)")
	if cmd.ValidArgsFunction == nil {
		cmd.ValidArgsFunction = completePath
	}
	return l
}

// addReaderFlag gives the command --for.
func (l *loader) addReaderFlag() {
	var names []string
	for _, reader := range dsl.Readers() {
		names = append(names, reader.Name)
	}
	usage := "the `READER` of the blueprint: " + strings.Join(names, ", ") + " (default: the project file's, or standard)"
	chosen := choiceFlag(l.cmd, "for", "", usage, names...)
	l.cmd.PreRun = func(*cobra.Command, []string) { l.Reader = *chosen }
}

// load opens and analyses a PATH. The result may have errors.
func (l *loader) load(typed string) (*blueprint, error) {
	return lenient(l.Load(l.cmd.Context(), typed))
}

// loadVersion is load for one side of a comparison.
func (l *loader) loadVersion(v diffSide) (*blueprint, error) {
	if v.original == "" {
		return l.load(v.typed)
	}
	return lenient(l.LoadVersion(l.cmd.Context(), v.typed, v.original))
}

// lenient makes a warning of what only the reader refuses, since that keeps no command from its work.
func lenient(b *load.Blueprint, err error) (*blueprint, error) {
	for i := 0; err == nil && i < len(b.Diagnostics); i++ {
		if d := &b.Diagnostics[i]; d.Code == diag.RefusedByReader {
			d.Severity = diag.Warning
		}
	}
	return &blueprint{b}, err
}

// loadReadable is load for a command that can work with errors, but needs to know the dialect.
func (l *loader) loadReadable(typed string) (*blueprint, error) {
	b, err := l.load(typed)
	if err == nil && b.Dialect.Version == "" {
		err = b.reportErrors(l.cmd.ErrOrStderr())
	}
	return b, err
}

// printer returns a printer for text that goes to w.
func (b *blueprint) printer(w io.Writer) diag.Printer {
	return diag.Printer{FileName: b.FileName, Color: wantsColor(w)}
}

// reportErrors prints the blueprint's errors, and returns the error that ends the command.
func (b *blueprint) reportErrors(w io.Writer) error {
	errs := slices.DeleteFunc(slices.Clone(b.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
	return cmp.Or(b.printer(w).Text(w, errs), errReported)
}
