package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/plural"
	"github.com/toscanvas/toscanvas/proxy"
)

func managerCommand() *cobra.Command {
	list := &cobra.Command{
		Use:   "list",
		Short: "List the managers that were added",
		Args:  arguments(),
		RunE:  onStore(func(cmd *cobra.Command, p *proxy.Proxy, _ []string) error { return p.ListManagers(console(cmd)) }),
	}
	remove := &cobra.Command{
		Use:   "remove NAME",
		Short: "Forget a manager and its credentials; nothing changes on it",
		Args:  arguments("NAME"),
		RunE: onStore(func(cmd *cobra.Command, p *proxy.Proxy, args []string) error {
			err := p.RemoveManager(args[0])
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "Removed", args[0])
			}
			return err
		}),
	}
	blueprints := &cobra.Command{
		Use:   "blueprints NAME",
		Short: "List a manager's blueprints",
		Args:  arguments("NAME"),
		RunE: onNamedManager(func(cmd *cobra.Command, m *proxy.Manager, _ []string) error {
			return m.ListBlueprints(cmd.Context(), console(cmd))
		}),
	}
	plugins := &cobra.Command{
		Use:   "plugins NAME",
		Short: "List a manager's plugins, which catalog add --manager loads",
		Args:  arguments("NAME"),
		RunE: onNamedManager(func(cmd *cobra.Command, m *proxy.Manager, _ []string) error {
			return m.ListPlugins(cmd.Context(), console(cmd))
		}),
	}
	return groupCommand(&cobra.Command{
		Use:   "manager",
		Short: "Add the Cloudify Managers that --manager names, and see what they hold",
	}, managerAddCommand(), list, remove, blueprints, managerOpenCommand(), plugins)
}

func managerAddCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add NAME URL",
		Short: "Add a manager, whose password or token is read from standard input",
		Long: `Add a Cloudify Manager under a name, or replace the one that has it.

With --user, standard input holds that user's password; without it, a token.
The credentials are tried at once, and are kept with your secrets.`,
		Example: `  toscanvas manager add prod https://manager.example.com --user admin --ca ca.pem
  toscanvas manager add ci https://manager.example.com --tenant builds < token.txt`,
		Args:              arguments("NAME", "URL"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var account proxy.ManagerAccount
	cmd.Flags().StringVar(&account.User, "user", "", "sign in as `USER` with a password, and not with a token")
	cmd.Flags().StringVar(&account.Tenant, "tenant", "default_tenant", "work in this `TENANT`")
	caFile := cmd.Flags().String("ca", "", "trust only the CA whose certificate is in `FILE`, as PEM")
	cmd.RunE = onStore(func(cmd *cobra.Command, p *proxy.Proxy, args []string) error {
		if *caFile != "" {
			data, err := os.ReadFile(*caFile)
			if err != nil {
				return err
			}
			if account.CA = source.NewFile(*caFile, data).Text; account.CA == "" {
				return fault(fmt.Errorf("%s is empty; it must hold the CA's certificate", *caFile))
			}
		}
		prompt := "Token"
		if account.User != "" {
			prompt = "Password of " + account.User
		}
		typed, err := readSecret(cmd, prompt)
		if err != nil {
			return err
		}
		account.URL, account.Credential = args[1], strings.TrimRight(source.NewFile("", []byte(typed)).Text, "\r\n")
		warnings, err := p.AddManager(cmd.Context(), args[0], account)
		if err != nil {
			return err
		}
		for _, warning := range warnings {
			cmd.PrintErrln("warning:", warning)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), "Added", args[0])
		return err
	})
	return cmd
}

func managerOpenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "open NAME BLUEPRINT -o DIR",
		Short:   "Write the files of a manager's blueprint to a folder",
		Example: "  toscanvas manager open prod shop -o shop",
		Args:    arguments("NAME", "BLUEPRINT"),
	}
	dir := cmd.Flags().StringP("output", "o", "", "write the files below `DIR`; none that exists is changed")
	cmd.RunE = onNamedManager(func(cmd *cobra.Command, m *proxy.Manager, args []string) error {
		if *dir == "" {
			return usageError(cmd, "-o DIR is missing")
		}
		entry, archive, err := m.OpenBlueprint(cmd.Context(), args[1])
		if err != nil {
			return err
		}
		if err := writeBlueprint(*dir, entry, archive); err != nil {
			return err
		}
		for _, left := range archive.Omitted {
			cmd.PrintErrf("Left out, as %v: %q\n", left.Reason, left.Path)
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s; the main one is %q\n", plural.Count(len(archive.Files), "file"), filepath.Join(*dir, entry))
		return err
	})
	return cmd
}

// writeBlueprint records the main file where the folder would not show it, and keeps programs executable.
func writeBlueprint(dir, entry string, archive project.Archive) error {
	if found, err := project.FromFS(archive.Files, ""); err != nil || found.Entry != entry {
		name, data := project.RecordEntry(entry)
		archive.Files[name] = data
	}
	if err := refuseToOverwrite(dir, archive.Files); err != nil {
		return err
	}
	var files []atomicfile.File
	for _, name := range archive.Files.Paths() {
		files = append(files, atomicfile.File{Path: name, Data: archive.Files[name], Perm: 0o644 | archive.Modes[name]&0o111})
	}
	return atomicfile.WriteAll(dir, files)
}

// managerFlag gives a command and its subcommands --manager.
func managerFlag(cmd *cobra.Command, usage string) *cobra.Command {
	cmd.PersistentFlags().String("manager", "", usage)
	return cmd
}

// isForManager is true even for an empty name, so that an unset variable in a script cannot send a run to this machine.
func isForManager(cmd *cobra.Command) bool { return cmd.Flags().Changed("manager") }

// flaggedManager returns the manager that --manager names.
func flaggedManager(cmd *cobra.Command) (*proxy.Manager, error) {
	name, err := cmd.Flags().GetString("manager")
	p, errOpen := openProxy(proxy.Options{})
	if err := errors.Join(err, errOpen); err != nil {
		return nil, err
	}
	return p.Manager(name)
}

// onNamedManager makes the body of a command whose first argument names a manager.
func onNamedManager(use func(cmd *cobra.Command, m *proxy.Manager, args []string) error) func(*cobra.Command, []string) error {
	return onStore(func(cmd *cobra.Command, p *proxy.Proxy, args []string) error {
		m, err := p.Manager(args[0])
		if err != nil {
			return err
		}
		return use(cmd, m, args)
	})
}
