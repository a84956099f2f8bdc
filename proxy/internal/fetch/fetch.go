// Package fetch brings the sources that a blueprint names into a folder: a
// folder or archive of the blueprint, an archive behind a URL, or a git repository.
package fetch

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/modulesource"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/unpack"
)

// Source is where files come from.
type Source struct {
	modulesource.Source
	Username, Password string
}

// Parse reads a location. Credentials in it are moved out of the address, so that it can be shown.
func Parse(location string) Source {
	stated := modulesource.Parse(location)
	plain, hadCredentials := stated.WithoutCredentials()
	s := Source{Source: plain}
	if address, err := url.Parse(stated.Address); hadCredentials && err == nil {
		s.Username = address.User.Username()
		s.Password, _ = address.User.Password()
	}
	return s
}

// String returns the location without credentials.
func (s Source) String() string {
	location := s.Address
	if s.Kind == modulesource.Git && modulesource.Parse(location).Kind != modulesource.Git {
		location = "git::" + location
	}
	if s.Folder != "" {
		location += "//" + s.Folder
	}
	return location + s.query()
}

// Shown returns a location as a plan or a log may show it.
func Shown(location string) string { return Parse(location).String() }

func (s Source) query() string { return strings.TrimSuffix("?"+s.Query, "?") }

func (s Source) check(env *plugin.Env) error {
	switch {
	case s.Address == "":
		return plugin.Fatalf("the source has no location")
	case s.Kind == modulesource.Other:
		return plugin.Fatalf("cannot fetch %s: use a folder or archive of the blueprint, the URL of an archive, or git::URL", s)
	case s.Kind == modulesource.Git && strings.HasPrefix(s.ref(), "-"):
		return plugin.Fatalf("%q is no git ref", s.ref())
	case s.Kind == modulesource.Git:
		_, err := plugin.Tool{Names: []string{"git"}, HowToGet: "get it from https://git-scm.com"}.Find(env, "")
		return err
	case s.Kind == modulesource.Resource:
		_, err := env.ResourcePath(s.Address)
		return err
	default:
		return nil
	}
}

// Preflight says what [Source.Into] would do.
func (s Source) Preflight(env *plugin.Env, p *plugin.Preflight) {
	if !p.Check(s.check(env)) || s.Kind == modulesource.Resource {
		return
	}
	p.Add(plugin.Downloads, s.String())
	if s.Kind == modulesource.Git {
		for _, args := range s.gitCommands() {
			p.Command(append([]string{"git"}, args...)...)
		}
	}
}

// Into fetches all of the source into a folder that does not exist yet. An archive's only top folder is stripped.
func (s Source) Into(ctx context.Context, env *plugin.Env, folder string) error {
	if err := s.check(env); err != nil {
		return err
	}
	if s.Password != "" {
		env.Mask(model.NewString(s.Password))
	}
	scratch, err := os.MkdirTemp(filepath.Dir(folder), ".fetch-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	fetched, err := s.fetch(ctx, env, scratch)
	if err != nil {
		return err
	}
	return os.Rename(fetched, folder)
}

// fetch returns the folder below scratch that holds the source.
func (s Source) fetch(ctx context.Context, env *plugin.Env, scratch string) (string, error) {
	var err error
	fetched := filepath.Join(scratch, "source")
	switch s.Kind {
	case modulesource.Git:
		return fetched, s.clone(ctx, env, fetched)
	case modulesource.Download:
		env.Log.Infof("downloading %s", s.Address)
		err = env.Network.Download(ctx, guard.Download{URL: s.Address + s.query(), Username: s.Username, Password: s.Password}, fetched)
	default:
		err = env.CopyResource(s.Address, fetched)
	}
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(fetched); errors.Is(err, fs.ErrNotExist) {
		return "", plugin.Fatalf("the folder %s is empty", s.Address)
	} else if err != nil || info.IsDir() {
		return fetched, err
	}
	unpacked := filepath.Join(scratch, "unpacked")
	if err := unpack.Archive(fetched, unpacked); err != nil {
		return "", plugin.Fatalf("%s: %w", s.Address, err)
	}
	return unpack.SoleFolder(unpacked), nil
}

func (s Source) ref() string {
	query, _ := url.ParseQuery(s.Query) // what cannot be read names no ref
	return query.Get("ref")
}

func (s Source) gitCommands() [][]string {
	commands := [][]string{{"clone", "--quiet", "--", s.Address, "."}}
	if ref := s.ref(); ref != "" {
		commands = append(commands, []string{"checkout", "--quiet", ref, "--"})
	}
	return commands
}

func (s Source) clone(ctx context.Context, env *plugin.Env, folder string) error {
	// Other protocols, such as ext, name a command to run.
	variables := map[string]string{"GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": "http:https:ssh:git:file"}
	if s.Username != "" {
		// In the environment the password stays out of the process list and of .git/config.
		variables["GIT_CONFIG_COUNT"], variables["GIT_CONFIG_KEY_0"] = "1", "http."+s.Address+".extraHeader"
		variables["GIT_CONFIG_VALUE_0"] = "Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte(s.Username+":"+s.Password))
	}
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	for _, args := range s.gitCommands() {
		if out, err := env.Exec(ctx, child.Command{Path: "git", Args: args, Dir: folder, Env: variables}); err != nil {
			return plugin.Explain(err, []string{"git", args[0]}, cmp.Or(out.Stderr, out.Stdout))
		}
	}
	return nil
}

// FolderIn returns the folder sourcePath within a source that was fetched into top. Not even a link may lead out of it.
func (s Source) FolderIn(top, sourcePath string) (string, error) {
	below, isInside := s.Enter(sourcePath)
	if !isInside {
		return "", plugin.Fatalf("the path %q leaves the source", sourcePath)
	}
	root, err := os.OpenRoot(top)
	if err != nil {
		return "", err
	}
	defer root.Close()
	if info, err := root.Stat(below); err != nil || !info.IsDir() {
		return "", plugin.Fatalf("the source %s has no folder %q", s, below)
	}
	return filepath.Join(top, below), nil
}
