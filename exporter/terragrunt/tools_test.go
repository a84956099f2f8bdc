package terragrunt

import (
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/internal/exporttest"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

func shellIn(t *testing.T, snap *dsl.Snapshot) *testtool.Shell {
	t.Helper()
	t.Parallel()
	return testtool.NewShell(t, filepath.Join(exporttest.Write(t, Export, snap), "terragrunt"), map[string]string{
		"TG_NON_INTERACTIVE": "true", "TG_TF_PATH": testtool.Path(t, testtool.OpenTofu), "INPUT_OWNER": "demo", "SECRET_DB_PASSWORD": "p${w}",
	})
}

func checkOutputs(t *testing.T, printed, want string) {
	t.Helper()
	outputs := exporttest.FromJSON(t, printed)
	for _, f := range exporttest.FromJSON(t, want).Entries() {
		if got := outputs.Get(f.Name, "value"); !got.Equal(f.Value) {
			t.Errorf("output %s is %s, want %s", f.Name, got, f.Value)
		}
	}
}

const appOutputs = `{
	"replicas": ["net-dev-id/net-dev-a/0", "net-dev-id/net-dev-a/1"],
	"banner": "Hi ${USER}, 100%{x} \"quoted\" C:\\dir\nsecond line",
	"commands": ["echo ${HOME}", "date +%{x}"],
	"tags": {"owner": "demo", "cost center": "42", "for": "ever"},
	"db_password": "p${w}"
}`

func TestTerragruntTakesTheExample(t *testing.T) {
	shell := shellIn(t, exporttest.Analyze(t, exporttest.Example(t, "terragrunt-stacks")))
	shell.Run(testtool.Terragrunt, "hcl", "fmt", "--check")
	shell.Run(testtool.Terragrunt, "hcl", "validate", "--inputs", "--strict")
	shell.Exits(2, testtool.Terragrunt, "run", "--all", "--", "plan", "-detailed-exitcode")
	shell.Run(testtool.Terragrunt, "run", "--all", "--", "apply")
	checkOutputs(t, shell.Run(testtool.Terragrunt, "run", "--working-dir", "app", "--", "output", "-json"), appOutputs)
	shell.Run(testtool.Terragrunt, "run", "--all", "--", "plan", "-detailed-exitcode")
	shell.Env["INPUT_REPLICAS"] = "3"
	shell.Exits(2, testtool.Terragrunt, "run", "--working-dir", "app", "--", "plan", "-detailed-exitcode")
	shell.Run(testtool.Terragrunt, "run", "--all", "--", "destroy")
	if left := shell.Run(testtool.Terragrunt, "run", "--working-dir", "network", "--", "state", "list"); left != "" {
		t.Errorf("destroy left %s", left)
	}
}

func TestOldTerragruntTakesTheExample(t *testing.T) {
	shell := shellIn(t, exporttest.Analyze(t, exporttest.Example(t, "terragrunt-stacks")))
	shell.Env["TERRAGRUNT_NON_INTERACTIVE"], shell.Env["TERRAGRUNT_TFPATH"] = "true", shell.Env["TG_TF_PATH"]
	shell.Run(testtool.OldTerragrunt, "hclfmt", "--terragrunt-check")
	shell.Run(testtool.OldTerragrunt, "run-all", "apply")
	checkOutputs(t, shell.Run(testtool.OldTerragrunt, "output", "-json", "--terragrunt-working-dir", "app"), appOutputs)
	shell.Run(testtool.OldTerragrunt, "run-all", "destroy")
}

func TestUntypedVariablesOfAZippedModuleKeepTheirTypes(t *testing.T) {
	const module = `
variable "list" {}
variable "text" { type = any }
variable "size" { type = number }
output "all" { value = [var.list, var.text, var.size] }
`
	config := `{ source: m.zip, source_path: net, variables: { list: [1, -2.5], text: plain words, size: { get_input: [sizes, small] } }, environment_variables: { N: { get_input: [sizes, small] } } }`
	shell := shellIn(t, oneStack(t, "{ sizes: { default: { small: 4 } } }", config, project.Files{"m.zip": testtool.Zip(t, map[string]string{"v1/net/main.tf": module})}))
	shell.Run(testtool.Terragrunt, "run", "--all", "--", "apply")
	checkOutputs(t, shell.Run(testtool.Terragrunt, "run", "--working-dir", "s", "--", "output", "-json"), `{"all": [[1, -2.5], "plain words", 4]}`)
}

func TestAFirstPlanHasAMockOfEveryShape(t *testing.T) {
	shell := shellIn(t, exporttest.Analyze(t, exporttest.Example(t, "shaped-mocks")))
	shell.Run(testtool.Terragrunt, "hcl", "fmt", "--check")
	shell.Run(testtool.Terragrunt, "run", "--all", "--", "plan")
}
