package archive

import (
	"cmp"
	"path"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/resource"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// contents are the files of a package, while they are gathered.
type contents struct {
	snap *dsl.Snapshot
	// files and entry have paths in the project's file system, and after rebase from the package's root.
	files project.Files
	entry string

	tried, scanned map[string]bool
	result         *output.Result
	faults         []error
}

func pack(snap *dsl.Snapshot) *contents {
	p := start(snap)
	p.requireFiles()
	p.addMentioned()
	p.mention(layout.SidecarPath(p.entry), false)
	if namesEntry(snap.Project) { // it is a package already, and its author chose the files
		if err := p.add(cmp.Or(snap.Project.Root, ".")); err != nil {
			p.fail("", "", "the package cannot be read: %s", resource.Reason(err))
		}
	}
	p.addCatalogs()
	size := 0
	for _, data := range p.files {
		size += len(data)
	}
	if size > project.MaxArchiveSize || len(p.files) > project.MaxArchiveFiles {
		p.fail("", "", "the package would not open again: %v", resource.ErrTooLarge)
	}
	return p
}

// start begins a package with a blueprint's own text.
func start(snap *dsl.Snapshot) *contents {
	p := &contents{
		snap: snap, files: project.Files{}, entry: snap.Project.Entry,
		tried: map[string]bool{}, scanned: map[string]bool{}, result: &output.Result{},
	}
	for _, document := range snap.Documents {
		p.files[document.File.Path] = document.File.Bytes()
	}
	return p
}

func (p *contents) fail(node, property, format string, args ...any) {
	p.faults = append(p.faults, output.Errorf(node, property, format, args...))
}

func (p *contents) has(name string) bool {
	_, isPacked := p.files[name]
	return isPacked
}

// add packs the file or folder at a path of the project's file system.
func (p *contents) add(name string) error {
	if p.has(name) {
		return nil
	}
	files, err := resource.Read(p.snap.Project, name)
	if err != nil {
		return err
	}
	for _, file := range files {
		p.put(file.Path, file.Data)
	}
	return nil
}

// put keeps what is packed already: the text that was analysed may be newer than the file.
func (p *contents) put(name string, data []byte) {
	if !p.has(name) {
		p.files[name] = data
	}
}

// rebase makes the nearest folder that holds all files the package's root.
func (p *contents) rebase() {
	root := path.Dir(p.entry)
	for name := range p.files {
		for root != "." {
			if _, inside := resource.Within(root, name); inside {
				break
			}
			root = path.Dir(root)
		}
	}
	rebased := make(project.Files, len(p.files))
	for name, data := range p.files {
		below, _ := resource.Within(root, name)
		rebased[below] = data
	}
	p.files = rebased
	p.entry, _ = resource.Within(root, p.entry)
}
