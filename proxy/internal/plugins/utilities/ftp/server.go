package ftp

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/jlaffaye/ftp"

	"github.com/toscanvas/toscanvas/proxy/internal/guard"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const (
	longestSilence = 2 * time.Minute
	lineBreaks     = "\r\n" // would end one command of the protocol and begin another
)

type server struct {
	host, port, user, password string
	usesTLS, ignoresDataHost   bool
}

func serverOf(op *plugin.Operation) server {
	config := task.ResourceConfig(op)
	return server{
		host: plugin.Text(config.Get("ip")), port: cmp.Or(plugin.Text(config.Get("port")), "21"),
		user: cmp.Or(plugin.Text(config.Get("user")), "anonymous"), password: plugin.Text(config.Get("password")),
		usesTLS: task.Flag(config.Get("tls")), ignoresDataHost: task.Flag(config.Get("ignore_host")),
	}
}

func (s server) String() string { return "ftp://" + s.user + "@" + net.JoinHostPort(s.host, s.port) }

// visit logs in, calls use and logs out.
func (s server) visit(ctx context.Context, network guard.Network, use func(*ftp.ServerConn) error) error {
	if s.host == "" {
		return plugin.Fatalf("resource_config.ip is empty: give the FTP server's address")
	}
	if strings.ContainsAny(s.user+s.password, lineBreaks) {
		return plugin.Fatalf("the FTP user or password holds a line break")
	}
	ctx, closeAll := context.WithCancel(ctx)
	defer closeAll()
	connection, err := ftp.Dial(net.JoinHostPort(s.host, s.port), s.options(ctx, network)...)
	if err != nil {
		return fmt.Errorf("cannot connect to %s: %w", s, err)
	}
	if err := connection.Login(s.user, s.password); err != nil {
		return fmt.Errorf("cannot log in to %s: %w", s, err)
	}
	if err := use(connection); err != nil {
		return fmt.Errorf("%s: %w", s, err)
	}
	_ = connection.Quit() // the work is done
	return nil
}

// options send every connection through the guard, and close it when ctx ends.
func (s server) options(ctx context.Context, network guard.Network) []ftp.DialOption {
	// Some servers take data only on the control connection's TLS session.
	config := &tls.Config{ServerName: s.host, ClientSessionCache: tls.NewLRUClientSessionCache(1)}
	isData := false
	dial := func(kind, address string) (net.Conn, error) {
		raw, err := network.Dial(ctx, kind, address)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = raw.Close() })
		var connection net.Conn = impatientConn{raw}
		if isData && s.usesTLS { // with a dial function of ours, the library secures only the control connection
			connection = tls.Client(connection, config)
		}
		isData = true
		return connection, nil
	}
	options := []ftp.DialOption{ftp.DialWithDialFunc(dial), ftp.DialWithTrustPasvIP(!s.ignoresDataHost)}
	if s.usesTLS {
		options = append(options, ftp.DialWithExplicitTLS(config))
	}
	return options
}

// impatientConn gives up on a peer that stays silent.
type impatientConn struct{ net.Conn }

func (c impatientConn) Read(p []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(longestSilence)) // the read reports a closed connection
	return c.Conn.Read(p)
}

func (c impatientConn) Write(p []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(longestSilence)) // as does the write
	return c.Conn.Write(p)
}
