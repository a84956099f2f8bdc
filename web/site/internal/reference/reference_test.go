package reference

import (
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
)

func TestReference(t *testing.T) {
	r, err := Read()
	if err != nil {
		t.Fatal(err)
	}
	paths := map[string]bool{}
	for _, found := range r.types {
		if paths[strings.ToLower(found.Path)] {
			t.Errorf("two types have the page %s", found.Path)
		}
		paths[strings.ToLower(found.Path)] = true
		if found.Kind == model.NodeType && !found.In.HasOnePage() && found.Path != found.In.Path+found.Name+"/" {
			t.Errorf("the composer would not find %s", found.Path)
		}
	}

	database := r.types[typeKey{"tosca-1.3", "tosca.nodes.Database", model.NodeType}]
	host := slices.IndexFunc(database.Outgoing, func(w Wiring) bool { return w.Label == "host" })
	if host < 0 || len(database.Outgoing[host].Others) != 1 || database.Outgoing[host].Others[0].Name != "tosca.nodes.DBMS" {
		t.Errorf("a database must be hosted on a DBMS alone, got %+v", database.Outgoing)
	}

	service := r.types[typeKey{"cloudify-serverless-plugin", "cloudify.nodes.serverless.Service", model.NodeType}]
	if parent := r.Find(service.Parent); parent.In.Name != "cloudify-types" || !slices.Contains(parent.Derived, service) {
		t.Errorf("%s does not list the plugin's type", parent.Name)
	}
	for c, want := range map[*Catalog]bool{service.In: false, r.Find(service.Parent).In: true} {
		if got := slices.ContainsFunc(c.Workflows, func(w *model.Workflow) bool { return w.Name == "install" }); got != want {
			t.Errorf("%s lists install: got %v", c.Name, got)
		}
	}
}
