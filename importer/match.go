package importer

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/internal/record"
)

// A matching pairs the blocks of a blueprint with ids.
type matching struct {
	drawn map[string]*model.Node
	ids   map[*model.Node]string
}

// match gives each block in a service or repository the id of what it stands for, whether or not the files have that.
func match(snap *dsl.Snapshot, now *reading, earlier record.Blueprint) matching {
	m := matching{drawn: map[string]*model.Node{}, ids: map[*model.Node]string{}}
	own := map[*model.Node]string{}
	for _, drawn := range snap.Nodes.Values() {
		if own[drawn] = idOfBlock(drawn); now.nodes.Has(own[drawn]) {
			m.pair(own[drawn], drawn)
		}
	}
	m.findRenamed(snap, now, own, earlier.Nodes)
	m.findUnexportedNames(snap, now, own, earlier)
	for _, drawn := range snap.Nodes.Values() {
		if own[drawn] != "" {
			m.pair(own[drawn], drawn)
		}
	}
	return m
}

// idOfBlock returns "" for a node that is in no service or repository with a source.
func idOfBlock(drawn *model.Node) string {
	place := ""
	for _, n := range append([]*model.Node{drawn}, drawn.Hosts()...) {
		t := builtinType(n).Name
		switch source := n.Properties.Get("source").Literal(); {
		case !strings.HasPrefix(t, "toscanvas."):
			return ""
		case source != "" && n == drawn:
			return topID(t, source)
		case source != "":
			return guestID(topID(t, source), builtinType(drawn).Name, place)
		}
		place = path.Join(nameInFiles(t, n.Name, n.Properties), place)
	}
	return ""
}

func builtinType(n *model.Node) *model.Type {
	t := n.Type
	for t.Parent != nil && !strings.HasPrefix(t.Name, "toscanvas.") {
		t = t.Parent
	}
	return t
}

// findRenamed pairs the nodes whose ids the files put differently. One that has no name there, such as a
// schedule, is known by a link to it. One that was drawn as a plain resource is read back as a queue or the like.
func (m matching) findRenamed(snap *dsl.Snapshot, now *reading, own map[*model.Node]string, recorded record.Sums) {
	for _, n := range now.nodes.Values() {
		if m.drawn[n.id] == nil && recorded[n.id] != "" && n.Host != "" {
			plain := guestID(topOf(n.id), builtinNamed(n.Type).Parent.Name, n.place)
			if i := slices.IndexFunc(snap.Nodes.Values(), func(drawn *model.Node) bool { return own[drawn] == plain }); i >= 0 {
				m.pair(n.id, snap.Nodes.Values()[i])
			}
		}
		for _, link := range n.Links {
			target := now.nodes.Get(link.Target)
			if m.drawn[n.id] == nil || target == nil || takesName(target.Type) {
				continue
			}
			for _, drawn := range m.drawn[n.id].Links {
				if drawn.Target != nil && drawn.Target.Type.Derives(target.Type) && recorded[target.id] != "" {
					m.pair(target.id, drawn.Target)
				}
			}
		}
	}
}

// findUnexportedNames pairs the nodes that have another name or folder in the blueprint, while the files still have the old one.
// A unit or folder is known by its node's name, and a function by a handler that no other has.
func (m matching) findUnexportedNames(snap *dsl.Snapshot, now *reading, own map[*model.Node]string, earlier record.Blueprint) {
	undrawn := slices.DeleteFunc(slices.Clone(now.nodes.Values()), func(n *node) bool { return m.drawn[n.id] != nil || earlier.Nodes[n.id] == "" })
	for _, drawn := range snap.Nodes.Values() {
		if own[drawn] == "" || m.ids[drawn] != "" || earlier.Nodes[own[drawn]] != "" {
			continue
		}
		handler, folder := drawn.Properties.Get("config", "handler"), earlier.Folders[drawn.Name]
		same := slices.DeleteFunc(slices.Clone(undrawn), func(n *node) bool {
			switch {
			case topOf(n.id) != topOf(own[drawn]) || n.Type != builtinType(drawn).Name || !takesName(n.Type):
				return true
			case handler != nil:
				return !handler.Equal(n.Properties.Get("config", "handler"))
			case folder != "":
				return n.place != folder
			default:
				return n.Name != drawn.Name
			}
		})
		if len(same) == 1 {
			m.pair(same[0].id, drawn)
		}
	}
}

// pair does nothing if either side has a partner.
func (m matching) pair(id string, drawn *model.Node) {
	if m.drawn[id] == nil && m.ids[drawn] == "" {
		m.drawn[id], m.ids[drawn] = drawn, id
	}
}
