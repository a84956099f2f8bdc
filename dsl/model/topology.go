package model

import "github.com/toscanvas/toscanvas/dsl/yamldoc"

// Node is a node template.
type Node struct {
	Decl
	// Type is never nil: an unknown or missing type gives an unchecked placeholder.
	Type *Type
	// Broken reports that the entry's text did not parse, so only its name is known.
	Broken bool

	Properties *Value // a map: what is assigned, with defaults merged
	Assigned   *Value // the properties as the template states them; may be nil
	Attributes *Value
	Metadata   *Value
	Directives []string

	Capabilities Table[*Capability] // all that the type offers; none in Cloudify
	Links        []*Link            // in the order written, open ones included
	Unmet        []*Need            // those of its guide that it must have a link for, and has not
	Artifacts    Table[*Artifact]
	Behavior
	Scaling Scaling

	// Designs are the blueprints in the project that say what is inside the node, the likeliest first.
	Designs []Design
	// Boundary is nil unless the node is a Cloudify component whose blueprint is in the project, if only in an archive.
	Boundary *Boundary
}

// Boundary is what the blueprint of a component takes and offers. Where an input selects
// among several blueprints, it has the names of all.
type Boundary struct {
	Inputs, Capabilities Table[*Property]
	// Archive is the path of the packed archive that they were read from, if they were.
	Archive string
}

// Design is an inner design of a node: a TOSCA topology that can be substituted
// for it, or the blueprint of a Cloudify component.
type Design struct {
	// Path is the design's main file, as a path in the project's file system.
	Path string
	// Label tells it from the node's other designs, as a VNF's flavour does. It may be "".
	Label string
}

// Host returns the node that contains or hosts n, or nil. In an invalid
// blueprint a chain of hosts may loop.
func (n *Node) Host() *Node {
	for _, link := range n.Links {
		if link.Hosting && link.Target != nil && link.Target != n {
			return link.Target
		}
	}
	return nil
}

// Hosts returns the chain of nodes that contain or host n, nearest first, each once.
func (n *Node) Hosts() []*Node {
	var hosts []*Node
	// A loop shows when the chain meets the node that is half as far along it.
	for host := n.Host(); host != nil && host != n; host = host.Host() {
		if len(hosts) > 0 && host == hosts[len(hosts)/2] {
			return withoutRepeats(hosts)
		}
		hosts = append(hosts, host)
	}
	return hosts
}

func withoutRepeats(chain []*Node) []*Node {
	seen := make(map[*Node]bool, len(chain))
	for i, node := range chain {
		if seen[node] {
			return chain[:i]
		}
		seen[node] = true
	}
	return chain
}

// Scaling holds instance counts as stated: nil, an integer, UNBOUNDED or a call.
type Scaling struct {
	Min, Default, Max *Value
}

// Capability is a capability of one node.
type Capability struct {
	Def        *CapabilityDef
	Properties *Value // a map, with defaults merged
	Assigned   *Value // as the template states them; may be nil
}

// Link is a Cloudify relationship or a TOSCA requirement assignment.
type Link struct {
	Source *Node
	// Target is nil if the requirement is open or TargetName is unknown.
	Target     *Node
	TargetName string
	Syntax     *yamldoc.Node // the list item

	Type    *Type // the relationship type; nil if a requirement has none
	Hosting bool  // the source is contained in, or hosted on, the target
	// Inbound reports that data flows from the target to the source, as for a subscription.
	Inbound bool

	Requirement string // the name of the definition; "" in Cloudify
	Capability  string // the target's capability that it is bound to, if any

	Properties *Value // a map, with defaults merged
	Behavior
}

// TypeName returns the name of the relationship type, or "".
func (l *Link) TypeName() string {
	if l.Type == nil {
		return ""
	}
	return l.Type.Name
}

// Wire is one way to link two nodes.
type Wire struct {
	Label        string // short, for a menu: host, depends on, Publish
	Requirement  string // "" in Cloudify
	Capability   string
	Relationship *Type // may be nil in TOSCA
	Hosting      bool
	Need         *Need // of the source's guide, if the link meets one
	// Item is the list item that states the link.
	Item *Value
	// Declaration is the item that must first be added to the requirements of
	// the source's type. Only DCAE's stream wires have one.
	Declaration *Value
}

// Group is a named set of nodes, and in Cloudify of groups.
type Group struct {
	Decl
	Type       *Type // nil in Cloudify
	Members    []string
	Properties *Value
	Policies   []*Policy // those that Cloudify states inside the group
}

// Policy applies to nodes or groups.
type Policy struct {
	Decl
	Type       *Type // never nil
	Targets    []string
	Properties *Value // a map, with defaults merged
	Assigned   *Value
}

// Workflow is a Cloudify mapping or a TOSCA graph of steps.
type Workflow struct {
	Decl
	Parameters Table[*Property]

	Mapping      string
	Plugin       *Plugin // nil if the mapping is a script
	Task         string
	Availability *Value // availability_rules

	Steps Table[*Step]
}

// Step is a step of a TOSCA workflow.
type Step struct {
	Decl
	Target               string // a node or group; may be empty in Alien
	TargetRelationship   string
	Activities           []Activity
	OnSuccess, OnFailure []string
}

// Activity is one thing that a step does.
type Activity struct {
	Kind   string // delegate, set_state, call_operation or inline
	Name   string // the workflow, state or Interface.operation
	Inputs *Value
}

// Substitution offers a topology as a node type.
type Substitution struct {
	Type                       *Type
	Capabilities, Requirements Table[Mapping]
}

// Mapping names a capability or requirement of an inner node.
type Mapping struct {
	Node, Name string
}
