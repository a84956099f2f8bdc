package terminal

import (
	"bytes"
	"errors"
	"io/fs"
	"net"
	"os"
	"slices"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// pinsFile has the format of OpenSSH's file of that name.
const pinsFile = "known_hosts"

// pinHostKey makes a connection insist on the key that an address showed at first use.
func pinHostKey(config *ssh.ClientConfig, path, address string, log plugin.Log) error {
	pinned, err := readPin(path, address)
	if err != nil {
		return plugin.Fatalf("reading %s: %w", path, err)
	}
	config.HostKeyCallback = func(_ string, _ net.Addr, key ssh.PublicKey) error {
		if pinned == nil {
			pinned = key
			log.Infof("pinned the host key of %s, %s", address, ssh.FingerprintSHA256(key))
			return plugin.Fatal(writePin(path, address, key))
		}
		if bytes.Equal(pinned.Marshal(), key.Marshal()) {
			return nil
		}
		return plugin.Fatalf("the host key of %s has changed from %s to %s: if the device was replaced, remove its line from %s",
			address, ssh.FingerprintSHA256(pinned), ssh.FingerprintSHA256(key), path)
	}
	return nil
}

func readPin(path, address string) (ssh.PublicKey, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for line := range bytes.Lines(data) {
		if _, hosts, key, _, _, _ := ssh.ParseKnownHosts(line); slices.Contains(hosts, knownhosts.Normalize(address)) {
			return key, nil
		}
	}
	return nil, err
}

func writePin(path, address string, key ssh.PublicKey) error {
	file, err := task.OpenLog(path)
	if err != nil {
		return err
	}
	_, err = file.WriteString(knownhosts.Line([]string{address}, key) + "\n")
	return errors.Join(err, file.Close())
}
