package verdict

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// site is a value in a file, with its key, which is nil for an item, and its shape, which is nil in data.
type site struct {
	quirk.Site
	yamldoc.Entry
	shape *dialect.Shape
	file  *resolve.File
}

// span is where to report the site.
func (s *site) span() source.Span {
	if s.Key != nil {
		return s.Key.Span
	}
	return dialect.Place(nil, s.Value)
}

// spans returns those at which a diagnostic is about the site.
func (s *site) spans() []source.Span {
	spans := []source.Span{s.span()}
	for _, span := range [...]source.Span{s.Value.Span, dialect.Place(nil, s.Value), dialect.Place(nil, s.Value.Resolve())} {
		// The first line of a map may be all of its first key, which is another site.
		if fields := s.Value.Fields(); span != spans[len(spans)-1] && (len(fields) == 0 || span != fields[0].Key.Span) {
			spans = append(spans, span)
		}
	}
	return spans
}

// node returns the name of the node template that holds the site, or "".
func (s *site) node() string {
	if len(s.Path) > 2 && s.Path[1].Text == "node_templates" && !s.IsImported {
		return s.Path[2].Text
	}
	return ""
}

var versionNumbers = map[dialect.Version]string{dialect.TOSCA11: "1.1", dialect.TOSCA12: "1.2", dialect.TOSCA13: "1.3", dialect.TOSCA20: "2.0"}

// walker visits the sites of one file.
type walker struct {
	*judge
	syntax  *dialect.Syntax
	matters func(yamldoc.Entry) bool
	visit   func(*site)
	site    // the present one
}

// eachSite visits the values of the TOSCA files that matter, and none below one that does not.
// Outer ones come first. The site is valid only during the call.
func (j *judge) eachSite(matters func(yamldoc.Entry) bool, visit func(*site)) {
	for _, f := range j.ownFiles() {
		version := cmp.Or(f.Version, j.Syntax.Version) // an import may state none
		if !version.In(dialect.AnyTOSCA) {
			continue
		}
		j.Checkpoint()
		w := &walker{judge: j, syntax: j.Reader.Syntax(version), matters: matters, visit: visit}
		w.file, w.IsImported, w.Version = f, f != j.Entry, versionNumbers[version]
		if w.Version == "" {
			w.Version = "1.0"
		}
		w.Has = func(key string) bool { return w.Value.Field(key).Key != nil }
		w.File = func() quirk.Location {
			return j.locate(f, dialect.TextOf(cmp.Or(dialect.ShortOrKey(w.Value, "file"), w.Value.Get("url"))))
		}
		w.below(f.Root, w.syntax.Grammar, nil, quirk.Used)
	}
}

// mayHoldFinding returns a test for the entries that touch the text of a finding, or may reach it through an alias.
func (j *judge) mayHoldFinding() func(yamldoc.Entry) bool {
	starts := map[*source.File][]int{}
	for span := range j.bySpan {
		starts[span.File] = append(starts[span.File], span.Start)
	}
	for _, inFile := range starts {
		slices.Sort(inFile)
	}
	return func(e yamldoc.Entry) bool {
		span := e.Span()
		inFile := starts[span.File]
		next, _ := slices.BinarySearch(inFile, span.Start)
		return next < len(inFile) && inFile[next] <= span.End || len(inFile) > 0 && strings.Contains(span.Text(), "*")
	}
}

func (w *walker) below(n *yamldoc.Node, shape *dialect.Shape, path []quirk.Step, use quirk.Use) {
	if shape == nil {
		shape = &dialect.Shape{}
	}
	for _, item := range n.Elements() {
		if !w.matters(yamldoc.Entry{Key: item, Value: item}) {
			continue
		}
		var inner *dialect.Shape
		if shape.Form == dialect.List {
			inner = shape.Item
		}
		w.enter(yamldoc.Entry{Value: item}, inner, append(path, quirk.Step{Kind: quirk.Name}), use)
	}
	for _, e := range n.Fields() {
		if !w.matters(e) {
			continue
		}
		step := quirk.Step{Kind: quirk.Name, Text: e.Name()}
		if shape.Key(e.Name(), w.syntax.Version) != nil {
			step.Kind = quirk.Keyword
		} else if shape.Form == dialect.Record && shape.Item == nil {
			step.Kind = quirk.Unknown
		}
		var inner *dialect.Shape
		if shape.Form != dialect.List {
			inner = shape.Child(e.Name(), w.syntax.Version)
		}
		w.enter(e, inner, append(path, step), max(use, w.useOf(path, e)))
	}
}

func (w *walker) enter(e yamldoc.Entry, shape *dialect.Shape, path []quirk.Step, use quirk.Use) {
	if e.Value.Is(yamldoc.Broken) {
		return
	}
	shape = shape.For(e.Value, w.syntax.Version)
	w.Entry, w.shape, w.Path, w.Use = e, shape, path, use
	w.Form, w.Text, w.IsData = w.formOf(e.Value), dialect.TextOf(e.Value), shape == nil
	w.visit(&w.site)
	w.below(e.Value, shape, path, use)
}

var scalarForms = map[yamldoc.ScalarType]quirk.Form{yamldoc.Int: quirk.Integer, yamldoc.Float: quirk.Float, yamldoc.Bool: quirk.Boolean}

func (w *walker) formOf(n *yamldoc.Node) quirk.Form {
	switch fields := n.Fields(); {
	case n.IsNull():
		return quirk.Null
	case len(n.Elements()) > 0:
		return quirk.Items
	case n.Is(yamldoc.List):
		return quirk.NoItems
	case len(fields) == 1 && w.syntax.Function(strings.TrimPrefix(fields[0].Name(), w.syntax.CallPrefix)) != nil && strings.HasPrefix(fields[0].Name(), w.syntax.CallPrefix):
		return quirk.Call
	case len(fields) > 0:
		return quirk.Keys
	case n.Is(yamldoc.Map):
		return quirk.NoKeys
	case scalarForms[n.Type(yamldoc.YAML12)] != 0:
		return scalarForms[n.Type(yamldoc.YAML12)]
	case n.Type(yamldoc.YAML11) == yamldoc.Bool:
		return quirk.Word
	case dialect.TextOf(n) == "":
		return quirk.Blank
	}
	return quirk.Text
}

// locate says where the file is that another one names. An absolute path starts at the project's root.
func (j *judge) locate(from *resolve.File, name string) quirk.Location {
	p := j.Project()
	full := path.Join(path.Dir(from.File.Path), name)
	if path.IsAbs(name) {
		full = path.Join(".", p.Root, name)
	}
	switch _, isInside := project.Within(path.Clean(p.Root), full); {
	case strings.Contains(name, "://"):
		return quirk.Remote
	case from.Catalog != nil: // a catalog's scripts are not at hand
		return quirk.Inside
	case name == "" || !exists(p.FS, full):
		return quirk.Absent
	case !isInside:
		return quirk.Outside
	}
	return quirk.Inside
}

func exists(fsys fs.FS, name string) bool {
	_, err := fs.Stat(fsys, name)
	return err == nil
}
