package terragrunt

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/hcltext"
	"github.com/toscanvas/toscanvas/internal/modulesource"
	"github.com/toscanvas/toscanvas/internal/tfmodule"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

const noSourceYet = "the %s has no source yet; set its location to the folder or address of a module"

// copied is a source that is a file or folder of the blueprint.
type copied struct {
	location render.Item
	files    []output.File // with paths below the export's folder
	content  fs.FS         // nil if it cannot be looked into
	top      string        // the only folder at the top of an archive
	err      error
}

// source renders terraform.source. It also returns the module, as far as it can be seen.
func (s scope) source(config render.Item) (hcltext.Expr, tfmodule.Module) {
	location, sourcePath := s.location(config), s.Fixed(config.Key("source_path"))
	switch {
	case location.Is(model.Broken) || config.Is(model.Broken):
		return hcltext.String(""), tfmodule.Module{}
	case location.Is(model.Call):
		if s.place == nil {
			s.Ask(location, "the source is not known yet, so nothing is copied; give a URL or an absolute path when you run Terragrunt")
		}
		return s.address(hcltext.Interpolation(s.text(location)), sourcePath.Literal(), sourcePath, ""), tfmodule.Module{}
	case location.Literal() == "":
		s.Fail(location, noSourceYet, "stack")
		return hcltext.String(""), tfmodule.Module{}
	}
	source, hadCredentials := modulesource.Parse(location.Text).WithoutCredentials()
	if hadCredentials {
		s.Ask(location, "the credentials in the address are left out; give them to Terragrunt through git or .netrc")
	}
	below, isInside := source.Enter(sourcePath.Literal())
	if !isInside {
		s.Fail(sourcePath, "%q leaves the source", below)
	}
	var declared tfmodule.Module
	switch source.Kind {
	case modulesource.Resource:
		source.Address, below, declared = s.resource(location.Holding(model.NewString(source.Address)), below, sourcePath)
	case modulesource.Git:
		if !strings.HasPrefix(source.Address, "git@") || strings.HasPrefix(location.Text, "git::") {
			source.Address = "git::" + source.Address
		}
	case modulesource.Download:
		s.Lose(location, "the archive cannot be seen from here; if all of it lies in one folder, put that folder after the // in source")
	default:
	}
	return s.address(hcltext.Text(source.Address), below, sourcePath, source.Query), declared
}

// location returns where a source is. The plugin takes a plain string for the location.
func (s scope) location(config render.Item) render.Item {
	source := s.Fixed(config.Key("source"))
	if !source.Is(model.Map) {
		return source
	}
	for _, name := range []string{"username", "password"} {
		if credential := source.Key(name); !credential.IsEmpty() {
			s.Ask(credential, "left out; give credentials to Terragrunt through git or .netrc")
		}
	}
	return s.Fixed(source.Key("location"))
}

// address appends the folder within a source, and the query, to its location.
func (s scope) address(location hcltext.Part, below string, sourcePath render.Item, query string) hcltext.Expr {
	parts := []hcltext.Part{location}
	below = strings.TrimPrefix(path.Clean("/"+below), "/")
	switch {
	case sourcePath.Is(model.Call):
		parts = append(parts, hcltext.Text("//"+strings.TrimPrefix(below+"/", "/")), hcltext.Interpolation(s.text(sourcePath)))
	case below != "":
		parts = append(parts, hcltext.Text("//"+below))
	}
	if query != "" {
		parts = append(parts, hcltext.Text("?"+query))
	}
	return hcltext.Template(parts...)
}

// resource copies a source into the export. It returns the way there from a unit, and the module's folder within it.
func (s scope) resource(location render.Item, below string, sourcePath render.Item) (address, moduleFolder string, declared tfmodule.Module) {
	origin, ok := s.Snapshot.ResourcePath(location.Text, location.Span())
	if !ok {
		s.Ask(location, "%s is not copied: %v", location.Value, project.ErrOutside)
		if path.IsAbs(location.Text) {
			return location.Text, below, declared
		}
		return s.wayTo(".") + "/" + location.Text, below, declared
	}
	if name, isOwn := s.place.inSource(origin); isOwn {
		moved := s.place.repo.movedTo(name)
		if moved != name {
			s.Ask(location, "the module has moved with its folder; once the files are updated, change this to %s", moved)
		}
		return s.wayTo(moved), below, s.place.module(path.Join(moved, below))
	}
	name := s.copyName(origin)
	if !s.sources.Has(name) {
		s.sources.Set(name, s.readSource(location, origin, name))
	}
	source := s.sources.Get(name)
	switch below = source.enter(below); {
	case source.err != nil:
		s.Ask(location, "%s is not copied: %v", location.Value, source.err)
	case source.content == nil:
		s.Lose(location, "only a zip can be looked into; if all of the archive lies in one folder, put that folder after the // in source")
	case !sourcePath.Is(model.Call):
		declared = s.inspect(source.content, below, sourcePath)
	}
	return s.wayTo(name), below, declared
}

// wayTo returns the way from the unit to a path of the export.
func (s scope) wayTo(name string) string {
	if s.place == nil {
		return path.Join("..", name)
	}
	way := tgrepo.Relative(s.place.dir, name)
	if !strings.HasPrefix(way, ".") {
		return "./" + way
	}
	return way
}

// copyName returns where a source goes: where it is from the main file, or else from the project's root.
func (e *export) copyName(origin string) string {
	name, isBelow := project.Within(path.Dir(e.Snapshot.Project.Entry), origin)
	if !isBelow {
		name, _ = project.Within(e.Snapshot.Project.Root, origin)
	}
	if name == "." {
		return "source"
	}
	return name
}

func (s scope) readSource(location render.Item, origin, name string) *copied {
	source := &copied{location: location}
	files, omitted, err := s.Snapshot.Project.Read(origin, project.Outgoing)
	if source.err = err; err != nil {
		return source
	}
	s.LoseOmitted(location, omitted)
	for _, file := range files {
		below, _ := project.Within(origin, file.Path)
		file.Path = path.Join(name, below)
		source.files = append(source.files, output.File(file))
	}
	if len(files) != 1 || files[0].Path != origin {
		source.content, source.err = fs.Sub(s.Snapshot.Project.FS, origin)
	} else if archive, err := zip.NewReader(bytes.NewReader(files[0].Data), int64(len(files[0].Data))); err == nil {
		source.content, source.top = archive, onlyFolder(archive)
	}
	return source
}

func onlyFolder(archive fs.FS) string {
	if entries, _ := fs.ReadDir(archive, "."); len(entries) == 1 && entries[0].IsDir() {
		return entries[0].Name()
	}
	return ""
}

// enter adds an archive's only top folder to a path: the plugin strips that
// folder, and Terragrunt does not. A path that already names it is left alone.
func (c *copied) enter(below string) string {
	if c.top == "" {
		return below
	}
	stripped := path.Join(c.top, below)
	if _, err := fs.Stat(c.content, stripped); err != nil && strings.HasPrefix(below+"/", c.top+"/") {
		return below
	}
	return stripped
}

func (e *export) inspect(content fs.FS, below string, at render.Item) tfmodule.Module {
	declared, err := tfmodule.Read(content, below)
	switch {
	case err != nil:
		e.Ask(at, "the source has no folder %q", below)
	case declared.IsUnit:
		e.Ask(at, "the source has its own %s, but is exported as a plain module; run Terragrunt in the source instead", unitFile)
	}
	if declared.HasBackend {
		e.Ask(at, "the module declares a backend, which conflicts with remote_state in %s; remove one of them", rootFile)
	}
	return declared
}

// addSources adds the copied files, each once although one source may lie within another.
func (e *export) addSources() {
	added := map[string]bool{}
	for _, source := range e.sources.Values() {
		for _, file := range source.files {
			if file.Path = path.Join(folder, file.Path); !added[file.Path] {
				added[file.Path] = true
				e.Result.Files = append(e.Result.Files, file)
			}
		}
	}
}
