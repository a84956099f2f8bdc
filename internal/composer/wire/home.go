package wire

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// HomeParams asks where a new node belongs.
type HomeParams struct {
	NewType string `json:"newType"`
	// Near is the node that the user is working on, if any.
	Near string `json:"near,omitempty"`
}

// Home names the host for a new node that means nothing outside one, as a queue outside a service.
// That is the nearest that fits, or else the only outermost one. It is "" for any other type, and where the choice is open.
func Home(snap *dsl.Snapshot, p HomeParams) string {
	t, _ := snap.FindType(model.NodeType, p.NewType)
	if t == nil {
		return ""
	}
	fits := func(host *model.Node) bool {
		return slices.ContainsFunc(t.Needs().Values(), func(need *model.Need) bool { return isForHost(need) && need.Accepts(host.Type) })
	}
	if near := snap.Nodes.Get(p.Near); near != nil {
		around := append([]*model.Node{near}, near.Hosts()...)
		if i := slices.IndexFunc(around, fits); i >= 0 {
			return around[i].Name
		}
	}
	outermost := slices.DeleteFunc(slices.Clone(snap.Nodes.Values()), func(n *model.Node) bool { return n.Host() != nil || !fits(n) })
	if len(outermost) != 1 {
		return ""
	}
	return outermost[0].Name
}

// isForHost reports whether nothing but a host meets a need.
func isForHost(need *model.Need) bool {
	return need.Occurrences.Min > 0 && len(need.Or)+len(need.Unless) == 0 && slices.Equal(need.Relationships, []string{catalog.ContainedIn})
}
