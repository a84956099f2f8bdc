package plan_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// blueprint reads nodes written as "name*count in:host to:target one:target", and then further sections.
func blueprint(t *testing.T, nodes, sections string) *model.Blueprint {
	t.Helper()
	text := "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates:\n"
	links := strings.NewReplacer(
		"in:", "type: cloudify.relationships.contained_in, target: ", "to:", "type: cloudify.relationships.connected_to, target: ",
		"one:", "type: cloudify.relationships.connected_to, properties: {connection_type: all_to_one}, target: ")
	for node := range strings.SplitSeq(nodes, ", ") {
		words := strings.Fields(node)
		name, count, _ := strings.Cut(words[0]+"*1", "*")
		text += fmt.Sprintf("  %s: {type: cloudify.nodes.Root, instances: {deploy: %s}, relationships: [", name, strings.TrimSuffix(count, "*1"))
		for _, link := range words[1:] {
			text += "{" + links.Replace(link) + "}, "
		}
		text += "]}\n"
	}
	snapshot, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"b.yaml": []byte(text + sections)}, Entry: "b.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snapshot.Blueprint
}

func asWritten(_ *model.Node, v *model.Value) (*model.Value, error) { return v, nil }

func topology(t *testing.T, nodes, sections string) *plan.Topology {
	t.Helper()
	topology, err := plan.NewTopology(blueprint(t, nodes, sections), asWritten)
	if err != nil {
		t.Fatal(err)
	}
	return topology
}

func scaled(members string, count int) string {
	return fmt.Sprintf("groups: {g: {members: [%s]}}\npolicies: {p: {type: cloudify.policies.scaling, targets: [g], properties: {default_instances: %d}}}", members, count)
}

// drawn lists the instances as "web1>db1>db2", numbered by index.
func drawn(instances []*plan.Instance) string {
	var words []string
	for _, instance := range instances {
		word := fmt.Sprint(instance.Entity, instance.Index)
		for _, r := range instance.Relationships {
			word += fmt.Sprint(">", r.Target.Entity, r.Target.Index)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestNodeOrder(t *testing.T) {
	order := plan.NodeOrder(blueprint(t, "web to:db in:vm, db in:vm, dns, vm, a to:b, b to:a, c to:a", ""))
	var waves []string
	for _, wave := range append(order.Reversed().Waves, order.Stuck) {
		var names []string
		for _, node := range wave {
			names = append(names, node.Name)
		}
		waves = append(waves, strings.Join(names, " "))
	}
	if got := strings.Join(waves, " | "); got != "web | db | dns vm | a b c" {
		t.Errorf("got %s", got)
	}
}

func TestInstances(t *testing.T) {
	for _, c := range []struct{ nodes, sections, want string }{
		{"vm*2, app*2 in:vm", "", "vm1 vm2 app1>vm1 app2>vm1 app3>vm2 app4>vm2"},
		{"vm*0, app in:vm, web to:app", "", "web1"},
		{"db*2, web*2 to:db", "", "db1 db2 web1>db1>db2 web2>db1>db2"},
		{"db*3, web*2 one:db", "", "db1 db2 db3 web1>db1 web2>db1"},
		{"ip, vm to:ip, app in:vm, lb to:app", scaled("ip, vm, app", 2), "ip1 ip2 vm1>ip1 vm2>ip2 app1>vm1 app2>vm2 lb1>app1>app2"},
		{"vm*2, a in:vm, b in:vm to:a", scaled("a, b", 2), "vm1 vm2 a1>vm1 a2>vm1 a3>vm2 a4>vm2 b1>vm1>a1 b2>vm1>a2 b3>vm2>a3 b4>vm2>a4"},
	} {
		made := topology(t, c.nodes, c.sections)
		var saved []plan.Saved
		for _, instance := range made.All() {
			if saved = append(saved, instance.Save()); !regexp.MustCompile("^" + instance.Entity + "_[a-z0-9]{6}$").MatchString(instance.ID) {
				t.Errorf("the id %q", instance.ID)
			}
		}
		restored, err := plan.RestoreTopology(blueprint(t, c.nodes, c.sections), asWritten, saved)
		if err != nil {
			t.Fatal(err)
		}
		if got, again := drawn(made.Instances()), drawn(restored.Instances()); got != c.want || again != c.want {
			t.Errorf("%s:\n     got %s\nrestored %s\n    want %s", c.nodes, got, again, c.want)
		}
	}
}

func TestTopologyRefuses(t *testing.T) {
	for want, b := range map[string]*model.Blueprint{
		"all_to_one cannot join": blueprint(t, "db, web one:db", scaled("db, web", 2)),
		"past 100000 instances":  blueprint(t, "a*400, b*400 in:a", ""),
		"depends on itself":      blueprint(t, "a to:b, b to:a", ""),
	} {
		if _, err := plan.NewTopology(b, asWritten); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGroupGrowsAndShrinksAsAWhole(t *testing.T) {
	made := topology(t, "ip, vm to:ip, app in:vm, lb one:app", scaled("ip, vm", 1))
	added, err := made.Grow("g", 2)
	if got := drawn(added); err != nil || got != "ip2 ip3 vm2>ip2 vm3>ip3 app2>vm2 app3>vm3" {
		t.Fatalf("added %s, %v", got, err)
	}
	surplus, err := made.Surplus("g", 1, nil, []string{made.Copies("app")[2].ID})
	if err != nil {
		t.Fatal(err)
	}
	made.Drop(surplus)
	if got := drawn(made.Instances()); got != "ip1 ip3 vm1>ip1 vm3>ip3 app1>vm1 app3>vm3 lb1>app1" || len(made.Copies("g")) != 2 {
		t.Errorf("left %s in %d copies", got, len(made.Copies("g")))
	}
}
