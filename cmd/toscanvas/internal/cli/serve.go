package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/proxy"
	"github.com/toscanvas/toscanvas/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the composer on this machine",
		Long: `Serve the composer and its manual on the loopback address, until interrupted.

A browser keeps drafts by address, so use the same port to find them again.

With --allow-run the composer can also run workflows, through an API under /api/.
The printed address holds the token for it.`,
		Example: "  toscanvas serve --port 9000",
		Args:    arguments(),
	}
	port := cmd.Flags().Uint16("port", defaultPort, "listen on port `N`, or on any free one for 0")
	allowRun := cmd.Flags().Bool("allow-run", false, "let the composer run workflows on this machine")
	options := proxyFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		site, err := siteHandler(cmd, *allowRun)
		if err != nil {
			return err
		}
		listener, err := listenOnLoopback(cmd, *port)
		if err != nil {
			return err
		}
		settings := options()
		settings.Port = portOf(listener)
		if *allowRun {
			return serveWithProxy(cmd, listener, site, settings)
		}
		fmt.Fprintf(cmd.OutOrStdout(), "The composer is at http://%s/app/\n", listener.Addr())
		return serveUntilInterrupted(cmd.Context(), listener, proxy.SiteOnly(site, settings.Port))
	}
	return cmd
}

// siteHandler can do without the composer if there is the API to serve.
func siteHandler(cmd *cobra.Command, hasAPI bool) (http.Handler, error) {
	site, err := web.Site()
	if err == nil {
		return web.Handler(site), nil
	}
	if !hasAPI {
		return nil, err
	}
	cmd.PrintErrf("Only the API is served: %v.\n", err)
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, err.Error(), http.StatusNotFound) }), nil
}

func serveWithProxy(cmd *cobra.Command, listener net.Listener, site http.Handler, options proxy.Options) error {
	p, err := openProxy(options)
	if err != nil {
		return err
	}
	defer p.Close()
	handler, token := p.Handler(site)
	fmt.Fprintf(cmd.OutOrStdout(), "The composer is at http://%s/app/#token=%s\n", listener.Addr(), token)
	cmd.PrintErrln("Whoever has this address can run programs as you, so keep it to yourself.")
	return serveUntilInterrupted(cmd.Context(), listener, handler)
}

// listenOnLoopback takes any free port if the default one is in use.
func listenOnLoopback(cmd *cobra.Command, port uint16) (net.Listener, error) {
	var config net.ListenConfig
	listener, err := config.Listen(cmd.Context(), "tcp", "127.0.0.1:"+strconv.Itoa(int(port)))
	if err != nil && !cmd.Flags().Changed("port") {
		cmd.PrintErrf("Port %d is taken, so another is used; drafts made at one port do not show at another.\n", port)
		listener, err = config.Listen(cmd.Context(), "tcp", "127.0.0.1:0")
	}
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port with --port", err)
	}
	return listener, nil
}

func portOf(listener net.Listener) uint16 {
	return netip.MustParseAddrPort(listener.Addr().String()).Port()
}

func httpServer(handler http.Handler) *http.Server {
	return &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
}

func serveUntilInterrupted(ctx context.Context, listener net.Listener, handler http.Handler) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	server := httpServer(handler)
	context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve reports how it ended
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
