package serverless

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/serverlessyml"
)

// blockTypes are the types that a service holds, each before its parent.
var blockTypes = []string{
	catalog.FunctionBlock, catalog.APIBlock, catalog.ScheduleBlock,
	catalog.TableBlock, catalog.QueueBlock, catalog.TopicBlock, catalog.BucketBlock, catalog.StreamBlock, catalog.ResourceBlock,
}

var linkTypes = []string{catalog.TriggeredBy, catalog.Reads, catalog.Writes}

// nearestOf returns the first of some types that t is or derives from, or "".
func nearestOf(names []string, t *model.Type) string {
	if i := slices.IndexFunc(names, t.DerivesInAnyNamespace); i >= 0 {
		return names[i]
	}
	return ""
}

func blockType(node *model.Node) string { return nearestOf(blockTypes, node.Type) }

// serviceOf returns the service that holds a block, or nil.
func serviceOf(node *model.Node) *model.Node {
	for _, host := range node.Hosts() {
		if render.IsA(host, catalog.ServiceBlock) {
			return host
		}
	}
	return nil
}

// blocks translates the service's node and those inside it.
func (d *drawing) blocks() *serverlessyml.Service {
	service := &serverlessyml.Service{Block: *d.block(d.node, catalog.ServiceBlock)}
	blocks := map[*model.Node]*serverlessyml.Block{}
	var nodes []*model.Node
	for _, node := range d.Snapshot.Nodes.Values() {
		if t := blockType(node); t != "" && serviceOf(node) == d.node {
			nodes, blocks[node] = append(nodes, node), d.block(node, t)
			service.Blocks = append(service.Blocks, blocks[node])
		}
	}
	for _, node := range nodes {
		for i, link := range node.Links {
			properties := render.Item{Value: link.Properties, Node: node, Path: fmt.Sprintf("relationships[%d].properties", i)}
			switch t := nearestOf(linkTypes, link.Type); {
			case t == "" || link.Target == nil:
			case blocks[link.Target] == nil:
				d.Fail(render.Item{Node: node}, "%s lies outside the service %q; link it to that service, or write the event or the statement in config", link.TargetName, d.node.Name)
			default:
				blocks[node].Links = append(blocks[node].Links, d.link(t, blocks[link.Target], properties))
			}
		}
	}
	return service
}

func (d *drawing) block(node *model.Node, blockType string) *serverlessyml.Block {
	d.noteWritten(node.Properties)
	d.LoseBehavior(node)
	properties := render.Properties(node)
	d.LoseUnread(properties.Holding(node.Assigned), "name", "kind", "config", "source", "env")
	b := &serverlessyml.Block{Node: node.Name, Type: blockType, Config: d.config(properties)}
	if blockType == catalog.APIBlock {
		b.Name = cmp.Or(d.Known(properties.Key("kind")).Literal(), catalog.DefaultAPIKind(b.Config))
	} else {
		b.Name = cmp.Or(d.unescape(d.Known(properties.Key("name")).Literal()), catalog.DefaultName(blockType, node.Name))
	}
	return b
}

func (d *drawing) config(properties render.Item) *model.Value {
	if config := d.Collection(d.written(properties.Key("config")), model.Map); config.Is(model.Map) {
		return d.value(config)
	}
	return nil
}

func (d *drawing) link(linkType string, target *serverlessyml.Block, properties render.Item) *serverlessyml.Link {
	d.noteWritten(properties.Value)
	l := &serverlessyml.Link{Type: linkType, Target: target, Config: d.config(properties), Grants: d.Known(properties.Key("grant")).IsTrue()}
	if variable := d.Known(properties.Key("variable")); variable.IsNull() {
		l.Variable = serverlessyml.DefaultVariable(target)
	} else {
		l.Variable = d.unescape(variable.Literal())
	}
	return l
}
