package workspace

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/load"
)

// catalogPath returns where a file of a catalog is. Editors open only real files, so one that is
// built in or packed gets a read-only copy, in a folder that is named after its text.
func (b *Blueprint) catalogPath(file *source.File) string {
	if own, err := filepath.Abs(b.FileName(file)); err == nil && file.Origin == source.UserCatalog && exists(own) {
		return RealPath(own)
	}
	sum := sha256.Sum256([]byte(file.Text))
	copied := filepath.Join(copiesFolder(), fmt.Sprintf("%x", sum[:6]), path.Base(file.Path))
	if !exists(copied) && os.MkdirAll(filepath.Dir(copied), 0o700) == nil {
		_ = atomicfile.Write(copied, []byte(file.Text), 0o444) // the editor will say that the file is missing
	}
	return copied
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func copiesFolder() string {
	home, err := load.Home()
	if err != nil {
		home = os.TempDir()
	}
	folder, _ := filepath.Abs(filepath.Join(home, "catalog-copies"))
	return RealPath(folder)
}

func isCatalogCopy(path string) bool { return isBelow(copiesFolder(), path) }
