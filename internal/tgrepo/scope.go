package tgrepo

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/toscanvas/toscanvas/internal/hclfile"
)

// top is where expressions see the repository. Terragrunt's functions give absolute paths.
const top = "/repository"

var errUnknown = errors.New("its path is only known when Terragrunt runs")

// scope evaluates the expressions of one file. It works out a local when it is first read, and what
// depends on a command, a cloud or another unit's outputs is unknown.
type scope struct {
	repo *Repository
	path string
	file *hclfile.File // nil if it does not parse
	// dir is the folder that relative paths start at: in an included file, that of the file which includes it.
	dir string
	// origin is the unit on whose behalf the file is read.
	origin *origin
	// include is the block that brought the file in, and includer the scope that has it.
	include  *hclsyntax.Block
	includer *scope

	includes    []*scope
	hasIncludes bool
	locals      map[string]cty.Value
}

type origin struct {
	dir     string
	isAsked bool // by get_original_terragrunt_dir, so the result holds for this unit only
}

func (r *Repository) newScope(name, dir string, from *origin) *scope {
	file, _ := r.File(name) // reported there
	return &scope{repo: r, path: name, file: file, dir: dir, origin: from, locals: map[string]cty.Value{}}
}

func (r *Repository) unitScope(name string) *scope {
	return r.newScope(name, path.Dir(name), &origin{dir: path.Dir(name)})
}

// inside returns the path in the repository for one that the file says.
func (s *scope) inside(name string) (string, bool) {
	if !path.IsAbs(name) {
		name = path.Join(top, s.dir, name)
	}
	below, isInside := strings.CutPrefix(path.Clean(name)+"/", top+"/")
	return path.Clean(below), isInside
}

// find is inside for something that must exist.
func (s *scope) find(name string) (string, error) {
	switch below, isInside := s.inside(name); {
	case !isInside:
		return "", errors.New("it lies outside the imported folder")
	case !s.repo.exists(below):
		return "", fmt.Errorf("there is no %s", below)
	default:
		return below, nil
	}
}

func (s *scope) includedPath(block *hclsyntax.Block) (string, error) {
	name, err := s.text(hclfile.Attribute(block, "path"))
	if err != nil {
		return "", err
	}
	return s.find(name)
}

// included returns a scope for each file that this one includes. An included file can include none.
func (s *scope) included() []*scope {
	if s.hasIncludes || s.file == nil || s.includer != nil {
		return s.includes
	}
	s.hasIncludes = true
	for _, block := range s.file.Blocks("include") {
		if name, err := s.includedPath(block); err == nil {
			included := s.repo.newScope(name, s.dir, s.origin)
			included.include, included.includer = block, s
			s.includes, s.repo.wasRead[name] = append(s.includes, included), true
		}
	}
	clear(s.locals) // one that a path has read saw only the includes before it
	return s.includes
}

// strategy returns the merge_strategy that a file is included with, or "".
func (s *scope) strategy() string {
	if s.includer == nil {
		return ""
	}
	strategy, _ := s.includer.text(hclfile.Attribute(s.include, "merge_strategy"))
	return strategy
}

func (s *scope) isNotMerged() bool { return s.file == nil || s.strategy() == "no_merge" }

// value evaluates an expression. A part with a fault is unknown, and the first fault is the error.
func (s *scope) value(expr hclsyntax.Expression) (cty.Value, error) {
	if expr == nil {
		return cty.DynamicVal, errors.New("it states no path")
	}
	context := &hcl.EvalContext{Variables: s.variables(expr), Functions: map[string]function.Function{}}
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, isCall := node.(*hclsyntax.FunctionCallExpr); isCall {
			context.Functions[call.Name] = s.function(call.Name)
		}
		return nil
	})
	v, problems := expr.Value(context)
	if problems.HasErrors() {
		if call, isCall := hcl.DiagnosticExtra[hclsyntax.FunctionCallDiagExtra](problems[0]); isCall && call.FunctionCallError() != nil {
			return v, fmt.Errorf("%s: %w", call.CalledFunctionName(), call.FunctionCallError())
		}
		return v, errors.New(strings.TrimSuffix(problems[0].Detail, "."))
	}
	return v, nil
}

func (s *scope) known(expr hclsyntax.Expression, wanted cty.Type) (cty.Value, error) {
	v, err := s.value(expr)
	if err != nil {
		return v, err
	}
	if !v.IsWhollyKnown() || v.IsNull() {
		return v, errUnknown
	}
	return convert.Convert(v, wanted)
}

func (s *scope) text(expr hclsyntax.Expression) (string, error) {
	v, err := s.known(expr, cty.String)
	if err != nil {
		return "", err
	}
	return v.AsString(), nil
}

func (s *scope) texts(expr hclsyntax.Expression) ([]string, error) {
	v, err := s.known(expr, cty.List(cty.String))
	if err != nil {
		return nil, err
	}
	return stringsOf(v.AsValueSlice()), nil
}

func stringsOf(values []cty.Value) (texts []string) {
	for _, v := range values {
		if !v.IsNull() {
			texts = append(texts, v.AsString())
		}
	}
	return texts
}

func (s *scope) isTrue(expr hclsyntax.Expression) bool {
	v, _ := s.value(expr)
	return v.RawEquals(cty.True)
}

// variables returns as much of local, include and the rest as an expression reads.
func (s *scope) variables(expr hclsyntax.Expression) map[string]cty.Value {
	reads := map[string][][]string{}
	for _, traversal := range expr.Variables() {
		steps := hclfile.Steps(traversal)
		reads[steps[0]] = append(reads[steps[0]], steps[1:])
	}
	variables := map[string]cty.Value{}
	for root, paths := range reads {
		switch root {
		case "local":
			variables[root] = s.localsFor(paths)
		case "include":
			variables[root] = s.includesFor(paths)
		case "feature":
			variables[root] = s.features()
		default:
			variables[root] = cty.DynamicVal
		}
	}
	return variables
}

// below returns what some paths read under a name, and whether they read any of it. The empty path reads everything.
func below(paths [][]string, name string) (rests [][]string, isRead bool) {
	for _, steps := range paths {
		if len(steps) == 0 {
			return everything, true
		} else if steps[0] == name {
			rests = append(rests, steps[1:])
		}
	}
	return rests, len(rests) > 0
}

var everything = [][]string{nil}

func (s *scope) localsFor(paths [][]string) cty.Value {
	values := map[string]cty.Value{}
	for _, block := range s.file.Blocks("locals") {
		for _, name := range sortedNames(block.Body.Attributes) {
			if _, isRead := below(paths, name); !isRead {
				continue
			}
			if _, isSeen := s.locals[name]; !isSeen {
				s.locals[name] = cty.DynamicVal // for a local that leads back to itself
				s.locals[name], _ = s.value(block.Body.Attributes[name].Expr)
			}
			values[name] = s.locals[name]
		}
	}
	return cty.ObjectVal(values)
}

func (s *scope) includesFor(paths [][]string) cty.Value {
	if s.includer != nil {
		return cty.DynamicVal
	}
	values := map[string]cty.Value{}
	for _, block := range s.file.Blocks("include") {
		i := slices.IndexFunc(s.included(), func(included *scope) bool { return included.include == block })
		switch rests, isRead := below(paths, label(block)); {
		case i < 0 && label(block) == "":
			return cty.DynamicVal
		case i < 0:
			values[label(block)] = cty.DynamicVal
		case label(block) == "" && len(s.file.Blocks("include")) == 1:
			return s.includes[i].configFor(paths)
		case isRead:
			values[label(block)] = s.includes[i].configFor(rests)
		}
	}
	return cty.ObjectVal(values)
}

// features gives each feature flag its default.
func (s *scope) features() cty.Value {
	values := map[string]cty.Value{}
	for _, from := range append(slices.Clone(s.included()), s) {
		if from.file == nil {
			continue
		}
		for _, block := range from.file.Blocks("feature") {
			values[label(block)] = cty.ObjectVal(map[string]cty.Value{"value": from.once(hclfile.Attribute(block, "default"))})
		}
	}
	return cty.ObjectVal(values)
}

// once evaluates an expression that is no local, and keeps it among them under a key that none can have.
func (s *scope) once(expr hclsyntax.Expression) cty.Value {
	if expr == nil {
		return cty.DynamicVal
	}
	key := expr.Range().String()
	if _, isSeen := s.locals[key]; !isSeen {
		s.locals[key] = cty.DynamicVal
		s.locals[key], _ = s.value(expr)
	}
	return s.locals[key]
}

// configFor returns the parts of the file that some paths read, as include and read_terragrunt_config show it.
func (s *scope) configFor(paths [][]string) cty.Value {
	if s.file == nil {
		return cty.DynamicVal
	}
	values := map[string]cty.Value{"inputs": cty.NullVal(cty.DynamicPseudoType)} // Terragrunt has this key for every file
	for _, block := range s.file.Body.Blocks {
		values[block.Type] = cty.DynamicVal
	}
	for _, name := range sortedNames(s.file.Body.Attributes) {
		if _, isRead := below(paths, name); isRead {
			values[name] = s.once(s.file.Body.Attributes[name].Expr)
		}
	}
	if rests, isRead := below(paths, "locals"); isRead {
		values["locals"] = s.localsFor(rests)
	}
	if _, isRead := below(paths, "dependency"); isRead {
		dependencies := map[string]cty.Value{}
		for _, block := range s.file.Blocks("dependency") {
			configPath := s.once(hclfile.Attribute(block, "config_path"))
			dependencies[label(block)] = cty.ObjectVal(map[string]cty.Value{"config_path": configPath, "outputs": cty.DynamicVal})
		}
		values["dependency"] = cty.ObjectVal(dependencies)
	}
	return cty.ObjectVal(values)
}

type configKey struct{ path, origin string }

// readConfig is read_terragrunt_config. Units share the result, unless the file asks which one reads it.
func (s *scope) readConfig(name string) cty.Value {
	r, shared, own := s.repo, configKey{path: name}, configKey{name, s.origin.dir}
	if config, isKnown := r.configs[shared]; isKnown {
		return config
	}
	if _, isKnown := r.configs[own]; !isKnown {
		reader := &origin{dir: s.origin.dir}
		r.configs[own], r.wasRead[name] = cty.DynamicVal, true // for a file that leads back to itself
		r.configs[own] = r.newScope(name, path.Dir(name), reader).configFor(everything)
		if !reader.isAsked {
			r.configs[shared] = r.configs[own]
			return r.configs[own]
		}
	}
	s.origin.isAsked = true
	return r.configs[own]
}

func sortedNames(attributes hclsyntax.Attributes) []string {
	return slices.Sorted(maps.Keys(attributes))
}
