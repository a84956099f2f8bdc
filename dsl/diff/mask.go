package diff

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/credential"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

const hidden = "(hidden)"

// Masked returns the report of these two versions for publishing. Whatever seems to be a password, a token or a key
// reads "(hidden)" in its values, names and messages. That is a guess, which leans towards hiding.
func (r Report) Masked(before, after *dsl.Snapshot) Report {
	m := newMask(before, after)
	return Report{
		Changes:       lists.Map(r.Changes, m.change),
		NewProblems:   lists.Map(r.NewProblems, m.problem),
		OldProblems:   lists.Map(r.OldProblems, m.problem),
		FixedProblems: lists.Map(r.FixedProblems, m.problem),
	}
}

// A mask knows the credentials that two versions state.
type mask struct {
	secrets map[*yamldoc.Node]bool
	seen    map[visit]bool
	// longOnes replaces the secrets that are too long to turn up in another text by chance.
	longOnes *strings.Replacer
	// byShape matches the user of an address and the tokens of well-known services.
	byShape *regexp.Regexp
}

type visit struct {
	node     *yamldoc.Node
	isSecret bool
}

func newMask(versions ...*dsl.Snapshot) *mask {
	m := &mask{secrets: map[*yamldoc.Node]bool{}, seen: map[visit]bool{}, byShape: regexp.MustCompile(
		`(://)[^\s/]+(@)|\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_live_|AIza|eyJ)[\w.-]{20,})|(\b(?:Bearer|Basic) )[\w.+/=-]{16,}`)}
	for _, snap := range versions {
		for _, document := range snap.Documents {
			m.find(snap, document.Root, "", false)
		}
	}
	const long = 8
	texts := map[string]bool{}
	for n := range m.secrets {
		texts[n.Text] = true
	}
	var pairs []string
	for _, text := range slices.SortedFunc(maps.Keys(texts), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) }) {
		if len(text) >= long {
			pairs = append(pairs, text, hidden)
		}
	}
	m.longOnes = strings.NewReplacer(pairs...)
	return m
}

// These keys describe a credential, and do not hold it.
var describing = []string{"type", "description", "display_label", "required", "hidden", "target", "node", "derived_from"}

// find notes the scalars below a credential's name, and the defaults of the inputs that such a name reads.
func (m *mask) find(snap *dsl.Snapshot, n *yamldoc.Node, key string, isSecret bool) {
	if n = n.Resolve(); n == nil || m.seen[visit{n, isSecret}] {
		return
	}
	m.seen[visit{n, isSecret}] = true
	if isSecret && n.Kind == yamldoc.Scalar {
		m.secrets[n] = true
	}
	for _, item := range n.Items {
		m.find(snap, item, key, isSecret)
	}
	// A list of variables has the name beside the value.
	isPair := credential.IsLooseName(dialect.TextOf(cmp.Or(n.Get("name"), n.Get("Name"), n.Get("key")))) || dialect.TextOf(n.Get("hidden")) == "true"
	for _, e := range n.Fields() {
		name := e.Name()
		switch function := strings.TrimPrefix(name, "$"); {
		case function == "get_input" && isSecret:
			if input := snap.Inputs.Get(dialect.TextOf(cmp.Or(append(slices.Clone(e.Value.Elements()), e.Value)...))); input != nil {
				m.find(snap, input.Syntax.Value.Get("default"), "default", true)
			}
		case strings.HasPrefix(function, "get_") || slices.Contains(describing, name) && e.Value.Is(yamldoc.Scalar):
		case key == "node_templates" || strings.HasSuffix(key, "_types"):
			m.find(snap, e.Value, "", false)
		default:
			m.find(snap, e.Value, name, isSecret || namesCredential(key, name) || isPair && slices.Contains([]string{"value", "Value", "default"}, name))
		}
	}
}

func namesCredential(parent, name string) bool {
	words := credential.Words(name)
	return credential.IsLooseName(name) || parent == "credentials" && name == "key" ||
		len(words) > 0 && slices.Contains([]string{"pass", "passwords", "secrets", "authorization", "psk"}, words[len(words)-1])
}

func (m *mask) change(c Change) Change {
	if c.Subject == Import {
		c.Name = m.text(c.Name)
	}
	if c.Kind == Changed {
		c.Old, c.New = m.value(c.Old), m.value(c.New)
	}
	return c
}

func (m *mask) value(v *model.Value) *model.Value {
	switch {
	case v.IsNull() || v.Kind == model.Bool || v.Kind == model.String && v.Text == "":
		return v
	case v.IsScalar() && m.secrets[v.Syntax.Resolve()]:
		return model.NewString(hidden)
	case v.Kind == model.Call && strings.HasPrefix(v.Text, "get_"):
		return v
	}
	masked := v.WithParts(m.value)
	if v.Kind == model.String {
		masked.Text = m.text(v.Text)
	}
	return masked
}

// text hides the credentials in an address, a command or a whole script.
func (m *mask) text(text string) string {
	if project.HoldsPrivateKey([]byte(text)) {
		return hidden
	}
	var scanner credential.Scanner
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		// The scanner cannot tell where a value ends, so it costs the whole line.
		if scanner.Scan(m.byShape.ReplaceAllString(line, "$1")) != "" {
			lines[i] = hidden
		} else {
			lines[i] = m.words(line)
		}
	}
	return strings.Join(lines, "\n")
}

func (m *mask) words(text string) string {
	return m.byShape.ReplaceAllString(m.longOnes.Replace(text), "${1}${3}"+hidden+"${2}")
}

// problem drops the whole message of a problem in a credential, since that may quote any part of it.
func (m *mask) problem(d diag.Diagnostic) diag.Diagnostic {
	masked := diag.Diagnostic{Severity: d.Severity, Code: d.Code, Span: d.Span, Subject: d.Subject, Message: m.words(d.Message)}
	if d.Code != diag.LiteralSecret && m.isInSecret(d.Span) {
		masked.Message = hidden
	}
	return masked
}

func (m *mask) isInSecret(span source.Span) bool {
	if span.IsZero() {
		return false
	}
	for n := range m.secrets {
		if n.Span.Contains(span) {
			return true
		}
	}
	// A line that did not parse has no nodes.
	start, _ := span.Range()
	line := span.File.Line(start.Line).Text()
	return new(credential.Scanner).Scan(m.byShape.ReplaceAllString(line, "$1")) != ""
}
