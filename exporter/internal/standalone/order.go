package standalone

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/drawn"
)

// order makes each service and unit wait for all that its files need. A service is deployed in one step,
// before the functions in it, so it has to wait for what they wait for.
func (p *packing) order() {
	var ops []edit.Op
	added := map[*model.Node][]*model.Node{}
	needs := p.needs()
	for _, node := range p.snap.Nodes.Values() {
		for _, needed := range needs[node] {
			switch {
			case drawn.WaitsFor(node, needed, added):
			case drawn.WaitsFor(needed, node, added):
				p.result.Report(output.Blocks, node.Name, "", "it is deployed in one step, which needs %s, but that waits for it; remove one of the two dependencies", needed.Name)
			default:
				added[node] = append(added[node], needed)
				ops = append(ops, edit.Op{Verb: edit.Connect, Source: node.Name, Target: needed.Name, As: catalog.DependsOn})
				p.result.Report(output.Harmless, node.Name, "relationships", "it gets a depends_on to %s, which its files need", needed.Name)
			}
		}
	}
	change, err := edit.Plan(p.snap, ops...)
	p.takeFaults(err)
	for _, file := range change.Files {
		p.files[file.After.Path] = file.After.Bytes()
	}
}

// needs returns, for each service and unit, the other nodes that it or its blocks read or are linked to.
func (p *packing) needs() map[*model.Node][]*model.Node {
	needs := map[*model.Node][]*model.Node{}
	note := func(from, target *model.Node) {
		if step := deployedBy(from); step != nil && target != nil && deployedBy(target) != step {
			needs[step] = append(needs[step], target)
		}
	}
	for _, node := range p.snap.Nodes.Values() {
		for _, link := range node.Links {
			note(node, link.Target)
		}
	}
	for _, ref := range p.snap.References {
		if ref.From != nil && ref.Symbol == model.NodeSymbol && ref.Call.IsCall("get_attribute") {
			note(ref.From, p.snap.Nodes.Get(ref.Name))
		}
	}
	return needs
}

// deployedBy returns the service or unit whose step deploys a node, or nil.
func deployedBy(node *model.Node) *model.Node {
	if render.IsA(node, catalog.TerragruntUnit) {
		return node
	}
	chain := append([]*model.Node{node}, node.Hosts()...)
	if i := slices.IndexFunc(chain, func(n *model.Node) bool { return render.IsA(n, catalog.ServiceBlock) }); i >= 0 && drawn.IsBlock(node.Type) {
		return chain[i]
	}
	return nil
}
