package dsl_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
)

const (
	vnfdFile   = "etsi_nfv_sol001_vnfd_types.yaml"
	commonFile = "etsi_nfv_sol001_common_types.yaml"
	etsiSite   = "https://forge.etsi.org/rep/nfv/SOL001/raw/"
)

func descriptor(version, imports, nodes string) []byte {
	return fmt.Appendf(nil, "tosca_definitions_version: tosca_simple_yaml_%s\nimports: [%s]\ntopology_template:\n  node_templates: {%s}\n", version, imports, nodes)
}

func vdu(more string) string {
	return `vdu: {type: tosca.nodes.nfv.Vdu.Compute, properties: {name: a, description: b, vdu_profile: {min_number_of_instances: 1, max_number_of_instances: 1}, ` + more + "}}"
}

func importedEdition(snap *dsl.Snapshot) string {
	library := snap.Library()
	if i := slices.IndexFunc(library, func(c model.Catalog) bool { return c.Imported && c.Edition != "" }); i >= 0 {
		return library[i].Edition
	}
	return ""
}

func TestThePackageTellsTheEditionOfETSITypes(t *testing.T) {
	ownCommon := []byte(toscaHead + "metadata: {template_version: 3.5.1}\nnode_types: {tosca.nodes.nfv.Cp: {properties: {ours: {type: string}}}}\n")
	ownCopy, _ := catalog.Lookup("etsi-nfv-vnfd")
	for name, c := range map[string]struct {
		files   project.Files
		edition string
		remark  diag.Severity
	}{
		"TOSCA 1.2":        {project.Files{"top.yaml": descriptor("1_2", vnfdFile, vdu("boot_data: text"))}, "2.6.1", diag.Note},
		"TOSCA 1.3":        {project.Files{"top.yaml": descriptor("1_3", vnfdFile, vdu(""))}, "4.4.1", diag.Note},
		"a later form":     {project.Files{"top.yaml": descriptor("1_2", vnfdFile, vdu("boot_data: {}"))}, "2.7.1", diag.Note},
		"an earlier form":  {project.Files{"top.yaml": descriptor("1_3", vnfdFile, vdu("monitoring_parameters: []"))}, "3.3.1", diag.Note},
		"an inner file":    {project.Files{"top.yaml": descriptor("1_2", vnfdFile+", df.yaml", ""), "df.yaml": descriptor("1_2", "", "m: {type: tosca.nodes.nfv.Mciop}")}, "4.2.1", diag.Note},
		"a URL":            {project.Files{"top.yaml": descriptor("1_2", commonFile+", "+etsiSite+"v2.8.1/"+vnfdFile, vdu(""))}, "2.8.1", ""},
		"a newer URL":      {project.Files{"top.yaml": descriptor("1_3", etsiSite+"v5.1.1/"+vnfdFile, vdu(""))}, "4.4.1", diag.Warning},
		"a file name":      {project.Files{"top.yaml": descriptor("1_2", "etsi_nfv_sol001_vnfd_2_5_1_types.yaml", vdu(""))}, "2.5.1", ""},
		"its own copy":     {project.Files{"top.yaml": descriptor("1_2", etsiSite+"v2.6.1/"+vnfdFile, vdu("")), vnfdFile: []byte(ownCopy.InEdition("2.7.1").Text())}, "2.7.1", ""},
		"its common types": {project.Files{"top.yaml": descriptor("1_3", vnfdFile, "cp: {type: tosca.nodes.nfv.VduCp, properties: {ours: x}}"), commonFile: ownCommon}, "3.5.1", ""},
	} {
		snap := analyzePackage(t, dsl.NewWorkspace(), c.files)
		var remark diag.Severity
		for _, d := range snap.Diagnostics {
			if d.Code == "import-version" {
				remark += d.Severity
			}
		}
		if got := importedEdition(snap); got != c.edition || remark != c.remark || !snap.Valid() {
			t.Errorf("%s: got edition %q, want %q; %v", name, got, c.edition, snap.Diagnostics)
		}
	}
}

func TestEveryEditionOfETSITypesIsValid(t *testing.T) {
	common, _ := catalog.Lookup(catalog.ETSICommon)
	for _, edition := range common.Editions() {
		files := project.Files{}
		for _, c := range catalog.Builtin() {
			if c.Editions() != nil {
				files[c.File] = []byte(c.InEdition(edition).Text())
			}
		}
		files["top.yaml"] = []byte(toscaHead + "imports: [" + strings.Join(files.Paths(), ", ") + "]\n")
		if snap := analyzePackage(t, dsl.NewWorkspace(), files); !snap.Valid() {
			t.Errorf("%s: %v", edition, snap.Diagnostics)
		}
	}
}

func TestAnETSINodeBringsItsImportAndIsChecked(t *testing.T) {
	blank := analyzePackage(t, dsl.NewWorkspace(), project.Files{"top.yaml": []byte(toscaHead)})
	change, err := edit.Plan(blank, edit.Op{Verb: edit.AddNode, Type: "tosca.nodes.nfv.Vdu.OsContainer"})
	if err != nil {
		t.Fatal(err)
	}
	snap := blank.With(change.Files[0].After)
	isUnset := func(d diag.Diagnostic) bool { return d.Code == "missing-property" && d.Subject.Name == "name" }
	if len(snap.Imports) != 1 || snap.Imports[0].Target != vnfdFile || !slices.ContainsFunc(snap.Diagnostics, isUnset) {
		t.Errorf("got %v for\n%s", snap.Diagnostics, change.Files[0].After.Text)
	}
}
