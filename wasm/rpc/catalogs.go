package rpc

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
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

// importSource is where a missing import could be had.
type importSource struct {
	// Builtin says that it is a catalog of this site's, which failed to load.
	Builtin bool `json:"builtin,omitempty"`
	// URL is an address on Host, which the page fetches only when the user asks.
	URL  string `json:"url,omitempty"`
	Host string `json:"host,omitempty"`
}

type importSourceParams struct {
	Target string `json:"target"`
}

func (*Session) importSource(p importSourceParams) (importSource, error) {
	if name, isPlugin := strings.CutPrefix(p.Target, "plugin:"); isPlugin {
		name, _, _ = strings.Cut(name, "?")
		c, _ := catalog.Lookup(strings.TrimSpace(name))
		return importSource{Builtin: c.OnDemand}, nil
	}
	if _, _, isETSI := catalog.LookupETSI(p.Target); isETSI {
		return importSource{Builtin: true}, nil
	}
	if scheme, rest, _ := strings.Cut(p.Target, "://"); scheme == "https" || scheme == "http" {
		host, _, _ := strings.Cut(rest, "/")
		return importSource{URL: p.Target, Host: host[strings.LastIndexByte(host, '@')+1:]}, nil
	}
	return importSource{}, nil
}
