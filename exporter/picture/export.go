// Package picture draws a blueprint: as an SVG that looks like the canvas, or as a Mermaid flowchart.
package picture

import (
	"path"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/drawing"
)

// SVG draws the blueprint, with the places, notes and frames of its layout file.
func SVG(snap *dsl.Snapshot) (*output.Result, error) {
	result := &output.Result{}
	stored, err := drawing.StoredLayout(snap.Project)
	if err != nil {
		result.Lose("", layout.SidecarPath(snap.Project.Entry), "%v", err)
	}
	picture := layout.Arrange(snap.Blueprint, layout.Options{Placement: stored.Placement, Annotations: stored.Annotations})
	result.Add(stem(snap)+".svg", []byte(drawing.Drawing{Picture: picture}.SVG(stem(snap))))
	return result, nil
}

// Mermaid writes the blueprint as a flowchart, which Mermaid lays out itself.
func Mermaid(snap *dsl.Snapshot) (*output.Result, error) {
	result := &output.Result{}
	picture := layout.Arrange(snap.Blueprint, layout.Options{Fresh: true})
	text, edges := drawing.Drawing{Picture: picture}.Mermaid(picture.Cards, snap.Dialect.Traits().DataFlow)
	result.Add(stem(snap)+".mmd", []byte(text))
	if stored, _ := drawing.StoredLayout(snap.Project); len(stored.Annotations) > 0 { // the chart needs no layout file, so a damaged one is no loss
		result.Lose("", layout.SidecarPath(snap.Project.Entry), "the chart has no notes and frames; export an SVG to keep them")
	}
	const cure = "raise it where the chart is shown, or export an SVG"
	if edges > drawing.MermaidMaxEdges {
		result.Lose("", "", "the chart has %d edges, and Mermaid refuses more than its maxEdges of %d; %s", edges, drawing.MermaidMaxEdges, cure)
	}
	if length := utf8.RuneCountInString(text); length > drawing.MermaidMaxTextSize {
		result.Lose("", "", "the chart has %d characters, and Mermaid refuses more than its maxTextSize of %d; %s", length, drawing.MermaidMaxTextSize, cure)
	}
	return result, nil
}

func stem(snap *dsl.Snapshot) string {
	name := path.Base(snap.Project.Entry)
	return strings.TrimSuffix(name, path.Ext(name))
}
