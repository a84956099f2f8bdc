package plan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// mostSteps stops workflows that inline each other from doubling without end.
const mostSteps = 2_000_000

// Workflow returns the steps of a TOSCA workflow: the declared one, or else
// the install, uninstall, start, stop or run that the topology implies.
func (t *Topology) Workflow(name string) (*Graph, error) {
	if t.blueprint.Workflows.Has(name) {
		b, s := &builder{Topology: t, purpose: name}, &sequence{graph: &Graph{}}
		return s.graph, b.inline(s, name)
	}
	switch phasesOf := t.delegated(name); {
	case phasesOf == nil:
		return nil, fmt.Errorf("there is no workflow %q", name)
	case name == "uninstall" || name == "stop":
		return t.tearDown(t.Instances(), false, phasesOf, nil), nil
	default:
		return t.inOrder(t.Instances(), phasesOf), nil
	}
}

// delegated returns what an implied workflow does to one instance, or nil if there is none of that name.
func (t *Topology) delegated(workflow string) func(*Instance) phases {
	when := func(states []string, then ...phase) func(*Instance) phases {
		return func(instance *Instance) phases {
			if slices.Contains(states, instance.State) {
				return then
			}
			return nil
		}
	}
	switch workflow {
	case "install", "deploy":
		return t.lifecycles().installing
	case "uninstall", "undeploy":
		return t.lifecycles().uninstalling
	case "start":
		return when([]string{Configured, Starting, Stopping, Stopped}, phase{state: Starting}, phase{node: standard + "start"}, phase{state: Started})
	case "stop":
		return when([]string{Starting, Started, Stopping}, phase{state: Stopping}, phase{node: standard + "stop"}, phase{state: Stopped})
	case "run":
		return func(*Instance) phases { return phases{{node: runJob}} }
	default:
		return nil
	}
}

// builder turns declared workflows into steps.
type builder struct {
	*Topology
	purpose string   // the workflow that was asked for
	open    []string // those being inlined
	steps   int
}

func (b *builder) inline(s *sequence, name string) error {
	w := b.blueprint.Workflows.Get(name)
	if w == nil {
		return fmt.Errorf("there is no declared workflow %q to inline", name)
	}
	if slices.Contains(b.open, name) {
		return fmt.Errorf("workflow %q inlines itself", name)
	}
	if w.Syntax.Value.Get("preconditions") != nil || w.Syntax.Value.Get("implementation") != nil {
		return fmt.Errorf("workflow %q has preconditions or an implementation, but only plain steps can be run", name)
	}
	order := StepOrder(w)
	if len(order.Stuck) > 0 {
		return fmt.Errorf("workflow %q: step %q waits for itself, directly or through others", name, order.Stuck[0].Name)
	}
	b.open = append(b.open, name)
	defer func() { b.open = b.open[:len(b.open)-1] }()
	var first []string
	if len(order.Waves) > 0 {
		for _, step := range order.Waves[0] {
			first = append(first, step.Name)
		}
	}
	return b.follow(s, slices.Concat(order.Waves...), first)
}

// follow adds the steps that on_success leads to from the first ones.
func (b *builder) follow(s *sequence, sorted []*model.Step, first []string) error {
	awaited := map[string][]*Step{}
	for _, name := range first {
		awaited[name] = s.join()
	}
	var ends []*Step
	for _, step := range sorted {
		after, isReached := awaited[step.Name]
		if !isReached {
			continue
		}
		own := s.fork()
		own.last = after
		if len(step.OnFailure) > 0 {
			own.recovery = &Graph{}
			if err := b.follow(&sequence{graph: own.recovery}, sorted, step.OnFailure); err != nil {
				return err
			}
		}
		if err := b.step(own, step); err != nil {
			return fmt.Errorf("step %q: %w", step.Name, err)
		}
		for _, next := range step.OnSuccess {
			awaited[next] = append(awaited[next], own.join()...)
		}
		ends = append(ends, own.join()...)
	}
	s.last = append(s.join(), ends...)
	return nil
}

func (b *builder) step(s *sequence, step *model.Step) error {
	if step.Syntax.Value.Get("filter") != nil {
		return errors.New("it has a filter, but only plain steps can be run")
	}
	instances := b.Copies(step.Target)
	if group := b.blueprint.Groups.Get(step.Target); group != nil && !b.blueprint.Nodes.Has(step.Target) {
		for _, member := range group.Members {
			instances = slices.Concat(instances, b.Copies(member))
		}
	}
	for _, activity := range step.Activities {
		if b.steps += 1 + len(instances); b.steps > mostSteps {
			return fmt.Errorf("the workflow has more than %d steps", mostSteps)
		}
		if activity.Kind == "inline" {
			if err := b.inline(s, activity.Name); err != nil {
				return err
			}
			continue
		}
		var ends []*Step
		for _, instance := range instances {
			own := s.fork()
			if err := b.activity(own, instance, step, activity); err != nil {
				return err
			}
			ends = append(ends, own.last...)
		}
		if len(ends) > 0 {
			s.last = ends
		}
	}
	return nil
}

func (b *builder) activity(s *sequence, instance *Instance, step *model.Step, activity model.Activity) error {
	switch {
	case activity.Kind == "delegate":
		phasesOf := b.delegated(activity.Name)
		if phasesOf == nil {
			return fmt.Errorf("only install, uninstall, start, stop and run can be delegated, not %q", activity.Name)
		}
		s.pass(phasesOf(instance), instance, instance.Relationships, nil)
	case b.isBehind(instance, activity):
	case activity.Kind == "set_state" && activity.Name == "initial":
		s.then(&Step{Instance: instance, Progress: Progress{State: Uninitialized}})
	case activity.Kind == "set_state":
		s.then(&Step{Instance: instance, Progress: Progress{State: activity.Name}})
	case step.TargetRelationship != "":
		isOther := func(r *Relationship) bool { return !isNamed(r.Link, step.TargetRelationship) }
		s.relationshipOperations(slices.DeleteFunc(slices.Clone(instance.Relationships), isOther), activity.Name, activity.Inputs)
	default:
		s.operation(instance, activity.Name, activity.Inputs)
	}
	return nil
}

// isNamed also accepts the free label under which Alien writes a requirement.
func isNamed(link *model.Link, name string) bool {
	return link.Requirement == name || link.Syntax.Get(name) != nil
}

// isBehind reports whether a repeated install or uninstall has no need for an activity.
func (b *builder) isBehind(instance *Instance, activity model.Activity) bool {
	l := b.lifecycles()
	all, left := l.install, l.installing(instance)
	switch {
	case b.purpose == "uninstall" && !instance.Exists():
		return true
	case b.purpose == "uninstall":
		all, left = l.uninstall, l.uninstalling(instance)
	case b.purpose != "install":
		return false
	case activity.Kind == "set_state" && activity.Name == "initial":
		return instance.Exists()
	}
	isActivity := func(p phase) bool { return p.state == activity.Name || SameOperation(p.node+p.link, activity.Name) }
	return slices.ContainsFunc(all, isActivity) && !slices.ContainsFunc(left, isActivity)
}
