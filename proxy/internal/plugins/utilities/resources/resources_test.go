package resources_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func list(name string, size int) string {
	items := make([]string, size)
	for i := range items {
		items[i] = fmt.Sprint(name, i)
	}
	return "  " + name + ": {type: cloudify.nodes.resources.List, properties: {resource_config: [" + strings.Join(items, ", ") + "]}}\n"
}

func items(count int, link string) string {
	return fmt.Sprintf(`  item:
    type: cloudify.nodes.resources.ListItem
    capabilities: {scalable: {properties: {default_instances: %d}}}
    relationships: [{type: cloudify.relationships.resources.reserve_list_item, %s}]
`, count, link)
}

func expectDistinct(t *testing.T, want int, holders []plugin.Instance) {
	t.Helper()
	held := map[string]bool{}
	for _, holder := range holders {
		held[holder.Runtime().Get("reservation").Literal()] = true
	}
	if len(held) != want || held[""] {
		t.Errorf("%d holders have the items %v", want, held)
	}
}

func expectFree(t *testing.T, h *proxytest.Harness, node string, want int) {
	t.Helper()
	if free := h.Runtime(node).Get("free_resources").Elements(); len(free) != want {
		t.Errorf("%d items are free, want %d", len(free), want)
	}
}

func TestFiftyReservationsAtOnceShareNoItem(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint("node_templates:\n"+list("pool", 51)+items(50, "target: pool")))
	h.MustRun("install")
	expectDistinct(t, 50, h.Instances("item"))
	expectFree(t, h, "pool", 1)
	h.MustRun("uninstall", "node_ids=[item]")
	expectFree(t, h, "pool", 51)
	h.MustRun("uninstall")
	fixture.Equal(t, h.Runtime("pool"), `{"resource_config": [], "free_resources": [], "reservations": {}}`)
}

func TestDeploymentsShareAList(t *testing.T) {
	owner := proxytest.New(t, fixture.Blueprint("node_templates:\n"+list("first", 1)+list("pool", 50)))
	owner.MustRun("install")
	files := fixture.Blueprint("node_templates:\n  shared: {type: cloudify.nodes.SharedResource, properties: {resource_config: {deployment: {id: test}}}}\n" +
		items(10, "target: shared, target_interfaces: {cloudify.interfaces.relationship_lifecycle: {preconfigure: {inputs: {resources_list_node_id: pool}}}}"))
	var users []*proxytest.Harness
	var installs sync.WaitGroup
	for i := range 5 {
		user := owner.Other(fmt.Sprint("user", i), files)
		users = append(users, user)
		installs.Go(func() {
			if err := user.Run("install"); err != nil {
				t.Error(err)
			}
		})
	}
	installs.Wait()
	var holders []plugin.Instance
	for _, user := range users {
		holders = append(holders, user.Instances("item")...)
	}
	expectDistinct(t, 50, holders)
	users[0].MustRun("uninstall")
	expectFree(t, owner, "pool", 10)
	expectFree(t, owner, "first", 1)
}

func TestReserveAndReturnByHand(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint("node_templates:\n"+list("p", 2)))
	call := func(operation, id string) []string {
		return fixture.Execute("p", operation, "{reservation_id: '"+id+"'}")
	}
	h.MustRun("install")
	h.MustRun("execute_operation", call("reserve", "mine")...)
	h.MustFail(`"mine" is in use`, "execute_operation", call("reserve", "mine")...)
	h.MustRun("execute_operation", call("return", "unknown")...)
	h.MustRun("execute_operation", call("return", "mine")...)
	fixture.Equal(t, h.Runtime("p"), `{"resource_config": ["p0", "p1"], "free_resources": ["p1", "p0"], "reservations": {}}`)
	h.MustRun("execute_operation", call("reserve", "")...)
	if ids := h.Runtime("p").Get("reservations").Keys(); len(ids) != 1 || len(ids[0]) != 8 {
		t.Errorf("the reservations are %q", ids)
	}
}

func TestAListThatRunsOutCanBeUninstalled(t *testing.T) {
	h := proxytest.New(t, fixture.Blueprint("node_templates:\n"+list("pool", 2)+items(3, "target: pool")))
	h.MustFail("no free item", "install")
	h.MustFail("no free item", "install")
	h.MustRun("uninstall", "node_ids=[item]")
	expectFree(t, h, "pool", 2)
}
