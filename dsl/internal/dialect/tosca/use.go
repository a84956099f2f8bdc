package tosca

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// namedTypes returns the types that the blueprint names itself: those of its main file, and those that a topology mentions.
// A main file with neither only gathers other files, so it stands for all their types.
func (r *reading) namedTypes() []*model.Type {
	var named []*model.Type
	onlyGathers := len(r.main.own) == 0 && r.main.Root.Get(topologyKey(r.main.Version)) == nil
	for _, u := range r.order {
		for _, d := range u.own {
			if u == r.main || onlyGathers {
				named = append(named, d.Type)
			}
		}
		if u.Catalog == nil {
			named = append(named, r.typesInTopology(u)...)
		}
	}
	return named
}

func (r *reading) typesInTopology(u *unit) (types []*model.Type) {
	topology := u.Root.Get(topologyKey(u.Version))
	isNode, seen := map[string]bool{}, map[string]bool{}
	for _, e := range topology.Get("node_templates").Fields() {
		isNode[e.Name()] = true
	}
	eachMention("", topology, func(key, name string) {
		if seen[name] || isNode[name] && key != "type" {
			return
		}
		seen[name] = true
		for _, kind := range typeKinds {
			if t := r.lookup(u, kind, name); t != nil {
				types = append(types, t)
			}
		}
	})
	return types
}

// eachMention visits every text below n that could be the name of a type, with the key that it stands under.
// An interface may be named after its type, so the keys of interfaces count too.
func eachMention(key string, n *yamldoc.Node, visit func(key, name string)) {
	if key == "description" && !n.Is(yamldoc.Map) {
		return
	}
	if n.Is(yamldoc.Scalar) {
		visit(key, n.Resolve().Text)
	}
	for _, item := range n.Elements() {
		eachMention(key, item, visit)
	}
	for _, e := range n.Fields() {
		if key == "interfaces" {
			visit(key, e.Name())
		}
		eachMention(e.Name(), e.Value, visit)
	}
}
