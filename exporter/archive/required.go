package archive

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/modulesource"
)

// need is a file without which the blueprint cannot be deployed.
type need struct {
	node, property string
	name           string // as written
	from           source.Span
	// mayBeElsewhere marks a name that need not be a file's, such as that of a machine image.
	mayBeElsewhere bool
}

// requireFiles packs every file that the blueprint needs, and reports those that are missing.
func (p *contents) requireFiles() {
	for _, imported := range p.snap.Imports {
		switch {
		case imported.File != nil:
		case isPath(imported.Target):
			p.fail("", "imports", "%q is missing; add the file, or supply it as a catalog", imported.Target)
		default:
			p.result.Report(output.NeedsStep, "", "imports", "%q is not loaded, so it is not packed; the orchestrator has to supply it", imported.Target)
		}
	}
	if _, isWinerys := project.WineryRepository(p.Entry); isWinerys && len(p.snap.Documents) > 1 && len(p.snap.Imports) == 0 {
		p.result.Report(output.NeedsStep, "", "imports", "the types are packed as Winery's repository keeps them, with no imports; for an orchestrator, export to tosca-1.3 and pack that")
	}
	for _, node := range p.snap.Nodes.Values() {
		p.requireFilesOf(node)
		p.requirePluginFiles(node)
	}
	p.requireInnerFiles()
	for _, workflow := range p.snap.Workflows.Values() {
		if workflow.Plugin == nil && workflow.Span().InProject() {
			p.require(need{property: "workflows." + workflow.Name, name: workflow.Mapping, mayBeElsewhere: p.mayBeTask(workflow.Mapping)})
		}
	}
}

// requireInnerFiles packs what the package's other topologies need. A deployment uses only some of those, so a missing file does not stop the export.
func (p *contents) requireInnerFiles() {
	faults := p.faults
	for name, topology := range p.snap.Topologies.All() {
		p.faults = nil
		for _, node := range topology.Nodes.Values() {
			p.requireFilesOf(node)
		}
		for _, fault := range p.faults {
			p.result.Report(output.NeedsStep, "", "", "in %s, %v", path.Base(name), fault)
		}
	}
	p.faults = faults
}

func (p *contents) requireFilesOf(node *model.Node) {
	p.requireScripts(node, "", node.Behavior)
	for _, link := range node.Links {
		p.requireScripts(node, link.TargetName+".", link.Behavior)
	}
	p.requireArtifacts(node)
}

// isPath tells a file's path from a URL, a plugin:NAME, a profile and an archive's NAME:VERSION.
func isPath(target string) bool { return !strings.Contains(target, ":") && path.Ext(target) != "" }

// mayBeTask reports whether an implementation may name a task of a plugin that is not loaded.
func (p *contents) mayBeTask(implementation string) bool {
	return p.snap.Dialect.Traits().PluginTasks && p.snap.HasMissingImports() && !strings.Contains(implementation, "/")
}

func (p *contents) requireScripts(node *model.Node, prefix string, behavior model.Behavior) {
	for _, iface := range slices.Concat(behavior.Interfaces.Values(), behavior.SourceInterfaces.Values(), behavior.TargetInterfaces.Values()) {
		for _, op := range iface.Operations.Values() {
			script := need{node: node.Name, property: prefix + iface.Name + "." + op.Name, from: op.ImplementationSyntax.Span()}
			names := op.Dependencies
			switch {
			case !script.from.InProject():
				continue
			case op.Plugin == nil:
				names = append([]string{op.Implementation}, names...)
			case strings.HasSuffix(op.Task, "script_runner.tasks.run"):
				names = []string{p.fixed(node, op.Inputs.Get("script_path")).Literal()}
			}
			for _, script.name = range names {
				script.mayBeElsewhere = strings.ContainsAny(script.name, " \n") || p.mayBeTask(script.name) || isElsewhere(node, script.name)
				p.require(script)
			}
		}
	}
}

// isElsewhere reports whether a file is an artifact of the node that a repository or registry holds.
func isElsewhere(node *model.Node, file string) bool {
	return slices.ContainsFunc(node.Artifacts.Values(), func(a *model.Artifact) bool {
		return a.File == file && render.IsElsewhere(a)
	})
}

func (p *contents) requireArtifacts(node *model.Node) {
	for _, artifact := range node.Artifacts.Values() {
		if artifact.Span().InProject() && artifact.Repository == "" {
			p.require(need{node: node.Name, property: "artifacts." + artifact.Name, name: artifact.File, from: artifact.Span(), mayBeElsewhere: render.IsElsewhere(artifact)})
		}
	}
}

// requirePluginFiles packs the handlers of a service and the source of a stack.
func (p *contents) requirePluginFiles(node *model.Node) {
	config := render.Properties(node).Key("resource_config")
	switch {
	case render.IsA(node, catalog.ServerlessService):
		functions := config.Holding(p.fixed(node, config.Value)).Key("functions")
		for i := range functions.Elements() {
			handler := functions.Index(i).Key("path")
			p.require(need{node: node.Name, property: handler.Path, name: handler.Literal()})
		}
	case render.IsA(node, catalog.TerragruntStack):
		location := p.fixed(node, config.Value).Get("source")
		if location.Is(model.Map) {
			location = location.Get("location")
		}
		if s := modulesource.Parse(location.Literal()); s.Kind == modulesource.Resource {
			p.require(need{node: node.Name, property: "resource_config.source", name: s.Address})
		}
	}
}

// fixed resolves a value with the inputs at their defaults. What fails there is for validation to report.
func (p *contents) fixed(node *model.Node, v *model.Value) *model.Value {
	resolved, _ := eval.Env{Blueprint: p.snap.Blueprint, Self: node, Input: eval.Inputs(p.snap.Blueprint, nil)}.Resolve(v)
	return resolved
}

// require packs a file, or reports why it cannot.
func (p *contents) require(n need) {
	if n.name == "" {
		return
	}
	if strings.Contains(n.name, ":") || path.IsAbs(n.name) {
		p.result.Lose(n.node, n.property, "%q is no file of the blueprint, so it is not packed", n.name)
		return
	}
	place, err := p.found.AddNamed(n.name, n.from)
	switch _, isExcluded := errors.AsType[*project.Exclusion](err); {
	case err == nil || n.mayBeElsewhere:
		return
	case isExcluded:
		p.result.Report(output.NeedsStep, n.node, n.property, "%q is not packed: %v; supply it where the package is deployed", n.name, err)
	case errors.Is(err, fs.ErrNotExist):
		p.fail(n.node, n.property, "%q is missing; add the file or correct the path", n.name)
	case errors.Is(err, project.ErrOutside):
		p.fail(n.node, n.property, "%q cannot be packed: %v; export a folder that holds both", n.name, err)
	default:
		p.fail(n.node, n.property, "%q cannot be packed: %v", n.name, err)
	}
	p.reported[place] = true
}
