package load

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// LoadVersion is [Loader.Load] for a copy of a file that lies elsewhere, as Git's copy of an old version does.
// The copy takes the place and the name of the original, which need not exist, and so finds its imports and its project file.
func (l *Loader) LoadVersion(ctx context.Context, typed, original string) (*Blueprint, error) {
	if err := l.OpenCatalogs(); err != nil {
		return nil, err
	}
	in, err := openInput(typed, l.Stdin)
	if err == nil && in.volume != "" && !in.isFolder() {
		in, err = in.movedTo(original)
	}
	if err != nil {
		return nil, inputError(typed, err)
	}
	return l.analyze(ctx, in)
}

// movedTo returns an input whose main file has the same text, at another path.
func (in *Input) movedTo(typed string) (*Input, error) {
	data, err := fs.ReadFile(in.FS, in.Entry)
	if err != nil {
		return nil, err
	}
	folder, below := filepath.Dir(typed), filepath.Base(typed)
	for _, err := os.Stat(folder); err != nil && folder != filepath.Dir(folder); _, err = os.Stat(folder) {
		folder, below = filepath.Dir(folder), path.Join(filepath.Base(folder), below)
	}
	moved, err := onDisk(typed, folder)
	if err == nil {
		moved.setMain(below, data, true)
	}
	return moved, err
}
