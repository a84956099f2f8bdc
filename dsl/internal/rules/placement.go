package rules

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// scalingOrder checks the capabilities that count instances, such as Scalable and ClusterController.
func scalingOrder(c *Context, node *model.Node) {
	for _, capability := range node.Capabilities.Values() {
		if capability.Assigned == nil {
			continue
		}
		p := property{Value: capability.Properties, path: []string{"capabilities", capability.Def.Name, "properties"}, span: node.NameSpan()}
		for _, pair := range [...][2]string{{"min_instances", "default_instances"}, {"default_instances", "max_instances"}, {"min_instances", "max_instances"}} {
			low, hasLow := p.Get(pair[0]).Int()
			high, hasHigh := p.Get(pair[1]).Int()
			if !hasLow || !hasHigh || low <= high {
				continue
			}
			blamed := pair[0]
			if capability.Assigned.Get(blamed) == nil || pair[1] == "default_instances" && capability.Assigned.Get(pair[1]) != nil {
				blamed = pair[1]
			}
			c.warn(code.InvalidScaling, p.at(blamed), "%s is %d, which is more than %s, %d", pair[0], low, pair[1], high).
				WithHint("the order is min_instances <= default_instances <= max_instances")
			break
		}
	}
}

// Nodes on one host are in one zone, and nodes in one zone are in one region.
var placementLevels = []string{"host", "zone", "region"}

func placementConflicts(c *Context) {
	for i, later := range c.Policies {
		for _, earlier := range c.Policies[:i] {
			together, apart := earlier, later
			if !together.Type.Derives("org.alien4cloud.policies.Affinity") {
				together, apart = apart, together
			}
			if !together.Type.Derives("org.alien4cloud.policies.Affinity") || !apart.Type.Derives("org.alien4cloud.policies.AntiAffinity") {
				continue
			}
			separated := c.nodesOf(apart)
			shared := slices.DeleteFunc(c.nodesOf(together), func(name string) bool { return !slices.Contains(separated, name) })
			if level(together) <= level(apart) && len(shared) > 1 {
				c.Warnf(code.PlacementConflict, later.NameSpan(), "policy %q keeps %s together, and policy %q keeps them apart", together.Name, suggest.List(shared, "and"), apart.Name).
					WithHint("remove one, or keep them together at a wider level than they are kept apart").See(earlier.NameSpan(), "the other policy is here")
			}
		}
	}
}

func level(policy *model.Policy) int {
	return max(slices.Index(placementLevels, policy.Properties.Get("level").Literal()), 0)
}

// nodesOf returns a policy's targets, with each group replaced by its members.
func (c *Context) nodesOf(policy *model.Policy) []string {
	var names []string
	for _, target := range policy.Targets {
		if group := c.Groups.Get(target); group != nil && !c.Nodes.Has(target) {
			names = append(names, group.Members...)
		} else {
			names = append(names, target)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func abstractPolicies(c *Context) {
	for _, policy := range c.Policies {
		if policy.Type.Abstract {
			c.Reportf(diag.Note, code.AbstractType, policy.NameSpan(), "the type of policy %q is abstract, so the location must have a policy that matches it", policy.Name)
		}
	}
}
