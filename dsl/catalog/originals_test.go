package catalog_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

// content is a catalog taken apart, by the path of keys to each value.
type content struct {
	schema       yamldoc.Schema
	facts        map[string]string
	descriptions map[string]string
}

func newContent(c catalog.Catalog) content {
	schema := yamldoc.YAML12
	if c.Family == model.Cloudify {
		schema = yamldoc.YAML11
	}
	return content{schema, map[string]string{}, map[string]string{}}
}

// add records a value. An empty map and null both declare a name and no more,
// except as a default, which is data throughout.
func (c content) add(path string, n *yamldoc.Node, isData bool) {
	switch {
	case n.Is(yamldoc.List):
		c.facts[path] = "list"
		for i, item := range n.Elements() {
			c.add(path+"/"+strconv.Itoa(i), item, isData)
		}
	case n.Is(yamldoc.Map) || n.IsNull() && !isData:
		c.facts[path] = "map"
		var keys []string
		for _, field := range n.Fields() {
			key := field.Name()
			keys = append(keys, key)
			if key == "description" && !isData && !field.Value.Is(yamldoc.Map) {
				c.descriptions[path] = field.Value.Resolve().Text
				continue
			}
			if !isData && (key == "display_label" || key == "properties_description") {
				continue // wording for a manager's console
			}
			c.add(path+"/"+key, field.Value, isData || key == "default")
		}
		if strings.HasSuffix(path, "/capabilities") {
			c.facts[path] = fmt.Sprint(keys) // a requirement binds to the first that fits
		}
	default:
		kind, value := n.Scalar(c.schema)
		if kind == yamldoc.String {
			value = n.Resolve().Text
		}
		c.facts[path] = fmt.Sprintf("%#v", value)
	}
}

func parse(t *testing.T, path, text string) *yamldoc.Document {
	t.Helper()
	doc := yamldoc.Parse(&source.File{Path: path, Text: text})
	if len(doc.Problems) > 0 {
		t.Fatalf("%s: %v", path, doc.Problems)
	}
	return doc
}

func builtinContent(t *testing.T, c catalog.Catalog) content {
	t.Helper()
	result := newContent(c)
	for _, section := range parse(t, c.Name, c.Text()).Root.Fields() {
		result.add(section.Name(), section.Value, false)
	}
	return result
}

func originalPath(t *testing.T, c catalog.Catalog) string {
	t.Helper()
	switch {
	case c.Family == model.TOSCA:
		return corpus.Path(t, "corpus", "reference", c.Name, "profile.yaml")
	case c.OnDemand:
		return corpus.Path(t, "corpus", "plugins", c.File)
	case c.Name == "cloudify-types" || c.Name == "alien-normative":
		return corpus.Path(t, "corpus", "reference", c.Name+".yaml")
	}
	return corpus.Path(t, "catalogs", c.File)
}

func readOriginal(t *testing.T, path string) *yamldoc.Node {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, path, string(text)).Root
}

// originalContent leaves out what is only layout: the section that holds
// anchors, and the split of a TOSCA profile into files.
func originalContent(t *testing.T, c catalog.Catalog) content {
	t.Helper()
	result, path := newContent(c), originalPath(t, c)
	for _, section := range readOriginal(t, path).Fields() {
		switch name := section.Name(); {
		case name == "dsl_definitions":
		case name == "description":
			result.descriptions[""] = section.Value.Text
		case name == "imports" && c.Family == model.TOSCA:
			for _, file := range section.Value.Elements() {
				for _, part := range readOriginal(t, filepath.Join(filepath.Dir(path), file.Text)).Fields() {
					if strings.HasSuffix(part.Name(), "_types") {
						result.add(part.Name(), part.Value, false)
					}
				}
			}
		default:
			result.add(name, section.Value, false)
		}
	}
	return result
}

// withOriginals leaves out ETSI's catalogs too, whose originals are not in the corpus.
func withOriginals() []catalog.Catalog {
	return slices.DeleteFunc(catalog.Builtin(), func(c catalog.Catalog) bool { return c.IsOwn() || c.Editions() != nil })
}

func TestFactsMatchOriginals(t *testing.T) {
	for _, c := range withOriginals() {
		t.Run(c.Name, func(t *testing.T) {
			got, want := builtinContent(t, c).facts, originalContent(t, c).facts
			all := maps.Clone(got)
			maps.Copy(all, want)
			for _, path := range slices.Sorted(maps.Keys(all)) {
				if got[path] != want[path] {
					t.Errorf("%s: built in %q, original %q", path, got[path], want[path])
				}
			}
		})
	}
}

// phrases returns each run of six words in a text, or the whole of a shorter one.
func phrases(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	length := min(6, len(words))
	var runs []string
	for i := 0; i+length <= len(words); i++ {
		runs = append(runs, strings.Join(words[i:i+length], " "))
	}
	return runs
}

// addSentences collects the sentences of a guide, by their paths.
func addSentences(into map[string]string, path string, n *yamldoc.Node) {
	if n.Is(yamldoc.Scalar) && strings.HasSuffix(n.Resolve().Text, ".") {
		into[path] = n.Resolve().Text
	}
	for _, field := range n.Fields() {
		addSentences(into, path+"/"+field.Name(), field.Value)
	}
}

func TestDescriptionsShareNoPhraseWithOriginals(t *testing.T) {
	taken := map[string]bool{}
	for _, c := range withOriginals() {
		for _, text := range originalContent(t, c).descriptions {
			for _, phrase := range phrases(text) {
				taken[phrase] = true
			}
		}
	}
	if len(taken) == 0 {
		t.Fatal("found no descriptions in the originals")
	}
	for _, c := range catalog.Builtin() {
		sentences := builtinContent(t, c).descriptions
		addSentences(sentences, "guide", parse(t, c.Name, c.Guide()).Root)
		for path, text := range sentences {
			for _, phrase := range phrases(text) {
				if taken[phrase] {
					t.Errorf("%s: %s: %q is in an original", c.Name, path, phrase)
				}
			}
		}
	}
}
