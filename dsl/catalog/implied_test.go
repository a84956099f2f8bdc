package catalog_test

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

func TestImpliedCatalogsAreDescribed(t *testing.T) {
	for _, c := range catalog.Implied() {
		root := parse(t, c.Name, c.Text()).Root
		files := []*yamldoc.Node{root}
		for _, part := range root.Get("parts").Fields() {
			files = append(files, part.Value)
		}
		for _, file := range files {
			content := newContent(c)
			for _, section := range file.Fields() {
				content.add(section.Name(), section.Value, false)
			}
			if len(content.descriptions) == 0 {
				t.Errorf("%s has a part without types", c.Name)
			}
			for path := range content.facts {
				if text := content.descriptions[path]; needsDescription(path) && !strings.HasSuffix(text, ".") {
					t.Errorf("%s: %s needs a sentence, has %q", c.Name, path, text)
				}
			}
		}
	}
}
