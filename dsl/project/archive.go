package project

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// The limits of an unpacked archive.
const (
	MaxArchiveSize  = 100 << 20
	MaxArchiveFiles = 5000
)

const (
	gzipMagic      = "\x1f\x8b"
	tarMagic       = "ustar"
	tarMagicOffset = 257
	longestPath    = 1024
)

// IsArchive reports whether data starts like a zip, a CSAR, a tar or a gzipped
// tar. The first 512 bytes are enough to tell.
func IsArchive(data []byte) bool {
	return isZip(data) || bytes.HasPrefix(data, []byte(gzipMagic)) || isTar(data)
}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

func isTar(data []byte) bool {
	return len(data) > tarMagicOffset && data[tarMagicOffset-1] == 0 && bytes.HasPrefix(data[tarMagicOffset:], []byte(tarMagic))
}

// FromArchive unpacks an archive and finds its main file. Its errors are of type [*Error].
func FromArchive(data []byte) (Project, error) {
	files, err := Unpack(data)
	if err != nil {
		return Project{}, err
	}
	return FromFS(files, "")
}

// Unpack reads the regular files of an archive into memory. It leaves out symbolic
// links, and what a [Local] read of a folder leaves out, except for a path in a cache that
// one of its YAML files names. Its errors are of type [*Error].
func Unpack(data []byte) (Files, error) {
	archive, err := ReadArchive(data)
	return archive.Files, err
}

// Archive is what an archive holds.
type Archive struct {
	Files Files
	// Modes has the permissions of the files that state some. Those of a zip from Windows do not.
	Modes map[string]fs.FileMode
	// Omitted are the members that are neither a file nor a folder, such as links.
	Omitted []Omission
}

// ReadArchive is [Unpack] for a caller that writes the files to disk.
func ReadArchive(data []byte) (Archive, error) {
	var first unpacker
	archive, err := first.unpack(data)
	if err != nil || !first.hasSkippedCache {
		return archive, err
	}
	if second := (unpacker{wanted: namedInCaches(archive.Files)}); len(second.wanted) > 0 {
		if more, err := second.unpack(data); err == nil { // a cache must not put the archive over the limits
			return more, nil
		}
	}
	return archive, nil
}

// namedInCaches returns the paths within caches that the YAML files name, each from the cache's folder on.
func namedInCaches(files Files) map[string]bool {
	named := map[string]bool{}
	for name, data := range files {
		if !IsYAML(name) {
			continue
		}
		for word := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"',[]{}`, r) }) {
			if inner := pathInCache(path.Clean(word)); inner != "" {
				named[inner] = true
			}
		}
	}
	return named
}

// pathInCache returns a path from its first cache on, or "" if it leads into none.
func pathInCache(name string) string {
	for {
		folder, rest, isFolder := strings.Cut(name, "/")
		switch {
		case !isFolder:
			return ""
		case classify(folder).kind == cache:
			return name
		}
		name = rest
	}
}

func (u *unpacker) unpack(data []byte) (Archive, error) {
	u.Files, u.Modes = Files{}, map[string]fs.FileMode{}
	var err error
	switch {
	case len(data) > MaxArchiveSize:
		err = tooLarge()
	case isZip(data):
		err = u.zip(data)
	case isTar(data):
		err = u.tar(bytes.NewReader(data))
	case IsArchive(data):
		err = u.gzippedTar(data)
	default:
		err = refusal(code.InvalidArchive, "", "this is not a zip, CSAR or tar archive")
	}
	if err == nil {
		return u.Archive, nil
	}
	if refused, ok := errors.AsType[*Error](err); ok {
		return Archive{}, refused
	}
	return Archive{}, refusal(code.InvalidArchive, "download or pack it again", "the archive is damaged or cut off (%v)", err)
}

func tooLarge() *Error {
	return refusal(code.OverLimit, "leave out large files", "the archive unpacks to more than 100 MB")
}

type unpacker struct {
	Archive
	count, size int64
	// wanted are the paths in caches to unpack all the same, as pathInCache gives them.
	wanted          map[string]bool
	hasSkippedCache bool
}

// admit counts a member against the limits before any of it is unpacked. The
// readers of both formats fail rather than yield more than the stated size.
func (u *unpacker) admit(name string, size int64, isDir bool) error {
	if size < 0 || size > MaxArchiveSize-u.size {
		return tooLarge()
	}
	if u.size += size; !isDir {
		u.count++
	}
	if u.count > MaxArchiveFiles {
		return refusal(code.OverLimit, "leave out what the blueprint does not need", "the archive holds more than 5,000 files")
	}
	if len(name) > longestPath {
		return refusal(code.OverLimit, "", "the archive holds a path of more than 1,024 bytes")
	}
	if clean := memberPath(name); clean != "." && !IsSafePath(clean) {
		return refusal(code.InvalidArchive, "pack it again with paths relative to its top", "the path %q leads out of the archive", name)
	}
	return nil
}

func (u *unpacker) add(name string, size int64, mode fs.FileMode, content io.Reader) error {
	if name = memberPath(name); name == "." {
		return nil
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(content, data); err != nil {
		return err
	}
	if u.Files[name] = data; mode.Perm() != 0 {
		u.Modes[name] = mode.Perm()
	}
	_, err := io.Copy(io.Discard, content) // a checksum is verified at the end
	return err
}

var errNotPlain = errors.New("it is a link or a special file, and only plain files are unpacked")

func (u *unpacker) omit(name string) {
	u.Omitted = append(u.Omitted, Omission{memberPath(name), errNotPlain})
}

// memberPath cleans a name, which some Windows tools write with backslashes.
func memberPath(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// isSkipped reports whether a member is left out. It is not unpacked, so it does not count against the limits.
func (u *unpacker) isSkipped(name string) bool {
	name = memberPath(name)
	isNamed := false
	for inner := pathInCache(name); strings.Contains(inner, "/"); inner = path.Dir(inner) {
		isNamed, u.hasSkippedCache = isNamed || u.wanted[inner], true
	}
	return fs.ValidPath(name) && exclusion(name, Local, isNamed) != nil
}

func (u *unpacker) zip(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	members := slices.DeleteFunc(archive.File, func(member *zip.File) bool { return u.isSkipped(member.Name) })
	for _, member := range members {
		size := int64(min(member.UncompressedSize64, MaxArchiveSize+1))
		if err := u.admit(member.Name, size, member.Mode().IsDir()); err != nil {
			return err
		}
	}
	for _, member := range members {
		if err := u.zipMember(member); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) zipMember(member *zip.File) error {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return refusal(code.InvalidArchive, "unpack it first", "the archive is protected by a password")
	}
	if member.Mode().IsDir() || strings.HasSuffix(member.Name, `\`) {
		return nil
	}
	if !member.Mode().IsRegular() {
		u.omit(member.Name)
		return nil
	}
	content, err := member.Open()
	if err != nil {
		return err
	}
	return errors.Join(u.add(member.Name, int64(min(member.UncompressedSize64, MaxArchiveSize)), statedMode(member), content), content.Close())
}

// statedMode is 0 for a member from a system without permissions, for which package zip makes some up.
func statedMode(member *zip.File) fs.FileMode {
	const unix, macOS = 3, 19
	if system := member.CreatorVersion >> 8; system != unix && system != macOS {
		return 0
	}
	return member.Mode()
}

func (u *unpacker) gzippedTar(data []byte) error {
	inflated, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return err
	}
	// Headers inflate too, so the stream has a limit of its own.
	const roomForHeaders = 4096 * MaxArchiveFiles
	limited := &io.LimitedReader{R: inflated, N: MaxArchiveSize + roomForHeaders}
	if err = u.tar(limited); err == nil {
		_, err = io.Copy(io.Discard, limited)
	}
	if limited.N == 0 {
		return tooLarge()
	}
	return err
}

func (u *unpacker) tar(stream io.Reader) error {
	for archive := tar.NewReader(stream); ; {
		member, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return err
		}
		if member.Typeflag == tar.TypeXGlobalHeader || u.isSkipped(member.Name) {
			continue
		}
		if err := u.admit(member.Name, member.Size, member.Typeflag == tar.TypeDir); err != nil {
			return err
		}
		switch member.Typeflag {
		case tar.TypeDir:
		case tar.TypeReg:
			if err := u.add(member.Name, member.Size, member.FileInfo().Mode(), archive); err != nil {
				return err
			}
		default:
			u.omit(member.Name)
		}
	}
}
