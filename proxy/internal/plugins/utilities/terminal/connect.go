package terminal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const (
	connectTimeout = 5 * time.Second
	loginTimeout   = 30 * time.Second
)

func (j job) addresses() (addresses []string) {
	for _, host := range task.Texts(j.auth.Get("ip")) {
		addresses = append(addresses, net.JoinHostPort(host, cmp.Or(plugin.Text(j.auth.Get("port")), "22")))
	}
	return addresses
}

// connect logs in at the first address that lets it. The connection ends with ctx.
func (j job) connect(ctx context.Context) (*device, error) {
	user, addresses := plugin.Text(j.auth.Get("user")), j.addresses()
	if user == "" || len(addresses) == 0 {
		return nil, plugin.Fatalf("terminal_auth needs a user, and an ip unless the node is contained in a host that has one")
	}
	methods, credential, err := j.credentials()
	if err != nil {
		return nil, err
	}
	var failures []error
	for _, address := range addresses {
		config := &ssh.ClientConfig{User: user, Auth: methods}
		if err := pinHostKey(config, filepath.Join(j.folder, pinsFile), address, j.env.Log); err != nil {
			return nil, err
		}
		client, err := j.logIn(ctx, address, config)
		if err == nil {
			return j.newDevice(client, address), nil
		}
		if plugin.IsFatal(err) {
			return nil, err
		}
		if isRejection(err) {
			err = fmt.Errorf("authentication failed: check the user and the %s", credential)
		}
		failures = append(failures, fmt.Errorf("cannot log in to %s@%s: %w", user, address, err))
	}
	return nil, errors.Join(failures...)
}

// isRejection goes by words, as the library has no type for it. Message 51 is a refusal to begin a dialogue.
func isRejection(err error) bool {
	return strings.Contains(err.Error(), "unable to authenticate") || strings.Contains(err.Error(), "unexpected message type 51")
}

// credentials returns the ways to log in, and the setting that they come from.
func (j job) credentials() ([]ssh.AuthMethod, string, error) {
	if key := plugin.Text(j.auth.Get("key_content")); key != "" {
		signer, err := ssh.ParsePrivateKey([]byte(key))
		if err != nil {
			return nil, "", plugin.Fatalf("key_content must be the text of a private key without a passphrase: %w", err)
		}
		return []ssh.AuthMethod{ssh.PublicKeys(signer)}, "key_content", nil
	}
	password := plugin.Text(j.auth.Get("password"))
	// Many devices ask for the password in a dialogue instead.
	answer := func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return slices.Repeat([]string{password}, len(questions)), nil
	}
	return []ssh.AuthMethod{ssh.Password(password), ssh.KeyboardInteractive(answer)}, "password", nil
}

func (j job) logIn(ctx context.Context, address string, config *ssh.ClientConfig) (*ssh.Client, error) {
	dialing, stop := context.WithTimeout(ctx, connectTimeout)
	defer stop()
	connection, err := j.env.Network.Dial(dialing, "tcp", address)
	if err != nil {
		return nil, err
	}
	hangUp := func() { _ = connection.Close() }
	context.AfterFunc(ctx, hangUp)
	deadline := time.AfterFunc(loginTimeout, hangUp)
	secured, channels, requests, err := ssh.NewClientConn(connection, address, config)
	if !deadline.Stop() {
		return nil, fmt.Errorf("no SSH server let us in within %s", loginTimeout)
	}
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(secured, channels, requests), nil
}
