package store

import "fmt"

const (
	managers  = "managers"
	bookmarks = "bookmarks"

	// managerVersion is the format of a manager's record, and of its bookmarks.
	managerVersion = 1
)

// Manager is a Cloudify Manager that the user has added.
type Manager struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	URL     string `json:"url"`
	Tenant  string `json:"tenant"`
	User    string `json:"user,omitempty"`
	// Credential is the user's password, or without a user a token.
	Credential []byte `json:"credential"`
	CA         string `json:"ca,omitempty"` // as PEM
}

// Managers returns the managers by name.
func (tx Tx) Managers() ([]Manager, error) { return list[Manager](tx, "", 0, managers) }

// Manager returns a manager, or nil. It refuses one that a later release has written.
func (tx Tx) Manager(name string) (*Manager, error) {
	m, err := find[Manager](tx, managers, name)
	if m != nil && m.Version > managerVersion {
		return nil, fmt.Errorf("manager %q has format %d, but this release reads only up to %d: update toscanvas, or add the manager again", name, m.Version, managerVersion)
	}
	return m, err
}

// PutManager saves a manager, in place of any that has its name.
func (tx Tx) PutManager(m Manager) error {
	m.Version = managerVersion
	return tx.put(m, managers, m.Name)
}

// DeleteManager removes a manager with its bookmarks.
func (tx Tx) DeleteManager(name string) error {
	if err := tx.delete(bookmarks, name); err != nil {
		return err
	}
	return tx.delete(managers, name)
}

// Bookmark is how far a terminal has followed a run on a manager. It is there from just before the run starts until its end has been shown.
type Bookmark struct {
	// Request is a hash of the workflow with its parameters.
	Request string `json:"request"`
	// Previous is the id of the deployment's last execution before this run, if it had one.
	Previous string `json:"previous,omitempty"`
	// Execution is the id of the run, once the manager has told it.
	Execution string `json:"execution,omitempty"`
	Shown     int    `json:"shown,omitempty"` // the number of events
}

// Bookmark returns that of a deployment on a manager, or nil.
func (tx Tx) Bookmark(manager, deployment string) (*Bookmark, error) {
	return find[Bookmark](tx, bookmarks, manager, deployment)
}

// PutBookmark saves that of a deployment on a manager.
func (tx Tx) PutBookmark(manager, deployment string, b Bookmark) error {
	return tx.put(b, bookmarks, manager, deployment)
}

// DeleteBookmark removes that of a deployment on a manager, if there is one.
func (tx Tx) DeleteBookmark(manager, deployment string) error {
	return tx.delete(bookmarks, manager, deployment)
}
