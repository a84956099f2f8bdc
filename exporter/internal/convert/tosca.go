package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/internal/reader"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// toTOSCA converts to TOSCA 1.3 or 2.0. It builds calls as 1.3 spells them; they get their $ as the text is written.
type toTOSCA struct {
	*conversion
	version string
	reader  reader.Reader
	survey  *survey
	runner  *runner // nil unless it runs the operations

	interfaceTypes map[string]*declaration // made up for the interfaces that have none
	addedBy        map[slot][]*model.Type  // the types that declare an operation which their interface's type lacks
	parameters     map[*model.Property]*model.Property
	repositories   draft.Map
	// dropped are the primitives of 1.3 in use that 2.0 leaves to a file to declare.
	dropped model.Table[*model.Type]
	// typedInputs are those that a typed property reads, so that their type has to stay.
	typedInputs map[*model.Property]bool
	// guessed are the attributes that nothing in the original declares. All types share them, so that none contradicts its parent.
	guessed map[string]*model.Property

	// declined are the normative types, by their original names, that the result declares anew.
	declined map[string]bool
	// reflected are the properties that are read as attributes, and so give those their first value.
	reflected []usage
	// unsetDefaults are the values in the original's types that read an unset property from some template.
	unsetDefaults map[*model.Value]bool
	// loops tells of the properties that have been looked at whether they lead to a loop of get_property.
	loops map[usage]bool

	links    map[*model.Link]*binding
	assigned map[usage]int
	bound    map[usage]int
}

func convertToTOSCA(snap *dsl.Snapshot, version string, r reader.Reader) (*output.Result, error) {
	c, err := beginTOSCA(snap, version, r, map[string]bool{})
	// A type that has had to leave its parent may no longer meet what a normative type demands.
	for err == nil && c.declineUnmet() {
		c, err = beginTOSCA(snap, version, r, c.declined)
	}
	if err != nil {
		return nil, err
	}
	renamed, losses := c.renameMistakenNodes()
	if renamed == nil {
		return c.write(c.convertTopology()), nil
	}
	result, err := convertToTOSCA(renamed, version, r)
	if result != nil {
		result.Losses = append(result.Losses, losses...)
	}
	return result, err
}

// beginTOSCA returns a conversion that has converted the inputs and the types of the nodes.
func beginTOSCA(snap *dsl.Snapshot, version string, r reader.Reader, declined map[string]bool) (*toTOSCA, error) {
	c := &toTOSCA{
		version: version, reader: r, survey: newSurvey(snap.Blueprint), declined: declined,
		interfaceTypes: map[string]*declaration{}, addedBy: map[slot][]*model.Type{},
		parameters: map[*model.Property]*model.Property{}, typedInputs: map[*model.Property]bool{}, guessed: map[string]*model.Property{},
		unsetDefaults: map[*model.Value]bool{}, loops: map[usage]bool{},
		links: map[*model.Link]*binding{}, assigned: map[usage]int{}, bound: map[usage]int{},
	}
	var err error
	if c.conversion, err = newConversion(snap, c.header(&draft.Map{})); err != nil {
		return nil, err
	}
	c.target = c
	if c.isForXOpera() && c.needsRunner() {
		c.runner = newRunner(c)
	}
	c.declineUnmet()
	c.findUnsetDefaults()
	c.begin(c.provided(model.NodeType, toscaRoot), toscaKinds[:])
	return c, nil
}

func (c *toTOSCA) is20() bool { return c.version == tosca20 }

func (c *toTOSCA) keepsWorkflows() bool {
	return !c.isFromCloudify() && !slices.Contains(c.reader.UnknownSections, "workflows")
}

func (c *toTOSCA) isFromCloudify() bool { return c.snap.Dialect.Family == model.Cloudify }

func (c *toTOSCA) header(file *draft.Map) *draft.Map {
	return file.Text("tosca_definitions_version", c.version).Filled("imports", c.imports())
}

func (c *toTOSCA) imports() *model.Value {
	if !c.is20() {
		return model.NewList()
	}
	return model.NewList((&draft.Map{}).Text("profile", "org.oasis-open.simple:2.0").Text("namespace", profilePrefix).Value())
}

// normativeName returns the target's name for a normative type of 1.3.
func (c *toTOSCA) normativeName(name string) string {
	if c.is20() {
		return nameIn20(name)
	}
	return name
}

func (c *toTOSCA) provided(kind model.TypeKind, nameIn13 string) *model.Type {
	return c.normative(kind, c.normativeName(nameIn13))
}

func (c *toTOSCA) text(file *model.Value) []byte {
	if file == nil {
		return nil
	}
	if c.is20() {
		file = withDollars(draft.Respell(file, nil, func(text string, _ []string) string {
			if strings.HasPrefix(text, "$") {
				return "$" + text
			}
			return text
		}))
	}
	return []byte(dsl.FormatBlueprint(file))
}

func withDollars(v *model.Value) *model.Value {
	v = draft.Within(v, func(_ string, inner *model.Value) *model.Value { return withDollars(inner) })
	if argument := v.Argument(); argument != nil {
		return model.NewCall("$"+v.Text, argument)
	}
	return v
}

// metadata converts to the map of strings that TOSCA asks for.
func (c *toTOSCA) metadata(v *model.Value, at place) *model.Value {
	var converted draft.Map
	for _, f := range v.Entries() {
		if f.Value.IsScalar() {
			converted.Set(f.Name, model.NewString(f.Value.Text))
		} else if !f.Value.IsNull() {
			c.note(at.below("metadata", f.Name), "dropped: metadata holds only text")
		}
	}
	return converted.Value()
}

func (c *toTOSCA) convertTopology() *model.Value {
	for _, node := range c.snap.Nodes.Values() {
		for _, link := range node.Links {
			c.links[link] = c.bind(c.runner.simplified(link))
		}
	}
	if c.reader.NeedsLinkedCapabilities {
		c.relaxCapabilities()
	}
	bodies := map[*model.Node]*draft.Map{}
	for _, node := range c.snap.Nodes.Values() {
		bodies[node] = c.node(node)
	}
	var rest draft.Map
	c.groups(rest.At("groups"))
	rest.Filled("policies", c.policies())
	c.outputs(rest.At("outputs"))
	c.substitution(rest.At("substitution_mappings"))
	c.workflows(rest.At("workflows"))
	c.loseCloudifySections()
	c.reportBehavior()
	first, last := c.runner.attach(bodies)
	c.settle()
	for _, read := range c.reflected {
		bodies[read.node].At("attributes").Set(read.name, call("get_property", draft.Strings("SELF", read.name).Items...))
	}

	// Until now a node's type could still be replaced by an extension, and inputs added.
	var topology, nodes draft.Map
	for name, node := range c.snap.Nodes.All() {
		nodes.Set(name, draft.Pair("type", model.NewString(c.nodes[node].typ.Name)).Overlay(bodies[node].Value()))
	}
	c.writeDefinitions(topology.At("inputs"), c.inputs, properties{})
	if c.is20() || c.snap.Nodes.Len() > 0 {
		topology.Set("node_templates", first.Overlay(nodes.Value()).Overlay(last))
	}
	return topology.Value().Overlay(rest.Value())
}

func (c *toTOSCA) node(node *model.Node) *draft.Map {
	s, at, written := c.nodes[node], atNode(node), node.Syntax.Value
	body := (&draft.Map{}).Text("description", node.Description).Filled("metadata", c.metadata(node.Metadata, at))
	body.Filled("directives", c.directives(node))
	assigned := c.assign(s, node.Properties, at)
	body.Filled("properties", c.withRestated(assigned, node.Type, node.Type.Properties, s.typ.Properties, at))
	var attributes draft.Map
	for _, f := range node.Attributes.Entries() {
		value := cmp.Or(f.Value.Get("value"), f.Value)
		attributes.Set(f.Name, c.fit(value, &c.needAttribute(node, f.Name, nil).Schema, at.below(f.Name)))
	}
	own := body.At("attributes") // it may gain the properties that are read as attributes
	for _, f := range c.withRestated(attributes.Value(), node.Type, node.Type.Attributes, s.typ.Attributes, at).Entries() {
		own.Set(f.Name, f.Value)
	}
	c.capabilities(body.At("capabilities"), node)
	c.scaling(body, node)
	requirements := model.NewList()
	for _, link := range node.Links {
		if b := c.links[link]; b != nil {
			requirements.Items = append(requirements.Items, draft.Pair(b.def.Name, c.requirement(c.runner.simplified(link), b)))
		}
	}
	body.Filled("requirements", requirements)
	for name, artifact := range changed(node.Artifacts, node.Type.Artifacts) {
		body.At("artifacts").Set(name, c.artifact(artifact, at.below("artifacts", name)))
	}
	c.assignOperations(body.At("interfaces"), s, node.Behavior, at)
	body.Set("node_filter", c.only13(written, "node_filter", at))
	body.Set("occurrences", c.only13(written, "occurrences", at))
	return body
}

func (c *toTOSCA) directives(node *model.Node) *model.Value {
	var directives []string
	for _, directive := range node.Directives {
		directives = append(directives, strings.NewReplacer("selectable", "select", "substitutable", "substitute").Replace(directive))
	}
	if c.is20() && len(directives) == 0 && isPlaceholder(node) {
		directives = []string{"select"}
	}
	return draft.Strings(directives...)
}

func (c *toTOSCA) capabilities(into *draft.Map, node *model.Node) {
	s := c.nodes[node]
	for name, capability := range node.Capabilities.All() {
		at := atNode(node).below("capabilities", name)
		c.loseKeys(at, node.Syntax.Value.Get("capabilities").Get(name), "only the properties of a capability are converted", "attributes", "occurrences")
		for _, f := range capability.Assigned.Entries() {
			c.needCapabilityProperty(node, name, f.Name)
		}
	}
	for name, def := range s.typ.Capabilities.Clone().All() {
		original := orEmpty(node.Capabilities.Get(name))
		values := original.Properties
		for property, p := range def.Properties.All() {
			if p.Required && values.Get(property) == nil && c.snap.Dialect.Family == model.DCAE && node.Type.Properties.Has(property) {
				values = values.With(property, model.NewCall("get_property", draft.Strings("SELF", property)))
			}
		}
		at := atNode(node).below("capabilities", name)
		into.At(name).Filled("properties", c.withRestated(c.record(values, def.Properties, at), node.Type, orEmpty(original.Def).Properties, def.Properties, at))
	}
}

// scaling states instance counts where the target looks for them.
func (c *toTOSCA) scaling(body *draft.Map, node *model.Node) {
	at, integer := atNode(node).below("capabilities", "scalable"), &model.Schema{Type: primitive("integer")}
	counts := node.Scaling
	if c.isFromCloudify() && counts != (model.Scaling{}) {
		if s := c.nodes[node]; !s.typ.Capabilities.Has("scalable") {
			c.addCapability(s, "scalable", c.provided(model.CapabilityType, "tosca.capabilities.Scalable"))
		}
		if most, isNumber := counts.Max.Int(); !counts.Max.Is(model.Call) && (!isNumber || most < 0) {
			if counts.Max = counts.Default; counts.Max.Equal(model.NewInt(0)) {
				counts.Max = nil
			}
			c.lose(at.below("max_instances"), "TOSCA has no unbounded count, so the default count is now the most")
		}
		body.At("capabilities").At("scalable").At("properties").
			Set("min_instances", c.fit(cmp.Or(counts.Min, model.NewInt(0)), integer, at)).
			Set("max_instances", c.fit(counts.Max, integer, at)).
			Set("default_instances", c.fit(counts.Default, integer, at))
	}
	switch {
	case c.is20() && !counts.Default.Equal(model.NewInt(1)):
		body.Set("count", c.fit(counts.Default, integer, at))
	case !c.is20() && node.Syntax.Value.Get("instance_count") != nil:
		body.Set("instance_count", c.fit(counts.Default, integer, at))
	}
}

func (c *toTOSCA) artifact(a *model.Artifact, at place) *model.Value {
	file := model.NewString(c.artifactFile(a, at))
	if written := c.written(a.Syntax.Value, "file"); written.Is(model.Call) && c.snap.Dialect.Family != model.Alien {
		file = c.call(written, nil, at)
	}
	if file == nil || file.Text == "" {
		c.note(at, "dropped: the artifact names no file")
		return nil
	}
	t := cmp.Or(c.typeOf(a.Type), c.provided(model.ArtifactType, "tosca.artifacts.File"))
	body := (&draft.Map{}).Text("type", t.Name).Set("file", file).Text("repository", c.repository(a.Repository, at)).Text("description", a.Description)
	if !c.is20() {
		body.Text("deploy_path", a.DeployPath)
	} else if a.DeployPath != "" {
		c.lose(at.below("deploy_path"), "dropped: TOSCA 2.0 has none")
	}
	body.Text("artifact_version", strictVersion(c.written(a.Syntax.Value, "artifact_version").Literal()))
	for _, key := range []string{"checksum", "checksum_algorithm"} {
		body.Text(key, c.written(a.Syntax.Value, key).Literal())
	}
	return body.Filled("properties", c.record(a.Properties, t.Properties, at)).Value()
}

// repository declares a repository in the result, and returns its name.
func (c *toTOSCA) repository(name string, at place) string {
	if name == "" {
		return ""
	}
	for _, root := range c.roots() {
		if declared := c.written(root.Get("repositories"), name); declared != nil {
			c.repositories.At(name).Text("url", cmp.Or(declared.Get("url"), declared).Literal()).Text("description", declared.Get("description").Literal())
			c.loseKeys(place{path: "repositories." + name}, root.Get("repositories").Get(name), "a credential is never exported", "credential")
			return name
		}
	}
	c.ask(at.below("repository"), "dropped: the declaration of %s was not found", name)
	return ""
}

func (c *toTOSCA) outputs(into *draft.Map) {
	for _, out := range slices.Concat(c.snap.Outputs.Values(), c.snap.Capabilities.Values()) {
		name, at := draft.Unused(out.Name, into.Has), place{path: "outputs." + out.Name, isOutput: true}
		if c.snap.Capabilities.Get(out.Name) == out {
			c.note(place{path: "capabilities." + out.Name}, "it is now the output %s", name)
		}
		if value := c.outputValue(name, out.Value, at); !value.IsNull() {
			into.At(name).Text("description", out.Description).Set("value", value)
		}
	}
}

func (c *toTOSCA) outputValue(name string, v *model.Value, at place) *model.Value {
	if c.runner != nil && !c.isPlain(v) {
		return c.runner.output(name, v, at)
	}
	return c.free(v, at)
}

func (c *toTOSCA) loseCloudifySections() {
	if !c.isFromCloudify() {
		c.loseKeys(place{}, c.topology(), "only Alien4Cloud has them", "tags", "input_artifacts")
		return
	}
	for _, document := range c.snap.Documents {
		c.loseKeys(place{}, document.Root, "only a Cloudify manager uses them", "labels", "blueprint_labels", "deployment_settings", "resource_tags")
	}
}
