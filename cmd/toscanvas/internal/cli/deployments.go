package cli

import (
	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/proxy"
)

func deploymentsCommand() *cobra.Command {
	list := &cobra.Command{
		Use:   "list",
		Short: "List the deployments",
		Args:  arguments(),
		RunE:  onVenue(func(cmd *cobra.Command, v venue, _ []string) error { return v.ListDeployments(console(cmd)) }),
	}
	group := groupCommand(&cobra.Command{Use: "deployments", Short: "List, show and delete what run has deployed"},
		list, deploymentsShowCommand(), deploymentsLogCommand(), deploymentsCancelCommand(), deploymentsDeleteCommand())
	return managerFlag(group, "use the deployments of the manager `NAME`, and not those of this machine")
}

func deploymentsShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show ID",
		Short:   "Show a deployment's instances, outputs and runs, with secrets masked",
		Example: "  toscanvas deployments show --format json demo | jq .outputs",
		Args:    arguments("ID"),
	}
	format := choiceFlag(cmd, "format", "text", "how to print it", "text", "json")
	cmd.RunE = onVenue(func(cmd *cobra.Command, v venue, args []string) error {
		if *format == "json" {
			return v.WriteDeployment(args[0], cmd.OutOrStdout())
		}
		return v.ShowDeployment(args[0], console(cmd))
	})
	return cmd
}

func deploymentsLogCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "log ID", Short: "Print the log of a deployment's last run", Args: arguments("ID")}
	verboseFlag(cmd)
	number := cmd.Flags().Int("run", 0, "print that of run `N` instead, as show numbers them")
	follow := cmd.Flags().BoolP("follow", "f", false, "with --manager: go on until the run ends, and fail if it does")
	cmd.RunE = onVenue(func(cmd *cobra.Command, v venue, args []string) error {
		if !*follow {
			return v.ShowLog(args[0], *number, console(cmd))
		}
		if m, ok := v.(*proxy.Manager); ok {
			return m.FollowLog(cmd.Context(), args[0], *number, console(cmd))
		}
		return usageError(cmd, "--follow needs --manager NAME")
	})
	return cmd
}

func deploymentsCancelCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cancel ID --manager NAME", Short: "Cancel the run of a deployment on a manager", Args: arguments("ID")}
	kill := cmd.Flags().Bool("kill", false, "also stop the operations that are running, and do not wait for them")
	cmd.RunE = onVenue(func(cmd *cobra.Command, v venue, args []string) error {
		if m, ok := v.(*proxy.Manager); ok {
			return m.Cancel(cmd.Context(), args[0], *kill)
		}
		return usageError(cmd, "--manager NAME is missing; a run on this machine is cancelled where it was started, with Ctrl+C")
	})
	return cmd
}

func deploymentsDeleteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "delete ID", Short: "Forget an uninstalled deployment, with its logs and its folder", Args: arguments("ID")}
	force := cmd.Flags().Bool("force", false, "forget it although it is installed; what it made stays, and its tools' state is lost")
	cmd.RunE = onVenue(func(cmd *cobra.Command, v venue, args []string) error {
		return v.DeleteDeployment(cmd.Context(), args[0], *force)
	})
	return cmd
}
