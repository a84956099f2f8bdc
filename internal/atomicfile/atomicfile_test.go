package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestWriteKeepsPermissionsAndLinks(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(Write(file, []byte("old"), 0o700), os.Symlink(file, link), Write(link, []byte("new"), 0o644)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	entries, _ := os.ReadDir(dir)
	if string(data) != "new" || info.Mode().Perm() != 0o700 || len(entries) != 2 {
		t.Errorf("got %q with mode %v among %v", data, info.Mode(), entries)
	}
}

func TestErrorNamesTheFileThatWasMeant(t *testing.T) {
	file := filepath.Join(t.TempDir(), "absent", "file")
	err := Write(file, nil, 0o644)
	if failed, ok := errors.AsType[*fs.PathError](err); !ok || failed.Path != file || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestWriteTreeStaysInItsFolder(t *testing.T) {
	if err := WriteTree(filepath.Join(t.TempDir(), "in"), map[string][]byte{"../out": nil}); err == nil {
		t.Error("a file was written outside")
	}
}
