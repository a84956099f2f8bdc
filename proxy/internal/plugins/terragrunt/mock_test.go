package terragrunt_test

import (
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

func TestOnlyAPlanGetsMocksForAStackThatIsNotApplied(t *testing.T) {
	t.Parallel()
	const read = "{ get_attribute: [net, terraform_output, value, value] }"
	h := proxytest.New(t, proxytest.Files{
		"net/main.tf": echoModule,
		"app/main.tf": `
variable "name" { type = string }
variable "size" { type = number }
resource "terraform_data" "this" { input = "${var.name}/${var.size}" }
`,
		"blueprint.yaml": header + stackNode(t, "net", testtool.Terragrunt, "source: { location: net }, variables: { value: 7 }") +
			stackNode(t, "app", testtool.Terragrunt, "source: { location: app }, variables: { name: "+read+", size: "+read+" }") +
			"    relationships: [{ type: cloudify.relationships.depends_on, target: net }]\n",
	})
	h.MustRun("terragrunt_plan", "node_ids=app")
	expect(t, h.Runtime("app").Get("terraform_plan", "change_summary", "add"), "1")
	proxytest.Holds(t, h.Log(), "the variable size reads a stack that is not applied")
	h.MustFail("null", "terragrunt_apply", "node_ids=app")
}
