package plan

import (
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Graph is what a workflow does. Operations without an implementation are left out.
type Graph struct {
	Steps []*Step // each after all that it waits for
}

// Step runs an operation, or sets a state, or only waits for several others.
type Step struct {
	After    []*Step
	Instance *Instance // whose sequence it belongs to: for a relationship, the source

	Progress  // the state to set, if any
	Operation *Operation

	// Relationship is set for a relationship's operation, and OnTarget if that runs at its target.
	Relationship *Relationship
	OnTarget     bool
	// Inputs are those of a TOSCA activity, which go over the operation's.
	Inputs *model.Value
	// Optional reports that a failure is only logged.
	Optional bool
	// UntilTrue repeats the operation until that is its result.
	UntilTrue bool
	// Recovery is what a TOSCA step's on_failure runs, or nil.
	Recovery *Graph
}

// Operation is an operation that has an implementation.
type Operation struct {
	Name       string // in full, with its interface
	Definition *model.Operation
	Inputs     *model.Value // with those that its interface shares
}

// Operations returns those that have an implementation, in declared order.
func Operations(interfaces model.Table[*model.Interface]) []*Operation {
	var operations []*Operation
	for _, in := range interfaces.Values() {
		for name, op := range in.Operations.All() {
			if op.Implementation != "" {
				operations = append(operations, &Operation{Name: in.Name + "." + name, Definition: op, Inputs: in.Inputs.Overlay(op.Inputs)})
			}
		}
	}
	return operations
}

// FindOperation returns the implemented operation with a name, or nil. The name may be
// shortened from the left, as in lifecycle.create or create; a lifecycle operation then wins,
// and even one that does nothing keeps create from meaning that of an agent or a snapshot.
func FindOperation(interfaces model.Table[*model.Interface], name string) *Operation {
	var found *Operation
	in := interfaces.Get(strings.TrimSuffix(lifecycle, "."))
	isLifecycle := in != nil && in.Operations.Has(name)
	for _, op := range Operations(interfaces) {
		if isLifecycle && op.Name != lifecycle+name && strings.HasPrefix(op.Name, "cloudify.interfaces.") {
			continue
		}
		if op.Name == name {
			return op
		}
		if SameOperation(op.Name, name) && (found == nil || strings.HasPrefix(op.Name, lifecycle)) {
			found = op
		}
	}
	return found
}

// SameOperation reports whether a name, perhaps shortened, means the operation that has the full one.
// TOSCA's interfaces go by their type's name too, and Alien ignores their case.
func SameOperation(full, name string) bool {
	full, name = "."+strings.ToLower(full), "."+strings.ToLower(name)
	return strings.HasSuffix(full, name) || strings.HasPrefix(name, ".tosca.interfaces.") && strings.HasSuffix(name, full)
}

// sequence appends steps to a graph, each after those before it.
type sequence struct {
	graph    *Graph
	last     []*Step
	optional bool
	recovery *Graph
}

// then adds steps that have no order among themselves.
func (s *sequence) then(steps ...*Step) {
	if len(steps) == 0 {
		return
	}
	if len(steps) > 1 {
		s.join()
	}
	for _, step := range steps {
		step.After, step.Optional, step.Recovery = s.last, s.optional, s.recovery
	}
	s.graph.Steps, s.last = append(s.graph.Steps, steps...), steps
}

// join returns the end of the sequence as at most one step, which keeps the number of edges linear.
func (s *sequence) join() []*Step {
	if len(s.last) > 1 {
		s.then(&Step{})
	}
	return slices.Clip(s.last)
}

func (s *sequence) fork() *sequence {
	s.join()
	fork := *s
	return &fork
}

func (s *sequence) operation(instance *Instance, name string, inputs *model.Value) *Step {
	op := FindOperation(instance.Node.Interfaces, name)
	if op == nil {
		return nil
	}
	step := &Step{Instance: instance, Operation: op, Inputs: inputs}
	s.then(step)
	return step
}

// relationshipOperations runs an operation link by link; the instances of one link have no order.
func (s *sequence) relationshipOperations(relationships []*Relationship, name string, inputs *model.Value) {
	var steps []*Step
	for i, r := range relationships {
		for _, step := range r.Steps(name) {
			step.Inputs, steps = inputs, append(steps, step)
		}
		if i+1 == len(relationships) || relationships[i+1].Link != r.Link {
			s.then(steps...)
			steps = nil
		}
	}
}

// Steps returns an operation of the relationship, once for each end that implements it.
func (r *Relationship) Steps(name string) []*Step {
	var steps []*Step
	add := func(interfaces model.Table[*model.Interface], onTarget bool) {
		if op := FindOperation(interfaces, name); op != nil {
			steps = append(steps, &Step{Instance: r.Source, Operation: op, Relationship: r, OnTarget: onTarget})
		}
	}
	add(r.Link.SourceInterfaces, false)
	add(r.Link.TargetInterfaces, true)
	add(r.Link.Interfaces, runsOnTarget(name))
	return steps
}

// runsOnTarget tells the operations of TOSCA's Configure interface that belong to the target.
func runsOnTarget(name string) bool {
	return slices.Contains([]string{"pre_configure_target", "post_configure_target", "add_source", "remove_source"}, lastWord(name))
}

func lastWord(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// Steps returns every operation of the instance and its relationships, in no order.
func (i *Instance) Steps() []*Step {
	var steps []*Step
	for _, op := range Operations(i.Node.Interfaces) {
		steps = append(steps, &Step{Instance: i, Operation: op})
	}
	for _, r := range i.Relationships {
		var names []string
		for _, op := range slices.Concat(Operations(r.Link.SourceInterfaces), Operations(r.Link.TargetInterfaces), Operations(r.Link.Interfaces)) {
			if !slices.Contains(names, op.Name) {
				names, steps = append(names, op.Name), append(steps, r.Steps(op.Name)...)
			}
		}
	}
	return steps
}

// ShortName returns the name of an operation without the part that says nothing.
func ShortName(operation string) string {
	for _, prefix := range []string{
		"cloudify.interfaces.", "tosca.interfaces.", "node.", "relationship.", "lifecycle.", "relationship_lifecycle.", "Standard.", "Configure.",
	} {
		operation = strings.TrimPrefix(operation, prefix)
	}
	return operation
}
