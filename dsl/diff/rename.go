package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/internal/lists"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// These subjects are also the [model.Symbol] of their uses.
var renamable = []Subject{Node, Input, Group}

// findRenames pairs what is gone with what is new: first those whose names differ only in
// spelling, then those that are alike but for names, then a type's only two if they are similar.
func (c *comparison) findRenames(old, current subjects) {
	c.renames, c.renamedUses = map[Subject]map[string]string{}, map[*yamldoc.Node]string{}
	for _, subject := range renamable {
		gone, added := missingFrom(current[subject], old[subject]), missingFrom(old[subject], current[subject])
		if len(gone) == 0 || len(added) == 0 {
			continue
		}
		names := map[string]string{}
		gone, added = pair(names, gone, added, bareName, bareName, func(_, _ *entry) bool { return true })
		gone, added = pair(names, gone, added, fingerprints(c.before, subject), fingerprints(c.after, subject), nil)
		if subject == Node {
			pair(names, gone, added, (*entry).typeName, (*entry).typeName, c.areSimilar)
		}
		c.renames[subject] = names
	}
	for _, ref := range c.before.References {
		if name, renamed := c.renames[Subject(ref.Symbol)][ref.Name]; renamed {
			c.renamedUses[ref.Syntax] = name
		}
	}
}

// bareName is the same for public_net, public-net and publicNet.
func bareName(e *entry) string {
	return strings.ToLower(strings.NewReplacer("_", "", "-", "", ".", "", " ", "").Replace(e.name))
}

func missingFrom(other, table model.Table[*entry]) []*entry {
	return slices.DeleteFunc(slices.Clone(table.Values()), func(e *entry) bool { return other.Has(e.name) })
}

// pair records renames among entries with equal keys, in order, and returns the
// rest. With a test, a key must have one entry on each side, which pass it.
func pair(names map[string]string, gone, added []*entry, oldKey, newKey func(*entry) string, test func(old, current *entry) bool) (stillGone, stillAdded []*entry) {
	olds, news := groupedBy(gone, oldKey), groupedBy(added, newKey)
	paired := map[*entry]bool{}
	for key, old := range olds {
		current := news[key]
		if test != nil && (len(old) != 1 || len(current) != 1 || !test(old[0], current[0])) {
			continue
		}
		for i := range min(len(old), len(current)) {
			names[old[i].name], paired[old[i]], paired[current[i]] = current[i].name, true, true
		}
	}
	isPaired := func(e *entry) bool { return paired[e] }
	return slices.DeleteFunc(gone, isPaired), slices.DeleteFunc(added, isPaired)
}

func groupedBy(entries []*entry, key func(*entry) string) map[string][]*entry {
	groups := map[string][]*entry{}
	for _, e := range entries {
		k := key(e)
		groups[k] = append(groups[k], e)
	}
	return groups
}

// fingerprints returns a function that sums up an entry: its text without the names that it uses, and how often it is used.
func fingerprints(snap *dsl.Snapshot, subject Subject) func(*entry) string {
	isUse, uses := map[*yamldoc.Node]bool{}, map[string]int{}
	for _, ref := range snap.References {
		if !isUse[ref.Syntax] && Subject(ref.Symbol) == subject {
			uses[ref.Name]++
		}
		isUse[ref.Syntax] = true
	}
	var sum func(n *yamldoc.Node) string
	sum = func(n *yamldoc.Node) string {
		if isUse[n] {
			return "*"
		}
		fields := lists.Map(n.Fields(), func(e yamldoc.Entry) string { return strconv.Quote(e.Name()) + sum(e.Value) })
		slices.Sort(fields)
		return strconv.Quote(n.Resolve().Text) + "(" + strings.Join(append(fields, lists.Map(n.Elements(), sum)...), ",") + ")"
	}
	return func(e *entry) string { return strconv.Itoa(uses[e.name]) + sum(e.syntax) }
}

// areSimilar reports whether one node links to both, or little tells the two apart.
func (c *comparison) areSimilar(old, current *entry) bool {
	linksTo := func(from, target *model.Node) bool {
		return from != nil && slices.ContainsFunc(from.Links, func(l *model.Link) bool { return l.Target == target })
	}
	wasLinked := false
	for name, node := range c.before.Nodes.All() {
		if linksTo(node, old.node) && linksTo(c.after.Nodes.Get(name), current.node) {
			return true
		}
		wasLinked = wasLinked || linksTo(node, old.node)
	}
	equal, stated := 0, old.node.Assigned.Entries()
	for _, f := range stated {
		if f.Value.Equal(current.node.Assigned.Get(f.Name)) {
			equal++
		}
	}
	most := max(len(stated), len(current.node.Assigned.Entries()))
	return 2*equal > most || most == 0 && !wasLinked
}
