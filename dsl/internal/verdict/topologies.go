package verdict

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// topology is the main one, or an imported one that a tool would put in the place of a node.
type topology struct {
	model       *model.Blueprint
	syntax      yamldoc.Entry
	substitutes *model.Node // nil for the main one
}

func topologyIn(root *yamldoc.Node) yamldoc.Entry {
	if e := root.Field("service_template"); e.Key != nil {
		return e
	}
	return root.Field("topology_template")
}

// topologies returns the main topology, and those that are mapped to the very type of a node that has no operations of its own.
func (j *judge) topologies() []topology {
	all := []topology{{model: j.Blueprint, syntax: topologyIn(j.Entry.Root)}}
	open := map[string][]*model.Node{} // by the name of their type
	for _, node := range j.Blueprint.Nodes.Values() {
		if len(node.Syntax.Value.Get("interfaces").Fields()) == 0 {
			open[node.Type.Name] = append(open[node.Type.Name], node)
		}
	}
	for _, f := range j.ownFiles() {
		inner := j.Blueprint.Topologies.Get(f.File.Path)
		if inner == nil || inner.Substitution == nil {
			continue
		}
		for _, node := range open[inner.Substitution.Type.Name] {
			all = append(all, topology{inner, topologyIn(f.Root), node})
		}
	}
	return all
}

// checkMeaning reports what the reader refuses in the model.
func (j *judge) checkMeaning(topologies []topology) {
	j.topology = topologies[0]
	j.checkFiles()
	j.checkTypes()
	j.checkCounts(topologies[1:])
	for _, j.topology = range topologies {
		j.checkValues()
		j.checkCalls()
		j.checkLinks()
		j.checkTemplates()
		j.checkSubstitution()
		j.checkWorkflows()
	}
	j.topology = topologies[0]
}
