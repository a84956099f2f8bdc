package rpc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// wireEnd is a node, and one of its ports or "" for any.
type wireEnd struct {
	Node string `json:"node"`
	Port string `json:"port,omitempty"`
}

// isTarget reports whether a wire that starts here is drawn backwards, from its capability.
func (e wireEnd) isTarget() bool { return strings.HasPrefix(e.Port, capabilityPort) }

// portName returns the name of the end's port if it is on the given side. Cloudify's two ports narrow nothing.
func (e wireEnd) portName(snap *dsl.Snapshot, side string) string {
	name, isOnSide := strings.CutPrefix(e.Port, side)
	if !isOnSide || snap.Dialect.Family == model.Cloudify {
		return ""
	}
	return name
}

func nodeNamed(snap *dsl.Snapshot, name string) (*model.Node, error) {
	if node := snap.Nodes.Get(name); node != nil {
		return node, nil
	}
	return nil, fmt.Errorf("there is no node %q", name)
}

type wiringTo func(other *model.Node) ([]model.Wire, error)

// wiringFrom returns the ways to link a fixed end with another node, whichever of the two is the source.
func wiringFrom(snap *dsl.Snapshot, end wireEnd) (wiringTo, error) {
	node, err := nodeNamed(snap, end.Node)
	if err != nil {
		return nil, err
	}
	requirement := end.portName(snap, requirementPort)
	if requirement == layout.StreamPort && !node.Type.Requirements.Has(requirement) {
		return streamsOnly(snap.Wiring(node, "")), nil
	}
	if !end.isTarget() {
		return snap.Wiring(node, requirement), nil
	}
	return func(source *model.Node) ([]model.Wire, error) {
		wires, err := snap.Wiring(source, "")(node)
		if capability := end.portName(snap, capabilityPort); err == nil && capability != "" && !node.Type.Unchecked {
			if wires = endingAt(wires, capability); len(wires) == 0 {
				err = fmt.Errorf("%s has no requirement that %s meets", source.Name, capability)
			}
		}
		return wires, err
	}, nil
}

func streams(wires []model.Wire) []model.Wire {
	return slices.DeleteFunc(slices.Clone(wires), func(w model.Wire) bool {
		return w.Declaration == nil && !strings.HasPrefix(w.Requirement, layout.StreamPort+"_")
	})
}

func streamsOnly(wiring wiringTo) wiringTo {
	return func(target *model.Node) ([]model.Wire, error) {
		wires, err := wiring(target)
		if wires = streams(wires); len(wires) == 0 && err == nil {
			err = fmt.Errorf("%s takes no further stream; a topic or a feed is needed", target.Name)
		}
		return wires, err
	}
}

func endingAt(wires []model.Wire, capability string) []model.Wire {
	return slices.DeleteFunc(slices.Clone(wires), func(w model.Wire) bool { return w.Capability != capability })
}

type wireTargetsParams struct {
	From  wireEnd  `json:"from"`
	Among []string `json:"among"`
}

// targetFit says whether a node can take a wire or a guest.
type targetFit struct {
	Node   string   `json:"node"`
	Reason string   `json:"reason,omitempty"` // why not; "" if it can
	Ports  []string `json:"ports,omitempty"`  // those that fit
}

// wireTargets answers for many nodes at the start of a gesture, so that the view needs no rules.
func (s *Session) wireTargets(p wireTargetsParams) ([]targetFit, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	wiring, err := wiringFrom(snap, p.From)
	if err != nil {
		return nil, err
	}
	var fits []targetFit
	for _, name := range p.Among {
		other := snap.Nodes.Get(name)
		if other == nil || name == p.From.Node {
			continue
		}
		wires, err := wiring(other)
		fit := targetFit{Node: name, Reason: reasonOf(err)}
		for _, wire := range wires {
			port := capabilityPort + wire.Capability
			if p.From.isTarget() {
				port = requirementPort + wire.Requirement
			}
			if port != capabilityPort && port != requirementPort && !slices.Contains(fit.Ports, port) {
				fit.Ports = append(fit.Ports, port)
			}
		}
		fits = append(fits, fit)
	}
	return fits, nil
}

func reasonOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

type wireChoicesParams struct {
	From wireEnd `json:"from"`
	To   wireEnd `json:"to"`
	// NewType makes the far end a new node of this type.
	NewType string `json:"newType,omitempty"`
}

// wireOffer lists the ways to make or retype one link, best first.
type wireOffer struct {
	Source  string       `json:"source"`
	Target  string       `json:"target"`
	Choices []wireChoice `json:"choices"`
	// Ask reports that no choice is the obvious one, as between publishing and subscribing.
	Ask    bool   `json:"ask"`
	Reason string `json:"reason,omitempty"` // why there is no choice
}

type wireChoice struct {
	Label  string    `json:"label"`
	Detail string    `json:"detail"`
	Ops    []edit.Op `json:"ops"`
}

func (s *Session) wireChoices(p wireChoicesParams) (wireOffer, error) {
	snap, err := s.snapshot()
	if err != nil {
		return wireOffer{}, err
	}
	var first []edit.Op
	if p.NewType != "" {
		change, err := edit.Plan(snap, edit.Op{Verb: edit.AddNode, Type: p.NewType})
		if err != nil {
			return wireOffer{Reason: reasonOf(err)}, nil
		}
		snap, p.To = change.Snapshot, wireEnd{Node: change.Created[0]}
		first = []edit.Op{{Verb: edit.AddNode, Type: p.NewType, Name: p.To.Node}}
	}
	source, target := p.From, p.To
	if p.From.isTarget() {
		source, target = target, source
	}
	wires, err := wiresBetween(snap, source, target, p.From.isTarget())
	offer := wireOffer{Source: source.Node, Target: target.Node, Reason: reasonOf(err), Ask: len(streams(wires)) > 1}
	for _, wire := range wires {
		offer.Choices = append(offer.Choices, choiceOf(wire, append(slices.Clone(first), connectOp(source.Node, target.Node, wire))...))
	}
	return offer, nil
}

// wiresBetween insists on the port where the gesture began, and takes the other as a wish.
func wiresBetween(snap *dsl.Snapshot, source, target wireEnd, backwards bool) ([]model.Wire, error) {
	fixed, loose := source, target
	if backwards {
		fixed, loose = target, source
	}
	wiring, err := wiringFrom(snap, fixed)
	if err != nil {
		return nil, err
	}
	other, err := nodeNamed(snap, loose.Node)
	if err != nil {
		return nil, err
	}
	wires, err := wiring(other)
	wished := slices.DeleteFunc(slices.Clone(wires), func(w model.Wire) bool {
		return loose.Port != capabilityPort+w.Capability && loose.Port != requirementPort+w.Requirement
	})
	if len(wished) > 0 {
		return wished, nil
	}
	return wires, err
}

func connectOp(source, target string, wire model.Wire) edit.Op {
	op := edit.Op{Verb: edit.Connect, Source: source, Target: target, As: wire.Requirement, Capability: wire.Capability}
	switch {
	case wire.Declaration != nil:
		op.As = wire.Label
	case wire.Requirement == "" && wire.Relationship != nil:
		op.As = wire.Relationship.Name
	}
	return op
}

func choiceOf(wire model.Wire, ops ...edit.Op) wireChoice {
	choice := wireChoice{Label: wire.Label, Ops: ops}
	if wire.Relationship != nil {
		choice.Detail = wire.Relationship.Name
	}
	if wire.Capability != "" {
		choice.Detail = strings.TrimSpace(choice.Detail + " → " + wire.Capability)
	}
	return choice
}

type linkParams struct {
	Source string `json:"source"`
	Index  int    `json:"index"`
}

// retypeChoices lists what else an existing link could be.
func (s *Session) retypeChoices(p linkParams) (wireOffer, error) {
	snap, err := s.snapshot()
	if err != nil {
		return wireOffer{}, err
	}
	source := snap.Nodes.Get(p.Source)
	if source == nil || p.Index < 0 || p.Index >= len(source.Links) || source.Links[p.Index].Target == nil {
		return wireOffer{Reason: "the link has no target"}, nil
	}
	link := source.Links[p.Index]
	wires, err := snap.Wiring(withoutLinks(source, func(l *model.Link) bool { return l == link }), "")(link.Target)
	offer := wireOffer{Source: source.Name, Target: link.Target.Name, Reason: reasonOf(err)}
	for _, wire := range wires {
		switch {
		case wire.Requirement == link.Requirement && (link.Requirement != "" || wire.Relationship.Name == link.TypeName()):
		case wire.Requirement == "":
			// Only the type changes, so that the relationship keeps its properties and operations.
			path := []string{"relationships", strconv.Itoa(p.Index), "type"}
			op := edit.Op{Verb: edit.Set, Nodes: []string{source.Name}, Path: path, Value: model.NewString(wire.Relationship.Name).String()}
			offer.Choices = append(offer.Choices, choiceOf(wire, op))
		default:
			remove := edit.Op{Verb: edit.Disconnect, Source: source.Name, Index: &p.Index}
			offer.Choices = append(offer.Choices, choiceOf(wire, remove, connectOp(source.Name, link.Target.Name, wire)))
		}
	}
	if len(offer.Choices) == 0 && err == nil {
		offer.Reason = fmt.Sprintf("there is no other way to link %s to %s", source.Name, link.Target.Name)
	}
	return offer, nil
}

func withoutLinks(node *model.Node, drop func(*model.Link) bool) *model.Node {
	bare := *node
	bare.Links = slices.DeleteFunc(slices.Clone(node.Links), drop)
	return &bare
}
