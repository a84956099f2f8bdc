// Package projectfile reads .toscanvas.yaml, in which a repository says how its blueprints are checked.
package projectfile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Name is the name of a project file.
const Name = ".toscanvas.yaml"

const version = "1"

// Settings are what a project file says. The zero Settings stand for no file.
type Settings struct {
	Path     string   // of the project file, in its file system
	Reader   string   // a name among [dsl.Readers], or ""
	Catalogs []string // files or folders that exist, in the same file system
	Exclude  []string // lines as in a .gitignore that lies beside the project file
}

// Error lists the faults of a project file. There is at least one.
type Error struct{ Problems []diag.Diagnostic }

func (e *Error) Error() string {
	var lines []string
	for _, d := range e.Problems {
		start, _ := d.Span.Range()
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s:%d:%d: %s; %s", d.Span.Path(), start.Line, start.Column, d.Message, d.Hint), "; "))
	}
	return strings.Join(lines, "\n")
}

// Find returns the path of the project file of a folder, or "": its own, or else the nearest
// one above it. The search ends at the top of a Git repository.
func Find(fsys fs.FS, folder string) string {
	for folder = path.Clean(folder); ; folder = path.Dir(folder) {
		name := path.Join(folder, Name)
		if _, err := fs.Stat(fsys, name); err == nil {
			return name
		}
		if folder == "." || IsRepository(fsys, folder) {
			return ""
		}
	}
}

// For returns the text of a project file that names a reader, and nothing else.
func For(reader string) []byte { return fmt.Appendf(nil, "version: %s\nfor: %q\n", version, reader) }

// IsRepository reports whether a folder is the top of a Git repository, worktree or submodule.
func IsRepository(fsys fs.FS, folder string) bool {
	_, err := fs.Stat(fsys, path.Join(folder, ".git"))
	return err == nil
}

// Read reads the project file at a path, and gives the zero Settings for "". A fault in its text is an [*Error].
func Read(fsys fs.FS, name string) (Settings, error) {
	if name == "" {
		return Settings{}, nil
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return Settings{}, err
	}
	r := reader{fsys: fsys, Settings: Settings{Path: name}}
	r.document(yamldoc.Parse(source.NewFile(name, data)))
	if r.Len() > 0 {
		return Settings{}, &Error{r.Diagnostics()}
	}
	return r.Settings, nil
}

type reader struct {
	Settings
	diag.Reporter
	fsys fs.FS
}

func (r *reader) fault(at source.Span, hint, format string, args ...any) {
	r.Errorf(diag.InvalidProjectFile, at, format, args...).WithHint(hint)
}

func (r *reader) document(document *yamldoc.Document) {
	switch stated := document.Root.Get("version"); {
	case diag.HasErrors(document.Problems):
		r.Add(document.Problems...)
	case stated.IsNull():
		r.fault(document.File.Line(1), "start it with the line version: "+version, "the project file states no version")
	case text(stated) != version:
		r.fault(stated.Span, "write version: "+version+", or install the later toscanvas that the file was written for",
			"%q is not a version of the project file that this toscanvas knows", stated.Span.Text())
	default:
		for _, twice := range document.DuplicateKeys {
			r.fault(twice.Again.Span, "keep one of them", "the key %q is repeated", text(twice.Again))
		}
		for _, entry := range document.Root.Fields() {
			r.entry(entry)
		}
	}
}

func (r *reader) entry(entry yamldoc.Entry) {
	switch entry.Name() {
	case "version":
	case "for":
		r.readerName(entry.Value)
	case "catalogs":
		for _, item := range r.texts(entry) {
			r.catalog(item)
		}
	case "exclude":
		for _, item := range r.texts(entry) {
			r.Exclude = append(r.Exclude, text(item))
		}
	default:
		r.fault(entry.Key.Span, "its keys are version, for, catalogs and exclude", "a project file has no key %q", entry.Name())
	}
}

func (r *reader) readerName(value *yamldoc.Node) {
	var names []string
	for _, known := range dsl.Readers() {
		names = append(names, known.Name)
	}
	if r.Reader = text(value); !slices.Contains(names, r.Reader) {
		r.fault(value.Span, "choose one of "+strings.Join(names, ", "), "%q is not a reader", value.Span.Text())
	}
}

// texts returns the items of a list, and reports whatever is not text.
func (r *reader) texts(entry yamldoc.Entry) (items []*yamldoc.Node) {
	if !entry.Value.Is(yamldoc.List) && !entry.Value.IsNull() {
		r.fault(entry.Value.Span, `write each item on a line of its own, after "- "`, "%s must be a list", entry.Name())
	}
	for _, item := range entry.Value.Elements() {
		switch {
		case item.Tag != nil:
			r.fault(item.Tag.Span, "put the whole item in quotes", `YAML reads a "!" at the start as a tag`)
		case text(item) == "":
			r.fault(item.Span, "write a path, in quotes if it has special characters", "an item of %s must be text", entry.Name())
		default:
			items = append(items, item)
		}
	}
	return items
}

func (r *reader) catalog(item *yamldoc.Node) {
	written := text(item)
	name := path.Join(path.Dir(r.Path), strings.ReplaceAll(written, `\`, "/"))
	switch _, err := fs.Stat(r.fsys, name); {
	case source.IsURL(written):
		r.fault(item.Span, "nothing is fetched unasked: download the file into the repository, and give its path", "the catalog %q is an address", written)
	case path.IsAbs(written):
		r.fault(item.Span, "give it from the project file's folder, so that it holds on every machine", "the path %q is absolute", written)
	case errors.Is(err, fs.ErrNotExist) || !fs.ValidPath(name):
		r.fault(item.Span, "a path starts at the project file's folder", "there is no catalog at %q", written)
	default:
		r.Catalogs = append(r.Catalogs, name)
	}
}

// text returns the text of a scalar, and "" for null or anything else.
func text(n *yamldoc.Node) string {
	if !n.Is(yamldoc.Scalar) || n.IsNull() {
		return ""
	}
	return n.Resolve().Text
}
