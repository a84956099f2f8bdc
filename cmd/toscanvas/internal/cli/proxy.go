package cli

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/toscanvas/toscanvas/internal/load"
	"github.com/toscanvas/toscanvas/proxy"
)

// proxyFlags gives a command that runs operations the flags which say what those may do.
func proxyFlags(cmd *cobra.Command) func() proxy.Options {
	var options proxy.Options
	flags := cmd.Flags()
	flags.StringArrayVar(&options.AllowPaths, "allow-path", nil, "let plugins also use files under `DIR` (repeatable)")
	flags.BoolVar(&options.AllowDownloads, "allow-downloads", false, "let plugins download programs")
	flags.StringArrayVar(&options.PassEnv, "pass-env", nil, "hand your variable `NAME` to child processes, such as 'AWS_*' (repeatable)")
	flags.IntVar(&options.Retries, "retries", proxy.DefaultRetries, "try a failed operation `N` more times")
	interval := flags.Float64("retry-interval", proxy.DefaultRetryInterval.Seconds(), "wait `SECONDS` before each retry")
	return func() proxy.Options {
		options.RetryInterval = time.Duration(*interval * float64(time.Second))
		return options
	}
}

func openProxy(options proxy.Options) (_ *proxy.Proxy, err error) {
	if options.Home, err = load.Home(); err != nil {
		return nil, err
	}
	return proxy.Open(options)
}

// onStore makes the body of a command that uses the store, and runs nothing.
func onStore(use func(cmd *cobra.Command, p *proxy.Proxy, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		p, err := openProxy(proxy.Options{})
		if err != nil {
			return err
		}
		return use(cmd, p, args)
	}
}

// A venue is where deployments and secrets are: in the store of this machine, or on a manager.
type venue interface {
	ListDeployments(proxy.Console) error
	ShowDeployment(id string, console proxy.Console) error
	WriteDeployment(id string, w io.Writer) error
	ShowLog(id string, execution int, console proxy.Console) error
	DeleteDeployment(ctx context.Context, id string, force bool) error
	SetSecret(name, value string) error
	DeleteSecret(name string) error
	SecretNames() ([]string, error)
}

// onVenue is [onStore] for a command that has --manager.
func onVenue(use func(cmd *cobra.Command, v venue, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) (err error) {
		var v venue
		if isForManager(cmd) {
			v, err = flaggedManager(cmd)
		} else {
			v, err = openProxy(proxy.Options{})
		}
		if err != nil {
			return err
		}
		return use(cmd, v, args)
	}
}

// keyboard returns standard input if it is a terminal, and else nil.
func keyboard(cmd *cobra.Command) *os.File {
	if file, ok := cmd.InOrStdin().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

func verboseFlag(cmd *cobra.Command) {
	cmd.Flags().BoolP("verbose", "v", false, "also show the debug output of tools")
}

func console(cmd *cobra.Command) proxy.Console {
	c := proxy.Console{Out: cmd.OutOrStdout(), Color: wantsColor(cmd.OutOrStdout())}
	c.Verbose, _ = cmd.Flags().GetBool("verbose") // false for a command without the flag
	if file := keyboard(cmd); file != nil {
		c.In = file
	}
	return c
}
