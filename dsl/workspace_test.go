package dsl_test

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

var spoilings = flag.Int("spoilings", 3, "how many spoilt copies of each blueprint to analyse")

func analyze(t testing.TB, w *dsl.Workspace, text string) *dsl.Snapshot {
	t.Helper()
	snap, err := w.Analyze(project.Project{FS: project.Files{"blueprint.yaml": []byte(text)}, Entry: "blueprint.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return snap
}

// summary prints all that a caller could tell two snapshots apart by.
func summary(s *dsl.Snapshot) string {
	var out strings.Builder
	for _, d := range s.Diagnostics {
		start, end := d.Span.Range()
		fmt.Fprintln(&out, d.Span.Path(), start, end, d.Severity, d.Code, d.Message, d.Hint, d.Suggestion, d.Subject)
	}
	for _, node := range s.Nodes.Values() {
		fmt.Fprintln(&out, node.Name, node.Type.Name, node.Type.Unchecked, node.Properties, node.Interfaces.Names())
		for _, link := range node.Links {
			fmt.Fprintln(&out, " ", link.TargetName, link.TypeName(), link.Capability)
		}
	}
	for _, ref := range s.References {
		fmt.Fprintln(&out, ref.Symbol, ref.Name, ref.Syntax.Span.Start)
	}
	return out.String()
}

// mutate drops, repeats or swaps a line, or spoils a word, as typing does.
func mutate(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	i, j := random.IntN(len(lines)), random.IntN(len(lines))
	switch words := strings.SplitAfter(lines[i], " "); random.IntN(5) {
	case 0:
		lines = slices.Delete(lines, i, i+1)
	case 1:
		lines = slices.Insert(lines, j, lines[i])
	case 2:
		lines[i], lines[j] = lines[j], lines[i]
	default:
		spoilers := []string{"", "~ ", "[] ", "{} ", "1 ", "[a] ", "{ a: } ", "[[]] ", "'' ", "[~] ", "{ get_input: } ", "{ $value: } ", "*a "}
		k := random.IntN(len(words))
		words[k] = spoilers[random.IntN(len(spoilers))] + words[k][len(strings.TrimRight(words[k], ",}]\n ")):]
		lines[i] = strings.Join(words, "")
	}
	return strings.Join(lines, "")
}

func TestCachedAndColdResultsAgree(t *testing.T) {
	random, warm := rand.New(rand.NewPCG(1, 2)), dsl.NewWorkspace()
	for _, p := range languageCases(t) {
		original, err := warm.Analyze(p)
		if err != nil {
			t.Fatal(err)
		}
		for range 25 {
			file := original.Documents[random.IntN(len(original.Documents))].File
			changed := original.With(file.WithText(mutate(random, file.Text)))
			cold, err := dsl.NewWorkspace().Analyze(changed.Project)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := summary(changed), summary(cold); got != want {
				t.Fatalf("%s: with caches\n%s\nwithout\n%s", p.Entry, got, want)
			}
		}
	}
}

// The types of a plugin are cached apart from those that they derive from, which another blueprint may replace.
func TestCachedCatalogsFollowWhatTheyDeriveFrom(t *testing.T) {
	const base = "{cloudify.Base: {derived_from: cloudify.nodes.Root, properties: {origin: {default: %s}}}}"
	plugin := func(name, types string) project.Project {
		text := "plugins: {" + name + ": {executor: host_agent, package_name: " + name + "}}\nnode_types: " + types
		return project.Project{FS: project.Files{name: []byte(text)}, Entry: name}
	}
	w := dsl.NewWorkspace()
	w.SetCatalogs(plugin("top", "{Top: {derived_from: Middle}}"), plugin("middle", "{Middle: {derived_from: cloudify.Base}}"),
		plugin("a", fmt.Sprintf(base, "a")), plugin("b", fmt.Sprintf(base, "b")))
	var first *model.Type
	for _, origin := range []string{"a", "a", "b", "own", "b", "a"} {
		imports, types := "'plugin:"+origin+"'", "{}"
		if origin == "own" {
			imports, types = "", fmt.Sprintf(base, origin)
		}
		text := "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, 'plugin:top', 'plugin:middle', " + imports + "]\n" +
			"node_types: " + types + "\nnode_templates: {n: {type: Top}}"
		snap, err := w.Analyze(project.Project{FS: project.Files{"main": []byte(text)}, Entry: "main"})
		if err != nil {
			t.Fatal(err)
		}
		if got := snap.Nodes.Get("n").Type.Properties.Get("origin").Default.Text; got != origin {
			t.Errorf("got the base type of %s, want that of %s", got, origin)
		}
		root := snap.Types.Lookup(model.NodeType, "cloudify.nodes.Root")
		if first = cmp.Or(first, root); root != first {
			t.Errorf("the base types were resolved again for %s", origin)
		}
	}
}

// exercise asks of a snapshot what the composer does, and checks that every problem has a place.
func exercise(t *testing.T, snap *dsl.Snapshot) {
	t.Helper()
	for _, d := range snap.Diagnostics {
		if s := d.Span; s.IsZero() || s.Start > s.End || s.End > len(s.File.Text) || d.Message == "" {
			t.Errorf("%s has the span %d to %d and the message %q", d.Code, s.Start, s.End, d.Message)
		}
	}
	nodes := snap.Nodes.Values()
	nodes = nodes[:min(len(nodes), 6)]
	for _, from := range nodes {
		fits := snap.Wiring(from, "")
		for _, target := range nodes {
			if wires, err := fits(target); (len(wires) == 0) == (err == nil) {
				t.Errorf("%s to %s has %d wires and the refusal %v", from.Name, target.Name, len(wires), err)
			}
		}
	}
}

func TestSpoiltBlueprintsAreSurvived(t *testing.T) {
	random, w := rand.New(rand.NewPCG(3, 4)), dsl.NewWorkspace()
	projects := languageCases(t)
	for _, c := range corpus.Cases(t, "cloudify-rules", "tosca1-rules", "tosca1", "tosca2", "alien", "dcae") {
		projects = append(projects, onDisk(c.Entry))
	}
	for _, p := range projects {
		snap, err := w.Analyze(p)
		if err != nil {
			t.Fatal(err)
		}
		for range *spoilings {
			file := snap.Documents[0].File
			text := mutate(random, mutate(random, file.Text+"\n\n"))
			func() {
				defer func() {
					if fault := recover(); fault != nil {
						t.Errorf("%s, changed to:\n%s", p.Entry, text)
						panic(fault)
					}
				}()
				exercise(t, snap.With(file.WithText(text)))
			}()
		}
	}
}

func FuzzAnalyze(f *testing.F) {
	for _, p := range languageCases(f) {
		text, _ := fs.ReadFile(p.FS, p.Entry)
		f.Add(string(text))
	}
	w := dsl.NewWorkspace()
	f.Fuzz(func(t *testing.T, text string) { exercise(t, analyze(t, w, text)) })
}

func TestAnOriginalTakesTheBuiltinCatalogsPlace(t *testing.T) {
	for _, c := range []struct{ original, head, nodeType string }{
		{"corpus/reference/cloudify-types.yaml", "cloudify_dsl_1_3\nimports: [cloudify/types/types.yaml]", "cloudify.nodes.Compute"},
		{"catalogs/utilities-plugin.yaml", "cloudify_dsl_1_3\nimports: [cloudify/types/types.yaml, plugin:cloudify-utilities-plugin]", "cloudify.nodes.File"},
		{"catalogs/serverless-plugin.yaml", "cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, plugin:cloudify-serverless-plugin]", "cloudify.nodes.serverless.Binary"},
		{"catalogs/terragrunt-plugin.yaml", "cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml, plugin:cloudify-terragrunt-plugin]", "cloudify.nodes.terragrunt"},
		{"corpus/reference/tosca-1.0/profile.yaml", "tosca_simple_yaml_1_0", "Compute"},
		{"corpus/reference/tosca-1.3/profile.yaml", "tosca_simple_yaml_1_3", "Compute"},
		{"corpus/reference/tosca-2.0/profile.yaml", "tosca_2_0\nimports: [{ profile: 'org.oasis-open.tosca.simple:2.0' }]", "Compute"},
		{"corpus/reference/alien-normative.yaml", "alien_dsl_2_0_0", "tosca.nodes.Compute"},
		{"catalogs/alien-base-types.yaml", "alien_dsl_2_0_0\nimports: ['alien-base-types:2.0.0']", "org.alien4cloud.nodes.Job"},
		{"catalogs/dcae-types.yaml", "tosca_simple_yaml_1_0_0\nimports: [{ dcae: dcae-types.yaml }]", "tosca.dcae.nodes.dockerApp"},
	} {
		snap := analyze(t, workspaceWith(corpus.Path(t, c.original)), "tosca_definitions_version: "+c.head)
		found := snap.Types.Lookup(model.NodeType, c.nodeType)
		if len(snap.Diagnostics) > 0 || found == nil || found.Span().File.Origin != source.UserCatalog {
			t.Errorf("%s: %s is %v, with the problems\n%s", c.original, c.nodeType, found != nil, summary(snap))
		}
	}
}

func TestAMisspeltShortNameIsOfferedItsOwnSpelling(t *testing.T) {
	snap := analyze(t, dsl.NewWorkspace(), "tosca_definitions_version: tosca_simple_yaml_1_3\nnode_types: { T: { derived_from: compute } }")
	if len(snap.Diagnostics) != 1 || snap.Diagnostics[0].Suggestion != "Compute" {
		t.Errorf("got\n%s", summary(snap))
	}
}

func TestFindTypeSaysWhatToImport(t *testing.T) {
	for _, c := range []struct{ version, nodeType, imports string }{
		{"cloudify_dsl_1_5", "cloudify.nodes.serverless.Service", `["cloudify/types/types.yaml","plugin:cloudify-serverless-plugin"]`},
		{"tosca_simple_yaml_1_3", "Compute", `[]`},
		{"tosca_simple_yaml_1_0_0", "tosca.dcae.nodes.dockerApp", `[{"dcae-types":"dcae-types.yaml"}]`},
		{"alien_dsl_2_0_0", "org.alien4cloud.nodes.Job", `["alien-base-types:2.0.0"]`},
		{"tosca_2_0", "Compute", `[{"profile":"org.oasis-open.simple:2.0"}]`},
	} {
		found, imports := analyze(t, dsl.NewWorkspace(), "tosca_definitions_version: "+c.version).FindType(model.NodeType, c.nodeType)
		if got := model.NewList(imports...).String(); found == nil || got != c.imports {
			t.Errorf("%s: %s needs %s, want %s", c.version, c.nodeType, got, c.imports)
		}
	}
}

func TestWiring(t *testing.T) {
	const tosca = `tosca_definitions_version: alien_dsl_2_0_0
topology_template:
  node_templates:
    vm: { type: tosca.nodes.Compute }
    dbms: { type: tosca.nodes.DBMS, requirements: [{ host: vm }] }
    db: { type: tosca.nodes.Database }
`
	const dcae = `tosca_definitions_version: tosca_simple_yaml_1_0_0
imports: [{ dcae: dcae-types.yaml }]
topology_template:
  node_templates:
    app: { type: tosca.dcae.nodes.dockerApp }
    topic: { type: tosca.dcae.nodes.dmaap.topic }
`
	const cloudify = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, plugin:cloudify-terragrunt-plugin]
node_templates:
  tool: { type: cloudify.nodes.terragrunt }
  a: { type: cloudify.nodes.terragrunt.Stack }
  b: { type: cloudify.nodes.terragrunt.Stack, relationships: [{ type: cloudify.relationships.depends_on, target: a }] }
  c: { type: cloudify.nodes.terragrunt.Stack, relationships: [{ type: cloudify.relationships.depends_on, target: b }] }
`
	for _, c := range []struct{ text, from, requirement, to, want string }{
		{tosca, "db", "", "dbms", "host, dependency"},
		{tosca, "db", "host", "vm", "vm cannot be the host of db: it must be a tosca.nodes.DBMS"},
		{tosca, "vm", "", "dbms", "that would make a cycle: vm → dbms → vm"},
		{dcae, "app", "", "topic", "Publish, Subscribe, dependency"},
		{cloudify, "a", "", "tool", "terragrunt.depends on, depends on, connected to, contained in"},
		{cloudify, "c", "", "a", "depends on, connected to"},
		{cloudify, "a", "", "c", "that would make a cycle: a → c → b → a"},
	} {
		snap := analyze(t, dsl.NewWorkspace(), c.text)
		wires, err := snap.Wiring(snap.Nodes.Get(c.from), c.requirement)(snap.Nodes.Get(c.to))
		var labels []string
		for _, wire := range wires {
			labels = append(labels, wire.Label)
		}
		got := strings.Join(labels, ", ")
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s to %s: %q, want %q", c.from, c.to, got, c.want)
		}
	}
}

func TestTooManyNodesAreRefused(t *testing.T) {
	for _, head := range []string{"cloudify_dsl_1_5\nnode_templates:\n", "tosca_simple_yaml_1_3\ntopology_template:\n node_templates:\n"} {
		var text strings.Builder
		text.WriteString("tosca_definitions_version: " + head)
		for i := range 20_001 {
			fmt.Fprintf(&text, "  n%d: { type: t }\n", i)
		}
		snap := analyze(t, dsl.NewWorkspace(), text.String())
		if len(snap.Diagnostics) != 1 || snap.Diagnostics[0].Code != "too-many-nodes" || snap.Nodes.Len() != 0 {
			t.Errorf("%d problems and %d nodes", len(snap.Diagnostics), snap.Nodes.Len())
		}
	}
}
