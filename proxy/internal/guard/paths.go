// Package guard holds the limits on what a blueprint may reach: files, addresses and secrets.
package guard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Refusal is the error of a guard. No retry can cure it.
type Refusal struct{ reason string }

func (r *Refusal) Error() string { return r.reason }

// Refused marks the error as a refusal.
func (*Refusal) Refused() {}

func refusef(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }

// Paths confines the paths that a blueprint names. Both ~ and a relative path start at Folder.
type Paths struct {
	Folder string   // the deployment's own, absolute
	Roots  []string // further absolute folders that the user allowed
}

// Resolve returns the absolute form of a path, which need not exist, or refuses it. It changes nothing.
func (p Paths) Resolve(name string) (string, error) {
	root, below, err := p.locate(name)
	if err != nil {
		return "", err
	}
	return filepath.Join(root, below), nil
}

// locate returns the allowed folder that holds a path once its links are followed, and the path below it.
func (p Paths) locate(name string) (root, below string, err error) {
	path := name
	if name == "~" || strings.HasPrefix(name, "~/") {
		path = "." + name[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.Folder, path)
	}
	if path, err = followLinks(filepath.Clean(path)); err != nil {
		return "", "", refusef("path %q cannot be followed: %v", name, err)
	}
	for _, root := range append([]string{p.Folder}, p.Roots...) {
		actual, err := followLinks(root)
		if err != nil {
			continue
		}
		if below, err := filepath.Rel(actual, path); err == nil && filepath.IsLocal(below) {
			return root, below, nil
		}
	}
	return "", "", refusef("path %q is outside the deployment's folder: use a relative path, or allow its folder with --allow-path", name)
}

// followLinks resolves the part of a path that exists. A link to nothing is an error.
func followLinks(path string) (string, error) {
	if _, err := os.Lstat(path); err == nil || filepath.Dir(path) == path {
		return filepath.EvalSymlinks(path)
	}
	parent, err := followLinks(filepath.Dir(path))
	return filepath.Join(parent, filepath.Base(path)), err
}

// Within calls use with the allowed folder that holds a path, and the path below
// it. Unlike [Paths.Resolve], it also holds against a link that appears meanwhile.
func (p Paths) Within(name string, use func(root *os.Root, below string) error) error {
	folder, below, err := p.locate(name)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	return errors.Join(use(root, below), root.Close())
}

// ReadFile reads a confined file.
func (p Paths) ReadFile(name string) (data []byte, err error) {
	err = p.Within(name, func(root *os.Root, below string) error {
		data, err = root.ReadFile(below)
		return err
	})
	return data, err
}

// WriteFile writes a confined file atomically, with exactly the given mode, and makes its folders.
func (p Paths) WriteFile(name string, data []byte, mode fs.FileMode) error {
	return p.Replace(name, mode, func(draft *os.File) error {
		_, err := draft.Write(data)
		return err
	})
}

// Remove deletes a confined file. It succeeds if there is none.
func (p Paths) Remove(name string) error {
	err := p.Within(name, (*os.Root).Remove)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
