package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Counts multiply down a chain of containers, and links between them multiply again.
const (
	mostInstances     = 100_000
	mostRelationships = 1_000_000
)

// Instance is one copy of a node, or of a scaling group.
type Instance struct {
	ID     string
	Entity string      // the name of the node or group
	Node   *model.Node // nil for a group's copy
	Index  int         // counts the entity's copies, from 1
	// Container is the node instance or group copy that it lives in, or nil.
	Container     *Instance
	Relationships []*Relationship // those that start here, in declared order
	Progress

	groups []*Instance // the group copies that it is in, outermost first
}

// Progress is how far an instance has come.
type Progress struct {
	State string
	// Unsettled reports that operations which belong to the state have yet to succeed.
	Unsettled bool
}

// Relationship is one copy of a link.
type Relationship struct {
	Link           *model.Link
	Source, Target *Instance
}

// Saved is what must be kept of an instance to make it again.
type Saved struct {
	ID, Entity, Container string
	Index                 int
	Progress
}

// Resolver evaluates the functions in a value of a node, or of no node.
type Resolver func(self *model.Node, v *model.Value) (*model.Value, error)

// Topology holds the instances of a deployment. It is not safe for concurrent use.
type Topology struct {
	blueprint *model.Blueprint
	resolve   Resolver
	nodeOrder []*model.Node
	root      *entity
	entities  map[string]*entity
	byID      map[string]*Instance
}

// NewTopology makes the instances of a valid blueprint.
func NewTopology(b *model.Blueprint, resolve Resolver) (*Topology, error) {
	t, err := RestoreTopology(b, resolve, nil)
	if err != nil {
		return nil, err
	}
	if err := t.fill(t.root, nil); err != nil {
		return nil, err
	}
	return t, t.relate()
}

// RestoreTopology makes the instances that were saved, containers first and
// older ones first. It fails if they do not fit the blueprint.
func RestoreTopology(b *model.Blueprint, resolve Resolver, saved []Saved) (*Topology, error) {
	t := &Topology{blueprint: b, resolve: resolve, root: &entity{}, entities: map[string]*entity{}, byID: map[string]*Instance{}}
	if err := t.arrangeEntities(); err != nil {
		return nil, err
	}
	for _, s := range saved {
		e, container := t.entities[s.Entity], t.byID[s.Container]
		if e == nil {
			return nil, fmt.Errorf("the blueprint has no node or scaling group %q", s.Entity)
		}
		if container == nil && e.parent != t.root || container != nil && container.Entity != e.parent.name {
			return nil, fmt.Errorf("the blueprint gives %q another container", s.Entity)
		}
		t.register(e, &Instance{ID: s.ID, Index: s.Index, Container: container, Progress: s.Progress})
	}
	return t, t.relate()
}

// Save returns what [RestoreTopology] needs of an instance.
func (i *Instance) Save() Saved {
	saved := Saved{ID: i.ID, Entity: i.Entity, Index: i.Index, Progress: i.Progress}
	if i.Container != nil {
		saved.Container = i.Container.ID
	}
	return saved
}

// Instances returns the node instances, in the blueprint's order of nodes.
func (t *Topology) Instances() []*Instance { return t.instancesOf(t.blueprint.Nodes.Values()) }

func (t *Topology) instancesOf(nodes []*model.Node) []*Instance {
	instances := make([]*Instance, 0, len(t.byID))
	for _, node := range nodes {
		instances = append(instances, t.Copies(node.Name)...)
	}
	return instances
}

// Copies returns the instances of a node or scaling group, oldest first. The caller must not change the slice.
func (t *Topology) Copies(entity string) []*Instance {
	if e := t.entities[entity]; e != nil {
		return e.copies
	}
	return nil
}

// All returns node instances and group copies, in an order that [RestoreTopology] takes.
func (t *Topology) All() []*Instance {
	var all []*Instance
	for queue := slices.Clone(t.root.children); len(queue) > 0; queue = queue[1:] {
		all, queue = append(all, queue[0].copies...), append(queue, queue[0].children...)
	}
	return all
}

// ScalingGroup returns the innermost scaling group around a node, or "".
func (t *Topology) ScalingGroup(node string) string {
	for e := t.entities[node]; e != nil; e = e.parent {
		if e.node == nil {
			return e.name
		}
	}
	return ""
}

// fill gives a new copy of e its default contents.
func (t *Topology) fill(e *entity, container *Instance) error {
	for _, child := range e.children {
		count, err := t.defaultCount(child)
		if err != nil {
			return err
		}
		if err := t.addCopies(child, container, count); err != nil {
			return err
		}
	}
	return nil
}

func (t *Topology) addCopies(e *entity, container *Instance, count int) error {
	for range count {
		if len(t.byID) >= mostInstances {
			return fmt.Errorf("%q would take the deployment past %d instances", e.name, mostInstances)
		}
		instance := &Instance{ID: t.newID(e), Index: 1, Container: container, Progress: Progress{State: Uninitialized}}
		if len(e.copies) > 0 {
			instance.Index = e.copies[len(e.copies)-1].Index + 1
		}
		t.register(e, instance)
		if err := t.fill(e, instance); err != nil {
			return err
		}
	}
	return nil
}

func (t *Topology) register(e *entity, instance *Instance) {
	instance.Entity, instance.Node = e.name, e.node
	if container := instance.Container; container != nil {
		instance.groups = container.groups
		if container.Node == nil {
			instance.groups = append(slices.Clip(container.groups), container)
		}
	}
	e.copies, t.byID[instance.ID] = append(e.copies, instance), instance
}

func (t *Topology) defaultCount(e *entity) (int, error) {
	value, err := t.resolve(e.node, e.count)
	if err != nil {
		return 0, fmt.Errorf("the number of instances of %q: %w", e.name, err)
	}
	if value.IsNull() {
		return 1, nil
	}
	count, err := strconv.Atoi(value.Literal())
	if err != nil || count < 0 {
		return 0, fmt.Errorf("the number of instances of %q must be a whole number from 0, not %s", e.name, value)
	}
	return count, nil
}

// newID keeps the oldest copy's id the smallest, so that scaling out never moves an all_to_one link.
func (t *Topology) newID(e *entity) string {
	const alphabet, length = "0123456789abcdefghijklmnopqrstuvwxyz", 6
	for attempt := 0; ; attempt++ {
		suffix := make([]byte, length)
		for i := range suffix {
			suffix[i] = alphabet[rand.IntN(len(alphabet))]
		}
		if len(e.copies) == 0 {
			suffix[0] = alphabet[rand.IntN(len(alphabet)/2)]
		}
		id := e.name + "_" + string(suffix)
		// Once the first copy is gone, there may be little room above the oldest.
		if t.byID[id] == nil && (len(e.copies) == 0 || id > e.copies[0].ID || attempt > 1000) {
			return id
		}
	}
}
