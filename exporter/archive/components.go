package archive

import (
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// addComponents packs the whole folder of each component's blueprint, as a manager uploads all of it.
// Where the component names a zip that nobody has made of that folder, the package gets one.
func (p *contents) addComponents(snap *dsl.Snapshot, entered map[string]bool) {
	for _, node := range snap.Nodes.Values() {
		archive, isInside := snap.ResourcePath(archiveOf(snap, node), node.Span())
		if !isInside {
			continue
		}
		folder := project.TrimArchiveSuffix(archive)
		for _, design := range node.Designs {
			if _, isBelow := project.Within(folder, design.Path); !isBelow || entered[design.Path] || folder == path.Dir(snap.Project.Entry) {
				continue
			}
			entered[design.Path] = true
			if inner, err := snap.Workspace().Analyze(project.Project{FS: snap.Project.FS, Entry: design.Path, Root: folder}); err == nil {
				p.addComponents(inner, entered)
			}
			if err := p.found.Add(folder); err != nil {
				p.fail(node.Name, "resource_config.blueprint", "%q cannot be packed: %v", path.Base(folder), err)
			} else if p.found.Add(archive) != nil {
				p.makeArchive(node, archive, folder)
			}
		}
	}
}

func archiveOf(snap *dsl.Snapshot, node *model.Node) string {
	if node.Boundary == nil {
		return ""
	}
	env := eval.Env{Blueprint: snap.Blueprint, Self: node, Input: eval.Inputs(snap.Blueprint, nil)}
	archive, _ := env.Resolve(node.Properties.Get("resource_config", "blueprint", "blueprint_archive")) // a fault has its own diagnostic
	return archive.Literal()
}

func (p *contents) makeArchive(node *model.Node, archive, folder string) {
	const property = "resource_config.blueprint.blueprint_archive"
	if !strings.HasSuffix(archive, ".zip") {
		p.result.Report(output.NeedsStep, node.Name, property, "%q is missing; make it of the folder %q, which is packed", path.Base(archive), path.Base(folder))
		return
	}
	var inner output.Result
	for _, name := range p.Files.Paths() {
		if below, isBelow := project.Within(folder, name); isBelow {
			inner.Files = append(inner.Files, output.File{Path: path.Join(path.Base(folder), below), Data: p.Files[name], Executable: render.IsProgram(p.Files[name])})
		}
	}
	data, err := inner.Zip()
	if err != nil {
		p.fail(node.Name, property, "%v", err)
		return
	}
	p.Files[archive] = data
	p.result.Report(output.Harmless, node.Name, property, "%q was missing, and is made of the folder %q", path.Base(archive), path.Base(folder))
}
