package rpc

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
)

type outlineKind string

const (
	outlinedNodes        outlineKind = "node"
	outlinedInputs       outlineKind = "input"
	outlinedSecrets      outlineKind = "secret"
	outlinedOutputs      outlineKind = "output"
	outlinedCapabilities outlineKind = "capability"
	outlinedGroups       outlineKind = "group"
	outlinedPolicies     outlineKind = "policy"
)

type outlineSection struct {
	Kind    outlineKind    `json:"kind"`
	Entries []outlineEntry `json:"entries"`
}

type outlineEntry struct {
	Name   string `json:"name"`
	Detail string `json:"detail,omitempty"`
	// Uses is absent for the kinds that nothing can refer to.
	Uses *int `json:"uses,omitempty"`
}

// outline lists everything in the blueprint that has a name.
func (s *Session) outline(none) ([]outlineSection, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	uses, secrets := countUses(snap.References)
	used := func(kind outlineKind, names []string, detail func(name string) string) outlineSection {
		section := outlineSection{Kind: kind}
		for _, name := range names {
			section.Entries = append(section.Entries, outlineEntry{name, detail(name), new(uses[usedName{model.Symbol(kind), name}])})
		}
		return section
	}
	plain := func(kind outlineKind, names []string) outlineSection {
		section := outlineSection{Kind: kind}
		for _, name := range names {
			section.Entries = append(section.Entries, outlineEntry{Name: name})
		}
		return section
	}
	noDetail := func(string) string { return "" }
	policies := outlineSection{Kind: outlinedPolicies}
	for _, policy := range snap.Policies {
		policies.Entries = append(policies.Entries, outlineEntry{Name: policy.Name, Detail: ownName(policy.Type.Name)})
	}
	sections := []outlineSection{
		used(outlinedNodes, snap.Nodes.Names(), func(name string) string { return ownName(snap.Nodes.Get(name).Type.Name) }),
		used(outlinedInputs, snap.Inputs.Names(), noDetail),
		used(outlinedSecrets, secrets, noDetail),
		plain(outlinedOutputs, snap.Outputs.Names()),
		plain(outlinedCapabilities, snap.Capabilities.Names()),
		used(outlinedGroups, snap.Groups.Names(), noDetail),
		policies,
	}
	return slices.DeleteFunc(sections, func(s outlineSection) bool { return len(s.Entries) == 0 }), nil
}

type usedName struct {
	symbol model.Symbol
	name   string
}

// countUses counts each place in the text once, and lists the secrets, which are declared nowhere.
func countUses(references []model.Reference) (uses map[usedName]int, secrets []string) {
	type place struct {
		usedName
		path  string
		start int
	}
	uses = map[usedName]int{}
	seen := map[place]bool{}
	for _, ref := range references {
		name := usedName{ref.Symbol, ref.Name}
		if at := (place{name, ref.Syntax.Span.Path(), ref.Syntax.Span.Start}); !seen[at] {
			seen[at] = true
			if uses[name]++; uses[name] == 1 && ref.Symbol == model.SecretSymbol {
				secrets = append(secrets, ref.Name)
			}
		}
	}
	slices.Sort(secrets)
	return uses, secrets
}

type referrersParams struct {
	Symbol model.Symbol `json:"symbol"`
	Names  []string     `json:"names"`
}

// referrer is one use of a name.
type referrer struct {
	Owner string `json:"owner"` // such as "node web" or "output url"
	Node  string `json:"node,omitempty"`
	How   string `json:"how"`
	Span  *span  `json:"span"`
	// Dangling reports that deleting the name would leave this use behind.
	Dangling bool `json:"dangling"`
}

func (s *Session) referrers(p referrersParams) ([]referrer, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	var found []referrer
	for _, r := range edit.Referrers(snap, p.Symbol, p.Names...) {
		view := referrer{Owner: r.Owner, How: howUsed(r.Reference), Span: s.span(r.Syntax.Span), Dangling: !r.Removed}
		if r.From != nil {
			view.Node = r.From.Name
		}
		found = append(found, view)
	}
	return found, nil
}

func howUsed(ref model.Reference) string {
	if ref.Call != nil {
		return ref.Call.Text
	}
	if ref.Role == model.LinkTarget && ref.From != nil {
		for _, link := range ref.From.Links {
			if link.TargetName == ref.Name {
				return layout.LinkLabel(link)
			}
		}
	}
	return string(ref.Role)
}

type copyParams struct {
	Nodes []string `json:"nodes"`
}

// copyNodes returns nodes as YAML for the clipboard.
func (s *Session) copyNodes(p copyParams) (string, error) {
	snap, err := s.snapshot()
	if err != nil {
		return "", err
	}
	return edit.Copy(snap, p.Nodes...)
}
