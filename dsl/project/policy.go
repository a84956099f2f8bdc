package project

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
)

// Destination says where files are going, which decides what is left out of them.
type Destination int

const (
	// Outgoing files may leave the user's machine, in a package, a share link or an export.
	Outgoing Destination = iota
	// Local files stay on the user's machine, to be opened or run.
	Local
)

// Exclusion is the error for a file or folder that is left out because of its name or its content.
type Exclusion struct {
	pattern string // for path.Match, against one part of a path
	kind    fileKind
	reason  string
}

// Error returns the reason as a clause, such as "it may hold secrets".
func (e *Exclusion) Error() string { return e.reason }

type fileKind int

const (
	ordinary        fileKind = iota // always kept
	dependencies                    // kept, since code may need them, but never searched for a main file
	litter                          // always left out
	cache                           // always left out
	secret                          // kept only for Local
	carriedCatalogs                 // kept only for Local: a package or a share link packs its catalogs afresh
)

const holdsCredentials = "it is where a tool keeps its credentials"

// policy is the one list of names that get special treatment. The first match counts.
// After a change, update docs/formats.md and run `make generate`, which writes the page's copy.
var policy = []Exclusion{
	{".git", litter, "it belongs to Git"},
	{".hg", litter, "it belongs to Mercurial"},
	{".svn", litter, "it belongs to Subversion"},
	{".DS_Store", litter, "it belongs to macOS"},
	{"__MACOSX", litter, "it belongs to macOS"},
	{"._*", litter, "it belongs to macOS"},
	{".terraform", cache, "it is Terraform's cache"},
	{".terragrunt-cache", cache, "it is Terragrunt's cache"},
	{".serverless", cache, "it is the build folder of Serverless"},
	{"__pycache__", cache, "it is Python's cache"},
	{".venv", cache, "it is a Python environment, which works only where it was made"},
	{"node_modules", dependencies, ""},
	{".env.example", ordinary, ""},
	{".env.sample", ordinary, ""},
	{".env.template", ordinary, ""},
	{".env", secret, "it may hold secrets"},
	{".env.*", secret, "it may hold secrets"},
	{".envrc", secret, "it may hold secrets"},
	{".ssh", secret, holdsCredentials},
	{".gnupg", secret, holdsCredentials},
	{".aws", secret, holdsCredentials},
	{".azure", secret, holdsCredentials},
	{".kube", secret, holdsCredentials},
	{".cloudify", secret, holdsCredentials},
	{".netrc", secret, holdsCredentials},
	{"_netrc", secret, holdsCredentials},
	{".git-credentials", secret, holdsCredentials},
	{".npmrc", secret, holdsCredentials},
	{".pypirc", secret, holdsCredentials},
	{".pgpass", secret, holdsCredentials},
	{".terraformrc", secret, holdsCredentials},
	{"credentials.tfrc.json", secret, holdsCredentials},
	{".vault-token", secret, holdsCredentials},
	{".vault_pass*", secret, holdsCredentials},
	{"*.tfstate*", secret, "it is Terraform's state, which may hold secrets"},
	{CarriedFolder, carriedCatalogs, "it holds catalogs, which are packed afresh"},
}

// classify returns the policy's row for the name of a file or folder.
func classify(name string) Exclusion {
	for _, row := range policy {
		if matches, _ := path.Match(row.pattern, name); matches { // a test checks the patterns
			return row
		}
	}
	return Exclusion{kind: ordinary}
}

func (k fileKind) isLeftOutOf(to Destination) bool {
	return k == litter || k == cache || to == Outgoing && (k == secret || k == carriedCatalogs)
}

// exclusion returns the row that leaves a path, or a folder above it, out of a destination, or nil.
// If the blueprint names the path itself, it is wanted even from a cache or a carried catalog.
func exclusion(name string, to Destination, isNamed bool) error {
	for part := range strings.SplitSeq(name, "/") {
		row := classify(part)
		if isWanted := isNamed && (row.kind == cache || row.kind == carriedCatalogs); row.kind.isLeftOutOf(to) && !isWanted {
			return &row
		}
	}
	return nil
}

// IsClutter reports whether nobody will miss what was left out: version control, a cache, or catalogs that are packed afresh.
func (o Omission) IsClutter() bool {
	row, isExcluded := errors.AsType[*Exclusion](o.Reason)
	return isExcluded && row.kind != secret
}

// ErrPrivateKey is the reason for leaving out a file for which [HoldsPrivateKey] is true.
var ErrPrivateKey error = &Exclusion{kind: secret, reason: "it holds a private key"}

// A key's header stands on a line of its own, or before its data in a quoted string. Code that only parses keys has neither.
var privateKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----\s*$|PRIVATE KEY-----(\\r|\\n|\s)*[A-Za-z0-9+/]{20}`)
})

// HoldsPrivateKey reports whether a file has a private key in the text form of OpenSSL, OpenSSH, PGP or PuTTY.
func HoldsPrivateKey(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PuTTY-User-Key-File-")) || bytes.Contains(data, []byte("PRIVATE KEY")) && privateKey().Match(data)
}

// errProxyStore keeps the store out of everything, for when TOSCANVAS_HOME lies in a blueprint's folder.
var errProxyStore error = &Exclusion{kind: secret, reason: "it is the proxy's store"}

// isProxyStore reports whether a file is the database of a store, which has its lock beside it.
func isProxyStore(fsys fs.FS, name string) bool {
	if path.Base(name) != "store.db" {
		return false
	}
	_, err := fs.Stat(fsys, path.Join(path.Dir(name), "store.lock"))
	return err == nil
}
