package palette

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// Indexed is an on-demand catalog that a blueprint could import. The [Index] lists its types.
type Indexed struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Word  string `json:"word"` // a search for it finds the catalog's types
}

// isIndexed leaves out the Fabric plugin, which only implements operations, and ETSI's common types, which are only derived from.
func isIndexed(c catalog.Catalog) bool {
	return c.OnDemand && c.Name != "cloudify-fabric-plugin" && c.Name != catalog.ETSICommon
}

// indexName tells the editions of a catalog apart.
func indexName(c model.Catalog) string { return strings.TrimSpace(c.Name + " " + c.Edition) }

// wordOf returns the part of a built-in catalog's name that is its own, such as aws or vnfd.
func wordOf(name string) string {
	name = strings.TrimSuffix(name, "-plugin")
	return name[strings.LastIndexByte(name, '-')+1:]
}

func indexedOf(library []model.Catalog) (indexed []Indexed) {
	for _, c := range library {
		if builtin, _ := catalog.Lookup(c.Name); isIndexed(builtin) && !c.Imported && c.Origin == source.Builtin {
			indexed = append(indexed, Indexed{indexName(c), c.Title, wordOf(c.Name)})
		}
	}
	return indexed
}

// Index returns the current node types of each on-demand catalog, by the name that [Indexed] gives it.
// It reads them all, so it is made once with the site, and the page searches it without loading any.
func Index() (map[string][]Group, error) {
	index, workspace := map[string][]Group{}, dsl.NewWorkspace()
	for _, builtin := range catalog.Builtin() {
		for _, text := range importersOf(builtin) {
			const entry = "blueprint.yaml"
			snap, err := workspace.Analyze(project.Project{FS: project.Files{entry: []byte(text)}, Entry: entry})
			if err != nil {
				return nil, err
			}
			for _, c := range snap.Library() {
				if c.Name == builtin.Name {
					c.Imported = false
					index[indexName(c)] = withoutDeprecated(groupsOf(c, model.NodeType))
				}
			}
		}
	}
	return index, nil
}

// importersOf returns a blueprint that imports an indexed catalog, for each edition that can be offered.
func importersOf(c catalog.Catalog) []string {
	const text = "tosca_definitions_version: %s\nimports: [%s]\n"
	switch {
	case !isIndexed(c):
		return nil
	case c.Editions() != nil:
		return []string{fmt.Sprintf(text, c.Dialect, c.Import), fmt.Sprintf(text, "tosca_simple_yaml_1_2", c.Import)}
	}
	return []string{fmt.Sprintf(text, c.Dialect, "cloudify/types/types.yaml, "+strconv.Quote(c.Import))}
}

func withoutDeprecated(groups []Group) []Group {
	current := []Group{}
	for _, group := range groups {
		if group.Types = slices.DeleteFunc(group.Types, func(t Type) bool { return t.Deprecated }); len(group.Types) > 0 {
			current = append(current, group)
		}
	}
	return current
}
