package guard

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace is [Paths.WriteFile] for content that is too large for memory: fill writes it to a draft.
func (p Paths) Replace(name string, mode fs.FileMode, fill func(draft *os.File) error) error {
	return p.Within(name, func(root *os.Root, below string) error {
		if err := root.MkdirAll(filepath.Dir(below), 0o700); err != nil {
			return err
		}
		path := filepath.Join(filepath.Dir(below), "."+rand.Text())
		draft, err := root.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		if err = errors.Join(fill(draft), draft.Chmod(mode), draft.Close()); err == nil {
			err = root.Rename(path, below)
		}
		if err != nil {
			_ = root.Remove(path) // the first error is the one to report
		}
		return err
	})
}
