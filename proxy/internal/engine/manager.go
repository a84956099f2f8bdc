package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

// deepestNesting stops a blueprint that deploys itself under ever new names.
const deepestNesting = 10

// manager implements plugin.Manager for one deployment.
type manager struct {
	d   *deployment
	run *Run // nil in a rehearsal
}

func (m manager) named(id string) (named *store.Blueprint, content *store.Content, err error) {
	err = m.d.engine.store.View(func(tx store.Tx) (err error) {
		if named, err = tx.Blueprint(id); named != nil {
			content, err = tx.Content(named.Content)
		}
		return err
	})
	if named == nil && err == nil {
		err = notFound("blueprint", id)
	}
	return named, content, err
}

// inUse finds a blueprint that was never added, by the name that it has in the deployments which the user made of it.
func (m manager) inUse(id string) (named *store.Blueprint, content *store.Content, err error) {
	err = m.d.engine.store.View(func(tx store.Tx) error {
		records, err := tx.Deployments()
		records = slices.DeleteFunc(records, func(r store.Deployment) bool { return r.Blueprint != id })
		if err != nil || len(records) == 0 {
			return cmp.Or(err, notFound("blueprint", id))
		}
		for _, other := range records {
			if other.Content != records[0].Content {
				return Faultf("deployments %q and %q have different blueprints named %q: give the file a name of its own", records[0].ID, other.ID, id)
			}
		}
		named = &store.Blueprint{ID: id, Content: records[0].Content}
		content, err = tx.Content(named.Content)
		return err
	})
	return named, content, err
}

func (m manager) HasBlueprint(id string) bool {
	_, _, err := m.named(id)
	return err == nil
}

func (m manager) freeze(id string, p project.Project) (*blueprint, error) {
	snapshot, err := m.d.blueprint.Workspace().Analyze(p)
	if err != nil {
		return nil, err
	}
	b, err := freeze(snapshot)
	if err != nil {
		return nil, fmt.Errorf("blueprint %q: %w", id, err)
	}
	return b, nil
}

func (m manager) AddBlueprint(id string, p project.Project) error {
	b, err := m.freeze(id, p)
	if err != nil {
		return err
	}
	return m.d.update(func(tx store.Tx) error {
		if taken, err := tx.Blueprint(id); taken != nil || err != nil {
			return errors.Join(err, fmt.Errorf("blueprint %q exists already", id))
		}
		return errors.Join(tx.PutContent(b.hash, b.content), tx.PutBlueprint(store.Blueprint{ID: id, Content: b.hash}))
	})
}

func (m manager) DeleteBlueprint(id string) error {
	return m.d.update(func(tx store.Tx) error { return tx.DeleteBlueprint(id) })
}

func (m manager) List() (listings []plugin.Listing, err error) {
	err = m.d.engine.store.View(func(tx store.Tx) error {
		records, err := tx.Deployments()
		for _, r := range records {
			listings = append(listings, plugin.Listing{ID: r.ID, BlueprintID: r.Blueprint, Group: r.Group, Labels: r.Labels})
		}
		return err
	})
	return listings, err
}

func (m manager) Read(id string) (plugin.Deployment, error) {
	other, err := m.read(id)
	if err != nil {
		return nil, err
	}
	m.d.hideLike(other)
	other.hidden = m.d.hidden // its outputs have yet to be evaluated, and will show here
	return other, nil
}

func (m manager) read(id string) (*deployment, error) {
	if run := m.d.engine.Running(id); run != nil {
		if err := run.journal.sync(); err != nil {
			return nil, err
		}
	}
	other, _, err := m.d.engine.load(id)
	return other, err
}

func (m manager) Change(ctx context.Context, id string, change func(plugin.Deployment) error) error {
	if m.d.isScratch {
		return errRehearsal
	}
	exchange := func(other *deployment) error {
		other.hideLike(m.d)
		defer m.d.hideLike(other)
		return change(other)
	}
	for e := m.d.engine; ; {
		// A deployment that runs in this process may be waiting for this very operation.
		if run := e.Running(id); run != nil {
			if isChanged, err := run.admit(exchange); isChanged {
				return err
			}
		}
		release, err := e.lock(ctx, id)
		if err == nil {
			return errors.Join(e.changeStored(id, exchange), release())
		}
		if !errors.Is(err, store.ErrBusy) {
			return err
		}
	}
}

// admit lets another execution change the instances, unless this one has ended.
func (r *Run) admit(change func(*deployment) error) (bool, error) {
	r.guests.Lock()
	defer r.guests.Unlock()
	if r.d.engine.Running(r.d.id) != r {
		return false, nil
	}
	return true, errors.Join(change(r.d), r.journal.sync())
}

func (e *Engine) changeStored(id string, change func(*deployment) error) error {
	d, _, err := e.load(id)
	if err != nil {
		return err
	}
	err = change(d)
	save, _ := d.takeChanges()
	return errors.Join(err, e.store.Update(save))
}

func (m manager) Create(listing plugin.Listing, given *model.Value) error {
	named, content, err := m.named(listing.BlueprintID)
	if errors.Is(err, plugin.ErrNotFound) {
		named, content, err = m.inUse(listing.BlueprintID)
	}
	if err != nil {
		return err
	}
	b, err := thaw(content, named.Content)
	if err != nil {
		return err
	}
	return m.create(b, listing, given)
}

func (m manager) CreateFrom(p project.Project, listing plugin.Listing, given *model.Value) error {
	b, err := m.freeze(listing.BlueprintID, p)
	if err != nil {
		return err
	}
	return m.create(b, listing, given)
}

func (m manager) create(b *blueprint, listing plugin.Listing, given *model.Value) error {
	if err := store.CheckID(listing.ID); err != nil {
		return err
	}
	d, err := m.d.engine.newDeployment(store.Deployment{
		ID: listing.ID, Blueprint: listing.BlueprintID, Content: b.hash, Inputs: dsl.FormatInline(given.Overlay(nil)),
		Created: now(), Group: listing.Group, Labels: listing.Labels, Hidden: m.d.hidden.kept(),
	}, b)
	if err != nil {
		return err
	}
	inputs := d.settleInputs(given)
	m.d.hideLike(d)
	for _, name := range inputs.missing {
		inputs.problems = append(inputs.problems, fmt.Sprintf("input %q has no value", name))
	}
	if len(inputs.problems) > 0 {
		return fmt.Errorf("deployment %q: %s", listing.ID, strings.Join(inputs.problems, "; "))
	}
	if err := d.populate(); err != nil {
		return fmt.Errorf("deployment %q: %w", listing.ID, err)
	}
	save, _ := d.takeChanges()
	return m.d.update(func(tx store.Tx) error {
		if taken, err := tx.Deployment(d.id); taken != nil || err != nil {
			return errors.Join(err, fmt.Errorf("deployment %q exists already", d.id))
		}
		return errors.Join(tx.PutContent(b.hash, b.content), save(tx))
	})
}

func (m manager) Delete(id string) error {
	if m.d.isScratch {
		return errRehearsal
	}
	return m.d.engine.Delete(context.Background(), id, false)
}

func (m manager) Run(ctx context.Context, nested plugin.NestedRun) error {
	run, err := m.start(ctx, nested)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, run.Cancel)()
	err = run.Wait()
	m.d.hideLike(run.d)
	return err
}

func (m manager) Start(ctx context.Context, nested plugin.NestedRun) error {
	nested.CopyLog = false // this execution's log may end first
	_, err := m.start(ctx, nested)
	return err
}

func (m manager) start(ctx context.Context, nested plugin.NestedRun) (*Run, error) {
	if m.run == nil {
		return nil, errRehearsal
	}
	parents := append(slices.Clip(m.run.request.parents), m.d.id)
	if len(parents) > deepestNesting {
		return nil, plugin.Fatalf("deployments are nested more than %d deep: %s", deepestNesting, strings.Join(parents, ", "))
	}
	request, err := m.d.requestFor(nested)
	if err != nil {
		return nil, err
	}
	request.Approve, request.parents, request.confirmed = m.run.request.Approve, parents, m.run.confirmed
	if nested.CopyLog {
		request.OnEvent = func(event store.Event) {
			text := fmt.Sprintf("[%s] %s", nested.Deployment, event.Line())
			m.run.journal.add(store.Event{Kind: store.Logged, Level: event.Level, Text: text})
		}
	}
	return m.d.engine.Start(ctx, request)
}
