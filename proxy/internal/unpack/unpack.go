// Package unpack extracts the archives that operations fetch, inside one folder and within limits.
package unpack

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// The limits leave room for a tool's binary.
const (
	mostBytes = 1 << 30
	mostFiles = 50_000
)

// Archive extracts a zip or a tar (plain, gzip or bzip2), told apart by content,
// into a folder, over what is there. Links and devices are left out.
func Archive(archive, folder string) error {
	return extract(archive, folder, mostBytes)
}

// SoleFolder returns the only entry of a folder if that is a folder too, as in
// most source archives, and else the folder itself.
func SoleFolder(folder string) string {
	if entries, err := os.ReadDir(folder); err == nil && len(entries) == 1 && entries[0].IsDir() {
		return filepath.Join(folder, entries[0].Name())
	}
	return folder
}

func extract(archive, folder string, limit int64) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	x := &extractor{root: root, limit: limit}
	if err := x.extract(file); err != nil {
		return fmt.Errorf("unpacking %s: %w", filepath.Base(archive), err)
	}
	return nil
}

type extractor struct {
	root         *os.Root
	limit, bytes int64
	files        int
}

func (x *extractor) extract(file *os.File) error {
	content := bufio.NewReader(file)
	magic, _ := content.Peek(3) // a shorter file fails below, as a tar
	switch {
	case bytes.HasPrefix(magic, []byte("PK")):
		return x.zip(file)
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		inflated, err := gzip.NewReader(content)
		if err != nil {
			return err
		}
		return x.tar(inflated)
	case bytes.HasPrefix(magic, []byte("BZh")):
		return x.tar(bzip2.NewReader(content))
	default:
		return x.tar(content)
	}
}

func (x *extractor) zip(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		content, err := entry.Open()
		if err != nil {
			return err
		}
		if err := errors.Join(x.write(entry.Name, entry.Mode(), content), content.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (x *extractor) tar(content io.Reader) error {
	archive := tar.NewReader(content)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("it is not a zip or tar archive: %w", err)
		case header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeDir:
			continue
		}
		if err := x.write(header.Name, header.FileInfo().Mode(), archive); err != nil {
			return err
		}
	}
}

func (x *extractor) write(name string, mode fs.FileMode, content io.Reader) error {
	name = filepath.FromSlash(name)
	switch x.files++; {
	case !filepath.IsLocal(name):
		return fmt.Errorf("the entry %q leads out of the folder", name)
	case x.files > mostFiles:
		return fmt.Errorf("it has more than %d entries", mostFiles)
	case mode.IsDir():
		return x.root.MkdirAll(name, 0o700)
	case !mode.IsRegular():
		return nil
	}
	if err := x.root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := x.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600|mode&0o100)
	if err != nil {
		return err
	}
	written, err := io.Copy(file, io.LimitReader(content, x.limit-x.bytes+1))
	if x.bytes += written; x.bytes > x.limit {
		err = fmt.Errorf("it holds more than %d MB", x.limit>>20)
	}
	return errors.Join(err, file.Close())
}
