package output

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"time"
)

// Mode returns the permissions that the file is written with.
func (f File) Mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

// Zip packs the files. Equal files give equal bytes, whenever they are packed.
func (r *Result) Zip() ([]byte, error) {
	earliestZipDate := time.Date(1980, time.January, 1, 12, 0, 0, 0, time.UTC)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range r.Files {
		header := &zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: earliestZipDate}
		header.SetMode(file.Mode())
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, fmt.Errorf("packing %s: %w", file.Path, err)
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
