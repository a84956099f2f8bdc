package script_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

const (
	tosca = "tosca_definitions_version: tosca_simple_yaml_1_3\n"
	alien = `tosca_definitions_version: alien_dsl_2_0_0
metadata: {template_name: test, template_version: 1.0.0, template_author: test}
imports: ["tosca-normative-types:1.0.0-ALIEN20", "alien-base-types:2.0.0"]
`
)

func TestTOSCALifecycle(t *testing.T) {
	h := proxytest.New(t, proxytest.Files{
		"ok.sh": "true", "lib/common.sh": "PORT=5432", "files/schema.sql": "create table",
		"create.sh": "trap 'echo bye' EXIT\n. \"$(dirname \"$0\")/common.sh\"\nexport PORT URL=\"db://$NODE/$(cat \"$schema\")\"",
		"link.sh":   `echo "$SOURCE_NODE to $TARGET_NODE at $ADDRESS"; [ -e "$HOME/tried" ] || { touch "$HOME/tried"; exit 1; }`,
		"blueprint.yaml": tosca + `
node_types:
  App:
    derived_from: tosca.nodes.Root
    attributes: {port: {type: string}}
    interfaces: {Standard: {operations: {create: ok.sh, configure: ok.sh, start: ok.sh, stop: ok.sh, delete: ok.sh}}}
relationship_types:
  Uses:
    derived_from: tosca.relationships.DependsOn
    interfaces:
      Configure:
        operations:
          pre_configure_source: ok.sh
          pre_configure_target: ok.sh
          post_configure_source: ok.sh
          post_configure_target: ok.sh
          add_target:
            implementation: link.sh
            inputs: {ADDRESS: {type: string, default: {get_attribute: [TARGET, port]}}}
          add_source: ok.sh
          remove_target: ok.sh
topology_template:
  node_templates:
    web: {type: App, requirements: [{dependency: {node: db, relationship: Uses}}]}
    db:
      type: App
      artifacts: {schema: {type: tosca.artifacts.File, file: files/schema.sql}}
      interfaces:
        Standard:
          operations:
            create:
              implementation: {primary: create.sh, dependencies: [lib/common.sh]}
              outputs: {PORT: [SELF, port]}
  outputs:
    url: {value: {get_operation_output: [db, Standard, create, URL]}}
`})
	h.MustFail("link.sh exited with code 1", "install")
	h.WantOperations("db create, db configure, db start, web create, web pre_configure_source, web pre_configure_target, " +
		"web configure, web post_configure_source, web post_configure_target, web start, web add_target")
	h.MustRun("install")
	h.WantOperations("web add_target, web add_source")
	proxytest.Holds(t, h.Log()+h.Show().Outputs.String(), "web to db at 5432", `{"url":"db://db/create table"}`)
	h.MustRun("stop")
	h.WantOperations("web stop, db stop")
	h.MustRun("start")
	h.WantOperations("db start, web start")
	h.MustRun("uninstall")
	h.WantOperations("web remove_target, web stop, web delete, db stop, db delete")
}

func TestDeclaredWorkflows(t *testing.T) {
	h := proxytest.New(t, proxytest.Files{"say.sh": `echo "$NODE says $WORD"; [ "$WORD" != fail ]`, "blueprint.yaml": tosca + `
interface_types:
  Talk: {derived_from: tosca.interfaces.Root, operations: {say: {inputs: {WORD: {type: string, required: false}}}}}
node_types:
  App:
    derived_from: tosca.nodes.Root
    interfaces:
      Standard: {operations: {create: say.sh, start: say.sh}}
      Talk: {type: Talk, operations: {say: say.sh}}
topology_template:
  node_templates: {a: {type: App}, b: {type: App}}
  workflows:
    install:
      steps:
        second: {target: a, activities: [{delegate: install}]}
        first:
          target: b
          activities: [{set_state: creating}, {call_operation: Standard.create}, {set_state: started}]
          on_success: [second]
    talk:
      inputs: {word: {type: string}}
      steps:
        speak:
          target: a
          activities: [{call_operation: {operation: Talk.say, inputs: {WORD: {get_input: word}}}}]
          on_success: [again]
          on_failure: [mourn]
        again: {target: b, activities: [{inline: answer}]}
        mourn: {target: b, activities: [{set_state: error}]}
    answer:
      steps: {only: {target: b, activities: [{call_operation: Talk.say}]}}
`})
	h.MustRun("install")
	h.WantOperations("b create, a create, a start")
	h.MustRun("install")
	h.WantOperations("")
	h.MustRun("talk", "word=hello")
	h.WantOperations("a Talk.say, b Talk.say")
	proxytest.Holds(t, h.Log(), "a says hello")
	h.MustFail("exited with code 1", "talk", "word=fail")
	if state := h.Instances("b")[0].State(); state != "error" {
		t.Errorf("after on_failure the state is %s", state)
	}
}

func jobs(implementation string) string {
	return alien + `
node_types:
  Task:
    derived_from: org.alien4cloud.nodes.Job
    interfaces:
      tosca.interfaces.node.lifecycle.Runnable:
        run: {implementation: ` + implementation + `, inputs: {WORD: "{{ 6 * 7 }}"}}
topology_template:
  node_templates:
    report:
      type: Task
      requirements: [{dependency: {node: extract, capability: tosca.capabilities.Node, relationship: tosca.relationships.DependsOn}}]
    extract: {type: Task}
`
}

func TestJobsRunInDependencyOrder(t *testing.T) {
	h := proxytest.New(t, proxytest.Files{"job.sh": `[ "$INSTANCE" = "$INSTANCES" ]`, "blueprint.yaml": jobs("job.sh")})
	h.MustRun("install")
	h.WantOperations("")
	h.MustRun("run")
	h.WantOperations("extract Runnable.run, report Runnable.run")
}

func TestAMissingRunnerIsReportedFirst(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for file, want := range map[string]string{"job.ansible": "install ansible-core", "job.bat": "only on Windows", "job.rb": "nothing can run job.rb"} {
		h := proxytest.New(t, proxytest.Files{file: "", "blueprint.yaml": jobs(file)})
		h.MustFail(want, "run")
		h.WantOperations("")
	}
}

func TestAnsible(t *testing.T) {
	t.Setenv("PATH", testtool.SearchPath(t, testtool.Ansible))
	var playbooks output.Result
	playbooks.Add("other.yml", []byte("- {hosts: all, tasks: [{fail: {}}]}"))
	playbooks.Add("run.yml", []byte(`
- hosts: all
  gather_facts: false
  tasks:
    - command: {argv: [echo, "{{ WORD }}", "{{ lookup('env', 'NODE') }}"]}
      register: said
    - debug: {var: said.stdout}
`))
	archive, err := playbooks.Zip()
	if err != nil {
		t.Fatal(err)
	}
	h := proxytest.New(t, proxytest.Files{"job.ansible": string(archive), "blueprint.yaml": jobs("job.ansible")})
	h.MustRun("execute_operation", "operation=run", "node_ids=extract")
	proxytest.Holds(t, h.Log(), `"{{ 6 * 7 }} extract"`)
}
