package catalog_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

func ExampleLookup() {
	terragrunt, _ := catalog.Lookup("cloudify-terragrunt-plugin")
	fmt.Println(terragrunt.Import)
	// Output: plugin:cloudify-terragrunt-plugin
}

func TestLookup(t *testing.T) {
	for _, want := range catalog.Builtin() {
		if got, ok := catalog.Lookup(want.Name); !ok || got != want {
			t.Errorf("Lookup(%q) found %q", want.Name, got.Title)
		}
	}
	for _, plugin := range catalog.Plugins() {
		if c, _ := catalog.Lookup(plugin.Name); !c.OnDemand {
			t.Errorf("%s is not built in", plugin.Name)
		}
	}
	if _, ok := catalog.LookupPlugin("cloudify-serverless-plugin"); ok {
		t.Error("a built-in plugin counts as one to download")
	}
}

// everyText returns each built-in catalog, in each of its editions.
func everyText() []catalog.Catalog {
	all := catalog.Builtin()
	for _, c := range catalog.Builtin() {
		for _, edition := range c.Editions() {
			all = append(all, c.InEdition(edition))
		}
	}
	return all
}

func TestLookupETSI(t *testing.T) {
	for target, want := range map[string]string{
		"etsi_nfv_sol001_vnfd_types.yaml":                                                                 "etsi-nfv-vnfd ",
		"../Types/etsi_nfv_sol001_pnfd_2_5_1_types.yml":                                                   "etsi-nfv-pnfd 2.5.1",
		"2.7.1/etsi_nfv_sol001_nsd_types.yaml":                                                            "etsi-nfv-nsd 2.7.1",
		"https://forge.etsi.org/rep/nfv/SOL001/raw/v2.6.1/etsi_nfv_sol001_common_types.yaml":              "etsi-nfv-common 2.6.1",
		"https://forge.etsi.org/rep/nfv/SOL001/-/raw/v4.3.1/etsi_nfv_sol001_vnfd_types.yaml?inline=false": "etsi-nfv-vnfd 4.3.1",
		"https://forge.etsi.org/rep/nfv/SOL001/raw/master/etsi_nfv_sol001_vnfd_types.yaml":                "etsi-nfv-vnfd ",
		"my_etsi_nfv_sol001_vnfd_types.yaml":                                                              " ",
	} {
		if c, edition, _ := catalog.LookupETSI(target); c.Name+" "+edition != want {
			t.Errorf("%s: got %q %q, want %q", target, c.Name, edition, want)
		}
	}
}

func TestTextsAreStrictYAML(t *testing.T) {
	for _, c := range everyText() {
		doc := parse(t, c.Name, c.Text())
		for _, twice := range slices.Concat(doc.DuplicateKeys, doc.DuplicateAnchors) {
			t.Errorf("%s: line %d repeats a name", c.Name, doc.File.Position(twice.Again.Span.Start).Line)
		}
		for _, scalar := range doc.NonASCII {
			t.Errorf("%s: %q is not ASCII", c.Name, scalar.Text)
		}
		if strings.Contains(c.Text(), "# only") {
			t.Errorf("%s: a version mark is left in the text", c.Name)
		}
	}
}

// needsDescription reports whether a path leads to a type, a workflow or one of their definitions.
func needsDescription(path string) bool {
	keys := strings.Split(path, "/")
	isType := strings.HasSuffix(keys[0], "_types") ||
		slices.Contains([]string{"relationships", "workflows", "policy_triggers"}, keys[0])
	switch len(keys) {
	case 2:
		return isType
	case 4:
		return isType && slices.Contains([]string{"properties", "attributes", "parameters"}, keys[2])
	case 7:
		return strings.HasSuffix(keys[2], "interfaces") && keys[5] == "inputs"
	}
	return false
}

func TestEverythingIsDescribed(t *testing.T) {
	for _, c := range everyText() {
		if c.OnDemand && c.Guide() != "" {
			continue // its guide describes it
		}
		content, checked := builtinContent(t, c), 0
		for path, fact := range content.facts {
			// A bare value refines an inherited property, whose description it keeps.
			if !needsDescription(path) || fact != "map" {
				continue
			}
			checked++
			if text := content.descriptions[path]; !strings.HasSuffix(text, ".") {
				t.Errorf("%s: %s needs a sentence, has %q", c.Name, path, text)
			}
		}
		if checked == 0 {
			t.Errorf("%s has no types", c.Name)
		}
	}
}

func TestMayDefineRulesOutOnlyForeignNames(t *testing.T) {
	for _, c := range catalog.Builtin() {
		root := parse(t, c.Name, c.Text()).Root
		for _, section := range []string{"node_types", "relationships", "data_types"} {
			for _, entry := range root.Get(section).Fields() {
				if !c.MayDefine(entry.Name()) {
					t.Errorf("%s rules out its own %s", c.Name, entry.Name())
				}
			}
		}
		if c.MayDefine("cloudify.nodes.Compote") == c.OnDemand {
			t.Errorf("%s: only an on-demand catalog rules out a name, and each of those rules out this one", c.Name)
		}
	}
}

func TestPluginIndexMatchesSources(t *testing.T) {
	files, err := os.ReadDir(corpus.Path(t, "corpus", "plugins"))
	if err != nil {
		t.Fatal(err)
	}
	sources, err := os.ReadFile(corpus.Path(t, "corpus", "SOURCES-cloudify.md"))
	if err != nil {
		t.Fatal(err)
	}
	if got := len(catalog.Plugins()); got != len(files) {
		t.Errorf("the index has %d plugins, want %d", got, len(files))
	}
	for _, file := range files {
		plugin, ok := catalog.LookupPlugin(strings.TrimSuffix(file.Name(), ".yaml"))
		if !ok {
			t.Fatalf("%s is not in the index", file.Name())
		}
		text, err := os.ReadFile(corpus.Path(t, "corpus", "plugins", file.Name()))
		if err != nil {
			t.Fatal(err)
		}
		if want := fmt.Sprintf("%x", sha256.Sum256(text)); plugin.SHA256 != want {
			t.Errorf("%s: checksum %s, want %s", plugin.Name, plugin.SHA256, want)
		}
		parts := strings.Split(strings.TrimPrefix(plugin.URL, "https://raw.githubusercontent.com/"), "/")
		row := fmt.Sprintf("| %s/%s | `%s` |", parts[0], plugin.Name, parts[2])
		if parts[1] != plugin.Name || !strings.Contains(string(sources), row) {
			t.Errorf("%s is not the listed repository and commit", plugin.URL)
		}
	}
}
