package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/exporter/internal/standalone"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// contents are the files of a package, while they are gathered.
type contents struct {
	share.Tree
	found  *share.Collection // adds to Files, until they are rebased
	snap   *dsl.Snapshot
	result *output.Result
	faults []error
	// reported are the paths in the project of the needed files that a loss or a fault names already.
	reported map[string]bool
}

func pack(snap *dsl.Snapshot) *contents {
	found := share.Collect(snap, project.Outgoing)
	p := &contents{Tree: found.Tree, found: found, snap: snap, result: &output.Result{}, reported: map[string]bool{}}
	p.requireFiles()
	found.AddMentioned()
	_ = found.Add(layout.SidecarPath(p.Entry)) // a blueprint needs no layout
	p.addComponents(snap, map[string]bool{p.Entry: true})
	p.addFolder()
	p.addBlocks()
	p.addETSITypes()
	p.addCatalogs()
	if p.Files.Size() > project.MaxArchiveSize || len(p.Files) > project.MaxArchiveFiles {
		p.fail("", "", "the package would not open again: %v", project.ErrTooLarge)
	}
	return p
}

// addFolder packs the rest of the blueprint's folder, as a script may ask for any file there, and reports all that stays behind.
func (p *contents) addFolder() {
	if namesEntry(p.snap.Project) { // it is a package already, so all of it belongs, also above the main file
		_ = p.found.Add(path.Join(p.snap.Project.Root, path.Dir(metaFile)))
		_ = p.found.Add(path.Join(p.snap.Project.Root, rootMetaFile))
	}
	isNamed := map[string]bool{}
	for _, left := range p.found.LeftOut {
		isNamed[left.Path] = true
	}
	if err := p.found.AddOwnFolder(p.refuseEarlierPackage); err != nil {
		p.result.Lose("", "", "only what the blueprint and its scripts name is packed, and not the whole folder: %v; give the blueprint a folder of its own", err)
	}
	for _, left := range p.found.Remainder() {
		switch name := path.Join(p.snap.Project.Root, left.Path); {
		case p.reported[name]:
		case left.IsClutter() || errors.Is(left.Reason, errEarlierPackage):
			p.result.Report(output.Harmless, "", "", "%q is not packed: %v", left.Path, left.Reason)
		case isNamed[name]:
			p.result.Report(output.NeedsStep, "", "", "%q is not packed: %v; if it is needed, supply it where the package is deployed", left.Path, left.Reason)
		default:
			p.result.Lose("", "", "%q is not packed: %v", left.Path, left.Reason)
		}
	}
}

// addBlocks packs what deploys Serverless and Terragrunt blocks, in the place of what an earlier package had for that.
func (p *contents) addBlocks() {
	if len(standalone.Imports(p.snap)) == 0 {
		return
	}
	generated := path.Join(path.Dir(p.Entry), standalone.Generated) + "/"
	maps.DeleteFunc(p.Files, func(name string, _ []byte) bool { return strings.HasPrefix(name, generated) })
	files, faults := standalone.Files(p.snap, p.result)
	maps.Copy(p.Files, files)
	p.faults = append(p.faults, faults...)
}

var errEarlierPackage = errors.New("it is an earlier package of this blueprint")

// refuseEarlierPackage keeps each export into the blueprint's folder from holding the one before.
func (p *contents) refuseEarlierPackage(file project.File) error {
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	isMainFile := func(member *zip.File) bool {
		return member.Modified.Year() == 1980 && strings.HasSuffix("/"+member.Name, "/"+path.Base(p.Entry)) // the date of [output.Result.Zip]
	}
	if err == nil && slices.ContainsFunc(archive.File, isMainFile) {
		return errEarlierPackage
	}
	return nil
}

func (p *contents) fail(node, property, format string, args ...any) {
	p.faults = append(p.faults, output.Errorf(node, property, format, args...))
}
