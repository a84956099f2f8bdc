package load

import (
	"context"
	"path"
	"path/filepath"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// LoadThrough is [Loader.Load] for a project whose FS stands in for a volume of the disk, as one that
// has an editor's unsaved text does. The result names its files by their absolute paths.
func (l *Loader) LoadThrough(ctx context.Context, volume string, p project.Project) (*Blueprint, error) {
	if err := l.OpenCatalogs(); err != nil {
		return nil, err
	}
	main := filepath.Join(volume, filepath.FromSlash(p.Entry))
	return l.analyze(ctx, &Input{Project: p, Typed: main, volume: volume, base: path.Dir(p.Entry), typedBase: filepath.Dir(main)})
}
