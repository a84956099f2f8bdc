package resolve

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

type typeKey struct {
	kind model.TypeKind
	name string
}

// unimportedKey is what gets one error for a catalog that is not imported. An imported
// type gets its own, since that is folded away if the blueprint does not use the type.
type unimportedKey struct {
	catalog *Catalog
	within  *Declaration
}

// placeholder stands for a type that cannot be found. Many nodes may use one,
// so the search for what was meant is made once.
type placeholder struct {
	model.Type
	searched   bool
	catalog    *Catalog // that has it, but is not imported
	suggestion string
}

func (a *Analysis) placeholder(kind model.TypeKind, name string) *placeholder {
	key := typeKey{kind, name}
	if a.placeholders[key] == nil {
		a.placeholders[key] = &placeholder{Type: model.Type{Decl: model.Decl{Name: name}, Kind: kind, Unchecked: true}}
	}
	return a.placeholders[key]
}

// Placeholder returns an unchecked type for a name, and reports nothing.
func (a *Analysis) Placeholder(kind model.TypeKind, name string) *model.Type {
	return &a.placeholder(kind, name).Type
}

// UnknownType reports the name of a type that cannot be found, and returns a
// placeholder for it. The function lists the names that would do.
func (a *Analysis) UnknownType(kind model.TypeKind, name *yamldoc.Node, section string, known func() []string) *model.Type {
	p := a.placeholder(kind, dialect.TextOf(name))
	if a.LacksTypes || p.Name == "" {
		return &p.Type
	}
	if !p.searched {
		p.searched, p.catalog, p.suggestion = true, a.catalogWith(section, p.Name), suggest.Closest(p.Name, known())
	}
	switch lack := (unimportedKey{p.catalog, a.imported.at(name.Span)}); {
	case p.catalog == nil:
		d := a.Errorf(code.UnknownType, name.Span, "unknown %s type %q", kind, p.Name).About(p.Name)
		d.WithHint(fmt.Sprintf("define it under %s, or import the file or catalog that does", section))
		if a.Entry.Vendor == quirk.Winery && len(a.Blueprint.Imports) == 0 && !a.HasStoredTypes() {
			d.WithHint("Winery keeps it in its repository: open the file from there, with the whole repository, or export a CSAR")
		}
		if d.Suggestion = p.suggestion; p.suggestion != "" {
			d.WithHint(fmt.Sprintf("did you mean %q?", p.suggestion))
		}
	case !a.unimported[lack]:
		a.unimported[lack] = true
		d := a.Errorf(code.UnimportedType, name.Span, "%s type %q comes from %s, which is not imported", kind, p.Name, p.catalog.Name).About(p.Name)
		d.WithHint("add it to imports")
		if items := a.ImportsOf(p.catalog).Values(); len(items) > 0 {
			d.WithHint(fmt.Sprintf("add %s to imports", dialect.Show(items[len(items)-1])))
		}
	}
	return &p.Type
}

// LacksCatalog reports whether some type was found in a catalog that is not imported.
func (a *Analysis) LacksCatalog() bool { return len(a.unimported) > 0 }

func (a *Analysis) catalogWith(section, name string) *Catalog {
	return a.Library.Find(func(c *Catalog) bool {
		return a.ImportsOf(c).Len() > 0 && c.MayDefine(name) && c.Entry().Root.Get(section).Get(name) != nil &&
			a.opened[fileKey{c, c.Entry().File.Path}] == nil && !slices.ContainsFunc(a.Files, func(f *File) bool { return f.isCopyOf(c.Name) })
	})
}

// ImportsOf returns the items with which the main file would import a catalog.
func (a *Analysis) ImportsOf(c *Catalog) model.Table[*model.Value] {
	return a.Reader.Imports(a.Syntax.Version, c, a.Library)
}

// UnknownName reports the name of a node, group or input that cannot be found.
// The function lists the names that would do. The result can be added to even
// when nothing is reported, as after a missing import.
func (a *Analysis) UnknownName(c diag.Code, span source.Span, noun, name string, known func() []string) *diag.Diagnostic {
	if a.LacksNames {
		return &diag.Diagnostic{}
	}
	d := a.Errorf(c, span, "there is no %s %q", noun, name).About(name)
	// Each search reads every name, so thousands of them would take quadratic time.
	if a.searches++; a.searches <= mostSearches {
		suggest.Offer(d, name, known(), "there are")
	}
	if c == code.UnknownInput && d.Suggestion == "" {
		d.WithHint("declare it under inputs")
	}
	return d
}

const mostSearches = 200

// Refer records the use of a name.
func (a *Analysis) Refer(symbol model.Symbol, name string, role model.Role, syntax *yamldoc.Node, from *model.Node) {
	if syntax != nil && syntax.Span.InProject() {
		a.Blueprint.References = append(a.Blueprint.References, model.Reference{Symbol: symbol, Name: name, Role: role, Syntax: syntax, From: from})
	}
}

// ReferByCall records the name that a call reads, if it reads one.
func (a *Analysis) ReferByCall(call *model.Value, from *model.Node) {
	function, args := a.Syntax.Function(call.Text), call.Args()
	if function == nil || function.First == "" || len(args) == 0 || !args[0].IsScalar() || args[0].Syntax == nil {
		return
	}
	if function.First == model.NodeSymbol && IsKeyword(args[0].Text) {
		return
	}
	a.Blueprint.References = append(a.Blueprint.References, model.Reference{
		Symbol: function.First, Name: args[0].Text, Role: model.CallArgument, Syntax: args[0].Syntax, From: from, Call: call,
	})
}

// ReferByCalls records the names that all the calls within a value read.
func (a *Analysis) ReferByCalls(v *model.Value, from *model.Node) {
	v.Calls(func(call *model.Value) { a.ReferByCall(call, from) })
}

// IsKeyword reports whether the first argument of a function is a role rather than a node's name.
func IsKeyword(entity string) bool {
	switch entity {
	case "SELF", "SOURCE", "TARGET", "HOST", "REQ_TARGET", "R_TARGET":
		return true
	}
	return false
}
