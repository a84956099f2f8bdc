package archive

import (
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/project"
)

func TestACSARGetsTheETSIFilesThatItImports(t *testing.T) {
	const text = "tosca_definitions_version: tosca_simple_yaml_1_2\nimports: [etsi_nfv_sol001_vnfd_types.yaml]\n"
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: project.Files{"vnfd.yaml": []byte(text)}, Entry: "vnfd.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	result, err := CSAR(snap)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"etsi_nfv_sol001_vnfd_types.yaml", "etsi_nfv_sol001_common_types.yaml"} {
		if file := result.File(name); file == nil || !strings.Contains(string(file.Data), "template_version: 2.6.1\n") {
			t.Errorf("%s of edition 2.6.1 is not packed", name)
		}
	}
}
