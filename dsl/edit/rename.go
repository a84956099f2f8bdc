package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/internal/splice"
	"github.com/toscanvas/toscanvas/dsl/internal/yamlout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A renaming holds the new text of scalars, and of aliases to scalars.
type renaming map[*yamldoc.Node]string

func (s *session) rename(op Op) error {
	symbol := cmp.Or(op.Symbol, model.NodeSymbol)
	if op.To == "" {
		return refuse("the new name is empty")
	}
	names, texts := map[string]string{op.Name: op.To}, renaming{}
	if symbol != model.SecretSymbol {
		var err error
		if names, err = s.renameDeclaration(symbol, op.Name, op.To, texts); err != nil {
			return err
		}
	}
	for _, ref := range s.snap.References {
		if name, renamed := names[ref.Name]; renamed && ref.Symbol == symbol && ref.Syntax.Span.InProject() {
			texts[ref.Syntax] = asWrittenAt(ref, name)
		}
	}
	if node := s.snap.Nodes.Get(op.Name); symbol == model.NodeSymbol && serverless.IsBlock(node) {
		s.renameBlock(node, serverless.NameOf(node, node.Name), serverless.NameOf(node, op.To), texts)
	}
	if len(texts) == 0 {
		return unknown("use of the secret", op.Name, s.secrets())
	}
	if err := s.checkUnreadUses(texts); err != nil {
		return err
	}
	s.retitle(texts)
	return s.commit()
}

// asWrittenAt returns a name without the namespace that is implied where a reference stands.
func asWrittenAt(ref model.Reference, name string) string {
	return strings.TrimPrefix(name, strings.TrimSuffix(ref.Name, ref.Syntax.Resolve().Text))
}

func (s *session) secrets() []string {
	var names model.Table[bool]
	for _, ref := range s.snap.References {
		if ref.Symbol == model.SecretSymbol {
			names.Set(ref.Name, true)
		}
	}
	return names.Names()
}

// declarationOf returns a node, input or group that can be edited.
func (s *session) declarationOf(symbol model.Symbol, name string) (*model.Decl, error) {
	section := sectionOf(symbol)
	d := s.declared(section, name)
	switch {
	case d == nil:
		return nil, unknown(string(symbol), name, lists.Map(s.declarations(section), func(d *model.Decl) string { return d.Name }))
	case !d.NameSpan().InProject():
		return nil, refuse("%s %q comes from a catalog, which cannot be edited", symbol, name)
	}
	return d, nil
}

// renameDeclaration returns the new names by the old. There are several if the
// declaring file is imported under several namespaces.
func (s *session) renameDeclaration(symbol model.Symbol, name, to string, texts renaming) (map[string]string, error) {
	d, err := s.declarationOf(symbol, name)
	if err != nil {
		return nil, err
	}
	section, local, names := sectionOf(symbol), strings.TrimPrefix(to, namespaceOf(d)), map[string]string{}
	for _, twin := range s.declarations(section) {
		if twin.Syntax.Key != d.Syntax.Key {
			continue
		}
		if names[twin.Name] = namespaceOf(twin) + local; local != d.Syntax.Name() {
			if _, err := s.newName(section, names[twin.Name], ""); err != nil {
				return nil, err
			}
		}
	}
	for _, part := range s.parts(section, d) {
		last := part.trail.Last()
		for _, i := range s.batch(part.file).Repeats(last) {
			texts[last.Holder.Entries[i].Key] = local
		}
	}
	return names, nil
}

// parts returns the entries that declare something. Other files may add links to a Cloudify node.
func (s *session) parts(section dialect.Section, d *model.Decl) []removal {
	own := s.declPlace(section, d)
	parts := []removal{{file: own.file, trail: s.batch(own.file).Locate(d.Syntax.Key)}}
	if section != dialect.Nodes {
		return parts
	}
	for _, link := range s.snap.Nodes.Get(d.Name).Links {
		other := own
		if other.file = link.Syntax.Span.Path(); !link.Syntax.Span.InProject() || slices.ContainsFunc(parts, func(r removal) bool { return r.file == other.file }) {
			continue
		}
		if trail := s.follow(other); trail.IsComplete() {
			parts = append(parts, removal{file: other.file, trail: trail})
		}
	}
	return parts
}

// retitle writes new names. An anchored name changes in one place if all its
// aliases are meant too; otherwise each use is changed by itself.
func (s *session) retitle(texts renaming) {
	wholly := map[*yamldoc.Node]bool{}
	for n, text := range texts {
		b, target := s.batch(n.Span.Path()), n.Resolve()
		if _, known := wholly[target]; !known && target.Anchor != nil {
			wholly[target] = (texts[target] == text || isDefinition(b, target)) &&
				!slices.ContainsFunc(b.Uses(target), func(use splice.Use) bool { return texts[use.Alias] != text })
		}
		switch {
		case target.Text == text:
		case wholly[target]:
			b.Replace(target, yamlout.String(text))
		default:
			b.Release(n)
			b.Replace(n, yamlout.String(text))
		}
	}
}

// definitionsKey is the section that only holds anchors.
const definitionsKey = "dsl_definitions"

func isDefinition(b *splice.Batch, n *yamldoc.Node) bool {
	steps := b.Locate(n).Steps
	return len(steps) > 0 && steps[0].Label() == definitionsKey
}
