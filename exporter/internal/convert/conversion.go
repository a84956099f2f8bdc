package convert

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

type properties = model.Table[*model.Property]

// conversion is the part of the work that is the same in every direction.
type conversion struct {
	snap *dsl.Snapshot
	// blank is an empty blueprint in the target's dialect. It has the normative types, and judges values.
	blank  *dsl.Snapshot
	target target

	typeTable
	nodes  map[*model.Node]*subject
	inputs properties
	// standIns are the inputs that take the place of a call, by the call's text.
	standIns map[string]string
	// calls are those of the original, by function, once something has asked for them.
	calls map[string][]*model.Value
	// hosts holds the answers of hostWith.
	hosts map[usage]*model.Node

	files  fileTable
	result *output.Result
	lost   map[output.Loss]bool
	lostIn map[output.Loss]*model.Type // the original type that a loss is about, if any
}

// target is what differs between the dialects that are written.
type target interface {
	// counterpart returns the name of the normative type that stands for t, or "".
	counterpart(t *model.Type) string
	// root returns the parent of a type that has none. It may be nil.
	root(t *model.Type) *model.Type
	// canInherit reports whether the members of t may refine those of parent, which is what its ancestor base became.
	canInherit(t, base, parent *model.Type) bool
	// define gives a declaration the members that are not properties.
	define(d *declaration)
	// schema converts the schema of p. It refines inherited, which may be nil.
	schema(p *model.Property, inherited *model.Property, at place) model.Schema
	// call converts a function that stands for a value of the schema. Both the schema and the result may be nil.
	call(v *model.Value, schema *model.Schema, at place) *model.Value
}

func newConversion(snap *dsl.Snapshot, header *draft.Map) (*conversion, error) {
	files := project.Files{draft.MainFile: []byte(dsl.FormatBlueprint(header.Value()))}
	blank, err := builtIn().Analyze(project.Project{FS: files, Entry: draft.MainFile})
	c := &conversion{
		snap: snap, blank: blank, typeTable: newTypeTable(), files: newFileTable(), result: &output.Result{},
		nodes: map[*model.Node]*subject{}, standIns: map[string]string{}, hosts: map[usage]*model.Node{},
		lost: map[output.Loss]bool{}, lostIn: map[output.Loss]*model.Type{},
	}
	for _, name := range snap.Topologies.Names() {
		c.lose(place{}, "the topology in %s is left out; convert that file by itself, or export the package as a CSAR", path.Base(name))
	}
	return c, err
}

// subject is a template: a node, link, group or policy.
type subject struct {
	source *model.Type // its type in the original; may be nil
	typ    *model.Type // its converted type, which an extension replaces
}

// place is where a value stands.
type place struct {
	owner, path string // as in an [output.Loss]

	node *model.Node // SELF, or the source of the link
	link *model.Link
	// workflow is the one whose inputs may be read too.
	workflow *model.Workflow
	// inType is the original type that holds the value, if no template does.
	inType *model.Type
	// isDefault is set within a default, which may be dropped but not completed.
	isDefault bool
	isOutput  bool
	// isInherited is set within a value that a template has from its type.
	isInherited bool
	depth       int // of calls that are being replaced by what they refer to
}

const deepestCall = 20

func atNode(node *model.Node) place { return place{owner: node.Name, node: node} }

func atLink(link *model.Link) place {
	return place{owner: link.Source.Name, path: link.TargetName, node: link.Source, link: link}
}

func atType(t *model.Type) place { return place{path: t.Name, inType: t} }

func (at place) below(steps ...string) place {
	at.path = strings.TrimPrefix(at.path+"."+strings.Join(steps, "."), ".")
	return at
}

// written returns what the original states under a key, for the parts that the model leaves out.
func (c *conversion) written(body *yamldoc.Node, key string) *model.Value {
	if body.Get(key).IsNull() {
		return nil
	}
	return c.snap.ValueOf(body.Get(key))
}

func (c *conversion) topology() *yamldoc.Node {
	return c.snap.Documents[0].Root.Get("topology_template")
}

// begin converts what templates depend on: the inputs, and the type of each node. The target has types of the given kinds.
func (c *conversion) begin(root *model.Type, kinds []model.TypeKind) {
	for name, p := range c.snap.Inputs.All() {
		c.inputs.Set(name, c.definition(p, nil, place{path: "inputs." + name}))
	}
	for _, node := range c.snap.Nodes.Values() {
		c.nodes[node] = &subject{source: node.Type, typ: cmp.Or(c.refer(node.Type), root)}
	}
	if c.snap.Nodes.Len() == 0 { // a library, whose types are what it is for
		for _, kind := range kinds {
			for _, t := range c.snap.Types.ByKind[kind].Values() {
				if isPlainValue := t.Primitive != "" && c.blank.Dialect.Family == model.Cloudify; t.Span().InProject() && !isPlainValue {
					c.refer(t)
				}
			}
		}
	}
	c.settle()
}

// newInput declares an input for a value that the result cannot state, and returns its name.
func (c *conversion) newInput(name, description string, schema *model.Schema) string {
	name = draft.Unused(identifier(name), func(name string) bool { return c.inputs.Has(name) || c.snap.Inputs.Has(name) })
	input := &model.Property{Decl: model.Decl{Name: name, Description: description}, Required: true}
	if schema != nil {
		input.Schema = *schema
	}
	c.inputs.Set(name, input)
	return name
}

// identifier joins the words of a text with underscores.
func identifier(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }), "_")
}

// standIn replaces a call that the target has no form for with an input.
func (c *conversion) standIn(call *model.Value, schema *model.Schema, at place) *model.Value {
	if at.isOutput && secretName(call) == "" {
		c.ask(at, "dropped: the target cannot express a function in it; write the output anew")
		return nil
	}
	key, name, description := call.String(), at.inputName(), "Takes the place of a call of "+call.Text+"."
	if secret := secretName(call); secret != "" {
		name, description = secret, "The value of the secret "+secret+"."
	} else if at.node != nil {
		key += at.node.Name
	}
	if c.standIns[key] == "" {
		c.standIns[key] = c.newInput(name, description, schema)
	}
	reason := call.Text + " cannot be expressed"
	if args := draft.Literals(call.Args()); call.IsCall("get_artifact") && len(args) > 1 && at.node != nil {
		reason = "there is no artifact " + args[1]
	}
	c.ask(at, "%s, so give its value as the input %s", reason, c.standIns[key])
	return getInput(c.standIns[key])
}

// secretName names the secret, and the part of it, that a call reads; "" for any other call.
func secretName(call *model.Value) string {
	if !call.IsCall("get_secret") || !call.Argument().IsKnown() {
		return ""
	}
	return strings.Join(draft.Literals(call.Args()), "_")
}

func (at place) inputName() string {
	steps := strings.Split(at.path, ".")
	return at.owner + " " + strings.Join(steps[max(0, len(steps)-2):], " ")
}

func getInput(name string) *model.Value { return model.NewCall("get_input", model.NewString(name)) }

// finish returns the result: the two files of YAML, then the layout and the scripts.
func (c *conversion) finish(main, types []byte) *output.Result {
	c.result.Add(draft.MainFile, main)
	if types != nil {
		c.result.Add(draft.TypesFile, types)
	}
	c.addLayout()
	c.addMentioned()
	c.result.Files = slices.Concat(c.result.Files, c.files.copies.Values())
	return c.result
}

// membersOf returns the nodes that names stand for, with the groups among them opened up.
func (c *conversion) membersOf(names []string) []string {
	var nodes []string
	seen := map[string]bool{}
	for queue := slices.Clone(names); len(queue) > 0; queue = queue[1:] {
		switch name := queue[0]; {
		case seen[name]:
		case c.snap.Nodes.Has(name):
			nodes = append(nodes, name)
		case c.snap.Groups.Has(name):
			queue = append(queue, c.snap.Groups.Get(name).Members...)
		}
		seen[queue[0]] = true
	}
	return nodes
}
