package module

import (
	"maps"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
)

const tricky = `# variable "commented" {}
/* variable "blocked" {
} */
locals {
  text = <<-EOT
    }
    variable "in_heredoc" {}
  EOT
  nested = "${join("}", ["{", "${"\""}"])} $${ \" {"
  backend = "none"
}
variable "plain" { type = string } // {
variable untyped {
  description = "type = bool"
  default     = { type = "x" }
  validation {
    condition = true
  }
}
variable "record" {
  type = list(object({
    type = number # the kind
  }))
}
`

func TestRead(t *testing.T) {
	m, err := Read(project.Files{
		"m/main.tf":       []byte(tricky),
		"m/z_override.tf": []byte(`variable "plain" { default = "a" }`),
		"m/more.tf.json":  []byte(`{"variable": {"flag": {"type": "bool"}}}`),
		"m/sub/other.tf":  []byte("variable \"below\" {}\nterraform {\n  backend \"s3\" {}\n}\n"),
	}, "m")
	want := map[string]string{"plain": "string", "untyped": "", "record": "list(object({type=number}))", "flag": "bool"}
	if err != nil || !maps.Equal(m.Variables, want) || m.HasBackend || m.IsUnit {
		t.Errorf("got %+v, %v", m, err)
	}
}

func FuzzRead(f *testing.F) {
	for i := range len(tricky) / 3 {
		f.Add(tricky[:3*i])
	}
	f.Fuzz(func(t *testing.T, text string) {
		if m, _ := Read(project.Files{"a.tf": []byte(text)}, "."); len(m.Variables) > strings.Count(text, "variable") {
			t.Errorf("found %v", m.Variables)
		}
	})
}
