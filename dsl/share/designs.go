package share

import (
	"path"

	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// addDesigns collects the inner designs of the blueprint's nodes as it does the blueprint: each with
// its imports, its layout, what it mentions and its own inner designs.
func (c *Collection) addDesigns() {
	outer := c.snap
	defer func() { c.snap = outer }()
	top := outer.Project.Root
	if outer.Dialect.Traits().PathsFromEntry {
		top = path.Dir(c.Entry) // what lies elsewhere is not uploaded with the blueprint
	}
	for _, node := range outer.Nodes.Values() {
		for _, design := range node.Designs {
			if _, isInside := project.Within(top, design.Path); !isInside || c.entered[design.Path] {
				continue
			}
			c.entered[design.Path] = true
			_ = c.Add(layout.SidecarPath(design.Path)) // a design needs no layout
			if outer.Document(design.Path) != nil {
				continue
			}
			inner, err := outer.Workspace().Analyze(project.Project{FS: outer.Project.FS, Entry: design.Path, Root: outer.Project.Root})
			if err != nil {
				c.leaveOut(design.Path, err)
				continue
			}
			c.snap = inner
			c.addDocuments()
			c.addMentioned()
		}
	}
}
