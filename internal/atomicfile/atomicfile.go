// Package atomicfile writes files so that a reader, or a crash, finds either
// the old content or the new.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, or creates it with the permissions perm in a
// folder that exists. An existing file keeps its permissions, and a symbolic
// link keeps pointing to it.
func Write(path string, data []byte, perm fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	existing, err := os.Stat(path)
	exists := err == nil
	if exists && !existing.Mode().IsRegular() {
		return os.WriteFile(path, data, perm) // a device or pipe must not be replaced
	}
	if exists {
		perm = existing.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(path), ".toscanvas-"+rand.Text())
	if err = create(draft, data, perm); err == nil && exists {
		err = os.Chmod(draft, perm) // undoes the umask
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft) // it may never have been created
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func create(path string, data []byte, perm fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}
