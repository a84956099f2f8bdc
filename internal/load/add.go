package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/catalogstore"
)

// Addition holds the options for adding a catalog to the [Store].
type Addition struct {
	Name     string        // "" for the name that the catalog gives itself
	Checksum string        // the SHA-256 that a download must have, in hexadecimal; "" for any
	Timeout  time.Duration // the longest that a download may take
}

// Refusal is the error for something that was read, but cannot be added as a catalog.
type Refusal struct{ error }

// Add stores a well-known plugin, or the catalog at an address or a PATH, with the files that
// it imports. It replaces any catalog of the same name, and returns that name.
func (a Addition) Add(ctx context.Context, what string, stdin io.Reader) (string, error) {
	in, source, err := a.open(ctx, what, stdin)
	if err != nil {
		return "", err
	}
	return a.store(ctx, in, source)
}

// AddYAML is [Addition.Add] for a catalog of one file that the caller has fetched from a source.
func (a Addition) AddYAML(ctx context.Context, source string, data []byte) (string, error) {
	const entry = "plugin.yaml"
	if !a.matches(data) {
		return "", inputError(source, errChecksum)
	}
	return a.store(ctx, &Input{Project: project.Project{FS: project.Files{entry: data}, Entry: entry}, Typed: source}, source)
}

func (a Addition) store(ctx context.Context, in *Input, source string) (string, error) {
	snapshot, err := dsl.NewWorkspace().AnalyzeContext(ctx, in.Project)
	if err != nil {
		return "", inputError(in.Typed, err)
	}
	main := snapshot.Documents[0]
	if err := checkCatalog(main); err != nil {
		return "", Refusal{inputError(in.Typed, err)}
	}
	if main.Root.Get("toscanvas_guide") != nil && !snapshot.Valid() {
		return "", Refusal{inputError(in.Typed, firstError(snapshot.Diagnostics))}
	}
	bundle, err := share.Gather(snapshot)
	if err != nil {
		return "", Refusal{err}
	}
	store, err := Store()
	if err != nil {
		return "", err
	}
	name := cmp.Or(a.Name, catalogName(main))
	return name, store.Add(name, source, bundle.Entry, bundle.Files)
}

// open also returns where the catalog comes from: an absolute path, or an address without any password.
func (a Addition) open(ctx context.Context, what string, stdin io.Reader) (in *Input, source string, err error) {
	if plugin, ok := catalog.LookupPlugin(strings.TrimPrefix(what, "plugin:")); ok {
		what, a.Checksum = plugin.URL, plugin.SHA256
	}
	if address, err := url.Parse(what); err == nil && (address.Scheme == "http" || address.Scheme == "https") {
		source = (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
		p, err := a.download(ctx, address)
		return &Input{Project: p, Typed: source}, source, inputError(source, err)
	}
	if source, err = filepath.Abs(what); err == nil {
		in, err = openInput(what, stdin)
	}
	if !errors.Is(err, fs.ErrNotExist) || strings.ContainsAny(what, `/\`) || strings.HasSuffix(what, "ml") {
		return in, source, inputError(what, err)
	}
	if _, ok := catalog.Lookup(what); ok {
		return nil, "", Refusal{fmt.Errorf("%s is built in, so it need not be added", what)}
	}
	return nil, "", Refusal{fmt.Errorf("%s is neither a well-known plugin, an address nor a file; see: toscanvas catalog list", what)}
}

func firstError(problems []diag.Diagnostic) error {
	for _, d := range problems {
		if d.Severity == diag.Error {
			start, _ := d.Span.Range()
			return fmt.Errorf("line %d: %s", start.Line, strings.TrimSuffix(d.Message+"; "+d.Hint, "; "))
		}
	}
	return nil
}

func checkCatalog(document *yamldoc.Document) error {
	if err := firstError(document.Problems); err != nil {
		return err
	}
	for _, section := range document.Root.Fields() {
		if name := section.Name(); strings.HasSuffix(name, "_types") || name == "plugins" || name == "relationships" || name == "imports" || name == "toscanvas_guide" {
			return nil
		}
	}
	return errors.New("this is not a catalog: it defines no types and no plugin")
}

// catalogName returns the name that a catalog gives itself, or else that of its file.
func catalogName(document *yamldoc.Document) string {
	root := document.Root
	var names []*yamldoc.Node
	for _, plugin := range root.Get("plugins").Fields() {
		names = append(names, plugin.Value.Get("package_name"))
	}
	for _, name := range append(names, root.Get("metadata").Get("template_name"), root.Get("template_name"), root.Get("profile")) {
		if name.Is(yamldoc.Scalar) && catalogstore.IsName(name.Resolve().Text) {
			return name.Resolve().Text
		}
	}
	file := path.Base(document.File.Path)
	return strings.TrimSuffix(file, path.Ext(file))
}
