package convert

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Names that the conversions single out.
const (
	toscaRoot      = "tosca.nodes.Root"
	toscaDependsOn = "tosca.relationships.DependsOn"
	toscaHostedOn  = "tosca.relationships.HostedOn"
	toscaContainer = "tosca.capabilities.Container"
	toscaFeature   = "tosca.capabilities.Node"

	relationshipLifecycle = "cloudify.interfaces.relationship_lifecycle"
	standard              = "Standard"
	configure             = "Configure"
)

// twin is a normative type of TOSCA 1.3 with the base type of Cloudify that means the same.
type twin struct {
	tosca, cloudify string
	// isOneWay keeps Cloudify's type out of TOSCA's, which would demand properties or a host that it knows nothing of.
	isOneWay bool
}

var twins = [...]twin{
	{toscaRoot, catalog.CloudifyRoot, false},
	{"tosca.nodes.Compute", catalog.CloudifyCompute, false},
	{"tosca.nodes.SoftwareComponent", "cloudify.nodes.SoftwareComponent", false},
	{"tosca.nodes.WebServer", "cloudify.nodes.WebServer", false},
	{"tosca.nodes.DBMS", "cloudify.nodes.DBMS", false},
	{"tosca.nodes.LoadBalancer", "cloudify.nodes.LoadBalancer", false},
	{"tosca.nodes.network.Network", "cloudify.nodes.Network", false},
	{"tosca.nodes.WebApplication", "cloudify.nodes.ApplicationModule", true},
	{"tosca.nodes.Database", "cloudify.nodes.Database", true},
	{"tosca.nodes.Storage.BlockStorage", "cloudify.nodes.Volume", true},
	{"tosca.nodes.Storage.ObjectStorage", "cloudify.nodes.ObjectStorage", true},
	{"tosca.nodes.network.Port", "cloudify.nodes.Port", true},
	{toscaDependsOn, catalog.DependsOn, false},
	{toscaHostedOn, catalog.ContainedIn, false},
	{"tosca.relationships.ConnectsTo", catalog.ConnectedTo, false},
	{"tosca.relationships.Root", catalog.DependsOn, true},
}

// nameIn13 returns the name that TOSCA 1.3 has for a normative type of any dialect, if it has the type at all.
func nameIn13(t *model.Type) string {
	if i := slices.IndexFunc(twins[:], func(pair twin) bool { return pair.cloudify == t.Name && !pair.isOneWay }); i >= 0 {
		return twins[i].tosca
	}
	switch t.Name {
	case "tosca.nodes.BlockStorage", "tosca.nodes.ObjectStorage":
		return strings.Replace(t.Name, "nodes.", "nodes.Storage.", 1)
	case "tosca.nodes.Network":
		return "tosca.nodes.network.Network"
	case toscaContainer:
		if t.Properties.Len() > 0 { // they have since moved to a type that derives from it
			return "tosca.capabilities.Compute"
		}
	}
	return t.Name
}

func nameInCloudify(t *model.Type) string {
	name := nameIn13(t)
	if i := slices.IndexFunc(twins[:], func(pair twin) bool { return pair.tosca == name }); i >= 0 {
		return twins[i].cloudify
	}
	return ""
}

// profilePrefix is the namespace under which TOSCA 2.0 results import the simple profile.
const profilePrefix = "tosca"

// nameIn20 returns the name in the simple profile of TOSCA 2.0 for a normative name of 1.3.
func nameIn20(name string) string {
	parts := strings.SplitN(name, ".", 3)
	if len(parts) < 3 || parts[0] != "tosca" {
		return ""
	}
	short := strings.NewReplacer("network.", "", "node.lifecycle.", "Lifecycle.", "relationship.", "Relationship.").Replace(parts[2])
	return profilePrefix + ":" + short
}

// slot is the place of an operation. Only Cloudify's relationships have sides.
type slot struct{ side, iface, name string }

const (
	sourceSide = "source_interfaces"
	targetSide = "target_interfaces"
)

var standardOperations = [...]string{"create", "configure", "start", "stop", "delete"}

var configureOperations = [...]struct{ tosca, side, cloudify string }{
	{"pre_configure_source", sourceSide, "preconfigure"},
	{"pre_configure_target", targetSide, "preconfigure"},
	{"post_configure_source", sourceSide, "postconfigure"},
	{"post_configure_target", targetSide, "postconfigure"},
	{"add_target", sourceSide, "establish"},
	{"add_source", targetSide, "establish"},
	{"remove_target", sourceSide, "unlink"},
	{"remove_source", targetSide, "unlink"},
}

// inTOSCA returns the place in TOSCA of an operation of any dialect.
func (s slot) inTOSCA() slot {
	if s.side == "" && s.iface == catalog.Lifecycle && slices.Contains(standardOperations[:], s.name) {
		return slot{iface: standard, name: s.name}
	}
	for _, op := range configureOperations {
		if s == (slot{op.side, relationshipLifecycle, op.cloudify}) {
			return slot{iface: configure, name: op.tosca}
		}
	}
	if s.side != "" {
		return slot{iface: s.iface, name: s.name + "_" + strings.TrimSuffix(s.side, "_interfaces")}
	}
	return s
}

// inCloudify returns the place in Cloudify of an operation of a TOSCA node or relationship.
func (s slot) inCloudify(kind model.TypeKind) slot {
	if kind == model.NodeType {
		if s.iface == standard {
			s.iface = catalog.Lifecycle
		}
		return s
	}
	for _, op := range configureOperations {
		if s.iface == configure && s.name == op.tosca {
			return slot{op.side, relationshipLifecycle, op.cloudify}
		}
	}
	return slot{sourceSide, s.iface, s.name}
}

// operation is an operation with its place and its interface.
type operation struct {
	slot
	*model.Operation
	of *model.Interface
}

func sideOf(b model.Behavior, side string) model.Table[*model.Interface] {
	switch side {
	case sourceSide:
		return b.SourceInterfaces
	case targetSide:
		return b.TargetInterfaces
	default:
		return b.Interfaces
	}
}

func operationsOf(b model.Behavior) iter.Seq[operation] { return operationsSince(b, model.Behavior{}) }

// operationsSince yields the operations of b, but may leave out those that it shares with an ancestor.
func operationsSince(b, ancestor model.Behavior) iter.Seq[operation] {
	return func(yield func(operation) bool) {
		for _, side := range []string{"", sourceSide, targetSide} {
			for name, in := range sideOf(b, side).All() {
				inherited := orEmpty(sideOf(ancestor, side).Get(name)).Operations
				for _, op := range in.Operations.Since(inherited).Values() {
					if !yield(operation{slot{side, name, op.Name}, op, in}) {
						return
					}
				}
			}
		}
	}
}

// find returns the operation in that place, or an empty one.
func (s slot) find(b model.Behavior) operation {
	in := orEmpty(sideOf(b, s.side).Get(s.iface))
	return operation{s, cmp.Or(in.Operations.Get(s.name), &model.Operation{}), in}
}
