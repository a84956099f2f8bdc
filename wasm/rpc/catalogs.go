package rpc

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/composer/intake"
	"github.com/toscanvas/toscanvas/internal/composer/run"
)

// userCatalogs are the catalogs that are not built in. The draft's own win over those that the browser remembers.
type userCatalogs struct {
	Own        []fileTree `json:"own"`
	Remembered []fileTree `json:"remembered"`
}

func (s *Session) setCatalogs(catalogs userCatalogs) error {
	projects, err := s.receiveProjects(slices.Concat(catalogs.Own, catalogs.Remembered))
	if err != nil {
		return err
	}
	s.other.Forget()
	s.workspace.SetCatalogs(projects...)
	s.ownCatalogs = len(catalogs.Own)
	return nil
}

// savedCatalogs returns the catalogs that are saved with the draft: its own, and the remembered ones that it imports.
func (s *Session) savedCatalogs() []project.Project {
	all := s.workspace.Catalogs()
	saved := slices.Clone(all[:s.ownCatalogs])
	for _, remembered := range all[s.ownCatalogs:] {
		// A draft that cannot be read imports nothing, and must still be saved.
		if snap, err := s.snapshot(&s.main); err == nil && intake.Imports(snap, remembered) {
			saved = append(saved, remembered)
		}
	}
	return saved
}

func (s *Session) runRecipe(snap *dsl.Snapshot, p run.RecipeParams) run.Recipe {
	return run.RecipeOf(snap, s.savedCatalogs(), p)
}
