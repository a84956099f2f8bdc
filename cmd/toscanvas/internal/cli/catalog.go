package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/internal/catalogstore"
	"github.com/toscanvas/toscanvas/internal/load"
)

func catalogCommand() *cobra.Command {
	return groupCommand(&cobra.Command{
		Use:   "catalog",
		Short: "List, add and remove the catalogs of types that every command can use",
	}, catalogListCommand(), catalogAddCommand(), catalogRemoveCommand())
}

func catalogListCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "Show the catalogs that are built in or added",
		Args:              arguments(),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			added, err := load.AddedCatalogs()
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			_, err = fmt.Fprintln(table, strings.Join(catalogRows(added), "\n"))
			return errors.Join(err, table.Flush())
		},
	}
}

func catalogRows(added []catalogstore.Catalog) []string {
	rows := []string{"NAME\tSTATE\tABOUT"}
	for _, c := range added {
		rows = append(rows, c.Name+"\tadded\tfrom "+c.Source)
	}
	for _, c := range slices.Concat(catalog.Builtin(), catalog.Implied()) {
		rows = append(rows, c.Name+"\tbuilt in\t"+c.Title)
	}
	return rows
}

func catalogAddCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add NAME_OR_URL_OR_FILE",
		Short: "Add the original of a public plugin by name, or any catalog from an address or a PATH",
		Example: `  toscanvas catalog add cloudify-aws-plugin
  toscanvas catalog add https://example.com/our-plugin/plugin.yaml
  toscanvas catalog add types/plugin.yaml
  toscanvas catalog add cloudify-aws-plugin --manager prod`,
		Args: func(cmd *cobra.Command, args []string) error {
			if isForManager(cmd) && len(args) == 0 {
				return nil
			}
			return arguments("NAME_OR_URL_OR_FILE")(cmd, args)
		},
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
			for _, p := range catalog.Plugins() {
				names = append(names, p.Name)
			}
			return names, cobra.ShellCompDirectiveDefault
		},
	}
	var a load.Addition
	cmd.Flags().StringVar(&a.Name, "name", "", "list it under this `NAME` instead of its own")
	cmd.Flags().StringVar(&a.Checksum, "sha256", "", "refuse a download that does not have this `CHECKSUM`")
	cmd.Flags().DurationVar(&a.Timeout, "timeout", 30*time.Second, "give up a download after this long")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		report := func(name string, err error) error {
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "Added", name)
			}
			return err
		}
		if !isForManager(cmd) {
			return report(a.Add(cmd.Context(), args[0], cmd.InOrStdin()))
		}
		if len(args) == 0 && a.Name+a.Checksum != "" {
			return usageError(cmd, "--name and --sha256 are for one plugin, so name it")
		}
		m, err := flaggedManager(cmd)
		if err != nil {
			return err
		}
		return m.LoadPlugins(cmd.Context(), strings.Join(args, ""), func(source string, yaml []byte) error {
			return report(a.AddYAML(cmd.Context(), source, yaml))
		})
	}
	return managerFlag(cmd, "take the plugin, or PLUGIN@VERSION, from the manager `NAME`; with no plugin named, take them all")
}

func catalogRemoveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove NAME",
		Short: "Remove a catalog that was added",
		Args:  arguments("NAME"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
			added, _ := load.AddedCatalogs() // completion has no place for an error
			for _, c := range added {
				names = append(names, c.Name)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			store, err := load.Store()
			if err != nil {
				return err
			}
			if err = store.Remove(args[0]); errors.Is(err, catalogstore.ErrNotAdded) {
				return fault(fmt.Errorf("%s: %w; see: toscanvas catalog list", args[0], err))
			}
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), "Removed", args[0])
			}
			return err
		},
	}
}
