package site

import (
	"encoding/base64"
	"fmt"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/picture"
	"github.com/toscanvas/toscanvas/web/examples"
)

type drawnExample struct {
	examples.Example
	dialect string
	nodes   int
	// drawing is a data URL: served as a file, an SVG would fall under the policy that forbids its own styles.
	drawing string
}

func drawExamples() (all []drawnExample, err error) {
	workspace := dsl.NewWorkspace()
	for _, example := range examples.All() {
		snap, err := workspace.Analyze(project.Project{FS: example.FS, Entry: example.Entry})
		if err != nil {
			return nil, fmt.Errorf("example %s: %w", example.Name, err)
		}
		svg, err := picture.SVG(snap)
		if err != nil {
			return nil, fmt.Errorf("example %s: %w", example.Name, err)
		}
		drawing := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Files[0].Data)
		all = append(all, drawnExample{example, snap.Dialect.Version, snap.Nodes.Len(), drawing})
	}
	return all, nil
}
