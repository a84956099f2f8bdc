package quirk

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
)

// Form is a set of the forms that a YAML value can have.
type Form uint16

// The forms. A value has exactly one.
const (
	Null  Form = 1 << iota
	Blank      // the empty string
	Word       // yes, no, on or off without quotes, which YAML 1.1 takes for a boolean
	Text       // any other string, or a date
	Integer
	Float
	Boolean
	NoItems
	Items
	NoKeys
	Keys
	Call

	anyText = Blank | Word | Text
	anyList = NoItems | Items
	anyMap  = NoKeys | Keys | Call
	empty   = Null | Blank | NoItems | NoKeys
)

// StepKind says what leads from a map or list to one of its values.
type StepKind uint8

// The kinds of step.
const (
	Keyword StepKind = iota // a key that the grammar has there
	Unknown                 // a key that it lacks
	Name                    // a key that the author chose, or an item of a list
)

// Step is one key or item on the way from the top of a file to a value.
type Step struct {
	Kind StepKind
	Text string // "" for an item
}

// Use says how much a topology needs a declaration.
type Use uint8

// The degrees of use.
const (
	Used   Use = iota
	Unset      // a property of a type in use that no template has a value for
	Unused     // a type that no template needs, or an imported topology that stands for no node
)

// Location says where a file is that a template names.
type Location uint8

// The locations.
const (
	Inside Location = iota // the template's folder or archive
	Outside
	Remote
	Absent
)

// Site is a value in a TOSCA file, as the table sees it.
type Site struct {
	Path       []Step
	Form       Form
	Text       string // of a scalar
	Has        func(key string) bool
	File       func() Location // of the file that the value names, itself or under "file"
	Version    string          // such as 1.3
	IsData     bool            // the grammar has nothing to say about it
	IsImported bool
	Use        Use // of the innermost declaration around it
}

// Case describes the sites at which a quirk shows. Each part that is set narrows it.
type Case struct {
	pattern    [][]string
	forms      Form
	versions   string
	codes      []diag.Code
	conditions []func(*Site) bool
}

// at returns the case of the sites whose path ends like a pattern, or is the pattern if that
// starts with a slash. In it a word is a key of the grammar, ? a key that the grammar lacks, * a name
// or an item, =word any key spelled so, and ** any number of steps. a|b is either, and !a|b neither.
func at(pattern string) *Case {
	c := &Case{forms: ^Form(0)}
	anchored, isAnchored := strings.CutPrefix(pattern, "/")
	if !isAnchored {
		anchored = "**/" + pattern
	}
	c.pattern = make([][]string, 0, strings.Count(anchored, "/")+1)
	for step := range strings.SplitSeq(anchored, "/") {
		c.pattern = append(c.pattern, strings.Split(step, "|"))
	}
	return c
}

// reported returns the case of the diagnostics with these codes, wherever they are.
func reported(codes ...diag.Code) *Case { return at("/**").reported(codes...) }

func (c *Case) reported(codes ...diag.Code) *Case { c.codes = codes; return c }
func (c *Case) is(forms Form) *Case               { c.forms = forms; return c }
func (c *Case) in(versions string) *Case          { c.versions = versions; return c }

func (c *Case) with(key string) *Case {
	return c.when(func(s *Site) bool { return s.Form&anyMap != 0 && s.Has(key) })
}

func (c *Case) without(key string) *Case {
	return c.when(func(s *Site) bool { return s.Form&anyMap != 0 && !s.Has(key) })
}

func (c *Case) saying(words ...string) *Case {
	return c.when(func(s *Site) bool { return slices.Contains(words, s.Text) })
}

func (c *Case) located(locations ...Location) *Case {
	return c.when(func(s *Site) bool { return slices.Contains(locations, s.File()) })
}

func (c *Case) when(condition func(*Site) bool) *Case {
	c.conditions = append(c.conditions, condition)
	return c
}

func isData(s *Site) bool     { return s.IsData }
func isGrammar(s *Site) bool  { return !s.IsData }
func isImported(s *Site) bool { return s.IsImported }
func isUsed(s *Site) bool     { return s.Use == Used }
func isMain(s *Site) bool     { return !s.IsImported }
func isUnset(s *Site) bool    { return s.Use != Used }
func isUnused(s *Site) bool   { return s.Use == Unused }

// covers reports whether the case is about a diagnostic with that code at a site or, for the code "", about the site itself.
func (c *Case) covers(s *Site, code diag.Code) bool {
	return c.forms&s.Form != 0 && (c.codes == nil && code == "" || slices.Contains(c.codes, code)) &&
		(c.versions == "" || strings.Contains(c.versions, s.Version)) && matches(c.pattern, s.Path) &&
		!slices.ContainsFunc(c.conditions, func(holds func(*Site) bool) bool { return !holds(s) })
}

// matches compares from the end, where most patterns and paths differ.
func matches(pattern [][]string, path []Step) bool {
	if len(pattern) == 0 {
		return len(path) == 0
	}
	choices, rest := pattern[len(pattern)-1], pattern[:len(pattern)-1]
	if choices[0] == "**" {
		return len(rest) == 0 || matches(rest, path) || len(path) > 0 && matches(pattern, path[:len(path)-1])
	}
	return len(path) > 0 && path[len(path)-1].isOneOf(choices) && matches(rest, path[:len(path)-1])
}

func (s Step) isOneOf(choices []string) bool {
	if first, isNegated := strings.CutPrefix(choices[0], "!"); isNegated {
		return s.Text != first && !slices.Contains(choices[1:], s.Text)
	}
	return slices.ContainsFunc(choices, func(choice string) bool {
		switch choice[0] {
		case '*':
			return s.Kind == Name
		case '?':
			return s.Kind == Unknown
		case '=':
			return s.Text == choice[1:]
		default:
			return s.Kind == Keyword && s.Text == choice
		}
	})
}
