package batch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// batch is the deployments that the parameters ask for.
type batch struct {
	group   string
	members []member
}

type member struct {
	plugin.Listing
	inputs *model.Value
}

func readBatch(x *plugin.Execution) (batch, error) {
	existing, errList := x.Manager.List()
	parents, errParents := readParents(x.Parameters.Get("parent_deployments"))
	blueprint := plugin.Text(x.Parameters.Get("blueprint_id"))
	group, errGroup := defaultGroup(x, blueprint, existing)
	if err := cmp.Or(errList, errParents, errGroup, checkLists(x.Parameters, len(parents))); err != nil {
		return batch{}, err
	}
	b := batch{group: cmp.Or(groupOf(x), group)}
	ids, inputs := plugin.Strings(x.Parameters.Get("new_deployment_ids")), x.Parameters.Get("inputs").Elements()
	for i, parent := range parents {
		m := member{Listing: plugin.Listing{ID: fmt.Sprintf("%s-%d", b.group, i), BlueprintID: blueprint, Group: b.group, Labels: labels(x, parent)}}
		if i < len(ids) {
			m.ID = ids[i]
		}
		if i < len(inputs) {
			m.inputs = inputs[i]
		}
		if slices.ContainsFunc(existing, func(other plugin.Listing) bool { return other.ID == m.ID }) {
			return batch{}, plugin.Fatalf("deployment %q exists already: choose other new_deployment_ids, or another group_id", m.ID)
		}
		m.inputs = m.inputs.With("deployment", model.NewString(parent))
		b.members, existing = append(b.members, m), append(existing, m.Listing)
	}
	return b, nil
}

func readParents(given *model.Value) ([]string, error) {
	parents := plugin.Strings(given)
	// Text that is given for a list arrives as its only item.
	if len(parents) == 1 && strings.HasPrefix(strings.TrimSpace(parents[0]), "[") {
		if err := json.Unmarshal([]byte(parents[0]), &parents); err != nil {
			return nil, plugin.Fatalf("parent_deployments is not a JSON list of names: %w", err)
		}
	}
	if len(parents) == 0 {
		return nil, plugin.Fatalf("parent_deployments is empty: name a parent for each new deployment")
	}
	return parents, nil
}

func checkLists(parameters *model.Value, parents int) error {
	if ids := len(parameters.Get("new_deployment_ids").Elements()); ids != 0 && ids != parents {
		return plugin.Fatalf("new_deployment_ids must name one deployment for each parent: it has %d for %d", ids, parents)
	}
	if inputs := len(parameters.Get("inputs").Elements()); inputs > parents {
		return plugin.Fatalf("inputs has more items than parent_deployments: %d for %d", inputs, parents)
	}
	for _, name := range []string{"inputs", "labels"} {
		if slices.ContainsFunc(parameters.Get(name).Elements(), func(item *model.Value) bool { return !item.Is(model.Map) }) {
			return plugin.Fatalf("each item of %s must be a map, as in [{name: value}]", name)
		}
	}
	return nil
}

// defaultGroup names a group after its blueprint, which must be known.
func defaultGroup(x *plugin.Execution, blueprint string, existing []plugin.Listing) (string, error) {
	count := len(slices.DeleteFunc(slices.Clone(existing), func(listing plugin.Listing) bool { return listing.BlueprintID != blueprint }))
	switch {
	case count > 0:
		return fmt.Sprintf("%s-group-%d", blueprint, count), nil
	case x.Manager.HasBlueprint(blueprint) || blueprint == x.Deployment.BlueprintID(): // a new deployment is not stored yet
		return blueprint + "-group", nil
	default:
		return "", plugin.Fatalf("there is no blueprint %q: name one that a deployment has, or that a DeploymentProxy has registered", blueprint)
	}
}

func labels(x *plugin.Execution, parent string) map[string][]string {
	all := map[string][]string{}
	for _, item := range x.Parameters.Get("labels").Elements() {
		for _, label := range item.Entries() {
			all[label.Name] = append(all[label.Name], plugin.Strings(label.Value)...)
		}
	}
	if task.Flag(x.Parameters.Get("add_parent_labels")) {
		const key = "csys-obj-parent"
		all[key] = append(all[key], parent)
	}
	return all
}
