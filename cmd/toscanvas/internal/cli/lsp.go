package cli

import (
	"errors"
	"net"
	"runtime/debug"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/lsp"
	"github.com/toscanvas/toscanvas/proxy"
)

func lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Be an editor's language server, on standard input and output",
		Long: `Speak the Language Server Protocol on standard input and output. An editor starts this
command, and gets problems as you type, completion, help, navigation, rename and fixes.

The manual's page "Editors" has the lines for VS Code, Neovim, Helix and Zed.`,
		Example:           "  toscanvas lsp --catalog plugins/",
		Args:              arguments(),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	l := newLoader(cmd)
	composer := &editorComposer{cmd: cmd}
	cmd.Flags().Bool("stdio", true, "changes nothing; editors pass it")
	cmd.Flags().Uint16Var(&composer.port, "port", defaultPort, "serve the composer, once it is asked for, on port `N`, or on any free one for 0")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		debug.SetGCPercent(checkingGCPercent)
		browser.Stdout = cmd.ErrOrStderr() // standard output carries the protocol
		defer composer.close()
		options := lsp.Options{Version: releaseVersion(), Catalogs: l.CatalogPaths, Composer: composer.link, Browse: composer.browse, Log: cmd.ErrOrStderr()}
		err := lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), options)
		if errors.Is(err, lsp.ErrNoShutdown) {
			return fault(err)
		}
		return err
	}
	return cmd
}

// An editorComposer serves the composer for an editor, from the first time that it is asked for.
type editorComposer struct {
	cmd      *cobra.Command
	port     uint16
	listener net.Listener
}

func (c *editorComposer) link(snap *dsl.Snapshot) (string, error) {
	bundle, err := share.Collect(snap, project.Outgoing).Bundle()
	if err != nil {
		return "", err
	}
	fragment, err := share.Encode(bundle)
	if err == nil && c.listener == nil {
		err = c.serve()
	}
	if err != nil {
		return "", err
	}
	return share.Link("http://"+c.listener.Addr().String(), fragment), nil
}

func (c *editorComposer) serve() error {
	site, err := siteHandler(c.cmd, false)
	if err != nil {
		return err
	}
	if c.listener, err = listenOnLoopback(c.cmd, c.port); err != nil {
		return err
	}
	server := httpServer(proxy.SiteOnly(site, portOf(c.listener)))
	go func() { _ = server.Serve(c.listener) }() // it ends only when the listener is closed
	return nil
}

func (c *editorComposer) browse(address string) {
	go func() {
		if err := browser.OpenURL(address); err != nil {
			c.cmd.PrintErrln("toscanvas: cannot start a browser:", err)
		}
	}()
}

func (c *editorComposer) close() {
	if c.listener != nil {
		c.listener.Close()
	}
}
