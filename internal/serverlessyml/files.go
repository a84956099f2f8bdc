// Package serverlessyml is the model of a Serverless service's files, which the import and the export share.
//
// [Read] gives the meaning of the files as one value. [Split] takes that apart into blocks, and [Service.Join]
// puts blocks together again. [Files.Update] then splices only the difference into the files.
package serverlessyml

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// MainFiles are the names that a service's main file may have, in the order that the CLI tries them.
var MainFiles = []string{"serverless.yml", "serverless.yaml", "serverless.json"}

// ProgramFiles are the main files that are programs, and so cannot be read without running them.
var ProgramFiles = []string{"serverless.js", "serverless.cjs", "serverless.mjs", "serverless.ts"}

// The codes of what reading finds, besides faults of the YAML.
const (
	Unsupported  diag.Code = "unsupported-service"
	UnopenedPart diag.Code = "unopened-part"
)

// Files is a service's main file, with the parts that it takes in through ${file(…)}.
type Files struct {
	diag.Reporter
	// Value is what they mean together, with short tags written out. It is nil if the main file has an error.
	Value *model.Value
	// Documents holds the files by their paths from the service's folder, the main file first.
	Documents model.Table[*yamldoc.Document]
	// Unshared has the paths of the anchors that [Files.Update] has changed, while their users keep the old value.
	Unshared []string

	fsys   fs.FS
	folder string
	parts  map[*model.Value]part
	uses   map[string][][]string // by file, the addresses that are taken from it
	opened int
}

// part is where a value stands that a ${file(…)} gives.
type part struct {
	file    string
	address []string
}

// Read reads the service whose main file is at a path. It runs nothing.
func Read(fsys fs.FS, mainFile string) *Files {
	f := &Files{fsys: fsys, folder: path.Dir(mainFile), parts: map[*model.Value]part{}, uses: map[string][][]string{}}
	doc, err := f.parse(path.Base(mainFile))
	if err != nil {
		f.Errorf(Unsupported, (&source.File{Path: mainFile}).Span(0, 0), "the file cannot be read: %v", err).WithHint("check that you may read it")
		return f
	}
	if f.Add(problemsOf(doc)...); diag.HasErrors(f.Diagnostics()) {
		return f
	}
	if !doc.Root.Is(yamldoc.Map) {
		f.Errorf(Unsupported, doc.Root.Span, "the file is not a map of keys").WithHint("start it with service: NAME and provider:")
		return f
	}
	f.Documents.Set(path.Base(mainFile), doc)
	f.Value = f.open(valueOf(doc.Root), structure)
	return f
}

func (f *Files) parse(name string) (*yamldoc.Document, error) {
	if f.Documents.Has(name) {
		return f.Documents.Get(name), nil
	}
	stored, err := fs.ReadFile(f.fsys, path.Join(f.folder, name))
	if err != nil {
		return nil, err
	}
	return yamldoc.Parse(source.NewFile(path.Join(f.folder, name), stored)), nil
}

// problemsOf lists what the CLI would refuse a file for.
func problemsOf(doc *yamldoc.Document) []diag.Diagnostic {
	var r diag.Reporter
	r.Add(slices.DeleteFunc(slices.Clone(doc.Problems), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })...)
	for _, tag := range doc.UnknownTags {
		if functionOf(tag) == "" {
			r.Errorf("unknown-tag", tag.Span, "the serverless CLI does not know the tag %s", tag.Name).
				WithHint("use one of CloudFormation's, such as !Ref, !GetAtt or !Sub, or put the text in quotes")
		}
	}
	for _, twice := range doc.DuplicateKeys {
		r.Warnf("duplicate-key", twice.Again.Span, "the key %q is given twice, which the serverless CLI refuses", twice.Again.Text).
			WithHint("remove one of them; the last one was read").See(twice.First.Span, "it is first given here")
	}
	return r.Diagnostics()
}

// outline names the places whose parts are opened; "*" is any key. A list has the outline of its items.
// Other parts stay as written: they hold no block, and often hold secrets, which must not get into a blueprint.
type outline map[string]outline

var (
	permissions = outline{"role": {"statements": {}}}
	structure   = outline{
		"provider":  {"httpApi": {}, "apiGateway": {}, "iam": permissions, "iamRoleStatements": {}},
		"functions": {"*": {"events": {}, "iam": permissions, "iamRoleStatements": {}}},
		"resources": {"Resources": {"*": {}}},
	}
)

// mostParts bounds the work for files that take each other in.
const mostParts = 20_000

// open replaces the parts in v, which is not shared, by their content.
func (f *Files) open(v *model.Value, within outline) *model.Value {
	if content := f.content(v); content != nil {
		v = content
	}
	for i, item := range v.Items {
		if !item.Is(model.List) {
			v.Items[i] = f.openItem(item, within)
		}
	}
	f.openEntries(v, within)
	return v
}

func (f *Files) openItem(item *model.Value, within outline) *model.Value {
	if content := f.content(item); content != nil {
		item = content
	}
	f.openEntries(item, within)
	return item
}

func (f *Files) openEntries(v *model.Value, within outline) {
	for i, field := range v.Fields {
		below, isListed := within[field.Name]
		if !isListed {
			below, isListed = within["*"]
		}
		if isListed {
			v.Fields[i].Value = f.open(field.Value, below)
		}
	}
}

var fileVariable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\$\{\s*file\(\s*['"]?([^${}'"]+?)['"]?\s*\)(?::\s*([^${},\s]+))?\s*\}$`)
})

// content returns the map or list that v takes from a file, or nil if it is no part that can be opened.
func (f *Files) content(v *model.Value) *model.Value {
	if !v.Is(model.String) || !strings.HasPrefix(v.Text, "${file(") {
		return nil
	}
	content, where, err := f.follow(v.Text)
	switch {
	case err != nil:
		f.Reportf(diag.Note, UnopenedPart, v.Span(), "this part stays as written, since %v", err).
			WithHint("to draw what it holds, make it a YAML file in the service's folder, with a plain path")
		return nil
	case !content.Is(model.Map) && !content.Is(model.List):
		return nil
	}
	f.parts[content], f.uses[where.file] = where, append(f.uses[where.file], where.address)
	return content
}

func (f *Files) follow(variable string) (*model.Value, part, error) {
	match := fileVariable().FindStringSubmatch(variable)
	if match == nil {
		return nil, part{}, errors.New("it depends on another variable")
	}
	where := part{file: path.Clean(match[1])}
	if match[2] != "" {
		where.address = strings.Split(match[2], ".")
	}
	doc, err := f.readPart(where.file)
	if err != nil {
		return nil, where, err
	}
	n := doc.Root
	for _, key := range where.address {
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(n.Elements()) {
			n = n.Elements()[i]
		} else if n = n.Get(key); n == nil {
			return nil, where, errors.New(where.file + " has no key " + key)
		}
	}
	return valueOf(n), where, nil
}

func (f *Files) readPart(name string) (*yamldoc.Document, error) {
	f.opened++
	switch {
	case !slices.Contains([]string{".yml", ".yaml", ".json"}, path.Ext(name)):
		return nil, errors.New("it is neither YAML nor JSON, and reading runs no code")
	case !fs.ValidPath(name):
		return nil, errors.New("it lies outside the service's folder")
	case f.opened > mostParts:
		return nil, errors.New("the service has too many parts")
	case f.Documents.Has(name):
		return f.Documents.Get(name), nil
	}
	doc, err := f.parse(name)
	if err != nil {
		return nil, errors.New("the service's folder has no file " + name + " to read")
	}
	problems := problemsOf(doc)
	if f.Add(problems...); diag.HasErrors(problems) {
		return nil, errors.New(name + " has an error")
	}
	f.Documents.Set(name, doc)
	return doc, nil
}

// isShared reports whether some text of a part also stands for another place.
func (f *Files) isShared(p part) bool {
	overlapping := 0
	for _, other := range f.uses[p.file] {
		if common := min(len(other), len(p.address)); slices.Equal(other[:common], p.address[:common]) {
			overlapping++
		}
	}
	return overlapping > 1 || p.file == f.Documents.Names()[0]
}
