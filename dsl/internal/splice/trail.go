package splice

import (
	"slices"
	"sort"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Step is an entry or item on the way down a path.
type Step struct {
	yamldoc.Entry
	// Container is the map or list that means the entry, seen through an alias.
	Container *yamldoc.Node
	// Holder is the one that it is written in, at Index. It differs from
	// Container where a merge supplies the entry.
	Holder *yamldoc.Node
	Index  int
	// Depth is the number of the path's elements that lead to the entry's value.
	Depth int
}

// IsMerged reports whether a merge supplies the entry.
func (s Step) IsMerged() bool { return s.Holder != s.Container }

// Trail is as much of a path as exists.
type Trail struct {
	Steps []Step
	// End is the value of the last step as it is written, or the top of the document.
	End *yamldoc.Node
	// Rest is the part of the path that does not exist.
	Rest []string
}

// IsComplete reports whether the whole path exists.
func (t Trail) IsComplete() bool { return len(t.Rest) == 0 }

// Last returns the last step. There must be one.
func (t Trail) Last() Step { return t.Steps[len(t.Steps)-1] }

// Follow goes down a path of keys and indexes, through aliases and merges. In a
// list of one-key maps, a name leads to the value of the first that has it.
func (b *Batch) Follow(path []string) Trail {
	trail := Trail{End: b.doc.Root, Rest: path}
	for depth, name := range path {
		steps := b.stepsTo(trail.End.Resolve(), name)
		if steps == nil {
			break
		}
		for _, step := range steps {
			step.Depth = depth + 1
			trail.Steps, trail.End = append(trail.Steps, step), step.Value
		}
		trail.Rest = path[depth+1:]
	}
	return trail
}

func (b *Batch) stepsTo(container *yamldoc.Node, name string) []Step {
	if container.Kind != yamldoc.List {
		if step, found := b.field(container, name); found {
			return []Step{step}
		}
		return nil
	}
	item := func(i int) Step {
		return Step{Entry: At(container, i), Container: container, Holder: container, Index: i}
	}
	if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(container.Items) {
		return []Step{item(i)}
	}
	for i, pair := range container.Items {
		if step, found := b.field(pair.Resolve(), name); found && len(pair.Fields()) == 1 {
			return []Step{item(i), step}
		}
	}
	return nil
}

func (b *Batch) field(container *yamldoc.Node, name string) (Step, bool) {
	if i := b.indexOf(container, name); i >= 0 {
		return Step{Entry: container.Entries[i], Container: container, Holder: container, Index: i}, true
	}
	return b.MergedField(container, name)
}

// MergedField returns the entry that a map's merges supply for a key, whether or not the map overrides it.
func (b *Batch) MergedField(container *yamldoc.Node, name string) (Step, bool) {
	if b.indexOf(container, "<<") < 0 {
		return Step{}, false
	}
	for _, e := range slices.Backward(container.Entries) {
		for _, merged := range mergedBy(e) {
			if step, found := b.field(merged.Resolve(), name); found {
				step.Container = container
				return step, true
			}
		}
	}
	return Step{}, false
}

func mergedBy(e yamldoc.Entry) []*yamldoc.Node {
	switch {
	case !e.IsMerge():
		return nil
	case e.Value.Is(yamldoc.List):
		return e.Value.Elements()
	default:
		return []*yamldoc.Node{e.Value}
	}
}

func hasMerge(n *yamldoc.Node) bool { return slices.ContainsFunc(n.Entries, yamldoc.Entry.IsMerge) }

const longestScannedMap = 32

// indexOf returns the last place of a key among a map's own, or -1.
func (b *Batch) indexOf(container *yamldoc.Node, name string) int {
	if len(container.Entries) <= longestScannedMap {
		for i, e := range slices.Backward(container.Entries) {
			if e.Name() == name {
				return i
			}
		}
		return -1
	}
	if b.indexes[container] == nil {
		b.indexes[container] = make(map[string]int, len(container.Entries))
		for i, e := range container.Entries {
			b.indexes[container][e.Name()] = i + 1
		}
	}
	return b.indexes[container][name] - 1
}

// Repeats returns the indexes at which a step's key is written in its holder, or its item's one index.
func (b *Batch) Repeats(step Step) []int {
	indexes := []int{step.Index}
	if step.Key == nil || len(b.doc.DuplicateKeys) == 0 {
		return indexes
	}
	for i, e := range step.Holder.Entries[:step.Index] {
		if e.Name() == step.Name() {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Locate returns the way to where a key or value of the document is written,
// through no alias. It has no steps if n is not there.
func (b *Batch) Locate(n *yamldoc.Node) Trail {
	trail := Trail{End: b.doc.Root}
	for trail.End != n {
		container := trail.End
		i := sort.Search(Len(container), func(i int) bool { return end(container, i) >= n.Span.End })
		if i == Len(container) {
			return Trail{End: b.doc.Root}
		}
		step := Step{Entry: At(container, i), Container: container, Holder: container, Index: i, Depth: len(trail.Steps) + 1}
		if trail.Steps, trail.End = append(trail.Steps, step), step.Value; step.Key == n {
			break
		}
	}
	return trail
}

// Label returns the step's key, or its index in a list.
func (s Step) Label() string {
	if s.Key == nil {
		return strconv.Itoa(s.Index)
	}
	return s.Name()
}

// Upto returns the trail of the first steps.
func (t Trail) Upto(steps int) Trail {
	return Trail{Steps: t.Steps[:steps], End: t.Steps[steps-1].Value}
}
