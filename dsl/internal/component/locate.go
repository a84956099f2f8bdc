package component

import (
	"bytes"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// location is where a component's blueprint is. It is zero for one that is not in the project.
type location struct {
	project project.Project
	// archive is the path of the packed archive that the files come out of, if any. Nobody can edit those.
	archive string
	// source is the main file that a person would edit; "" for an archive without its folder.
	source string
	// staleFile names a file of the archive that its folder has with other content, if there is one.
	staleFile string
	// isCertain is false if only a name suggests the blueprint. Then it is offered, but nothing is checked against it.
	isCertain bool
}

func (l location) isPacked() bool { return l.archive != "" }

// files returns the paths in the outer project that hold the blueprint.
func (l location) files() []string {
	switch {
	case !l.isPacked():
		return []string{l.source}
	case l.source == "" || l.staleFile != "":
		return []string{l.archive}
	}
	return []string{l.archive, l.source}
}

// upload is what a component says of its blueprint.
type upload struct {
	archive, mainFile, id *model.Value
	isExternal            bool
}

func uploadOf(node *model.Node, env eval.Env) upload {
	get := func(key string) *model.Value { return setting(env, node, "create", "blueprint", key) }
	u := upload{id: get("id"), mainFile: get("main_file_name"), isExternal: !isOff(get("external_resource"))}
	env.Runtime = func(call *model.Value) (*model.Value, error) {
		if call.IsCall("get_sys") {
			return model.NewString(ownID), nil
		}
		return nil, nil
	}
	u.archive = get("blueprint_archive")
	return u
}

func (u upload) hasArchive() bool { return u.archive.Literal() != "" && u.mainFile.IsKnown() }

func (u upload) isURL() bool { return source.IsURL(u.archive.Literal()) }

func (c *checker) locate(node *model.Node, env eval.Env) location {
	u := uploadOf(node, env)
	if u.isExternal || u.archive.IsKnown() && u.archive.Literal() == "" {
		return c.locateUploaded(u, env)
	}
	found, err := c.open(u)
	if !u.isURL() && !strings.Contains(u.archive.Literal(), ownID) {
		c.checkArchive(node, u, found, err)
	}
	return found
}

func (c *checker) open(u upload) (location, error) {
	switch {
	case !u.hasArchive():
		return location{}, nil
	case u.isURL():
		return c.copyOf(u.archive.Text, u.mainFile.Literal()), nil
	}
	return c.openLocal(u.archive.Text, u.mainFile.Literal())
}

func (c *checker) openLocal(archive, mainFile string) (location, error) {
	p, isPacked, err := c.archives.open(c.Project, archive, mainFile)
	if err != nil {
		return location{}, err
	}
	found := location{project: p, source: p.Entry, isCertain: true}
	if isPacked {
		found.archive = path.Join(path.Dir(c.Project.Entry), archive)
		unpacked, _ := c.Project.Nested(project.TrimArchiveSuffix(archive), mainFile, ownID) // many have no folder
		if found.source = ""; strings.HasPrefix(p.Entry, unpacked.Root+".") {
			found.source, found.staleFile = unpacked.Entry, c.firstDifference(p, project.TrimArchiveSuffix(found.archive))
		}
	}
	return found, nil
}

// locateUploaded finds a blueprint that the manager must have already. Another component may upload it.
// Otherwise the archive that the component names all the same, or a folder or file named like its id, is a guess.
func (c *checker) locateUploaded(u upload, env eval.Env) (found location) {
	for _, other := range c.uploaders() {
		if env.Self = other; !u.id.IsNull() {
			if o := uploadOf(other, env); o.id.Equal(u.id) && o.hasArchive() {
				found, _ = c.open(o) // its own node reports the error
				return found
			}
		}
	}
	found, _ = c.open(u)
	if id := u.id.Literal(); found.project.FS == nil && id != "" && !strings.Contains(id, "/") && id[0] != '.' {
		for _, name := range []string{id, "blueprints/" + id, id + ".yaml"} {
			if found, _ = c.openLocal(name, u.mainFile.Literal()); found.project.FS != nil {
				break
			}
		}
	}
	found.isCertain = false
	return found
}

// uploaders returns the components that upload a blueprint under an id of their choice.
func (c *checker) uploaders() []*model.Node {
	if c.knownUploaders == nil {
		c.knownUploaders = []*model.Node{}
		for _, node := range c.Nodes.Values() {
			if !Is(node) {
				continue
			}
			if u := uploadOf(node, c.envOf(node, nil)); !u.isExternal && !u.id.IsNull() {
				c.knownUploaders = append(c.knownUploaders, node)
			}
		}
	}
	return c.knownUploaders
}

// copyOf finds what is behind a URL among the files, since a repository often publishes its own folders as archives.
// The path from a folder above the main file must end like the URL's. One name is only a guess,
// unless the URL also names that folder, as it does a repository.
func (c *checker) copyOf(address, mainFile string) location {
	parsed, err := url.Parse(address)
	if err != nil {
		return location{}
	}
	steps, own := strings.Split(strings.Trim(path.Clean(parsed.Path), "/"), "/"), path.Dir(c.Project.Entry)
	for i := range steps {
		for top := own; ; top = path.Dir(top) {
			for _, tail := range spellings(path.Join(steps[i:]...)) {
				full := path.Join(top, tail)
				_, isInside := project.Within(c.Project.Root, full)
				isCertain := strings.Contains(tail, "/") || slices.Contains(steps[:i], path.Base(top))
				if _, exists := c.list(top)[strings.Split(tail, "/")[0]]; !exists || !isCertain && !isInside {
					continue
				}
				if found, err := c.openLocal(project.Relative(own, full), mainFile); err == nil && found.project.Entry != c.Project.Entry {
					found.isCertain = isCertain
					return found
				}
			}
			if top == "." {
				break
			}
		}
	}
	return location{}
}

// spellings returns what a repository may hold for the published a/b/b.zip: the folders a/b/b and a/b, or the archive.
func spellings(archive string) []string {
	folder := project.TrimArchiveSuffix(archive)
	if parent := path.Dir(folder); path.Base(parent) == path.Base(folder) {
		return []string{folder, parent, archive}
	}
	return []string{folder, archive}
}

// list reads a folder once.
func (c *checker) list(folder string) map[string]struct{} {
	if c.listings[folder] == nil {
		c.listings[folder] = map[string]struct{}{}
		entries, _ := fs.ReadDir(c.Project.FS, folder) // what cannot be read holds no copy
		for _, entry := range entries {
			c.listings[folder][entry.Name()] = struct{}{}
		}
	}
	return c.listings[folder]
}

// checkArchive warns of an archive that Cloudify would not find, or that is not what its folder holds.
func (c *checker) checkArchive(node *model.Node, u upload, found location, err error) {
	archive, at := u.archive.Literal(), blueprintPlace(node).at("blueprint_archive")
	folder := project.TrimArchiveSuffix(archive)
	offerFolder := func(d *diag.Diagnostic) {
		if span := u.archive.Span(); span.InProject() {
			d.Span, d.Suggestion = span, folder
		}
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		c.warnAt(code.MissingResource, at, "node %q has no blueprint: %v", node.Name, err).About(archive).
			WithHint("blueprint_archive starts at the main blueprint's folder, and main_file_name at the top of the archive; open the whole folder if both are there")
	case err != nil:
		c.warnAt(code.InvalidComponent, at, "node %q has no blueprint: %v", node.Name, err)
	case found.source == "":
	case found.isPacked():
		if found.staleFile != "" {
			offerFolder(c.warnAt(code.StaleArchive, at, "%q is what gets deployed, but its %s differs from that in the folder %q", archive, found.staleFile, folder).
				WithHint("pack the folder again, or name the folder itself"))
		}
	case folder != archive && path.Base(found.project.Root) != path.Base(archive):
		offerFolder(c.warnAt(code.MissingResource, at, "the archive %q is not among the blueprint's files, so the folder %q is read in its place", archive, folder).
			WithHint("pack the folder before you upload the blueprint, or name the folder itself"))
	}
}

// firstDifference names a text file of an archive that a folder has with other content. The main file goes first.
func (c *checker) firstDifference(packed project.Project, folder string) string {
	files, _ := packed.FS.(project.Files)
	lines := func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }
	for _, member := range append([]string{packed.Entry}, files.Paths()...) {
		name, _ := project.Within(packed.Root, member)
		if bytes.IndexByte(files[member], 0) >= 0 {
			continue
		}
		if loose, err := fs.ReadFile(c.Project.FS, path.Join(folder, name)); err == nil && !bytes.Equal(lines(loose), lines(files[member])) {
			return name
		}
	}
	return ""
}
