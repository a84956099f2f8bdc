package terragrunt

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/terragrunt"
	"github.com/toscanvas/toscanvas/proxy/internal/fetch"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

const (
	unitFile    = "terragrunt.hcl"
	stateFolder = ".state"
)

// choice is a source, and the folder in it that is the stack.
type choice struct {
	fetch.Source
	path    string
	isKnown bool // false in a preflight that cannot evaluate it yet
}

// choiceOf reads a source, which is a map or just its location.
func choiceOf(source, path *model.Value) choice {
	location := cmp.Or(source.Get("location"), source)
	c := choice{Source: fetch.Parse(plugin.Text(location)), path: plugin.Text(path), isKnown: location.IsKnown() && path.IsKnown()}
	c.Username = cmp.Or(plugin.Text(source.Get("username")), c.Username)
	c.Password = cmp.Or(plugin.Text(source.Get("password")), c.Password)
	return c
}

// recorded returns the choice that the last operation ran in.
func (s *stack) recorded() (choice, bool) {
	record := s.Self.Runtime().Get("resource_config")
	c := choiceOf(record.Get("source"), record.Get("source_path"))
	if stated := choiceOf(s.config.Get("source"), nil); stated.String() == c.String() {
		c.Source = stated.Source // with its credentials
	}
	return c, c.Address != ""
}

// wanted returns the choice that the inputs make, over the recorded one, over the node's own.
func (s *stack) wanted() choice {
	c, hasRun := s.recorded()
	if !hasRun {
		c = choiceOf(s.config.Get("source"), s.config.Get("source_path"))
	}
	given := choiceOf(s.Inputs.Get("source"), s.Inputs.Get("source_path"))
	if given.Address != "" && (given.String() != c.String() || given.Username != "") {
		c.Source = given.Source
	}
	c.path, c.isKnown = cmp.Or(given.path, c.path), c.isKnown && given.isKnown
	return c
}

func (s *stack) sourceDir() string { return filepath.Join(s.workDir, "source") }

func (s *stack) needsFetch(wanted choice) bool {
	old, _ := s.recorded()
	return old.String() != wanted.String() || old.path != wanted.path || !exists(s.sourceDir())
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// prepare makes sure that the source is there and is a Terragrunt unit, and enters it.
func (s *stack) prepare(ctx context.Context, wanted choice) (err error) {
	if s.needsFetch(wanted) {
		if err := s.replaceSource(ctx, wanted); err != nil {
			return err
		}
		s.Self.Set("resource_config", plugin.Map("source", plugin.Map("location", wanted.String()), "source_path", wanted.path))
	}
	if s.folder, err = wanted.FolderIn(s.sourceDir(), wanted.path); err != nil {
		return err
	}
	if isConfigured(s.folder) || s.config.Get("run_all").IsTrue() && len(units(s.folder)) > 0 {
		return nil
	}
	below, _ := wanted.Enter(wanted.path)
	return os.WriteFile(filepath.Join(s.folder, unitFile), []byte(terragrunt.Unit(os.DirFS(s.sourceDir()), below)), 0o600)
}

// replaceSource fetches a source beside the old one, and swaps them once it holds a copy of
// the state. A failure at any point leaves a folder with the state, which the next attempt finds.
func (s *stack) replaceSource(ctx context.Context, wanted choice) error {
	current, next, previous := s.sourceDir(), s.sourceDir()+".next", s.sourceDir()+".previous"
	if !exists(current) && exists(previous) {
		if err := os.Rename(previous, current); err != nil {
			return err
		}
	}
	if err := errors.Join(os.RemoveAll(next), os.RemoveAll(previous)); err != nil {
		return err
	}
	defer os.RemoveAll(next)
	if err := wanted.Into(ctx, s.Env, next); err != nil {
		return err
	}
	folder, err := wanted.FolderIn(next, wanted.path)
	if err != nil {
		return err
	}
	if exists(current) {
		if err := s.carryState(current, next, folder); err != nil {
			return err
		}
		if err := os.Rename(current, previous); err != nil {
			return err
		}
	}
	if err := os.Rename(next, current); err != nil {
		return err
	}
	return os.RemoveAll(previous)
}

// carryState copies every state file to the same place in the next source. The state
// in the stack's own .state follows the stack, or its resources would be forgotten.
func (s *stack) carryState(current, next, nextFolder string) error {
	old, _ := s.recorded()
	oldBelow, _ := old.Enter(old.path)
	nextBelow, err := filepath.Rel(next, nextFolder)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(next)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(os.DirFS(current), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == ".terraform" && entry.IsDir():
			return fs.SkipDir // its terraform.tfstate only names the backend
		case !entry.Type().IsRegular() || !strings.Contains(entry.Name(), ".tfstate"):
			return nil
		}
		state, err := os.ReadFile(filepath.Join(current, name))
		if err != nil {
			return err
		}
		if filepath.Dir(name) == filepath.Join(oldBelow, stateFolder) {
			name = filepath.Join(nextBelow, stateFolder, entry.Name())
		}
		return errors.Join(root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, state, 0o600))
	})
}

func isConfigured(folder string) bool {
	return exists(filepath.Join(folder, unitFile)) || exists(filepath.Join(folder, unitFile+".json"))
}

// units returns the folders at and below top that run_all spans, as slash-separated paths from it.
func units(top string) []string {
	var found []string
	// A folder that cannot be read holds no unit that could run.
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name != "." && entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() && isConfigured(filepath.Join(top, name)):
			found = append(found, name)
		}
		return nil
	})
	if len(found) > 1 && found[0] == "." && !hasModule(top) {
		return found[1:] // the top file only holds what the units include
	}
	return found
}

func hasModule(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return filepath.Ext(e.Name()) == ".tf" })
}
