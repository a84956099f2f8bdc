package diff

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Compare returns what changed by meaning. Comments, style, anchors, the order
// of keys and the file that something is in do not count, and a rename is one
// change however many uses follow it. Either version may be absent: see [IsAbsent].
func Compare(before, after *dsl.Snapshot) Report {
	c := &comparison{before: before, after: after}
	old, current := subjectsOf(before), subjectsOf(after)
	c.findRenames(old, current)
	switch wasAbsent, isAbsent := IsAbsent(before), IsAbsent(after); {
	case wasAbsent == isAbsent:
		c.values(Change{Subject: Blueprint}, remainder(before), remainder(after))
	case wasAbsent:
		c.add(Change{Subject: Blueprint}, Added)
	default:
		c.add(Change{Subject: Blueprint}, Removed)
	}
	for _, subject := range []Subject{Import, Type, Input, Node, Group, Policy, Workflow, Output, Capability, Label} {
		c.entries(subject, old[subject], current[subject])
	}
	c.problems()
	return c.Report
}

// IsAbsent reports whether a version stands for no blueprint at all, as the old one of a new file does:
// its main file is empty. That is no problem of that version.
func IsAbsent(version *dsl.Snapshot) bool {
	return strings.TrimSpace(version.Documents[0].File.Text) == ""
}

func problemsOf(version *dsl.Snapshot) []diag.Diagnostic {
	if IsAbsent(version) {
		return nil
	}
	return version.Diagnostics
}

type comparison struct {
	Report
	before, after *dsl.Snapshot
	renames       map[Subject]map[string]string // from the old name
	renamedUses   map[*yamldoc.Node]string      // the new name for each old use
}

func (c *comparison) newName(subject Subject, old string) string {
	if name, renamed := c.renames[subject][old]; renamed {
		return name
	}
	return old
}

func (c *comparison) add(change Change, kind Kind) {
	change.Kind = kind
	c.Changes = append(c.Changes, change)
}

func (c *comparison) entries(subject Subject, old, current model.Table[*entry]) {
	earlier := map[string]*entry{}
	for key, e := range old.All() {
		if earlier[c.newName(subject, key)] = e; !current.Has(c.newName(subject, key)) {
			c.add(Change{Subject: subject, Name: e.name, Type: e.typeName(), Before: e.span}, Removed)
			c.links(e.name, e.node, nil)
		}
	}
	for key, e := range current.All() {
		change, was := Change{Subject: subject, Name: e.name, After: e.span}, earlier[key]
		if was == nil {
			c.add(Change{Subject: subject, Name: e.name, Type: e.typeName(), After: e.span}, Added)
			c.links(e.name, nil, e.node)
			continue
		}
		change.Before = was.span
		if was.name != e.name {
			renamed := change
			renamed.OldName = was.name
			c.add(renamed, Renamed)
		}
		if e.node == nil {
			c.values(change, c.before.ValueOf(was.syntax), c.after.ValueOf(e.syntax))
		} else if !was.node.Broken && !e.node.Broken {
			c.nodes(change, was.node, e.node)
		}
	}
}

func (c *comparison) nodes(change Change, old, current *model.Node) {
	oldProperties, properties := old.Properties, current.Properties
	if old.Type.Name != current.Type.Name {
		retyped := change
		retyped.Old, retyped.New = model.NewString(old.Type.Name), model.NewString(current.Type.Name)
		c.add(retyped, Retyped)
	}
	// The defaults of another type, or of one that has only now been found, go without saying.
	if old.Type.Name != current.Type.Name || old.Type.Unchecked != current.Type.Unchecked {
		oldProperties, properties = old.Assigned, current.Assigned
	}
	c.values(below(change, "properties"), oldProperties.Overlay(nil), properties.Overlay(nil))
	others := []string{"type", "properties", "relationships", "requirements"}
	c.values(change, without(c.before, old.Syntax.Value, others...), without(c.after, current.Syntax.Value, others...))
	c.links(change.Name, old, current)
}

// without returns the meaning of a map, but for some keys and those that are empty.
func without(snap *dsl.Snapshot, n *yamldoc.Node, keys ...string) *model.Value {
	rest := model.NewMap()
	for _, e := range n.Fields() {
		if !slices.Contains(keys, e.Name()) && !e.Value.IsNull() {
			rest.Fields = append(rest.Fields, model.Field{Name: e.Name(), Value: snap.ValueOf(e.Value)})
		}
	}
	return rest
}

// links compares those of two versions of a node, either of which may be nil.
func (c *comparison) links(source string, old, current *model.Node) {
	var added []*model.Link
	if current != nil {
		added = slices.Clone(current.Links)
	}
	describe := func(l *model.Link, target string) Change {
		change := Change{Subject: Link, Name: source, Target: target, Type: l.Requirement}
		if l.Requirement == "" {
			change.Type = l.TypeName()
		}
		return change
	}
	for i := 0; old != nil && i < len(old.Links); i++ {
		was := old.Links[i]
		change := describe(was, c.newName(Node, was.TargetName))
		change.Before = spanOf(was.Syntax)
		twin := slices.IndexFunc(added, func(l *model.Link) bool {
			return l.TargetName == change.Target && describe(l, "").Type == change.Type
		})
		if twin < 0 {
			c.add(change, Removed)
			continue
		}
		change.After = spanOf(added[twin].Syntax)
		c.values(change, linkDetails(c.before, was), linkDetails(c.after, added[twin]))
		added = slices.Delete(added, twin, twin+1)
	}
	for _, link := range added {
		change := describe(link, link.TargetName)
		change.After = spanOf(link.Syntax)
		c.add(change, Added)
	}
}

func linkDetails(snap *dsl.Snapshot, link *model.Link) *model.Value {
	if fields := link.Syntax.Fields(); link.Requirement != "" && len(fields) > 0 {
		return without(snap, fields[0].Value, "node")
	}
	return without(snap, link.Syntax, "type", "target")
}

// remainder returns the parts of the main file that no other subject covers.
func remainder(snap *dsl.Snapshot) *model.Value {
	covered := []string{
		"imports", "dsl_definitions", "topology_template", "service_template", "relationships", "policy_triggers",
		string(dialect.Inputs), string(dialect.Nodes), string(dialect.Groups), string(dialect.Policies),
		string(dialect.Workflows), string(dialect.Outputs), string(dialect.Capabilities), string(dialect.Labels),
	}
	root := snap.Documents[0].Root
	for _, e := range root.Fields() {
		if strings.HasSuffix(e.Name(), "_types") {
			covered = append(covered, e.Name())
		}
	}
	rest := without(snap, root, covered...)
	for _, key := range [...]string{"topology_template", "service_template"} {
		if topology := without(snap, root.Get(key), covered...); len(topology.Fields) > 0 {
			rest = rest.With(key, topology)
		}
	}
	return rest
}

func (c *comparison) problems() {
	type key struct {
		code                diag.Code
		node, path, message string
	}
	keyOf := func(d diag.Diagnostic, node string) key {
		return key{d.Code, node, strings.Join(d.Subject.Path, "\n"), d.Message}
	}
	oldKey := func(d diag.Diagnostic) key {
		node := c.newName(Node, d.Subject.Node)
		d.Message = c.withNewNames(d.Message)
		return keyOf(d, node)
	}
	unmatched := map[key]int{}
	for _, d := range problemsOf(c.before) {
		unmatched[oldKey(d)]++
	}
	for _, d := range problemsOf(c.after) {
		if k := keyOf(d, d.Subject.Node); unmatched[k] > 0 {
			unmatched[k]--
			c.OldProblems = append(c.OldProblems, d)
		} else {
			c.NewProblems = append(c.NewProblems, d)
		}
	}
	for _, d := range problemsOf(c.before) {
		if k := oldKey(d); unmatched[k] > 0 {
			unmatched[k]--
			c.FixedProblems = append(c.FixedProblems, d)
		}
	}
}

// withNewNames renames what a message names in quotes.
func (c *comparison) withNewNames(message string) string {
	parts := strings.Split(message, `"`)
	for i := 1; i < len(parts); i += 2 {
		for _, subject := range renamable {
			if name, renamed := c.renames[subject][parts[i]]; renamed {
				parts[i] = name
				break
			}
		}
	}
	return strings.Join(parts, `"`)
}
