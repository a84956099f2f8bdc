package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

func secretsCommand() *cobra.Command {
	set := &cobra.Command{
		Use:     "set NAME",
		Short:   "Store a secret, whose value is read from standard input",
		Example: "  toscanvas secrets set ssh_key < id_ed25519",
		Args:    arguments("NAME"),
		RunE: onVenue(func(cmd *cobra.Command, v venue, args []string) error {
			value, err := readSecret(cmd, "Value of "+args[0])
			if err != nil {
				return err
			}
			return v.SetSecret(args[0], value)
		}),
	}
	list := &cobra.Command{
		Use:   "list",
		Short: "List the names of the secrets",
		Args:  arguments(),
		RunE: onVenue(func(cmd *cobra.Command, v venue, _ []string) error {
			names, err := v.SecretNames()
			for _, name := range names {
				fmt.Fprintln(cmd.OutOrStdout(), name)
			}
			return err
		}),
	}
	remove := &cobra.Command{
		Use:   "delete NAME",
		Short: "Delete a secret",
		Args:  arguments("NAME"),
		RunE:  onVenue(func(_ *cobra.Command, v venue, args []string) error { return v.DeleteSecret(args[0]) }),
	}
	group := groupCommand(&cobra.Command{Use: "secrets", Short: "Keep the values that get_secret reads"}, set, list, remove)
	return managerFlag(group, "use the secrets of the manager `NAME`, and not those of this machine")
}

// readSecret drops the line ending that echo adds to a single line. A key of several lines needs its last one.
func readSecret(cmd *cobra.Command, prompt string) (string, error) {
	const largest = 1 << 20
	if file := keyboard(cmd); file != nil {
		cmd.PrintErrf("%s (not shown): ", prompt)
		typed, err := term.ReadPassword(int(file.Fd()))
		cmd.PrintErrln()
		return string(typed), err
	}
	data, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), largest+1))
	if len(data) > largest {
		return "", fault(errors.New("a secret may be at most 1 MB"))
	}
	if line := strings.TrimSuffix(strings.TrimSuffix(string(data), "\n"), "\r"); !strings.Contains(line, "\n") {
		return line, err
	}
	return string(data), err
}
