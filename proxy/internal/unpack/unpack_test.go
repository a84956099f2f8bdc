package unpack

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func tarball(t *testing.T, headers ...tar.Header) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "archive"))
	if err != nil {
		t.Fatal(err)
	}
	deflater := gzip.NewWriter(file)
	archive := tar.NewWriter(deflater)
	for _, header := range headers {
		err = errors.Join(err, archive.WriteHeader(&header))
		_, _ = archive.Write(make([]byte, header.Size))
	}
	if err := errors.Join(err, archive.Close(), deflater.Close(), file.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func TestArchiveKeepsProgramsAndLeavesLinksOut(t *testing.T) {
	folder := t.TempDir()
	err := Archive(tarball(t, tar.Header{Name: "top/bin/tool", Mode: 0o755, Size: 3}, tar.Header{Name: "link", Typeflag: tar.TypeSymlink, Linkname: ".."}), folder)
	if err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(filepath.Join(SoleFolder(folder), "bin", "tool")); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestArchiveRefuses(t *testing.T) {
	for want, headers := range map[string][]tar.Header{
		"leads out of the folder": {{Name: "../escape"}},
		"holds more than 1 MB":    {{Name: "a", Size: 600 << 10}, {Name: "b", Size: 600 << 10}},
	} {
		if err := extract(tarball(t, headers...), filepath.Join(t.TempDir(), "inner"), 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
