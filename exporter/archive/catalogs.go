package archive

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// usedCatalog is a user's catalog that the blueprint loads, with its own files.
type usedCatalog struct {
	share.Tree
	loaded *source.File
}

// addCatalogs packs the user's catalogs, and rebases the package.
//
// A catalog that is imported by path goes to that path, where every orchestrator
// finds it. The others are carried in a folder that only toscanvas reads. Files of
// the blueprint are checked more strictly than catalogs, so if placing them adds errors, all are carried.
func (p *contents) addCatalogs() {
	catalogs := p.usedCatalogs()
	placed := *p
	placed.Files = maps.Clone(p.Files)
	unplaced := slices.DeleteFunc(slices.Clone(catalogs), placed.place)
	placed.Tree = p.found.Rebase(placed.Tree)
	placed.carry(unplaced)
	if len(unplaced) == len(catalogs) || placed.reopens() {
		*p = placed
		return
	}
	p.Tree = p.found.Rebase(p.Tree)
	p.carry(catalogs)
}

// addETSITypes puts the built-in text where a file of ETSI's types is imported by its path, since no orchestrator has it built in.
func (p *contents) addETSITypes() {
	editions := map[string]string{}
	for _, imported := range p.snap.Imports {
		c, _, isETSI := catalog.LookupETSI(imported.Target)
		at := path.Join(path.Dir(imported.Syntax.Span.Path()), imported.Target)
		if !isETSI || imported.File == nil || imported.File.Origin != source.Builtin || !isPath(imported.Target) || !project.IsSafePath(at) {
			continue
		}
		if len(editions) == 0 {
			for _, loaded := range p.snap.Library() {
				editions[loaded.Name] = loaded.Edition
			}
		}
		p.addETSIFile(at, c, editions[c.Name])
	}
}

func (p *contents) addETSIFile(at string, c catalog.Catalog, edition string) {
	if _, isTaken := p.Files[at]; isTaken {
		return
	}
	text := c.InEdition(edition).Text()
	p.Files[at] = []byte(text)
	p.result.Report(output.Harmless, "", "", "%s is not among the blueprint's files, so the built-in SOL 001 types of edition %s are packed in its place", path.Base(at), edition)
	for _, item := range yamldoc.Parse(&source.File{Text: text}).Root.Get("imports").Elements() {
		other, _, _ := catalog.LookupETSI(item.Text)
		p.addETSIFile(path.Join(path.Dir(at), item.Text), other, edition)
	}
}

func (p *contents) usedCatalogs() []usedCatalog {
	var used []usedCatalog
	unclaimed := slices.Clone(p.snap.CatalogFiles)
	for _, supplied := range p.snap.Workspace().Catalogs() {
		stored, _ := fs.ReadFile(supplied.FS, supplied.Entry)
		i := slices.IndexFunc(unclaimed, func(f *source.File) bool { return f.Path == supplied.Entry && bytes.Equal(f.Bytes(), stored) })
		if i < 0 {
			continue
		}
		alone, err := dsl.NewWorkspace().Analyze(supplied)
		if err != nil {
			p.fail("", "imports", "a catalog cannot be read: %v", err)
			continue
		}
		files := share.Collect(alone, project.Outgoing)
		files.AddMentioned()
		used = append(used, usedCatalog{files.RebasedAmong(p.snap.CatalogFiles), unclaimed[i]})
		unclaimed = slices.Delete(unclaimed, i, i+1)
	}
	return used
}

// place puts a catalog where the imports look for it, and reports whether it could.
func (p *contents) place(c usedCatalog) bool {
	var places []string
	for _, imported := range p.snap.Imports {
		if imported.File != c.loaded {
			continue
		}
		at := path.Join(path.Dir(imported.Syntax.Span.Path()), imported.Target)
		if !isPath(imported.Target) || !project.IsSafePath(at) || path.Dir(c.Entry) != "." {
			return false
		}
		places = append(places, at)
	}
	for _, at := range places {
		p.addIfAbsent(at, c.Files[c.Entry])
		for name, data := range c.Files {
			if name != c.Entry {
				p.addIfAbsent(path.Join(path.Dir(at), name), data)
			}
		}
	}
	return len(places) > 0
}

func (p *contents) addIfAbsent(name string, data []byte) {
	if _, isTaken := p.Files[name]; !isTaken {
		p.Files[name] = data
	}
}

func (p *contents) carry(catalogs []usedCatalog) {
	var trees []share.Tree
	for _, c := range catalogs {
		trees = append(trees, c.Tree)
	}
	maps.Copy(p.Files, share.Carried(trees))
}

// reopens reports whether the package by itself has no more errors than the blueprint.
func (p *contents) reopens() bool {
	reopened, workspace := project.Project{FS: p.Files, Entry: p.Entry}, dsl.NewWorkspace()
	carried, err := reopened.CarriedCatalogs()
	if err != nil {
		return false
	}
	workspace.SetCatalogs(carried...)
	snap, err := workspace.Analyze(reopened)
	return err == nil && errorCount(snap) <= errorCount(p.snap)
}

func errorCount(snap *dsl.Snapshot) int {
	return len(slices.DeleteFunc(slices.Clone(snap.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error }))
}
