package wire

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// ChoicesParams is a wire, from the end where the user began it.
type ChoicesParams struct {
	From End `json:"from"`
	To   End `json:"to"`
	// NewType makes the far end a new node of this type.
	NewType string `json:"newType,omitempty"`
}

// Offer lists the ways to make or retype one link, best first.
type Offer struct {
	Source  string   `json:"source"`
	Target  string   `json:"target"`
	Choices []Choice `json:"choices"`
	// Ask reports that no choice is the obvious one, as between publishing and subscribing.
	Ask bool `json:"ask"`
	// Again reports that the two nodes are linked already, so that the wire may be a slip. The user must choose then too.
	Again  bool   `json:"again"`
	Reason string `json:"reason,omitempty"` // why there is no choice
}

// Choice is one way to link two nodes, with the edits that make the link.
type Choice struct {
	Label  string    `json:"label"`
	Detail string    `json:"detail"`
	Ops    []edit.Op `json:"ops"`
}

// Choices lists the links that a wire could become.
func Choices(snap *dsl.Snapshot, p ChoicesParams) Offer {
	var first []edit.Op
	if p.NewType != "" {
		add := edit.Op{Verb: edit.AddNode, Type: p.NewType, Source: p.From.Node}
		// A wire from the home itself is the link to it.
		if home := Home(snap, HomeParams{NewType: p.NewType, Near: p.From.Node}); home != p.From.Node {
			add.Target = home
		}
		change, err := edit.Plan(snap, add)
		if err != nil {
			return Offer{Reason: reasonOf(err)}
		}
		snap, p.To = change.Snapshot, End{Node: change.Created[0]}
		add.Name = p.To.Node
		first = []edit.Op{add}
	}
	source, target := p.From, p.To
	if p.From.isTarget() {
		source, target = target, source
	}
	wires, err := wiresBetween(snap, source, target, p.From.isTarget())
	if needed := meetingNeeds(wires); len(needed) > 1 {
		wires = needed
	}
	offer := Offer{Source: source.Node, Target: target.Node, Reason: reasonOf(err), Ask: len(streams(wires)) > 1 || len(meetingNeeds(wires)) > 1}
	if err != nil {
		return offer
	}
	from := snap.Nodes.Get(source.Node)
	port := source.portName(snap, RequirementPort)
	offer.Again = !from.Type.Requirements.Has(port) && !from.Type.Needs().Has(port) &&
		slices.ContainsFunc(from.Links, func(l *model.Link) bool { return l.TargetName == target.Node })
	for _, wire := range wires {
		op := connectOp(source.Node, target.Node, wire)
		if link := soleLink(from, portOf(wire)); link != nil {
			op = edit.Op{Verb: edit.Reconnect, Source: source.Node, Index: new(slices.Index(from.Links, link)), Target: target.Node}
		}
		offer.Choices = append(offer.Choices, choiceOf(wire, append(slices.Clone(first), op)...))
	}
	return offer
}

// wiresBetween returns the wires that use the port where the gesture began.
// If some of them also use the port where it ended, it returns only those.
func wiresBetween(snap *dsl.Snapshot, source, target End, backwards bool) ([]model.Wire, error) {
	start, finish := source, target
	if backwards {
		start, finish = target, source
	}
	wiring, err := wiringFrom(snap, start)
	if err != nil {
		return nil, err
	}
	other, err := nodeNamed(snap, finish.Node)
	if err != nil {
		return nil, err
	}
	wires, err := wiring(other)
	exact := slices.DeleteFunc(slices.Clone(wires), func(w model.Wire) bool {
		return finish.Port != CapabilityPort+w.Capability && finish.Port != RequirementPort+portOf(w)
	})
	if len(exact) > 0 {
		return exact, nil
	}
	return wires, err
}

func connectOp(source, target string, wire model.Wire) edit.Op {
	op := edit.Op{Verb: edit.Connect, Source: source, Target: target, As: wire.Requirement, Capability: wire.Capability}
	switch {
	case wire.Declaration != nil:
		op.As = wire.Label
	case wire.Need != nil:
		op.As = wire.Need.Name
	case wire.Requirement == "" && wire.Relationship != nil:
		op.As = wire.Relationship.Name
	}
	return op
}

func choiceOf(wire model.Wire, ops ...edit.Op) Choice {
	choice := Choice{Label: wire.Label, Ops: ops}
	if wire.Need != nil {
		choice.Label = strings.ReplaceAll(wire.Need.Name, "_", " ")
	}
	if wire.Relationship != nil {
		choice.Detail = wire.Relationship.Name
	}
	if wire.Capability != "" {
		choice.Detail = strings.TrimSpace(choice.Detail + " → " + wire.Capability)
	}
	return choice
}

// LinkParams names a link by its source node and its place among that node's links.
type LinkParams struct {
	Source string `json:"source"`
	Index  int    `json:"index"`
}

func (p LinkParams) find(snap *dsl.Snapshot) (*model.Link, error) {
	source := snap.Nodes.Get(p.Source)
	if source == nil || p.Index < 0 || p.Index >= len(source.Links) || source.Links[p.Index].Target == nil {
		return nil, errors.New("the link has no target")
	}
	return source.Links[p.Index], nil
}

// Retypings lists the other relationships or requirements that an existing link could have.
func Retypings(snap *dsl.Snapshot, p LinkParams) Offer {
	link, err := p.find(snap)
	if err != nil {
		return Offer{Reason: reasonOf(err)}
	}
	source := link.Source
	wires, err := snap.Wiring(withoutLinks(source, func(l *model.Link) bool { return l == link }), "")(link.Target)
	offer := Offer{Source: source.Name, Target: link.Target.Name, Reason: reasonOf(err)}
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
	return offer
}
