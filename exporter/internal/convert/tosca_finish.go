package convert

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/internal/tailor"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// write tailors the converted topology and its types, and returns the result.
func (c *toTOSCA) write(topology *model.Value) *output.Result {
	metadata := c.metadata(c.snap.Metadata, place{})
	sections := c.typeSections()
	c.addMentioned()
	t := tailor.New(topology, sections, c.files.copies.Values(), c.blank.Types)
	if c.snap.Nodes.Len() > 0 { // a library's types are what it is for
		t.DropUnused(c.isAuthors)
		c.result.Losses = slices.DeleteFunc(c.result.Losses, func(loss output.Loss) bool {
			about := c.converted[c.lostIn[loss]]
			return about != nil && !t.Declares(about.Kind, about.Name)
		})
	}
	if !c.is20() {
		t.For(c.reader)
	}
	c.result.Losses = append(c.result.Losses, t.Losses...)
	for _, file := range t.Files {
		c.files.copies.Set(file.Path, file)
	}
	c.runner.addFiles(t.Topology)

	main := (&draft.Map{}).Text("tosca_definitions_version", c.version).Text("description", c.snap.Description).Filled("metadata", metadata)
	var types *model.Value
	if draft.IsEmpty(t.Types) {
		main.Filled("imports", c.imports()).Filled("repositories", c.repositories.Value())
	} else {
		main.Set("imports", model.NewList(append(c.imports().Items, model.NewString(draft.TypesFile))...))
		types = c.header(&draft.Map{}).Filled("repositories", c.repositories.Value()).Value().Overlay(t.Types)
	}
	if topology = c.withComments(t.Topology); c.is20() {
		main.Set("service_template", topology)
	} else {
		main.Filled("topology_template", topology)
	}
	return c.finish(c.text(main.Value()), c.text(types))
}

// isAuthors reports whether a declared type stands for one in the blueprint's main file.
func (c *toTOSCA) isAuthors(name string) bool {
	return slices.ContainsFunc(c.declarations, func(d *declaration) bool {
		return d.Name == name && d.source != nil && d.source.Span().File == c.snap.Documents[0].File
	})
}
