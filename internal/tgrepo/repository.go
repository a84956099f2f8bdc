// Package tgrepo reads a Terragrunt repository: its units, the folders around them and what each unit waits for.
// The import makes nodes of that, and the export compares the nodes with it.
//
// Expressions are followed as far as the files alone settle them. Nothing is run, and neither
// the environment nor the network is asked.
package tgrepo

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/hclfile"
)

// The names that Terragrunt gives a meaning.
const (
	RootFile    = "root.hcl"
	UnitFile    = "terragrunt.hcl"
	StackFile   = "terragrunt.stack.hcl"
	StackFolder = ".terragrunt-stack"
	LockFile    = ".terraform.lock.hcl"
)

const (
	codeSyntax diag.Code = "hcl-syntax"
	codeKept   diag.Code = "kept-as-written"
)

// Repository is what a folder of files says. All paths start at that folder, which is ".".
type Repository struct {
	// Root is the file that the most units include from above them, or "".
	Root string
	// Units has each unit by its folder.
	Units model.Table[*Unit]
	// Folders has each folder that lies between the top and a unit, with the file that holds its locals or "".
	Folders model.Table[string]
	// Blank lists the HCL files of those folders that hold nothing but comments, as after their last input has gone.
	Blank []string
	// Diagnostics list what does not parse and what could not be worked out. None is an error.
	Diagnostics []diag.Diagnostic

	fsys    fs.FS
	options Options
	listed  map[string]bool // files and folders
	files   map[string]*hclfile.File
	faults  map[string]error
	configs map[configKey]cty.Value
	wasRead map[string]bool // by include or read_terragrunt_config
}

// Unit is a folder with a terragrunt.hcl, or one that a stack file would make.
type Unit struct {
	Dir  string
	Path string // of the file that describes it
	// StackLabel is the label of its block in a stack file, or "".
	StackLabel   string
	Includes     []Include
	Dependencies []Dependency
	// Module is the folder of its module, or "" if that is elsewhere.
	Module string
}

// Include is an include block whose file was found.
type Include struct {
	Labels []string
	Path   string
}

// Dependency is a dependency block, or one of the paths of a dependencies block.
type Dependency struct {
	Label string // "" for one of the paths
	// Target is the folder of the unit that it names, or "" if it is not drawn as a link.
	Target string
	// Missing is the folder that it names, if that holds no unit.
	Missing string
	// Written is the path as the file at Path says it.
	Written *model.Value
	Path    string

	span source.Span
}

// Options let an export read the files as their import did. With the zero Options all is found anew.
type Options struct {
	// Root is the root's file, if that exists.
	Root string
	// IsDrawn, if set, leaves out the units that it refuses.
	IsDrawn func(*Unit) bool
}

// Read reads the files at some paths of fsys, which are sorted. Those in hidden folders need not be among them.
func Read(fsys fs.FS, paths []string, o Options) *Repository {
	r := open(fsys, paths, o)
	scopes := r.findUnits(paths)
	for dir, s := range scopes.All() {
		r.readUnit(r.Units.Get(dir), s)
	}
	r.dropCycles()
	if r.Root = o.Root; !r.exists(r.Root) {
		r.Root = r.findRoot()
	}
	r.findFolders(paths)
	r.Diagnostics = diag.Sorted(r.Diagnostics)
	return r
}

// open returns a repository of which nothing is read yet.
func open(fsys fs.FS, paths []string, o Options) *Repository {
	r := &Repository{
		fsys: fsys, options: o, listed: map[string]bool{".": true}, files: map[string]*hclfile.File{}, faults: map[string]error{},
		configs: map[configKey]cty.Value{}, wasRead: map[string]bool{},
	}
	for _, name := range paths {
		for ; !r.listed[name]; name = path.Dir(name) {
			r.listed[name] = true
		}
	}
	return r
}

// File returns a parsed file, which the caller must not change. A fault in it is reported once, and returned each time.
func (r *Repository) File(name string) (*hclfile.File, error) {
	if r.files[name] == nil && r.faults[name] == nil {
		data, err := fs.ReadFile(r.fsys, name)
		if err == nil {
			r.files[name], err = hclfile.Parse(name, data)
		}
		r.faults[name] = err
		if syntax, isSyntax := errors.AsType[*hclfile.SyntaxError](err); isSyntax {
			r.warn(codeSyntax, syntax.Span, syntax.Summary+"; the file is kept as it is", syntax.Detail+" Correct it, and import again")
		} else if err != nil {
			r.warn(codeKept, startOf(name), "the file cannot be read: "+err.Error(), "make it readable, and import again")
		}
	}
	return r.files[name], r.faults[name]
}

// Unparsed returns the paths of the files for which [Repository.File] has failed.
func (r *Repository) Unparsed() (names []string) {
	for name, err := range r.faults {
		if err != nil {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func startOf(name string) source.Span { return (&source.File{Path: name}).Span(0, 0) }

// warn reports a problem once, although many units may include the file that has it.
func (r *Repository) warn(code diag.Code, span source.Span, message, hint string) {
	if !slices.ContainsFunc(r.Diagnostics, func(d diag.Diagnostic) bool { return d.Span == span && d.Message == message }) {
		r.Diagnostics = append(r.Diagnostics, diag.Diagnostic{Severity: diag.Warning, Code: code, Span: span, Message: message, Hint: hint})
	}
}

// findUnits lists the units, and returns a scope for each that has a terragrunt.hcl which parses.
func (r *Repository) findUnits(paths []string) model.Table[*scope] {
	var candidates, scopes model.Table[*scope]
	isIncluded := map[string]bool{}
	for _, name := range paths {
		switch base := path.Base(name); {
		case base != UnitFile && base != UnitFile+".json" && base != StackFile, strings.Contains("/"+name, "/"+StackFolder+"/"):
		case !hclfile.IsASCII(name):
			r.warn(codeKept, startOf(name), "the unit is not drawn, as a blueprint's strings are ASCII and its path is not", "rename its folder, and import again")
		case base == StackFile:
			r.readStack(name)
		case base != UnitFile:
			r.warn(codeKept, startOf(name), "a unit in JSON is kept, but not drawn", "write it as "+UnitFile+", and import again")
		default:
			s := r.unitScope(name)
			candidates.Set(name, s)
			for _, included := range s.included() {
				isIncluded[included.path] = isIncluded[included.path] || included.path != name
			}
		}
	}
	for name, s := range candidates.All() {
		if dir := path.Dir(name); !isIncluded[name] {
			if r.add(&Unit{Dir: dir, Path: name}) && s.file != nil {
				scopes.Set(dir, s)
			}
		}
	}
	return scopes
}

func (r *Repository) add(unit *Unit) bool {
	isDrawn := (r.options.IsDrawn == nil || r.options.IsDrawn(unit)) && unit.Path != r.options.Root && !r.Units.Has(unit.Dir)
	if isDrawn {
		r.Units.Set(unit.Dir, unit)
	}
	return isDrawn
}

func (r *Repository) exists(name string) bool {
	if _, isKnown := r.listed[name]; !isKnown && strings.Contains("/"+name, "/.") {
		_, err := fs.Stat(r.fsys, name)
		r.listed[name] = err == nil
	}
	return r.listed[name]
}

// readStack adds the units of a stack file whose paths are plain.
func (r *Repository) readStack(name string) {
	s := r.unitScope(name)
	if s.file == nil {
		return
	}
	for _, block := range slices.Concat(s.file.Blocks("unit"), s.file.Blocks("stack")) {
		folder := StackFolder
		if s.isTrue(hclfile.Attribute(block, "no_dot_terragrunt_stack")) {
			folder = "."
		}
		below, err := s.text(hclfile.Attribute(block, "path"))
		if dir := path.Join(path.Dir(name), folder, below); err == nil && block.Type == "unit" && len(block.Labels) == 1 && fs.ValidPath(dir) && hclfile.IsASCII(dir) {
			r.add(&Unit{Dir: dir, Path: name, StackLabel: block.Labels[0]})
		} else {
			r.warn(codeKept, s.file.Span(block.DefRange()), "this "+block.Type+" is kept, but not drawn", "only a unit with a plain path is drawn; change this one in its file")
		}
	}
}

func (r *Repository) readUnit(unit *Unit, s *scope) {
	for _, included := range s.included() {
		unit.Includes = append(unit.Includes, Include{Labels: included.include.Labels, Path: included.path})
	}
	for _, block := range s.file.Blocks("include") {
		if _, err := s.includedPath(block); err != nil {
			r.warn(codeKept, s.file.Span(block.DefRange()), "the included file is not followed: "+err.Error(), keptHint)
		}
	}
	merged := append(slices.DeleteFunc(slices.Clone(s.included()), (*scope).isNotMerged), s)
	r.readDependencies(unit, merged)
	unit.Module = unit.Dir
	for _, from := range merged {
		if address := hclfile.Attribute(from.file.Block("terraform"), "source"); address != nil {
			unit.Module = ""
			if text, err := from.text(address); err == nil && !source.IsRemoteModule(text) {
				unit.Module, _ = s.find(text)
			}
		}
	}
}

// findFolders gives each folder the best of its HCL files: one with locals, and of those one that is read.
func (r *Repository) findFolders(paths []string) {
	for _, dir := range r.Units.Names() {
		for dir = path.Dir(dir); dir != "."; dir = path.Dir(dir) {
			r.Folders.Set(dir, "")
		}
	}
	merit := func(name string) (points int) {
		file, err := r.File(name)
		if err != nil || file.Block("locals") == nil && file.Body.Attributes["inputs"] == nil {
			return 0
		}
		if slices.Contains(FolderFiles, path.Base(name)) {
			points += 2
		}
		if r.wasRead[name] {
			points++
		}
		return points + 1
	}
	for _, name := range paths {
		dir, base := path.Dir(name), path.Base(name)
		isCandidate := path.Ext(base) == ".hcl" && !strings.HasPrefix(base, ".") && !strings.HasPrefix(base, "terragrunt.") && name != r.Root && hclfile.IsASCII(base)
		if best := r.Folders.Get(dir); isCandidate && r.Folders.Has(dir) && merit(name) > 0 && (best == "" || merit(name) > merit(best)) {
			r.Folders.Set(dir, name)
		} else if isCandidate && r.Folders.Has(dir) && r.isBlank(name) {
			r.Blank = append(r.Blank, name)
		}
	}
}

func (r *Repository) isBlank(name string) bool {
	file, err := r.File(name)
	return err == nil && len(file.Body.Attributes)+len(file.Body.Blocks) == 0
}

// FolderFiles are the customary names for a folder's file, from the outermost level in.
var FolderFiles = []string{"account.hcl", "region.hcl", "env.hcl"}

// Relative returns the way from one folder of the repository to another path of it.
func Relative(from, to string) string {
	up := ""
	for ; from != "." && to != from && !strings.HasPrefix(to, from+"/"); from = path.Dir(from) {
		up += "../"
	}
	if from != "." {
		to = strings.TrimPrefix(to, from)
	}
	return path.Join(".", up, to)
}

func label(block *hclsyntax.Block) string { return strings.Join(block.Labels, " ") }
