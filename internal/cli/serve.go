package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/toscanvas/toscanvas/web"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the composer on this machine",
		Long: `Serve the composer and its manual on the loopback address, until interrupted.

A browser keeps drafts by address, so use the same port to find them again.`,
		Example: "  toscanvas serve --port 9000",
		Args:    arguments(),
	}
	port := cmd.Flags().Uint16("port", defaultPort, "listen on port `N`, or on any free one for 0")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		site, err := web.Site()
		if err != nil {
			return err
		}
		listener, err := listenOnLoopback(cmd, *port)
		if err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "The composer is at http://%s/app/\n", listener.Addr())
		return serveUntilInterrupted(cmd.Context(), listener, onlyLoopbackHosts(web.Handler(site)))
	}
	return cmd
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

// onlyLoopbackHosts refuses a page whose own name was made to resolve to this machine.
func onlyLoopbackHosts(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		if host != "127.0.0.1" && host != "localhost" && host != "::1" {
			http.Error(w, "toscanvas answers only to 127.0.0.1 and localhost", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func serveUntilInterrupted(ctx context.Context, listener net.Listener, handler http.Handler) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve reports how it ended
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
