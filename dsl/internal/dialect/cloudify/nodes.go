package cloudify

import (
	"slices"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

var propertiesPath = []string{"properties"}

func (r *reading) readNodes() {
	members := r.members("node_templates")
	if len(members) > resolve.MostNodes {
		r.TooManyNodes(r.firstSections["node_templates"].Key.Span, len(members))
		return
	}
	r.defaults = check.NewDefaults(r.Checker())
	nodes := r.NewNodes(len(members))
	for i, m := range members {
		r.Blueprint.Nodes.Set(m.name, &nodes[i])
		nodes[i].Decl = model.Decl{Name: m.name, Syntax: m.part("type").Entry}
	}
	for i, m := range members {
		r.EnterNode(m.name)
		r.readNode(&nodes[i], m.part("type"))
		for _, part := range m.parts() {
			for _, item := range part.Value.Get("relationships").Elements() {
				r.readLink(&nodes[i], part.unit, item)
			}
		}
	}
	r.Node = ""
	r.DependencyCycles(diag.Error)
}

func (r *reading) readNode(node *model.Node, m *member) {
	u, body := m.unit, m.Value
	node.Broken = body.Is(yamldoc.Broken)
	if body.Is(yamldoc.Map) && body.Get("type").IsNull() && !r.LacksNames && !resolve.HasUnreadable(body, "type") {
		r.Errorf(code.MissingKey, m.Key.Span, `node %q has no "type"`, node.Name).WithHint("a node template needs one").About("type")
	}
	node.Type = r.findType(u, model.NodeType, body.Get("type"))
	node.Assigned = u.fields(body.Get("properties"))
	node.Properties = r.nodeProperties(node, m)
	node.Interfaces = r.assignInterfaces(u, r.boundBehavior(node.Type).Interfaces, body.Get("interfaces"))
	r.readNodeScaling(node, u, body)
}

func (r *reading) nodeProperties(node *model.Node, m *member) *model.Value {
	checker := r.Checker()
	if node.Assigned == nil {
		if shared := r.defaults.Of(node.Type); shared != nil {
			return shared
		}
		if resolve.HasUnreadable(m.Value, "properties") {
			checker = checker.Partial()
		}
	}
	return checker.Properties(node.Assigned, node.Type.Properties,
		check.Owner{Noun: "node", Name: node.Name, Span: m.Key.Span, Path: propertiesPath, Open: node.Type.Unchecked})
}

func (r *reading) linkProperties(link *model.Link, assigned *model.Value) *model.Value {
	if assigned == nil {
		if shared := r.defaults.Of(link.Type); shared != nil {
			return shared
		}
	}
	path := []string{"relationships", strconv.Itoa(len(link.Source.Links)), "properties"}
	return r.Checker().Properties(assigned, link.Type.Properties,
		check.Owner{Noun: "the relationship to", Name: link.TargetName, Span: dialect.Place(nil, link.Syntax), Path: path, Open: link.Type.Unchecked})
}

func (r *reading) readLink(node *model.Node, u *unit, item *yamldoc.Node) {
	if !item.Is(yamldoc.Map) {
		return
	}
	link := &model.Link{Source: node, Syntax: item, Type: r.findType(u, model.RelationshipType, item.Get("type"))}
	link.Hosting, link.Inbound = link.Type.Derives(catalog.ContainedIn), link.Type.DerivesInAnyNamespace(catalog.TriggeredBy)
	r.readTarget(link, u, item.Get("target"))
	link.Properties = r.linkProperties(link, u.fields(item.Get("properties")))
	ofType := r.boundBehavior(link.Type)
	link.SourceInterfaces = r.assignInterfaces(u, ofType.SourceInterfaces, item.Get("source_interfaces"))
	link.TargetInterfaces = r.assignInterfaces(u, ofType.TargetInterfaces, item.Get("target_interfaces"))
	if i := slices.IndexFunc(node.Links, func(l *model.Link) bool { return l.Hosting }); i >= 0 && link.Hosting {
		r.Errorf(code.SecondHost, dialect.Place(nil, item), "node %q is contained in %q already", node.Name, node.Links[i].TargetName).
			WithHint("a node has one container; use "+catalog.ConnectedTo+" or "+catalog.DependsOn+" for the other").
			See(dialect.Place(nil, node.Links[i].Syntax), "the first containment is here")
	}
	node.Links = append(node.Links, link)
}

func (r *reading) readTarget(link *model.Link, u *unit, name *yamldoc.Node) {
	if dialect.TextOf(name) == "" {
		if name.Is(yamldoc.Scalar) && !name.IsNull() {
			r.Errorf(code.UnknownNode, name.Span, "the target is empty").WithHint("name a node template")
		}
		return
	}
	link.TargetName = u.qualify(dialect.TextOf(name))
	link.Target = r.Blueprint.Nodes.Get(link.TargetName)
	r.Refer(model.NodeSymbol, link.TargetName, model.LinkTarget, name, link.Source)
	switch link.Target {
	case nil:
		r.UnknownName(code.UnknownNode, name.Span, "node", link.TargetName, r.Blueprint.Nodes.Names)
	case link.Source:
		r.Errorf(code.SelfLink, name.Span, "node %q cannot have a relationship to itself", link.TargetName).WithHint("name another node, or remove the relationship")
	}
}

// downFromOutermost answers a question about a node from the answer for its container,
// which is the zero value at the top. Answers are kept, so a deep chain is climbed once.
func downFromOutermost[T any](node *model.Node, known map[*model.Node]T, answer func(n *model.Node, above T) T) T {
	var chain []*model.Node
	var result T
	for ; node != nil; node = node.Host() {
		if earlier, found := known[node]; found {
			result = earlier
			break
		}
		chain, known[node] = append(chain, node), result // which also ends a loop
	}
	for _, n := range slices.Backward(chain) {
		result = answer(n, result)
		known[n] = result
	}
	return result
}

// checkNodes makes the checks that need every node to have been read.
func (r *reading) checkNodes() {
	for _, node := range r.Blueprint.Nodes.Values() {
		r.EnterNode(node.Name)
		own := callScope{from: node, self: node}
		for _, v := range [...]*model.Value{node.Properties, node.Scaling.Min, node.Scaling.Default, node.Scaling.Max} {
			r.checkCalls(v, own)
		}
		r.checkOperations(node, node.Interfaces, node, own)
		for _, link := range node.Links {
			ends := callScope{from: node, link: link}
			r.checkOperations(node, link.SourceInterfaces, node, ends)
			r.checkOperations(node, link.TargetInterfaces, link.Target, ends)
			r.ReferByCalls(link.Properties, node)
			if link.Type.Name == afterOperation {
				r.checkAwaitedOperation(link)
			}
		}
	}
	r.Node = ""
}

func (r *reading) checkAwaitedOperation(link *model.Link) {
	operation := link.Properties.Get("operation")
	if operation == nil || link.Target == nil || link.Target.Broken {
		return
	}
	written := r.Syntax.Fields(link.Target.Syntax.Value.Get("interfaces").Get(catalog.Lifecycle))
	if written.Get(operation.Literal()) == nil {
		d := r.Errorf(code.UnknownOperation, dialect.Place(nil, operation.Syntax), "node %q does not itself state the lifecycle operation %s",
			link.TargetName, dialect.Show(operation))
		d.WithHint("write it under the target's " + catalog.Lifecycle + "; one that only its type has does not count")
		suggest.Offer(d, operation.Literal(), written.Keys(), "")
	}
}
