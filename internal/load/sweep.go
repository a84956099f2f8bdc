package load

import (
	"context"
	"io/fs"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/survey"
)

// A sweep checks the files of one survey.
type sweep struct {
	*survey.Survey
	folders  []*Input
	loader   *Loader
	disk     fs.FS
	outcomes [][]Outcome     // for each of Files
	loaded   map[string]bool // by the name that is shown
}

func (l *Loader) checkFolders(ctx context.Context, folders []*Input) (outcomes []Outcome) {
	var bases []string
	for _, in := range folders {
		bases = append(bases, in.base)
	}
	disk := &listedFS{FS: folders[0].FS}
	s := sweep{Survey: survey.Folder(disk, bases...), loader: l, disk: disk, folders: folders, loaded: map[string]bool{}}
	s.outcomes = make([][]Outcome, len(s.Files))
	s.checkFiles(ctx)
	for _, err := range s.Errors {
		outcomes = append(outcomes, folders[0].surveyFailure(err))
	}
	for _, in := range folders {
		if len(s.Errors) == 0 && !s.hasCheckedIn(in) {
			outcomes = append(outcomes, problem(in.Typed, diag.Error, diag.NoEntry, "there is no blueprint in this folder or below it",
				"a blueprint is a .yaml, .yml or .tosca file, a CSAR or a zip, which neither .gitignore nor the project file leaves out"))
		}
	}
	return append(outcomes, slices.Concat(s.outcomes...)...)
}

// checkFiles checks a file by itself only if no other check has loaded it.
func (s *sweep) checkFiles(ctx context.Context) {
	var blueprints, types []int
	for i, f := range s.Files {
		switch {
		case f.IsImported || f.Kind == survey.Fragment:
		case f.Kind == survey.Types:
			types = append(types, i)
		default:
			blueprints = append(blueprints, i)
		}
	}
	// The first goes alone, or each core would resolve the base types for itself.
	first := min(1, len(blueprints))
	s.checkEach(ctx, blueprints[:first])
	s.checkEach(ctx, blueprints[first:])
	s.checkEach(ctx, slices.DeleteFunc(types, s.isLoaded))
	// These import each other in a circle, or their importer was too broken to load them.
	for i, f := range s.Files {
		if f.IsImported && f.Kind != survey.Fragment && !s.isLoaded(i) {
			s.checkEach(ctx, []int{i})
		}
	}
	for i, f := range s.Files {
		if f.Kind == survey.Fragment && !s.isLoaded(i) {
			s.outcomes[i] = []Outcome{orphan(s.name(f.Path))}
		}
	}
}

func (s *sweep) isLoaded(file int) bool { return s.loaded[s.name(s.Files[file].Path)] }

func (s *sweep) checkEach(ctx context.Context, files []int) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		group.Go(func() error {
			s.outcomes[file] = s.check(ctx, s.Files[file])
			return nil
		})
	}
	_ = group.Wait() // a failure is an outcome
	for _, file := range files {
		for _, outcome := range s.outcomes[file] {
			for _, name := range outcome.Imports {
				s.loaded[name] = true
			}
		}
	}
}

func (s *sweep) check(ctx context.Context, f survey.File) []Outcome {
	in := *s.folderOf(f.Path)
	in.Typed, in.Project = in.name(f.Path), project.Project{FS: s.disk, Entry: f.Path, Root: f.Root}
	if f.Kind == survey.Archive {
		return s.loader.checkArchive(ctx, in.Typed)
	}
	b, err := s.loader.analyze(ctx, &in)
	if err != nil {
		return []Outcome{failure(in.Typed, err)}
	}
	if f.Kind == survey.Types && b.needsImporter() {
		return []Outcome{orphan(in.Typed)}
	}
	outcome := b.outcome(func(file *source.File) string {
		if file.Origin == source.Project || s.folderOf(file.Path).holds(file.Path) {
			return s.name(file.Path)
		}
		return b.FileName(file)
	})
	outcome.IsTypes = f.Kind == survey.Types
	return []Outcome{outcome}
}

// needsImporter reports whether a file of types has errors that may only mean that it leaves all imports to its importer.
func (b *Blueprint) needsImporter() bool {
	main := b.Documents[0]
	return b.Dialect.Traits().MergedImports && main.Root.Get("imports") == nil && main.Root.Get("plugins") == nil &&
		!b.Valid() && !diag.HasErrors(main.Problems)
}

func orphan(name string) Outcome {
	return problem(name, diag.Note, diag.UncheckedFile, "this fragment went unchecked, since none of the checked blueprints imports it",
		"import it, delete it, or list it under exclude in .toscanvas.yaml")
}

// name gives a file one name, by whichever folder or link it was reached.
func (s *sweep) name(file string) string {
	if resolved := s.Real(file); s.folderOf(resolved).holds(resolved) {
		file = resolved
	}
	return s.folderOf(file).name(file)
}

// folderOf returns the first folder that holds a file, or else the first of all.
func (s *sweep) folderOf(file string) *Input {
	return s.folders[max(0, slices.IndexFunc(s.folders, func(in *Input) bool { return in.holds(file) }))]
}

func (s *sweep) hasCheckedIn(in *Input) bool {
	for i, f := range s.Files {
		if in.holds(f.Path) && (f.Kind != survey.Fragment || s.isLoaded(i)) {
			return true
		}
	}
	return false
}
