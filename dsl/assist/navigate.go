package assist

import (
	"cmp"
	"fmt"
	"io/fs"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Help explains a word of the text.
type Help struct {
	Span  source.Span // the word
	Title string
	Doc   string
	Facts []string // such as its type, its default or what it resolves to
	// Definition is where the word gets its meaning, perhaps in a catalog. It is zero if that is nowhere.
	Definition source.Span

	assistant *Assistant
	// The word names at most one of these.
	symbol  model.Symbol
	typ     *model.Type
	aliases []source.Span // those of an anchor
}

// Uses describes the first 200 of [Help.Places].
func (h *Help) Uses() []Use {
	if h != nil && h.symbol != "" {
		return h.assistant.usesOf(h.symbol, h.Title)
	}
	var uses []Use
	places := h.Places()
	for _, span := range places[:min(len(places), mostUsesListed)] {
		uses = append(uses, h.assistant.useAt(span, nil))
	}
	return uses
}

// Places returns every place that names what the word names, apart from its definition.
func (h *Help) Places() []source.Span {
	switch {
	case h == nil:
		return nil
	case h.symbol != "":
		return lists.Map(h.assistant.snap.Uses(h.symbol, h.Title), func(ref model.Reference) source.Span { return ref.Syntax.Span })
	case h.typ != nil:
		return h.assistant.placesOf(h.typ)
	}
	return h.aliases
}

// Explain returns help for the word at an offset of a project file, or nil.
func (a *Assistant) Explain(file string, offset int, inputs Inputs) *Help {
	help := a.within(file).explain(file, offset, inputs)
	if help != nil && help.typ != nil {
		help.assistant = a // all topologies share the types
	}
	return help
}

func (a *Assistant) explain(file string, offset int, inputs Inputs) *Help {
	f, c := a.fieldAround(file, offset)
	if f == nil {
		return nil
	}
	document := a.snap.Document(file)
	var help *Help
	switch n := c.node; {
	case n.Kind == yamldoc.Alias:
		help = a.explainAnchor(document, n.Target)
	case n.Anchor != nil && offset <= n.Anchor.Span.End:
		help = a.explainAnchor(document, n)
		help.Span = n.Anchor.Span
	case n.Kind != yamldoc.Scalar:
	case c.onKey:
		help = a.newFormBuilder(inputs).explainKey(f)
	default:
		help = a.explainValue(f, n)
	}
	if help != nil {
		help.assistant, help.Span = a, cmp.Or(help.Span, c.node.Span)
	}
	return help
}

func (a *Assistant) explainAnchor(document *yamldoc.Document, target *yamldoc.Node) *Help {
	if target == nil || target.Anchor == nil {
		return nil
	}
	var aliases []source.Span
	eachNode(document.Root, func(n *yamldoc.Node) {
		if n.Kind == yamldoc.Alias && n.Target == target {
			aliases = append(aliases, n.Span)
		}
	})
	return &Help{
		Title: "&" + target.Anchor.Name, Doc: summarize(a.snap.ValueOf(target)), Facts: []string{"anchor with " + count(len(aliases), "use")},
		Definition: target.Anchor.Span, aliases: aliases,
	}
}

func eachNode(n *yamldoc.Node, visit func(*yamldoc.Node)) {
	visit(n)
	for _, item := range n.Items {
		eachNode(item, visit)
	}
	for _, entry := range n.Entries {
		eachNode(entry.Key, visit)
		eachNode(entry.Value, visit)
	}
}

func (a *Assistant) functionUnder(key string) *dialect.Function {
	if name, prefixed := strings.CutPrefix(key, a.syntax.CallPrefix); prefixed {
		return a.syntax.Function(name)
	}
	return nil
}

func (b *formBuilder) explainKey(f *field) *Help {
	if f.isEntity() {
		return b.explainName(kindOfSection(f.section()).symbol, f.key)
	}
	if t := b.typeDeclaredAt(f.keySyntax); t != nil {
		return b.explainType(t)
	}
	if f.doc == "" && f.typeName == "" {
		return nil
	}
	help := &Help{Title: f.key, Doc: strings.TrimSpace(f.doc), Definition: f.declared}
	help.note("", f.typeName)
	if f.required && f.fallback == nil {
		help.note("", "required")
	}
	help.note("default: ", summarize(f.fallback))
	help.note("one of ", strings.Trim(summarize(model.NewList(f.choices...)), "[ ]"))
	if f.parent.value.Is(model.Call) {
		f = f.parent
	}
	if f.value.Is(model.Call) {
		help.note("resolves to ", b.resolve(f, f.value))
	}
	return help
}

func (h *Help) note(words, fact string) {
	if fact != "" {
		h.Facts = append(h.Facts, words+fact)
	}
}

func (a *Assistant) typeDeclaredAt(key *yamldoc.Node) *model.Type {
	for _, types := range a.snap.Types.ByKind {
		for _, t := range types.Values() {
			if key != nil && t.NameSpan().Contains(key.Span) {
				return t
			}
		}
	}
	return nil
}

func (a *Assistant) explainValue(f *field, n *yamldoc.Node) *Help {
	for _, ref := range a.snap.References {
		if ref.Syntax.Span.Contains(n.Span) {
			return a.explainName(ref.Symbol, ref.Name)
		}
	}
	for _, imported := range a.snap.Imports {
		if imported.File != nil && imported.Syntax.Span.Contains(n.Span) {
			return &Help{Title: imported.Target, Facts: []string{"loads " + imported.File.Path}, Definition: imported.File.Span(0, 0)}
		}
	}
	f = f.headline()
	switch kind := f.kindOfType(n.Text); {
	case kind != "":
		if t, _ := a.snap.FindType(kind, n.Text); t != nil {
			return a.explainType(t)
		}
	case f.isFile:
		name, _ := a.snap.ResourcePath(n.Text, n.Span)
		if info, err := fs.Stat(a.snap.Project.FS, name); err == nil && !info.IsDir() {
			return &Help{Title: name, Facts: []string{"a file of this project"}, Definition: (&source.File{Path: name}).Span(0, 0)}
		}
	}
	return nil
}

// kindOfType returns the kind of type that a text names in the field, or "". Some fields take one of several things:
// a requirement names a node or a node type, and a policy type's targets are node types or group types.
func (f *field) kindOfType(text string) model.TypeKind {
	var kinds []model.TypeKind
	switch {
	case f.typeKind != "":
		kinds = []model.TypeKind{f.typeKind, model.NodeType, model.GroupType}
	case f.symbol == model.NodeSymbol && !f.snap.Nodes.Has(text):
		kinds = []model.TypeKind{model.NodeType}
	case f.key == "capability" && f.section() == dialect.Nodes && !f.takesCall:
		kinds = []model.TypeKind{model.CapabilityType}
	}
	for _, kind := range kinds {
		if f.snap.Types.Lookup(kind, text) != nil {
			return kind
		}
	}
	return f.typeKind
}

func (a *Assistant) explainName(symbol model.Symbol, name string) *Help {
	if symbol == "" {
		return nil
	}
	help := &Help{Title: name, symbol: symbol}
	help.note("", fmt.Sprintf("%s with %s", symbol, count(len(a.snap.Uses(symbol, name)), "use")))
	if symbol == model.SecretSymbol {
		return help
	}
	decl := a.decl(findKind(func(k entityKind) bool { return k.symbol == symbol }).section, name)
	if decl == nil {
		return nil
	}
	help.Doc, help.Definition = strings.TrimSpace(decl.Description), decl.NameSpan()
	if node := a.snap.Nodes.Get(name); symbol == model.NodeSymbol {
		help.Doc = cmp.Or(help.Doc, strings.TrimSpace(node.Type.Description))
		help.note("", node.Type.Name)
	} else if input := a.snap.Inputs.Get(name); symbol == model.InputSymbol {
		help.note("", typeNameOf(input))
		help.note("default: ", summarize(input.Default))
	}
	return help
}

func (a *Assistant) explainType(t *model.Type) *Help {
	help := &Help{Title: t.Name, Doc: strings.TrimSpace(t.Description), Definition: t.NameSpan(), typ: t}
	help.note("", string(t.Kind)+" type")
	if t.Parent != nil {
		help.note("derived from ", t.Parent.Name)
	}
	return help
}

// placesOf returns the texts that name a type, where the grammar expects one.
func (a *Assistant) placesOf(t *model.Type) (places []source.Span) {
	for _, document := range a.snap.Documents {
		own := a.within(document.File.Path)
		eachNode(document.Root, func(n *yamldoc.Node) {
			if n.Kind != yamldoc.Scalar || !a.mayName(n, t) {
				return
			}
			if f, c := own.fieldAround(document.File.Path, n.Span.Start); f != nil && !c.onKey && f.headline().kindOfType(n.Text) == t.Kind {
				places = append(places, n.Span)
			}
		})
	}
	return places
}

// mayName reports whether a text is a name of a type. The file that declares it knows it without a namespace.
func (a *Assistant) mayName(n *yamldoc.Node, t *model.Type) bool {
	if key := t.Syntax.Key; key != nil && key.Span.InProject() && key.Span.Path() == n.Span.Path() {
		return n.Text == key.Text
	}
	return a.snap.Types.Lookup(t.Kind, n.Text) == t
}
