package load

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// StdinName stands for the PATH "-" in messages.
const StdinName = "<stdin>"

// Input is a PATH that has been opened.
type Input struct {
	project.Project
	// Typed is the PATH as the user wrote it.
	Typed string
	// Streamed reports that the main file came from a pipe, so it is not on disk.
	Streamed bool
	// volume is the folder on disk that FS starts at, or "" for an archive.
	volume string
	// base is the folder in FS that typedBase names.
	base, typedBase string
}

// openInput opens a file, a folder or an archive. On disk the project's FS is
// the whole volume, so that imports can lead out of the blueprint's folder.
// With a [*project.Error] it still returns the input, which then has no main file.
func openInput(typed string, stdin io.Reader) (*Input, error) {
	if typed == "-" {
		return openStream(StdinName, stdin, true)
	}
	info, err := os.Stat(typed)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(typed)
	}
	file, err := os.Open(typed)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return openStream(typed, file, !info.Mode().IsRegular())
}

// inputError names the input as it was typed, in place of the system call and its path. It keeps nil.
func inputError(typed string, err error) error {
	if err == nil {
		return nil
	}
	if typed == "-" {
		typed = StdinName
	}
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok && wrapped.Path == typed {
		err = wrapped.Err
	}
	return fmt.Errorf("%s: %w", typed, err)
}

func onDisk(typed, typedFolder string) (*Input, error) {
	folder, err := filepath.Abs(typedFolder)
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder) // so that .. means what it does to the system
	}
	if err != nil {
		return nil, err
	}
	volume := filepath.VolumeName(folder) + string(filepath.Separator)
	base := filepath.ToSlash(strings.TrimPrefix(folder, volume))
	return &Input{
		Project: project.Project{FS: os.DirFS(volume), Root: base},
		Typed:   typed, volume: volume, base: base, typedBase: typedFolder,
	}, nil
}

func openFolder(typed string) (*Input, error) {
	in, err := onDisk(typed, typed)
	if err != nil {
		return nil, err
	}
	found, err := project.FromFS(in.FS, in.Root)
	if err == nil {
		in.Project = found.InRepository()
	}
	return in, err
}

// openStream opens a YAML file or an archive, whichever the content shows.
func openStream(typed string, stream io.Reader, isPipe bool) (*Input, error) {
	content := bufio.NewReader(stream)
	if head, _ := content.Peek(512); project.IsArchive(head) {
		return openArchive(typed, content)
	}
	// Reading stops where even UTF-16 is sure to be refused as too large.
	data, err := io.ReadAll(io.LimitReader(content, 2*yamldoc.MaxFileSize+4))
	if err != nil {
		return nil, err
	}
	folder := filepath.Dir(typed)
	if isPipe {
		folder = "."
	}
	in, err := onDisk(typed, folder)
	if err != nil {
		return nil, err
	}
	in.setMain(filepath.Base(typed), data, isPipe)
	return in, nil
}

// setMain gives an input on disk its main file, by its path from the opened folder.
func (in *Input) setMain(name string, data []byte, isStreamed bool) {
	in.Entry, in.Streamed = path.Join(in.base, name), isStreamed
	in.FS = project.Overlay(in.FS, project.Files{in.Entry: data})
	in.Project = in.InRepository()
}

func openArchive(typed string, content io.Reader) (*Input, error) {
	data, err := io.ReadAll(io.LimitReader(content, project.MaxArchiveSize+1))
	if err != nil {
		return nil, err
	}
	in := &Input{Typed: typed, typedBase: typed}
	files, err := project.Unpack(data)
	if err == nil {
		in.Project, err = project.FromFS(files, "")
	}
	in.FS = files
	return in, err
}

func (in *Input) isFolder() bool { return in.volume != "" && in.Typed == in.typedBase }

// holds reports whether a path in FS lies in the folder that was opened.
func (in *Input) holds(file string) bool {
	_, isWithin := project.Within(in.base, file)
	return isWithin
}

// name returns a path in FS as the user would write it.
func (in *Input) name(file string) string {
	if in.Typed != in.typedBase && file == in.Entry {
		return in.Typed
	}
	relative, err := filepath.Rel(filepath.FromSlash("/"+in.base), filepath.FromSlash("/"+file))
	if err != nil {
		return file
	}
	return filepath.Join(in.typedBase, relative)
}

// DiskPath returns where a file of FS is on disk, or false if it came from an archive or a pipe.
func (in *Input) DiskPath(file string) (string, bool) {
	return filepath.Join(in.volume, filepath.FromSlash(file)), in.volume != "" && (!in.Streamed || file != in.Entry)
}
