package tosca

import (
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// binding is one capability of one node.
type binding struct {
	node       *model.Node
	capability string
}

// matching asks whether a type of target can fulfil a requirement.
type matching struct {
	version        dialect.Version
	source, target *model.Type
	def            *model.RequirementDef
	relationship   *model.Type

	// The assignment may ask for a capability in one of these ways.
	capabilityName string
	capabilityType *model.Type
}

// misfit is the first reason why it cannot.
type misfit struct {
	reason string
	// isFinal is set when the target lacks the capability itself, which even Alien refuses.
	isFinal bool
	// isByAdmission is set when only a list of admitted types stands in the way.
	isByAdmission bool
}

func (m *misfit) severity(u *unit) diag.Severity {
	if m.isFinal {
		return diag.Error
	}
	return u.strictness()
}

// match is the answer to a matching.
type match struct {
	candidates []*model.CapabilityDef
	misfit     *misfit
}

// candidates is [matching.candidates], asked once for all the links between two types.
func (r *reading) candidates(m matching) ([]*model.CapabilityDef, *misfit) {
	found, isKnown := r.matches[m]
	if !isKnown {
		found.candidates, found.misfit = m.candidates()
		r.matches[m] = found
	}
	return found.candidates, found.misfit
}

// candidates returns the target's capabilities that fit, in their order. With a
// misfit that is not final, they are those that fit in every other respect.
func (m matching) candidates() ([]*model.CapabilityDef, *misfit) {
	v, target := m.version, m.target
	if target.Unchecked {
		return nil, nil
	}
	var first *misfit
	fail := func(format string, args ...any) {
		if first == nil {
			first = &misfit{reason: fmt.Sprintf(format, args...)}
		}
	}
	if !isA(v, target, m.def.Node) {
		fail("it must be a %s", m.def.Node.Name)
	}
	found := keep(target.Capabilities.Values(), func(c *model.CapabilityDef) bool {
		return (m.capabilityName == "" || c.Name == m.capabilityName) && isA(v, c.Type, m.capabilityType) && isA(v, c.Type, m.def.Capability)
	})
	if len(found) == 0 && (m.def.Capability != nil || m.capabilityType != nil) {
		fail("%s", m.lack())
		first.isFinal = true
		return nil, first
	}
	fitsOtherwise := first == nil
	narrow := func(fits func(*model.CapabilityDef) bool, explain func(*model.CapabilityDef)) {
		if kept := keep(found, fits); len(kept) > 0 {
			found = kept
		} else if len(found) > 0 {
			explain(found[0])
		}
	}
	if rel := m.relationship; rel != nil {
		narrow(func(c *model.CapabilityDef) bool {
			return isAny(v, c.Type, rel.ValidCapabilities) || v == dialect.Alien && isAny(v, target, rel.ValidCapabilities)
		}, func(*model.CapabilityDef) { fail("a %s must end at a %s", rel.Name, oneOf(rel.ValidCapabilities)) })
		narrow(func(c *model.CapabilityDef) bool { return isAny(v, rel, c.ValidRelationships) },
			func(c *model.CapabilityDef) {
				fail("its capability %q takes only a %s", c.Name, oneOf(c.ValidRelationships))
			})
		if !isAny(v, target, rel.ValidTargets) {
			fail("a %s must end at a %s", rel.Name, oneOf(rel.ValidTargets))
		}
		if !isAny(v, m.source, rel.ValidSources) {
			fail("a %s must start at a %s", rel.Name, oneOf(rel.ValidSources))
		}
	}
	narrow(func(c *model.CapabilityDef) bool { return isAny(v, m.source, c.ValidSources) },
		func(c *model.CapabilityDef) {
			fail("its capability %q admits only a %s", c.Name, oneOf(c.ValidSources))
		})
	if first != nil {
		first.isByAdmission = fitsOtherwise
	}
	return found, first
}

func (m matching) lack() string {
	switch {
	case m.capabilityName != "":
		return fmt.Sprintf("its capability %q is not a %s", m.capabilityName, m.def.Capability.Name)
	case m.capabilityType != nil && m.def.Capability != nil && !isA(m.version, m.capabilityType, m.def.Capability):
		return fmt.Sprintf("the requirement needs a %s, not a %s", m.def.Capability.Name, m.capabilityType.Name)
	case m.capabilityType != nil:
		return "it must offer a " + m.capabilityType.Name
	default:
		return "it must offer a " + m.def.Capability.Name
	}
}

func keep[T any](all []T, fits func(T) bool) []T {
	if !slices.ContainsFunc(all, func(each T) bool { return !fits(each) }) {
		return all
	}
	var kept []T
	for _, each := range all {
		if fits(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

func oneOf(types []*model.Type) string { return suggest.List(nameList(types), "or") }
