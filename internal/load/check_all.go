package load

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/survey"
)

// CheckAll checks every blueprint in some folders and archives, on all cores. Any other PATH is checked
// as [Loader.CheckEach] does. The outcomes are in the same order each time. The error is for a catalog.
func (l *Loader) CheckAll(ctx context.Context, paths ...string) ([]Outcome, error) {
	if err := l.OpenCatalogs(); err != nil {
		return nil, err
	}
	var outcomes []Outcome
	var folders []*Input
	for _, typed := range paths {
		switch info, err := os.Stat(typed); {
		case err == nil && info.IsDir():
			if in, err := onDisk(typed, typed); err == nil {
				folders = append(folders, in)
			} else {
				outcomes = append(outcomes, failure(typed, inputError(typed, err)))
			}
		case err == nil && survey.IsArchiveName(typed):
			outcomes = append(outcomes, l.checkArchive(ctx, typed)...)
		default:
			outcomes = append(outcomes, l.check(ctx, typed))
		}
	}
	// The folders of one volume are taken together, since one may hold what another imports.
	for len(folders) > 0 {
		volume := folders[0].volume
		isElsewhere := func(in *Input) bool { return in.volume != volume }
		outcomes = append(outcomes, l.checkFolders(ctx, slices.DeleteFunc(slices.Clone(folders), isElsewhere))...)
		folders = slices.DeleteFunc(folders, func(in *Input) bool { return !isElsewhere(in) })
	}
	return outcomes, nil
}

// checkArchive checks the main file of an archive, and each blueprint in it that this does not load.
func (l *Loader) checkArchive(ctx context.Context, typed string) (outcomes []Outcome) {
	in, err := openInput(typed, nil)
	var entries []string
	if tie, isRefusal := errors.AsType[*project.Error](err); isRefusal && len(tie.Candidates) > 0 {
		entries = tie.Candidates
	} else if err == nil {
		entries = []string{in.Entry}
	} else {
		return []Outcome{failure(typed, inputError(typed, err))}
	}
	if in.volume == "" { // else it is YAML under an archive's name
		entries = append(entries, survey.Folder(in.FS, "").MainFiles()...)
	}
	loaded := map[string]bool{}
	for _, entry := range entries {
		if loaded[in.name(entry)] {
			continue
		}
		member := *in
		member.Entry = entry
		b, err := l.analyze(ctx, &member)
		if err != nil {
			return append(outcomes, failure(typed, err))
		}
		outcome := b.outcome(b.FileName)
		for _, name := range append(outcome.Imports, outcome.Name) {
			loaded[name] = true
		}
		outcomes = append(outcomes, outcome)
	}
	return outcomes
}
