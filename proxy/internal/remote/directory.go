// Package remote runs workflows on the Cloudify Managers that the user has added.
//
// It speaks of plans, deployments and events in the engine's types, so the terminal and the composer show both alike.
package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// Directory is the list of added managers. It is safe for concurrent use.
type Directory struct {
	store *store.Store

	mu      sync.Mutex
	clients map[cloudify.Account]*cloudify.Client // kept for their open connections
}

// NewDirectory returns the directory in a store.
func NewDirectory(s *store.Store) *Directory {
	return &Directory{store: s, clients: map[cloudify.Account]*cloudify.Client{}}
}

// Entry is a manager as anyone may see it: without its credential.
type Entry struct {
	Name   string `json:"name"`
	URL    string `json:"url"`
	Tenant string `json:"tenant"`
	User   string `json:"user,omitempty"` // "" if it takes a token
	HasCA  bool   `json:"private_ca,omitempty"`
}

func entryOf(m store.Manager) Entry {
	return Entry{Name: m.Name, URL: m.URL, Tenant: m.Tenant, User: m.User, HasCA: m.CA != ""}
}

// warnings says what is unsafe about the way to the manager.
func (e Entry) warnings() []string {
	address, err := url.Parse(e.URL)
	if err != nil || address.Scheme == "https" || address.Hostname() == "localhost" {
		return nil
	}
	if ip, err := netip.ParseAddr(address.Hostname()); err == nil && ip.IsLoopback() {
		return nil
	}
	return []string{e.URL + " has no TLS, so your credentials, files and secrets cross the network in clear"}
}

// List returns the managers by name.
func (d *Directory) List() ([]Entry, error) {
	entries := []Entry{}
	err := d.store.View(func(tx store.Tx) error {
		records, err := tx.Managers()
		for _, record := range records {
			entries = append(entries, entryOf(record))
		}
		return err
	})
	return entries, err
}

var managerName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,63}$`) })

// Add tries an account and stores it, in place of any under that name. It refuses one that the manager refuses.
// A manager that is out of reach is stored with a warning, as it may be on another network for now.
func (d *Directory) Add(ctx context.Context, name string, account cloudify.Account) (warnings []string, err error) {
	if !managerName().MatchString(name) {
		return nil, engine.Faultf("%.80q cannot name a manager: use up to 64 letters, digits, dots, dashes and underscores, and start with a letter or digit", name)
	}
	if account, err = tidied(account); err != nil {
		return nil, engine.NewFault(err)
	}
	client, err := d.client(account)
	if err != nil {
		return nil, engine.NewFault(err)
	}
	record := store.Manager{Name: name, URL: account.URL, Tenant: account.Tenant, User: account.User, Credential: []byte(account.Credential), CA: account.CA}
	warnings = entryOf(record).warnings()
	switch err := client.Check(ctx); {
	case cloudify.IsLost(err):
		warnings = append(warnings, fmt.Sprintf("the credentials are not tested, as %v", err))
	case err != nil:
		return nil, fmt.Errorf("%s was not added: %w", name, err)
	}
	return warnings, d.store.Update(func(tx store.Tx) error { return tx.PutManager(record) })
}

// tidied checks an account, and fills in what the user may leave out. Its errors never quote a credential.
func tidied(account cloudify.Account) (cloudify.Account, error) {
	if !strings.Contains(account.URL, "://") {
		account.URL = "https://" + account.URL
	}
	if account.User == "" {
		account.Credential = strings.TrimSpace(account.Credential) // only a password can have spaces
	}
	address, err := url.Parse(account.URL)
	switch {
	case err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https":
		return account, errors.New("the address must look like https://manager.example.com")
	case address.User != nil:
		return account, errors.New("the address must not hold a user or a password: give the user with --user, and the password on standard input")
	case account.Credential == "":
		return account, errors.New("the password or token is missing: give it on standard input")
	case strings.ContainsFunc(account.Credential+account.User+account.Tenant, unicode.IsControl):
		return account, errors.New("the user, the tenant and the password or token must each be one line of text")
	}
	// An address from the browser's bar leads to the manager's console.
	prefix, _, _ := strings.Cut(address.EscapedPath()+"/", "/console/")
	account.URL = address.Scheme + "://" + address.Host + strings.TrimSuffix(strings.TrimRight(prefix, "/"), cloudify.APIPath)
	account.Tenant = cmp.Or(account.Tenant, plugin.Tenant)
	return account, nil
}

// Remove forgets a manager and its credential. Nothing changes on the manager.
func (d *Directory) Remove(name string) error {
	return d.store.Update(func(tx store.Tx) error {
		records, err := tx.Managers()
		if err != nil || !slices.ContainsFunc(records, func(m store.Manager) bool { return m.Name == name }) {
			return cmp.Or(err, notAdded(name))
		}
		return tx.DeleteManager(name)
	})
}

// Manager returns an added manager. It does not connect yet.
func (d *Directory) Manager(name string) (*Manager, error) {
	var record *store.Manager
	err := d.store.View(func(tx store.Tx) (err error) {
		record, err = tx.Manager(name)
		return err
	})
	if record == nil {
		return nil, cmp.Or(err, notAdded(name))
	}
	client, err := d.client(cloudify.Account{URL: record.URL, Tenant: record.Tenant, User: record.User, Credential: string(record.Credential), CA: record.CA})
	return &Manager{Entry: entryOf(*record), client: client, store: d.store}, err
}

func (d *Directory) client(account cloudify.Account) (_ *cloudify.Client, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.clients[account] == nil {
		d.clients[account], err = cloudify.New(account)
	}
	return d.clients[account], err
}

func notAdded(name string) error {
	return engine.Faultf("manager %q %w; see `toscanvas manager list`, or add it with `toscanvas manager add`", name, plugin.ErrNotFound)
}
