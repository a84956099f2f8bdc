package atomicfile

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// WriteTree writes files, given by slash-separated path, below dir and makes
// the folders that they need. Each file is written atomically.
func WriteTree(dir string, files map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		local, err := filepath.Localize(name)
		if err != nil {
			return fmt.Errorf("%q cannot be written below %s: %w", name, dir, err)
		}
		path := filepath.Join(dir, local)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := Write(path, files[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}
