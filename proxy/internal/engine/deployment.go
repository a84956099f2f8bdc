package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// deployment is a deployment in memory. Changes reach the store through takeChanges.
type deployment struct {
	engine    *Engine
	id        string
	blueprint *blueprint
	inputs    *model.Value // all of them, with defaults
	hidden    *hidden      // shared with its scratch copies
	// isScratch marks a copy for a preflight: it reads no secret and makes no folder.
	isScratch bool

	mu        sync.Mutex // guards what follows, and all instances
	record    store.Deployment
	topology  *plan.Topology
	instances map[*plan.Instance]*instance
	changed   map[string]*instance // by id; nil for one that is gone
}

// stored is all that the store has on a deployment.
type stored struct {
	record     *store.Deployment // nil if there is no such deployment
	content    *store.Content
	instances  []store.Instance
	executions []store.Execution
}

func (e *Engine) read(id string) (s stored, err error) {
	if err := store.CheckID(id); err != nil {
		return s, Fault{err}
	}
	err = e.store.View(func(tx store.Tx) (err error) {
		if s.record, err = tx.Deployment(id); s.record == nil {
			return err
		}
		if s.content, err = tx.Content(s.record.Content); err != nil {
			return err
		}
		if s.instances, err = tx.Instances(id); err != nil {
			return err
		}
		s.executions, err = e.executions(tx, id)
		return err
	})
	return s, err
}

// load returns a deployment as it was last saved.
func (e *Engine) load(id string) (*deployment, stored, error) {
	s, err := e.read(id)
	if err != nil {
		return nil, s, err
	}
	if s.record == nil {
		return nil, s, notFound("deployment", id)
	}
	b, err := thaw(s.content, s.record.Content)
	if err != nil {
		return nil, s, err
	}
	given, err := Values{Document: s.record.Inputs}.Read(b.Snapshot, "input", b.Inputs)
	if err != nil {
		return nil, s, err
	}
	d, err := e.newDeployment(*s.record, b)
	if err != nil {
		return nil, s, err
	}
	d.settleInputs(given)
	return d, s, d.restore(s.instances)
}

// settleInputs gives the deployment its inputs, and returns what is wrong with them.
func (d *deployment) settleInputs(given *model.Value) settled {
	b := d.blueprint
	inputs := settle(b.Snapshot, "input", b.Inputs, given, eval.Env{Blueprint: b.Blueprint, Computed: d.hidden.follow})
	d.inputs = inputs.values
	for _, name := range Undeclared(given, b.Inputs) {
		inputs.problems = append(inputs.problems, fmt.Sprintf("the blueprint has no input %q%s", name, listing("; it has ", b.Inputs.Names())))
	}
	return inputs
}

// newDeployment returns a deployment that has yet to get its inputs and instances.
func (e *Engine) newDeployment(record store.Deployment, b *blueprint) (*deployment, error) {
	e.imply(b)
	hidden, err := e.newHidden(b, record.Hidden)
	return &deployment{
		engine: e, id: record.ID, blueprint: b, hidden: hidden,
		record: record, instances: map[*plan.Instance]*instance{}, changed: map[string]*instance{},
	}, err
}

// fixed evaluates what is settled when a deployment is made.
func (d *deployment) fixed(self *model.Node, v *model.Value) (*model.Value, error) {
	return d.fixedEnv(self).Resolve(v)
}

func (d *deployment) fixedEnv(self *model.Node) eval.Env {
	return eval.Env{Blueprint: d.blueprint.Blueprint, Self: self, Input: d.input, Computed: d.hidden.follow}
}

func (d *deployment) input(name string) *model.Value { return d.inputs.Get(name) }

// populate makes the default instances.
func (d *deployment) populate() (err error) {
	if d.topology, err = plan.NewTopology(d.blueprint.Blueprint, d.fixed); err == nil {
		d.reconcile()
	}
	return err
}

func (d *deployment) restore(records []store.Instance) (err error) {
	records = slices.Clone(records)
	slices.SortFunc(records, func(a, b store.Instance) int { return cmp.Or(a.Depth-b.Depth, a.Index-b.Index) })
	saved, byID := make([]plan.Saved, len(records)), make(map[string]store.Instance, len(records))
	for i, r := range records {
		progress := plan.Progress{State: r.State, Unsettled: r.Unsettled}
		saved[i], byID[r.ID] = plan.Saved{ID: r.ID, Entity: r.Entity, Container: r.Container, Index: r.Index, Progress: progress}, r
	}
	if d.topology, err = plan.RestoreTopology(d.blueprint.Blueprint, d.fixed, saved); err != nil {
		return err
	}
	for _, planned := range d.topology.All() {
		d.instances[planned] = &instance{d: d, planned: planned, record: byID[planned.ID]}
	}
	return nil
}

// reconcile follows a change to the topology's set of instances.
func (d *deployment) reconcile() {
	before := d.instances
	d.instances = make(map[*plan.Instance]*instance, len(before))
	for _, planned := range d.topology.All() {
		i := before[planned]
		if i == nil {
			saved := planned.Save()
			i = &instance{d: d, planned: planned, record: store.Instance{ID: saved.ID, Entity: saved.Entity, Container: saved.Container, Index: saved.Index}}
			i.record.IsGroup = planned.Node == nil
			if container := d.instances[planned.Container]; container != nil {
				i.record.Depth = container.record.Depth + 1
			}
			d.changed[planned.ID] = i
		}
		d.instances[planned] = i
		delete(before, planned)
	}
	for planned := range before {
		d.changed[planned.ID] = nil
	}
}

// scratch returns a copy that a rehearsal may change.
func (d *deployment) scratch() (*deployment, error) {
	c := &deployment{
		engine: d.engine, id: d.id, blueprint: d.blueprint, inputs: d.inputs, hidden: d.hidden, isScratch: true,
		record: d.record, instances: map[*plan.Instance]*instance{}, changed: map[string]*instance{},
	}
	records := make([]store.Instance, 0, len(d.instances))
	for _, i := range d.instances {
		records = append(records, i.saved())
	}
	return c, c.restore(records)
}

// takeChanges returns a function that saves what has changed since the last call.
func (d *deployment) takeChanges() (save func(store.Tx) error, hasChanges bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	record, changed := d.record, make(map[string]*store.Instance, len(d.changed))
	record.Hidden = d.hidden.kept()
	for id, i := range d.changed {
		changed[id] = nil
		if i != nil {
			changed[id] = new(i.saved())
		}
	}
	clear(d.changed)
	return func(tx store.Tx) error {
		err := tx.PutDeployment(record)
		for _, id := range slices.Sorted(maps.Keys(changed)) {
			if changed[id] == nil {
				err = cmp.Or(err, tx.DeleteInstance(d.id, id))
			} else {
				err = cmp.Or(err, tx.PutInstance(d.id, *changed[id]))
			}
		}
		return err
	}, len(changed) > 0
}

func (d *deployment) ID() string           { return d.id }
func (d *deployment) Inputs() *model.Value { return d.inputs }

func (d *deployment) BlueprintID() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.record.Blueprint
}

func (d *deployment) Instances() []plugin.Instance {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.wrap(d.topology.Instances())
}

// wrap needs the lock.
func (d *deployment) wrap(planned []*plan.Instance) []plugin.Instance {
	wrapped := make([]plugin.Instance, len(planned))
	for i, p := range planned {
		wrapped[i] = d.instances[p]
	}
	return wrapped
}

func (d *deployment) instanceOf(planned *plan.Instance) *instance {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.instances[planned]
}

func (d *deployment) Outputs() (*model.Value, error) {
	return scope{d: d}.evaluateAll("output", d.blueprint.Outputs)
}

func (d *deployment) Capabilities() (*model.Value, error) {
	return scope{d: d}.evaluateAll("capability", d.blueprint.Capabilities)
}
