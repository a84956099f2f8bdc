package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/proxy"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run WORKFLOW [PATH] -d DEPLOYMENT",
		Short: "Run a workflow, such as install, on this machine or on a manager",
		Long: `Run a workflow on a deployment. PATH is its blueprint: the first run needs it,
and later ones use the stored copy unless it is given again.

A blueprint is a program. Before its first run you see what it will do, and are
asked for consent. Ctrl+C cancels a run, and lets its tools save their state.

With --manager, a Cloudify Manager runs the workflow. You see the files before
they are sent. If the connection is lost, the same command takes the run up again.`,
		Example: `  toscanvas run install blueprint.yaml -d demo -i region=eu-west-1 --dry-run
  toscanvas run execute_operation -d demo -p operation=configure -p node_ids=web
  toscanvas run uninstall -d demo
  toscanvas run install blueprint.yaml -d shop --manager prod`,
		Args: func(cmd *cobra.Command, args []string) error {
			return arguments([]string{"WORKFLOW", "PATH"}[:min(max(len(args), 1), 2)]...)(cmd, args)
		},
	}
	l, flags, run := newLoader(cmd), cmd.Flags(), proxy.Run{}
	flags.StringVarP(&run.Deployment, "deployment", "d", "", "run on the deployment `ID`, which is created if it is new")
	inputs := flags.StringArrayP("input", "i", nil, "give an input as `NAME=VALUE` (repeatable)")
	inputsFile := flags.String("inputs", "", "read inputs from the YAML or JSON map in `FILE`")
	parameters := flags.StringArrayP("parameter", "p", nil, "give a parameter of the workflow as `NAME=VALUE` (repeatable)")
	flags.BoolVar(&run.DryRun, "dry-run", false, "print the plan and what it lacks, and run nothing")
	flags.BoolVarP(&run.Yes, "yes", "y", false, "consent and confirm without being asked")
	verboseFlag(cmd)
	managerFlag(cmd, "run on the manager `NAME`, and not on this machine")
	options := proxyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if run.Workflow = args[0]; run.Deployment == "" {
			return usageError(cmd, "-d DEPLOYMENT is missing")
		}
		if run.Inputs, err = assignments(cmd, "-i", *inputs); err != nil {
			return err
		}
		if run.Parameters, err = assignments(cmd, "-p", *parameters); err != nil {
			return err
		}
		if *inputsFile != "" {
			data, err := os.ReadFile(*inputsFile)
			if err != nil {
				return err
			}
			run.InputsYAML = source.NewFile(*inputsFile, data).Text
		}
		if len(args) > 1 {
			b, err := l.load(args[1])
			if err != nil {
				return err
			}
			// A manager may have the imports that are missing here, such as its plugins.
			isError := func(d diag.Diagnostic) bool {
				return d.Severity == diag.Error && (d.Code != diag.MissingImport || !isForManager(cmd))
			}
			if slices.ContainsFunc(b.Diagnostics, isError) {
				return b.reportErrors(cmd.ErrOrStderr())
			}
			run.Blueprint = b.Snapshot
		}
		if isForManager(cmd) {
			return runOnManager(cmd, run)
		}
		p, err := openProxy(options())
		if err != nil {
			return err
		}
		ctx, stop := untilInterrupted(cmd.Context())
		defer stop()
		return p.Run(ctx, run, console(cmd))
	}
	return cmd
}

// runOnManager cancels at the first interrupt, and stops waiting at the second. A closed terminal leaves the run alone.
func runOnManager(cmd *cobra.Command, run proxy.Run) error {
	for _, name := range []string{"allow-path", "allow-downloads", "pass-env", "retries", "retry-interval"} {
		if cmd.Flags().Changed(name) {
			cmd.PrintErrf("warning: --%s is for runs on this machine; a manager has its own settings\n", name)
		}
	}
	m, err := flaggedManager(cmd)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	return m.Run(ctx, run, console(cmd))
}

// untilInterrupted also keeps a closed terminal or pipe from ending the process with a step half done.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	}
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

func assignments(cmd *cobra.Command, flag string, words []string) ([]proxy.Assignment, error) {
	var all []proxy.Assignment
	for _, word := range words {
		name, text, hasValue := strings.Cut(word, "=")
		if !hasValue || name == "" {
			return nil, usageError(cmd, "%s takes NAME=VALUE, not %q", flag, word)
		}
		all = append(all, proxy.Assignment{Name: name, Text: text})
	}
	return all, nil
}
