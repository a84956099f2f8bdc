package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// toCloudify converts TOSCA 1.x and Alien to Cloudify.
type toCloudify struct {
	*conversion
	// kept are the links that Cloudify can hold, with their relationships.
	kept map[*model.Link]*subject
	// scaled are the nodes that a scaling policy has.
	scaled map[string]bool
	// scriptedHosts are the machines whose guests have scripts, once something has asked for them.
	scriptedHosts map[*model.Node]bool
	usesAnsible   bool
}

func convertToCloudify(snap *dsl.Snapshot) (*output.Result, error) {
	c := &toCloudify{kept: map[*model.Link]*subject{}, scaled: map[string]bool{}}
	header := (&draft.Map{}).Text("tosca_definitions_version", cloudify15)
	var err error
	if c.conversion, err = newConversion(snap, (&draft.Map{}).Text("tosca_definitions_version", cloudify15).Set("imports", draft.Strings(draft.CloudifyTypes))); err != nil {
		return nil, err
	}
	c.target = c
	c.begin(c.normative(model.NodeType, catalog.CloudifyRoot), cloudifyKinds[:])
	c.chooseLinks()
	topology := c.convertTopology()

	imports := []string{draft.CloudifyTypes}
	var types []byte
	if sections := c.typeSections(); !draft.IsEmpty(sections) {
		imports, types = append(imports, draft.TypesFile), draft.CloudifyText(header.Value().Overlay(sections), c.result)
	}
	header.Text("description", snap.Description).Filled("metadata", snap.Metadata).Set("imports", draft.Strings(imports...))
	return c.finish(draft.CloudifyText(header.Value().Overlay(c.withComments(topology)), c.result), types), nil
}

func (c *toCloudify) convertTopology() *model.Value {
	bodies := map[*model.Node]*draft.Map{}
	for _, node := range c.snap.Nodes.Values() {
		bodies[node] = c.node(node)
	}
	var topology, rest draft.Map
	c.groupsAndPolicies(&rest)
	for name, out := range c.snap.Outputs.All() {
		if value := c.fit(out.Value, nil, place{path: "outputs." + name, isOutput: true}); value != nil {
			rest.At("outputs").At(name).Text("description", out.Description).Set("value", value)
		}
	}
	for name := range c.snap.Workflows.All() {
		if at := (place{path: "workflows." + name}); draft.ReplacesLifecycle(name) {
			c.ask(at, "dropped: Cloudify orders its own by the relationships; check that this does all that the workflow did")
		} else {
			c.lose(at, "dropped: Cloudify has no workflows of steps")
		}
	}
	c.loseKeys(place{}, c.topology(), "Cloudify has nothing like it", "substitution_mappings", "input_artifacts", "tags")
	c.settle()

	// Until now a node's type could still be replaced by an extension, and inputs added.
	for name, input := range c.inputs.All() {
		topology.At("inputs").Set(name, c.writeInput(input))
	}
	for name, node := range c.snap.Nodes.All() {
		topology.At("node_templates").Set(name, draft.Pair("type", model.NewString(c.nodes[node].typ.Name)).Overlay(bodies[node].Value()))
	}
	return topology.Value().Overlay(rest.Value())
}

func (c *toCloudify) node(node *model.Node) *draft.Map {
	s, at, body := c.nodes[node], atNode(node), &draft.Map{}
	values := c.assign(s, node.Properties, at)
	for name, capability := range node.Capabilities.All() {
		if assigned := c.free(assignedOf(capability.Properties), at.below(name)); name != "scalable" && !draft.IsEmpty(assigned) {
			values = values.With(c.fold(node, name), assigned)
			c.note(at.below("capabilities", name), "Cloudify has no capabilities, so its values are now the property %s", c.fold(node, name))
		}
	}
	if artifacts := c.artifacts(node); !draft.IsEmpty(artifacts) {
		values = values.With(c.fold(node, "artifacts"), artifacts)
	}
	if values = c.withAttributes(values, node); c.nodes[node].typ.Derives(catalog.CloudifyCompute) {
		values = c.withAddress(values, node)
	}
	body.Filled("properties", values)
	body.At("capabilities").At("scalable").Filled("properties", c.counts(node.Scaling, at.below("capabilities", "scalable")))
	c.assignOperations(body, s, node.Behavior, at)
	relationships := model.NewList()
	for _, link := range node.Links {
		if c.kept[link] != nil {
			relationships.Items = append(relationships.Items, c.relationship(link))
		}
	}
	c.reportKeys(output.Harmless, at, node.Syntax.Value, "a Cloudify node has none", "description", "metadata")
	c.loseKeys(at, node.Syntax.Value, "a Cloudify node has none", "occurrences")
	if isPlaceholder(node) {
		c.ask(at, "Cloudify neither selects nor substitutes a node; give it the operations that make it, or the values of one that exists")
	}
	c.loseUnlinkOrder(node, "Cloudify stops a node before it undoes its links, and TOSCA afterwards")
	return body.Filled("relationships", relationships)
}

// assignedOf returns the fields of a map with defaults merged that its author wrote.
func assignedOf(merged *model.Value) *model.Value {
	return model.NewMap(slices.DeleteFunc(inWrittenOrder(merged), func(f model.Field) bool { return f.Key == nil })...)
}

// fold returns the name of the property that holds a part of a node which Cloudify has no place for.
func (c *toCloudify) fold(node *model.Node, part string) string {
	name := draft.Unused(part, node.Type.Properties.Has)
	if s := c.nodes[node]; !s.typ.Properties.Has(name) {
		addMember(c.conversion, s, propertiesOf, name, &model.Property{Decl: model.Decl{Name: name}, Schema: model.Schema{Type: primitive("dict")}})
	}
	return name
}

// artifacts returns the path of each artifact of a node.
func (c *toCloudify) artifacts(node *model.Node) *model.Value {
	var paths draft.Map
	for name, a := range node.Artifacts.All() {
		at := atNode(node).below("artifacts", name)
		if paths.Text(name, c.artifactFile(a, at)); a.File == "" {
			c.note(at, "dropped: the artifact names no file")
		} else {
			c.lose(at, "Cloudify deploys no artifacts, so only its path is kept, in the property %s", c.fold(node, "artifacts"))
		}
		if a.DeployPath != "" {
			c.ask(at, "Cloudify does not put it at its deploy_path; have a script download it there")
		}
	}
	return paths.Value()
}

// counts converts instance counts. It returns nothing for one instance, and mends counts that contradict each other.
func (c *toCloudify) counts(original model.Scaling, at place) *model.Value {
	integer, one := &model.Schema{Type: primitive("integer")}, model.NewInt(1)
	if !slices.ContainsFunc([]*model.Value{original.Min, original.Default, original.Max}, func(v *model.Value) bool { return v != nil && !v.Equal(one) }) {
		return nil
	}
	fewest, most := c.fit(original.Min, integer, at), c.fit(original.Max, integer, at)
	usual := cmp.Or(c.fit(original.Default, integer, at), fewest, one)
	count, isKnown := usual.Int()
	if bound, ok := fewest.Int(); ok && isKnown && bound > count {
		c.lose(at.below("default_instances"), "raised to min_instances, which Cloudify does not let it be below")
		usual, count = fewest, bound
	}
	if bound, ok := most.Int(); ok && (bound < 1 || isKnown && bound < count) {
		c.lose(at.below("max_instances"), "dropped: it contradicts the default count")
		most = nil
	}
	return (&draft.Map{}).Set("min_instances", fewest).Set("default_instances", usual).Set("max_instances", most).Value()
}

// chooseLinks gives each link a relationship. Cloudify allows no loop, and one container to a node.
func (c *toCloudify) chooseLinks() {
	const underway, done = 1, 2
	state := map[*model.Node]int{}
	var visit func(node *model.Node)
	visit = func(node *model.Node) {
		state[node] = underway
		for _, link := range node.Links {
			switch {
			case link.Target == nil:
				c.ask(atNode(node).below("requirements", link.Requirement), "dropped: Cloudify cannot choose a target for it; add a relationship to the node that meets it")
			case state[link.Target] == underway:
				c.ask(atLink(link), "the link is dropped: it closes a loop, which Cloudify refuses; check the order that is left")
			default:
				if c.kept[link] = c.relationshipFor(link); state[link.Target] != done {
					visit(link.Target)
				}
			}
		}
		state[node] = done
	}
	for _, node := range c.snap.Nodes.Values() {
		if state[node] != done {
			visit(node)
		}
	}
}

func (c *toCloudify) relationshipFor(link *model.Link) *subject {
	s := &subject{source: link.Type, typ: c.typeOf(link.Type)}
	if s.typ == nil && link.Hosting {
		s.typ = c.normative(model.RelationshipType, catalog.ContainedIn)
	}
	if s.typ.Derives(catalog.ContainedIn) && c.container(link.Source) != nil {
		c.lose(atLink(link), "a Cloudify node has one container, so this link is now a dependency")
		s.typ = nil
	}
	s.typ = cmp.Or(s.typ, c.normative(model.RelationshipType, catalog.DependsOn))
	return s
}

func (c *toCloudify) container(node *model.Node) *model.Node {
	for _, link := range node.Links {
		if s := c.kept[link]; s != nil && s.typ.Derives(catalog.ContainedIn) {
			return link.Target
		}
	}
	return nil
}

func (c *toCloudify) relationship(link *model.Link) *model.Value {
	s, at := c.kept[link], atLink(link)
	values := c.assign(s, link.Properties, at)
	body := (&draft.Map{}).Text("type", s.typ.Name).Text("target", link.TargetName).Filled("properties", values)
	c.assignOperations(body, s, link.Behavior, at)
	return body.Value()
}

func (c *toCloudify) groupsAndPolicies(into *draft.Map) {
	groups, names := into.At("groups"), map[string]string{}
	isTaken := func(name string) bool { return c.snap.Nodes.Has(name) || groups.Has(name) }
	for name, group := range c.snap.Groups.All() {
		at := place{path: "groups." + name}
		if len(group.Members) == 0 {
			c.note(at, "dropped: a Cloudify group needs members")
			continue
		}
		if names[name] = draft.Unused(name, isTaken); names[name] != name {
			c.note(at, "it is now named %s, because a node has its name", names[name])
		}
		groups.At(names[name]).Set("members", draft.Strings(group.Members...))
		c.loseKeys(at, group.Syntax.Value, "a Cloudify group has only members", "properties", "interfaces", "policies", "attributes", "metadata", "description")
		if t := group.Type; !t.Unchecked && !isNormative(t) {
			c.note(at, "its type %s is dropped: Cloudify's groups have none", t.Name)
		}
	}
	for _, policy := range c.snap.Policies {
		at, members := place{path: "policies." + policy.Name}, c.membersOf(policy.Targets)
		if len(members) == 0 || policy.Type.Unchecked {
			c.lose(at, "dropped: a Cloudify policy needs a type and targets")
			continue
		}
		group := names[policy.Targets[0]]
		if group == "" || len(policy.Targets) > 1 || c.snap.Nodes.Has(policy.Targets[0]) {
			group = draft.Unused(policy.Name, func(name string) bool { return isTaken(name) || c.snap.Groups.Has(name) })
			groups.At(group).Set("members", draft.Strings(members...))
		}
		c.policy(into, policy, group, at)
	}
}

func (c *toCloudify) policy(into *draft.Map, policy *model.Policy, group string, at place) {
	c.loseKeys(at, policy.Syntax.Value, "Cloudify's triggers are programs", "triggers")
	values := policy.Properties
	counts := model.Scaling{Min: values.Get("min_instances"), Default: values.Get("default_instances"), Max: values.Get("max_instances")}
	if members := c.membersOf(policy.Targets); policy.Type.Derives("tosca.policies.Scaling") && c.canScale(members) {
		if converted := c.counts(counts, at); converted != nil {
			into.At("policies").At(policy.Name).Text("type", catalog.ScalingPolicy).Set("targets", draft.Strings(group)).Set("properties", converted)
			for _, name := range members {
				c.scaled[name] = true
			}
			for _, name := range values.Keys() {
				if !strings.HasSuffix(name, "_instances") {
					c.lose(at.below(name), "dropped: Cloudify's scaling policy has only counts")
				}
			}
			return
		}
	}
	s := &subject{source: policy.Type, typ: c.typeOf(policy.Type)}
	assigned := c.assign(s, values, at)
	into.At("groups").At(group).At("policies").At(policy.Name).Text("type", s.typ.Name).Filled("properties", assigned)
	c.lose(at, "it is kept on the group %s, but Cloudify does not enforce it", group)
}

// canScale reports whether nodes may form a scaling group: none is in another, and their containers are among them or one and the same.
func (c *toCloudify) canScale(members []string) bool {
	outer := map[*model.Node]bool{}
	for _, name := range members {
		if container := c.container(c.snap.Nodes.Get(name)); container == nil || !slices.Contains(members, container.Name) {
			outer[container] = true
		}
	}
	return len(outer) == 1 && !slices.ContainsFunc(members, func(name string) bool { return c.scaled[name] })
}
