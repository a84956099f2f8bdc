package guide

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	resyntax "regexp/syntax"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Read reads a guide. Its faults are the Problems of the result.
func Read(document *yamldoc.Document) *File {
	r := &reader{Reporter: &diag.Reporter{}, root: document.Root, file: &File{}, formats: maps.Clone(builtinFormats)}
	r.Add(document.Problems...)
	for _, twice := range document.DuplicateKeys {
		r.fault(twice.Again, "the key %q is repeated", twice.Again.Resolve().Text).WithHint("remove or rename one of them").See(twice.First.Span, "the earlier one is here")
	}
	if stated := r.root.Get(VersionKey); stated.Is(yamldoc.Scalar) && stated.Resolve().Text != version {
		r.fault(stated, "this toscanvas reads guides of version %s, and this one is of version %q", version, stated.Resolve().Text).
			WithHint("update toscanvas, or write " + VersionKey + ": " + version)
	} else {
		syntax.Conform(r.Reporter, grammar(), nil, r.root)
	}
	if !diag.HasErrors(r.Diagnostics()) {
		r.read()
	}
	if found := r.Diagnostics(); diag.HasErrors(found) {
		return &File{Problems: diag.Sorted(found)}
	}
	return r.file
}

// reader takes the shape of the file for granted, since the grammar has passed it.
type reader struct {
	*diag.Reporter
	root    *yamldoc.Node
	file    *File
	formats map[string]model.Format
	owner   string // the type whose entry is being read, unless that is a link's part of it
}

func (r *reader) fault(at *yamldoc.Node, format string, args ...any) *diag.Diagnostic {
	return r.Errorf(code.InvalidGuide, at.Span, format, args...)
}

func (r *reader) read() {
	for _, e := range r.root.Get("formats").Fields() {
		r.formats[e.Name()] = r.restrict(model.Format{Name: e.Name(), Description: textOf(e.Value.Get("is"))}, e.Value)
	}
	for _, e := range r.root.Get("shared").Fields() {
		r.file.shared.Set(e.Name(), syntax.Value(e.Value))
	}
	r.file.fields = r.fields(r.root, r.root.Get("under"))
	for _, category := range r.root.Get("categories").Fields() {
		for _, e := range category.Value.Fields() {
			name := r.nodeType(e.Key)
			r.owner = name
			if first := r.file.entries.Get(name); first != nil {
				r.fault(e.Key, "%s has two entries", name).WithHint("merge them").See(first.key.Span, "the first is here")
			}
			r.file.entries.Set(name, r.entry(category.Name(), e))
		}
	}
	r.owner = ""
	for _, e := range r.root.Get("deprecated").Fields() {
		r.deprecation(e)
	}
}

func (r *reader) entry(category string, e yamldoc.Entry) *entry {
	body := e.Value
	under := cmp.Or(body.Get("under"), r.root.Get("under"))
	read := &entry{key: e.Key, about: textOf(dialect.ShortOrKey(body, "about")), abstract: isTrue(body.Get("abstract")), Guide: model.Guide{
		Category: category, Order: r.file.entries.Len(), Icon: textOf(body.Get("icon")), NodeName: textOf(body.Get("name")), Words: texts(body.Get("words")),
		Fields: r.fields(body, under), Start: r.values(body.Get("start"), under),
	}}
	for _, need := range body.Get("needs").Fields() {
		read.Needs.Set(need.Name(), r.need(need, under))
	}
	for _, attribute := range slices.Concat(body.Get("attributes").Fields(), r.root.Get("attributes").Fields()) {
		read.Attributes.Set(attribute.Name(), cmp.Or(read.Attributes.Get(attribute.Name()), textOf(attribute.Value)))
	}
	for _, recipe := range body.Get("recipes").Fields() {
		read.Recipes.Set(recipe.Name(), r.recipe(recipe, under))
	}
	return read
}

func (r *reader) need(e yamldoc.Entry, under *yamldoc.Node) *model.Need {
	body := e.Value
	if e.Name() == model.AnyLink {
		r.fault(e.Key, `a need cannot be called "out", which is the port for every other link`).WithHint("name it after its target")
	}
	need := &model.Need{
		Name: e.Name(), Description: textOf(body.Get("about")), Inside: isTrue(body.Get("inside")),
		Targets: lists.Map(items(dialect.ShortOrKey(body, "to")), r.nodeType), Relationships: lists.Map(items(body.Get("link")), r.relationshipName),
		Occurrences: counts[cmp.Or(textOf(body.Get("count")), "one")],
		Or:          r.settings(body.Get("or"), under), Unless: r.needNames(body.Get("unless")),
		Repeats: lists.Map(items(body.Get("repeats")), r.nodeType),
		UsedBy:  lists.Map(items(body.Get("used_by")), r.nodeType), Dedicated: isTrue(body.Get("dedicated")), Sets: r.values(body.Get("sets"), under),
	}
	ofLink := *r
	ofLink.owner = ""
	need.Fields, need.Start = ofLink.fields(body, nil), ofLink.values(body.Get("start"), nil)
	if len(need.Relationships) == 0 {
		need.Relationships = []string{catalog.DependsOn}
	}
	return need
}

func (r *reader) fields(owner, under *yamldoc.Node) (fields model.Table[*model.KeyField]) {
	for _, e := range owner.Get("fields").Fields() {
		body := e.Value
		field := &model.KeyField{
			Setting: r.setting(e.Key, under), Description: textOf(dialect.ShortOrKey(body, "about")), Required: isTrue(body.Get("required")),
			Or: r.settings(body.Get("or"), under), Unless: r.needNames(body.Get("unless")), Format: r.restrict(r.format(body.Get("format")), body),
			Within: cmp.Or(r.needNames(body.Get("within"))...),
		}
		fields.Set(field.Name, field)
	}
	return fields
}

func (r *reader) format(name *yamldoc.Node) model.Format {
	format, isKnown := r.formats[textOf(name)]
	if name != nil && !isKnown {
		suggest.Offer(r.fault(name, "there is no format %q", textOf(name)), textOf(name), slices.Sorted(maps.Keys(r.formats)), "there are")
	}
	return format
}

// restrict returns a format with the pattern, choices and examples that a map states.
func (r *reader) restrict(format model.Format, body *yamldoc.Node) model.Format {
	if pattern := body.Get("pattern"); pattern != nil {
		_, err := resyntax.Parse(textOf(pattern), resyntax.Perl) // by itself first, since the brackets around it would close a stray one
		if err == nil {
			format.Pattern, err = regexp.Compile(`\A(?:` + textOf(pattern) + `)\z`)
		}
		if err != nil {
			r.fault(pattern, "the pattern is not valid: %v", err).WithHint("write it in the syntax of Go's regexp package")
		}
		format.Description = cmp.Or(format.Description, "a match for "+textOf(pattern))
	}
	if choices := texts(body.Get("choices")); len(choices) > 0 {
		format.Choices, format.Description = choices, cmp.Or(format.Description, suggest.List(choices, "or"))
	}
	if examples := items(body.Get("examples")); len(examples) > 0 {
		format.Examples = lists.Map(examples, textOf)
		for _, example := range examples {
			if !format.Allows(textOf(example)) {
				r.fault(example, "the example %q is not %s", textOf(example), format.Description).WithHint("correct the example or the format")
			}
		}
	}
	return format
}

func (r *reader) values(byPath, under *yamldoc.Node) (start model.Table[model.Start]) {
	for _, e := range byPath.Fields() {
		setting := r.setting(e.Key, under)
		start.Set(setting.Name, model.Start{Setting: setting, Value: syntax.Value(e.Value)})
	}
	return start
}

func (r *reader) settings(paths, under *yamldoc.Node) []model.Setting {
	return lists.Map(items(paths), func(path *yamldoc.Node) model.Setting { return r.setting(path, under) })
}

func (r *reader) setting(path, under *yamldoc.Node) model.Setting {
	setting := r.paths(path, under)
	if r.owner != "" {
		r.mention(mention{at: path, nodeType: r.owner, setting: &setting})
	}
	return setting
}

func (r *reader) paths(path, under *yamldoc.Node) model.Setting {
	name, isShort := strings.CutPrefix(textOf(path), ".")
	steps := strings.Split(name, ".")
	if slices.Contains(steps, "") {
		r.fault(path, "the path %q has an empty step", textOf(path)).WithHint("write the keys with one dot between them")
	}
	if !isShort {
		return model.Setting{Name: name, Paths: [][]string{steps}}
	}
	if under == nil {
		r.fault(path, `the path %q starts with a dot, but no "under" applies here`, textOf(path)).WithHint("write the whole path")
	}
	return model.Setting{Name: name, Paths: lists.Map(texts(under), func(base string) []string { return append(strings.Split(base, "."), steps...) })}
}

func (r *reader) deprecation(e yamldoc.Entry) {
	use := dialect.ShortOrKey(e.Value, "use")
	old, successor := r.typeName(e.Key), &model.Successor{Name: r.typeName(use)}
	if strings.HasSuffix(old, "*") != strings.HasSuffix(successor.Name, "*") {
		r.fault(use, "only one of %s and %s ends in *", old, successor.Name).WithHint("end both in *, or neither")
	} else if old == successor.Name {
		r.fault(use, "%s cannot replace itself", old).WithHint("name the type to use instead")
	}
	for _, moved := range e.Value.Get("moves").Fields() {
		move := model.Move{From: strings.Split(r.setting(moved.Key, nil).Name, ".")}
		if !moved.Value.IsNull() {
			move.To = strings.Split(r.setting(moved.Value, nil).Name, ".")
		}
		successor.Moves = append(successor.Moves, move)
	}
	r.file.successors.Set(old, successor)
}

func (r *reader) typeName(name *yamldoc.Node) string { return r.complete(name, "prefix") }

func (r *reader) mention(m mention) { r.file.mentions = append(r.file.mentions, m) }

func (r *reader) nodeType(name *yamldoc.Node) string {
	full := r.typeName(name)
	r.mention(mention{at: name, nodeType: full})
	return full
}

func (r *reader) relationshipName(name *yamldoc.Node) string {
	full := "cloudify.relationships." + textOf(name)
	if !slices.Contains(catalog.BasicRelationships(), full) {
		full = r.complete(name, "link_prefix")
		r.mention(mention{at: name, relationship: full})
	}
	return full
}

func (r *reader) needNames(names *yamldoc.Node) []string {
	for _, name := range items(names) {
		r.mention(mention{at: name, nodeType: r.owner, need: textOf(name)})
	}
	return texts(names)
}

// complete puts the prefix under a top-level key before a name that starts with a dot.
func (r *reader) complete(name *yamldoc.Node, prefixKey string) string {
	if !strings.HasPrefix(textOf(name), ".") {
		return textOf(name)
	}
	if r.root.Get(prefixKey) == nil {
		r.fault(name, "%q starts with a dot, but the guide has no %q", textOf(name), prefixKey).WithHint(fmt.Sprintf("write the whole name, or add %q at the top", prefixKey))
	}
	return strings.TrimSuffix(textOf(r.root.Get(prefixKey)), ".") + textOf(name)
}

// items returns the items of a list, or a scalar as the only one.
func items(n *yamldoc.Node) []*yamldoc.Node {
	if n.Is(yamldoc.Scalar) && !n.IsNull() {
		return []*yamldoc.Node{n}
	}
	return n.Elements()
}

func textOf(n *yamldoc.Node) string { return strings.TrimSpace(dialect.TextOf(n)) }

func texts(n *yamldoc.Node) []string { return lists.Map(items(n), textOf) }

func isTrue(n *yamldoc.Node) bool { return syntax.Value(n).IsTrue() }
