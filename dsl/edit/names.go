package edit

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

func (s *session) node(name string) (*model.Node, error) {
	node := s.snap.Nodes.Get(name)
	switch {
	case node == nil:
		return nil, unknown("node", name, s.snap.Nodes.Names())
	case !node.NameSpan().InProject():
		return nil, refuse("node %q comes from a catalog, which cannot be edited", name)
	}
	return node, nil
}

// nodes returns the named nodes, each once.
func (s *session) nodes(names []string) ([]*model.Node, error) {
	if len(names) == 0 {
		return nil, refuse("the edit names no node")
	}
	var nodes model.Table[*model.Node]
	for _, name := range names {
		node, err := s.node(name)
		if err != nil {
			return nil, err
		}
		nodes.Set(name, node)
	}
	return nodes.Values(), nil
}

func unknown(noun, name string, known []string) *Refusal {
	return refuse("there is no %s %q", noun, name).offering(name, known)
}

func (r *Refusal) offering(name string, known []string) *Refusal {
	if near := suggest.Closest(name, known); near != "" {
		return r.hint("did you mean %q?", near)
	}
	if len(known) > 0 {
		return r.hint("choose from %s", suggest.List(known, "and"))
	}
	return r
}

func sectionOf(symbol model.Symbol) dialect.Section {
	return map[model.Symbol]dialect.Section{
		model.NodeSymbol: dialect.Nodes, model.InputSymbol: dialect.Inputs, model.GroupSymbol: dialect.Groups,
	}[symbol]
}

// namesBeside returns the names that a new entry of a section must not have.
func (s *session) namesBeside(section dialect.Section) map[string]bool {
	declarations := s.declarations(section)
	if section == dialect.Nodes || section == dialect.Groups { // a member or target may be either
		declarations = slices.Concat(s.declarations(dialect.Nodes), s.declarations(dialect.Groups))
	}
	taken := make(map[string]bool, len(declarations))
	for _, d := range declarations {
		taken[d.Name] = true
	}
	return taken
}

// newName checks the name that was asked for, or else makes one from a word.
func (s *session) newName(section dialect.Section, asked, word string) (string, error) {
	taken := s.namesBeside(section)
	if asked == "" {
		return unusedName(snakeCase(word), taken), nil
	}
	switch {
	case strings.TrimSpace(asked) != asked || strings.ContainsFunc(asked, unicode.IsControl):
		return "", refuse("%q cannot be a name", asked).hint("leave out control characters, and spaces at its ends")
	case section == dialect.Nodes && resolve.IsKeyword(asked):
		return "", refuse("%s is a keyword of functions, so it cannot name a node", asked)
	case taken[asked]:
		return "", refuse("the name %q is taken", asked).hint("%q is free", unusedName(asked, taken))
	}
	return asked, nil
}

// unusedName returns name or, counting on from the number that it ends in, name_2, name_3...
func unusedName(name string, taken map[string]bool) string {
	stem, number := name, 1
	if i := strings.LastIndexByte(name, '_'); i > 0 {
		if n, err := strconv.ParseUint(name[i+1:], 10, 31); err == nil {
			stem, number = name[:i], int(n)
		}
	}
	for taken[name] {
		number++
		name = stem + "_" + strconv.Itoa(number)
	}
	return name
}

// snakeCase makes a name from the last part of a type or key: rsa_key from cloudify.nodes.keys.RSAKey.
func snakeCase(word string) string {
	runes := []rune(word[strings.LastIndexAny(word, ".:")+1:])
	var out strings.Builder
	for i, r := range runes {
		startsWord := i > 0 && unicode.IsUpper(r) &&
			(unicode.IsLower(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1]))
		if startsWord {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	words := strings.FieldsFunc(out.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "unnamed"
	}
	return strings.Join(words, "_")
}
