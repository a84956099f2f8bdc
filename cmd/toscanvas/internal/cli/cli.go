// Package cli is the toscanvas command line. Each command has a file of its own.
package cli

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/internal/projectfile"
	"github.com/toscanvas/toscanvas/proxy"
)

// version is set by the linker in a release.
var version string

// The exit codes.
const (
	exitDone  = 0
	exitFault = 1 // the input is at fault, or a run failed
	exitUsage = 2 // also a failure to read or write
)

// Main runs the command that the process's arguments name, and returns its exit code.
func Main() int {
	if code, isCtx := proxy.ServeAsCtx(); isCtx {
		return code
	}
	root := rootCommand()
	err := root.Execute()
	if err == nil {
		return exitDone
	}
	if !errors.Is(err, errReported) {
		root.PrintErrln("toscanvas:", err)
	}
	_, isFault := errors.AsType[faultError](err)
	_, isRefusal := errors.AsType[load.Refusal](err)
	_, isBadProjectFile := errors.AsType[*projectfile.Error](err)
	if _, isNoProject := errors.AsType[*project.Error](err); isFault || isRefusal || isBadProjectFile || isNoProject || proxy.IsFault(err) {
		return exitFault
	}
	return exitUsage
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "toscanvas",
		Short: "Compose, check, convert and run Cloudify and TOSCA blueprints",
		Long: `Compose, check, convert and run Cloudify and TOSCA blueprints.

A PATH is a YAML file, a folder, a zip or a CSAR, or - for standard input.
The exit code is 0 when done, 1 when the input is at fault or a run failed,
and 2 for wrong usage or a file that cannot be read or written.`,
		Example: `  toscanvas serve
  toscanvas validate blueprint.yaml
  toscanvas share blueprint.yaml`,
		Version:       releaseVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, "%v", err) })
	root.AddCommand(
		validateCommand(),
		inspectCommand(),
		editCommand(),
		diffCommand(),
		importCommand(),
		exportCommand(),
		shareCommand(),
		catalogCommand(),
		runCommand(),
		deploymentsCommand(),
		secretsCommand(),
		managerCommand(),
		serveCommand(),
		lspCommand(),
	)
	return root
}

func releaseVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// A faultError makes the process exit with 1. Any other error gives 2.
type faultError struct{ error }

func (e faultError) Unwrap() error { return e.error }

// fault marks an error as the fault of the input, or as a failed run.
func fault(err error) error { return faultError{err} }

// errReported is a fault that the command has already printed.
var errReported = fault(errors.New("the problems have been reported"))

func usageError(cmd *cobra.Command, format string, args ...any) error {
	return fmt.Errorf("%s\nusage: %s\nFor more, run: %s --help", fmt.Sprintf(format, args...), cmd.UseLine(), cmd.CommandPath())
}
