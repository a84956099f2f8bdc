package convert

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/internal/shim"
	"github.com/toscanvas/toscanvas/internal/scriptinput"
)

const (
	ansiblePackage = "cloudify-ansible-plugin"
	ansibleRunner  = "ansible.cloudify_ansible.tasks.run"
)

// operation converts an operation that has an implementation. The result has only an Implementation and Inputs.
// The artifacts are those of the node that it runs for.
func (c *toCloudify) operation(t task, artifacts model.Table[*model.Artifact]) *model.Operation {
	s := c.scriptOf(t.operation, artifacts, t.at)
	c.reportUnrunnable(t, s)
	switch s.kind {
	case playbook:
		return c.playbook(t, s)
	case bashScript:
		return c.bash(t, s, artifacts)
	default:
	}
	inputs := c.variables(s.surroundings(t.self()).Overlay(s.inputs), t.at)
	if s.kind == pythonScript { // else Cloudify runs it in its own process, with no variables
		inputs.At("process").Set("eval_python", model.NewBool(false)).Text("command_prefix", "python3")
	}
	if t.at.inType == nil && (len(s.dependencies) > 0 || len(c.keptOutputs(t.operation, s)) > 0) {
		c.ask(t.at, "only a Bash script gets its dependencies and gives outputs; make %s call the ctx command for both", s.path)
	}
	return asScript(s, inputs)
}

// reportUnrunnable reports an implementation that is no script, such as a container image or the file of some other tool.
func (c *toCloudify) reportUnrunnable(t task, s script) {
	isScript := s.kind != noScript || strings.HasPrefix(s.text, "#!") || s.isForWindows()
	isElsewhere := !isFileName(s.path) && !strings.Contains(s.path, "://") && !isInline(s.path)
	if t.at.inType != nil || !isElsewhere && (isScript || !s.isThere) {
		return
	}
	report := c.lose
	if t.iface == standard || t.iface == configure {
		report = c.block
	}
	report(t.at, "Cloudify would take %s for a script of the blueprint; it needs the plugin of its tool", s.path)
}

// asScript runs a file with the script plugin. One that is missing goes in an input, so that the result still parses.
func asScript(s script, inputs *draft.Map) *model.Operation {
	if !s.isThere && !strings.Contains(s.path, "://") && !isInline(s.path) {
		return &model.Operation{Implementation: scriptRunner, Inputs: inputs.Text("script_path", s.path).Value()}
	}
	return &model.Operation{Implementation: s.path, Inputs: inputs.Value()}
}

// variables converts the inputs of a script. TOSCA leaves a variable without a value empty, where Cloudify would say None.
func (c *toCloudify) variables(inputs *model.Value, at place) *draft.Map {
	var variables draft.Map
	for _, f := range inputs.Entries() {
		switch value, err := c.environment(at).Resolve(f.Value); {
		case slices.Contains([]string{"script_path", "script_source", "process", "ssl_cert_content", "ctx"}, f.Name):
			c.ask(at.below(f.Name), "dropped: Cloudify reserves the name; rename it, also in the script")
		case err == nil && value.IsNull():
			variables.Set(f.Name, model.NewString(""))
		default:
			variables.Set(f.Name, c.fit(f.Value, nil, at.below(f.Name)))
		}
	}
	return &variables
}

// bash runs a script as it is if variables are all that it needs, and otherwise through the wrapper.
func (c *toCloudify) bash(t task, s script, artifacts model.Table[*model.Artifact]) *model.Operation {
	var files, outputs, optional []string
	for _, f := range c.takeFiles(&s, artifacts, t.at).Entries() {
		files = append(files, f.Name+"="+f.Value.Text)
	}
	inputs := c.variables(s.surroundings(t.self()).Overlay(s.inputs), t.at)
	for _, f := range inputs.Value().Entries() {
		if c.mayBeUnset(f.Value) && s.mentions(f.Name) {
			optional = append(optional, f.Name)
		}
	}
	for _, kept := range c.keptOutputs(t.operation, s) {
		if kept.end == "SELF" {
			kept.end = t.self()
		}
		if slices.Contains(privateAddresses, kept.attribute) {
			kept.attribute = "ip"
		}
		outputs = append(outputs, kept.variable+"="+strings.ToLower(kept.end)+":"+kept.attribute)
	}
	if len(files)+len(outputs)+len(optional)+len(s.dependencies) == 0 || strings.Contains(s.path, "://") {
		if interpreter, _, _ := strings.Cut(s.text, "\n"); !strings.HasPrefix(interpreter, "#!") || !strings.Contains(interpreter, "bash") {
			inputs.At("process").Text("command_prefix", "bash")
		}
		return asScript(s, inputs)
	}
	for _, file := range shim.ForCloudify() {
		c.files.copies.Set(file.Path, file)
	}
	inputs.Text("tosca_script", s.path).Text("tosca_dependencies", strings.Join(s.dependencies, "\n")).Text("tosca_files", strings.Join(files, "\n")).
		Text("tosca_outputs", strings.Join(outputs, "\n")).Text("tosca_optional", strings.Join(optional, " "))
	return &model.Operation{Implementation: shim.CloudifyRunner, Inputs: inputs.Value()}
}

// mayBeUnset reports whether a converted value can turn out to be null.
func (c *toCloudify) mayBeUnset(v *model.Value) bool {
	args := draft.Literals(v.Args())
	if v.IsCall("get_input") && len(args) > 0 {
		input := c.snap.Inputs.Get(args[0])
		return input != nil && !input.Required && input.Default.IsNull()
	}
	return v.IsCall("get_attribute") && !slices.Contains([]string{"ip", "node_instance_id"}, args[len(args)-1])
}

// playbook runs a playbook with Cloudify's Ansible plugin, on the machine that its node is on.
func (c *toCloudify) playbook(t task, s script) *model.Operation {
	c.usesAnsible = true
	if t.at.inType == nil && (strings.Contains(s.text, "set_stats") || !draft.IsEmpty(t.Outputs)) {
		c.ask(t.at, "the Ansible plugin does not read set_stats; store each output with its module cloudify_runtime_property")
	}
	inputs := (&draft.Map{}).Text("playbook_path", s.path).Filled("additional_playbook_files", draft.Strings(s.dependencies...))
	if slices.ContainsFunc(s.dependencies, func(file string) bool { return path.Dir(file) != path.Dir(s.path) }) {
		c.ask(t.at, "the Ansible plugin does not put dependencies beside a playbook; move them there")
	}
	host := inputs.At("sources").At("all").At("hosts").At("host")
	if t.at.inType == nil && machineOf(t.owner()) != t.at.node && c.isRemote(machineOf(t.owner())) {
		host.Set("ansible_host", c.address(t.owner(), t.at))
		c.ask(t.at.below("sources"), "add the ansible_user and the key that log in to the host")
	} else {
		host.Text("ansible_connection", "local")
	}
	for _, f := range s.inputs.Entries() {
		inputs.At("run_data").Set(f.Name, scriptinput.ForAnsible(c.fit(f.Value, nil, t.at.below(f.Name))))
	}
	return &model.Operation{Implementation: ansibleRunner, Inputs: inputs.Set("store_facts", model.NewBool(false)).Value()}
}
