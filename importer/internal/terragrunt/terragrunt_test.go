package terragrunt_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter/terragrunt"
	"github.com/toscanvas/toscanvas/importer"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

var update = flag.Bool("update", false, "rewrite what the cases in testdata expect")

const blueprint = "blueprint.yaml"

func archive(t *testing.T, name string) *txtar.Archive {
	t.Helper()
	a, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func filesOf(t *testing.T, name string) project.Files {
	files := project.Files{}
	for _, file := range archive(t, name).Files {
		files[file.Name] = file.Data
	}
	return files
}

func golden(t *testing.T, name string, got []byte) {
	t.Helper()
	name = filepath.Join("testdata", name)
	if want, _ := os.ReadFile(name); *update {
		if err := os.WriteFile(name, got, 0o600); err != nil {
			t.Fatal(err)
		}
	} else if !bytes.Equal(got, want) {
		t.Errorf("%s differs; run with -update and read the diff:\n%s", name, diff.Patch(diff.File{Path: name, Old: want, New: got}))
	}
}

func analyze(t testing.TB, files project.Files) *dsl.Snapshot {
	t.Helper()
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: files, Entry: blueprint})
	if err != nil || !snap.Valid() {
		t.Fatalf("%v, %v in:\n%s", err, snap.Diagnostics, files[blueprint])
	}
	return snap
}

// imported adds the blueprint to the files, and returns it with what the import reported.
func imported(t testing.TB, files project.Files) (*dsl.Snapshot, string) {
	t.Helper()
	result, err := importer.Import(files, importer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	maps.Copy(files, result.Files)
	var report strings.Builder
	for _, d := range result.Diagnostics {
		start, _ := d.Span.Range()
		fmt.Fprintf(&report, "%s:%d: %s\n", d.Span.Path(), start.Line, d.Message)
	}
	return analyze(t, files), report.String()
}

// exportedInPlace returns the files after an export in place, and its losses.
func exportedInPlace(t *testing.T, snap *dsl.Snapshot, files project.Files) (project.Files, string) {
	t.Helper()
	exported, err := terragrunt.Export(snap)
	if err != nil {
		t.Fatal(err)
	}
	result, err := importer.WriteBack(snap, false, exported)
	if err != nil {
		t.Fatal(err)
	}
	after, losses := maps.Clone(files), ""
	after[blueprint] = snap.Documents[0].File.Bytes()
	maps.Copy(after, result.Files)
	for _, name := range result.Removed {
		delete(after, name)
	}
	for _, loss := range exported.Losses {
		losses += loss.String() + "\n"
	}
	return after, losses
}

func patch(before, after project.Files) string {
	var changed []diff.File
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(before.Paths(), after.Paths())))) {
		if name != blueprint {
			changed = append(changed, diff.File{Path: name, Old: before[name], New: after[name]})
		}
	}
	return diff.Patch(changed...)
}

func TestImports(t *testing.T) {
	for _, name := range []string{"repository", "faults"} {
		files := filesOf(t, name+".txtar")
		snap, report := imported(t, files)
		nodes := files[blueprint][:snap.Nodes.Values()[snap.Nodes.Len()-1].Span().End+1]
		golden(t, name+".golden", append([]byte(report), nodes...))
		if after, losses := exportedInPlace(t, snap, files); patch(files, after)+losses != "" {
			t.Errorf("the export of %s changes it:\n%s%s", name, losses, patch(files, after))
		}
	}
}

// edited applies the edits of a case and exports in place. A second export must then change nothing.
func edited(t *testing.T, files project.Files, edits []byte) (project.Files, string) {
	t.Helper()
	var ops []edit.Op
	if err := json.Unmarshal(edits, &ops); err != nil {
		t.Fatal(err)
	}
	snap, _ := imported(t, files)
	change, err := edit.Plan(snap, ops...)
	if err != nil {
		t.Fatal(err)
	}
	after, losses := exportedInPlace(t, change.Snapshot, files)
	if again, _ := exportedInPlace(t, analyze(t, after), after); patch(after, again) != "" {
		t.Errorf("a second export of %s changes:\n%s", edits, patch(after, again))
	}
	return after, losses
}

func asOnWindows(files project.Files) project.Files {
	for name, data := range files {
		if path.Ext(name) == ".hcl" {
			files[name] = append([]byte("\uFEFF"), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))...)
		}
	}
	return files
}

func TestEditsAreSmall(t *testing.T) {
	var got []byte
	for _, c := range archive(t, "edits.txtar").Files {
		files := filesOf(t, "repository.txtar")
		after, losses := edited(t, files, c.Data)
		got = fmt.Appendf(got, "==== %s\n%s%s", c.Name, losses, patch(files, after))

		windows, _ := edited(t, asOnWindows(filesOf(t, "repository.txtar")), c.Data)
		for name, data := range windows {
			if text, isMarked := strings.CutPrefix(string(data), "\uFEFF"); isMarked && text != strings.ReplaceAll(string(after[name]), "\n", "\r\n") {
				t.Errorf("%s: with CRLF and a byte order mark, %s is\n%q", c.Name, name, text)
			}
		}
	}
	golden(t, "edits.golden", got)
}

// The repository has a root for each account, paths written in several ways, and a stack.
func TestEditsFollowTheRepositorysOwnWays(t *testing.T) {
	var got []byte
	for _, c := range archive(t, "accounts-edits.txtar").Files {
		files := filesOf(t, "accounts.txtar")
		after, losses := edited(t, files, c.Data)
		got = fmt.Appendf(got, "==== %s\n%s%s", c.Name, losses, patch(files, after))
	}
	golden(t, "accounts-edits.golden", got)
}

func TestAFolderTakesInputsAgainAfterItsLastHasGone(t *testing.T) {
	const set = `{"verb": "set", "nodes": ["lab"], "path": ["properties", "inputs"], "value": "{owner: lab}"}`
	for _, importsBetween := range []bool{false, true} {
		files := filesOf(t, "accounts.txtar")
		imported(t, files)
		for _, text := range []string{set, `{"verb": "unset", "nodes": ["lab"], "path": ["properties", "inputs"]}`, set} {
			if importsBetween {
				imported(t, files)
			}
			var op edit.Op
			if err := json.Unmarshal([]byte(text), &op); err != nil {
				t.Fatal(err)
			}
			change, err := edit.Plan(analyze(t, files), op)
			if err != nil {
				t.Fatal(err)
			}
			files, _ = exportedInPlace(t, change.Snapshot, files)
		}
		if changes := patch(filesOf(t, "accounts.txtar"), files); !strings.Contains(changes, `+  owner = "lab"`) {
			t.Errorf("the input is not written:\n%s", changes)
		}
	}
}

func TestTerragruntTakesEditedAccountsAndStacks(t *testing.T) {
	t.Parallel()
	cases := filesOf(t, "accounts-edits.txtar")
	files := filesOf(t, "accounts.txtar")
	for _, name := range []string{
		"a unit in the smaller account.json", "a renamed unit.json", "a new unit of a stack.json", "a duplicate in a stack.json",
		"inputs for a unit that asks where its include is.json",
	} {
		files, _ = edited(t, files, cases[name])
	}
	delete(files, blueprint)
	shell := testtool.NewShell(t, t.TempDir(), map[string]string{"TG_TF_PATH": testtool.Path(t, testtool.OpenTofu)})
	if err := atomicfile.WriteTree(shell.Dir, files); err != nil {
		t.Fatal(err)
	}
	shell.Run(testtool.Git, "init", "--quiet")
	shell.Run(testtool.Terragrunt, "stack", "generate", "--working-dir", "edge")
	if values, _ := os.ReadFile(filepath.Join(shell.Dir, "edge/.terragrunt-stack/logs/terragrunt.values.hcl")); !strings.Contains(string(values), "days = 7") {
		t.Errorf("the new unit of the stack has the values %q", values)
	}
	shell.Run(testtool.Terragrunt, "hcl", "validate", "--working-dir", "prod")
	if rendered := shell.Run(testtool.Terragrunt, "render", "--json", "--working-dir", "test/eu/queue"); !strings.Contains(rendered, `"test-states/eu/queue"`) {
		t.Errorf("the new unit is not in its account's state: %s", rendered)
	}
	const inputs = `"inputs":{"key":"eu/lab/bench/probe","owner":"bench","site":"lab"}`
	if rendered := shell.Run(testtool.Terragrunt, "render", "--json", "--working-dir", "prod/eu/lab/bench/probe"); !strings.Contains(rendered, inputs) {
		t.Errorf("the unit has other inputs than its own over its folders': %s", rendered)
	}
}

func TestARaisedVersionChangesNothingElseOfASource(t *testing.T) {
	for _, address := range []string{
		"git::https://org@dev.azure.com/org/p/_git/r//m?ref=v1", "git::https://example.com/r.git//?ref=v1", "https://example.com/m-v1.zip", "git@example.com:o/r.git//m/?ref=v1",
	} {
		text, raised := "terraform {\n  source = \""+address+"\"\n}\n", strings.Replace(address, "v1", "v2", 1)
		edits := fmt.Appendf(nil, `[{"verb": "set", "nodes": ["app"], "path": ["properties", "resource_config", "source", "location"], "value": %q}]`, raised)
		after, losses := edited(t, project.Files{"app/terragrunt.hcl": []byte(text)}, edits)
		if got := losses + string(after["app/terragrunt.hcl"]); got != strings.Replace(text, address, raised, 1) {
			t.Errorf("%s gives\n%s", raised, got)
		}
	}
}

func TestADependencyOnARemovedUnitStaysWhileItIsRead(t *testing.T) {
	const app = "app/terragrunt.hcl"
	text := "dependency \"net\" {\n  config_path = \"../vpc\"\n}\n\n"
	inputs := "inputs = {\n  a = 1\n  b = upper(dependency.net.outputs.id)\n}\n"
	files := project.Files{"vpc/terragrunt.hcl": []byte("inputs = {}\n"), app: []byte(text + inputs)}
	snap, _ := imported(t, files)
	for _, step := range []struct {
		op   edit.Op
		want string
	}{
		{edit.Op{Verb: edit.RemoveNodes, Nodes: []string{"vpc"}}, text + inputs},
		{edit.Op{Verb: edit.Set, Nodes: []string{"app"}, Path: []string{"properties", "resource_config", "variables", "a"}, Value: "2"}, text + strings.Replace(inputs, "1", "2", 1)},
		{edit.Op{Verb: edit.Set, Nodes: []string{"app"}, Path: []string{"properties", "resource_config", "variables"}, Value: "{a: 2}"}, "inputs = {\n  a = 2\n}\n"},
	} {
		change, err := edit.Plan(snap, step.op)
		if err != nil {
			t.Fatal(err)
		}
		if files, _ = exportedInPlace(t, change.Snapshot, files); string(files[app]) != step.want {
			t.Fatalf("after %v the file is\n%s", step.op, files[app])
		}
		snap = analyze(t, files)
	}
}

func TestAMoveNamesThePathsThatItBreaks(t *testing.T) {
	files := project.Files{
		"root.hcl":           []byte("locals {}\n"),
		"dev/module/main.tf": []byte("\n"),
		"dev/common.hcl":     []byte("\n"),
		"dev/app/terragrunt.hcl": []byte(`include "root" { path = find_in_parent_folders("root.hcl") }
include "common" { path = "${get_repo_root()}/dev/common.hcl" }
terraform { source = "${get_repo_root()}/dev/${lower("module")}" }
`),
	}
	_, losses := edited(t, files, []byte(`[{"verb": "set", "nodes": ["dev"], "path": ["properties", "name"], "value": "stage"}]`))
	if !strings.Contains(losses, "include no longer leads to stage/common.hcl") || !strings.Contains(losses, "source no longer leads to stage/module") || strings.Contains(losses, "root.hcl") {
		t.Errorf("got\n%s", losses)
	}
}

func TestASharedDependencyOnAMovedUnitIsNamedUntilItIsCorrected(t *testing.T) {
	const move = `{"verb": "set", "nodes": ["vpc"], "path": ["properties", "name"], "value": "net"}`
	for _, edits := range []string{move, move + `, {"verb": "rename", "name": "vpc", "to": "network"}`} {
		files, _ := edited(t, project.Files{
			"shared/vpc.hcl":     []byte(`dependency "vpc" { config_path = "${get_terragrunt_dir()}/../vpc" }`),
			"vpc/terragrunt.hcl": []byte("inputs = {}\n"),
			"app/terragrunt.hcl": []byte("include { path = \"../shared/vpc.hcl\" }\ninputs = { id = dependency.vpc.outputs.id }\n"),
		}, []byte("["+edits+"]"))
		if _, losses := exportedInPlace(t, analyze(t, files), files); !strings.Contains(losses, "dependency on vpc is stated in shared/vpc.hcl") {
			t.Errorf("the second export reports\n%s", losses)
		}
		files["shared/vpc.hcl"] = bytes.Replace(files["shared/vpc.hcl"], []byte("../vpc"), []byte("../net"), 1)
		if after, losses := exportedInPlace(t, analyze(t, files), files); patch(files, after)+losses != "" {
			t.Errorf("after the correction:\n%s%s", losses, patch(files, after))
		}
	}
}

func TestUnitsThatSwapNamesTakeTheirFilesAlong(t *testing.T) {
	const one, two = "inputs = {\n  size = 1 # small\n}\n", "inputs = {\n  size = 2 # large\n}\n"
	reader := func(target string) string {
		return "dependency \"first\" {\n  config_path = \"../" + target + "\"\n}\n"
	}
	for _, c := range []struct{ path, forA, forB, wantA, wantTarget string }{
		{`"name"`, "b", "a", two, "b"},
		{`"resource_config", "variables", "size"`, "2", "1", strings.Replace(one, "1", "2", 1), "a"},
	} {
		files := project.Files{"a/terragrunt.hcl": []byte(one), "b/terragrunt.hcl": []byte(two), "c/terragrunt.hcl": []byte(reader("a"))}
		const set = `{"verb": "set", "nodes": [%q], "path": ["properties", %s], "value": %q}`
		after, _ := edited(t, files, fmt.Appendf(nil, "["+set+","+set+"]", "a", c.path, c.forA, "b", c.path, c.forB))
		if string(after["a/terragrunt.hcl"]) != c.wantA || string(after["c/terragrunt.hcl"]) != reader(c.wantTarget) {
			t.Errorf("swapping %s changes:\n%s", c.path, patch(files, after))
		}
	}
}

func TestFilesThatWereNeverImportedLoseNothing(t *testing.T) {
	files := filesOf(t, "repository.txtar")
	files[blueprint] = []byte(`tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, toscanvas/terragrunt.yaml]
node_templates:
  live: { type: toscanvas.terragrunt.Root, properties: { source: . } }
  prod: { type: toscanvas.terragrunt.Folder, relationships: [{ type: cloudify.relationships.contained_in, target: live }] }
  db: { type: toscanvas.terragrunt.Unit, relationships: [{ type: cloudify.relationships.contained_in, target: prod }] }
`)
	if after, losses := exportedInPlace(t, analyze(t, files), files); patch(files, after)+losses != "" {
		t.Errorf("the export changes:\n%s%s", losses, patch(files, after))
	}
	snap, _ := imported(t, files)
	if after, _ := exportedInPlace(t, snap, files); patch(files, after) != "" {
		t.Errorf("after an import the export changes:\n%s", patch(files, after))
	}
}

func linksIn(snap *dsl.Snapshot) map[string][]string {
	folder := func(node *model.Node) (dir string) {
		for ; node.Host() != nil; node = node.Host() {
			dir = path.Join(node.Properties.Get("name").Literal(), dir)
		}
		return dir
	}
	links := map[string][]string{}
	for _, node := range snap.Nodes.Values() {
		if node.Type.Name == catalog.TerragruntUnit {
			var targets []string
			for _, link := range node.Links[1:] {
				targets = append(targets, folder(link.Target))
			}
			links[folder(node)] = slices.Sorted(slices.Values(targets))
		}
	}
	return links
}

func TestTerragruntFindsTheSameUnitsAndLinks(t *testing.T) {
	files, _ := edited(t, filesOf(t, "repository.txtar"), filesOf(t, "edits.txtar")["a new environment.json"])
	delete(files, blueprint)
	shell := testtool.NewShell(t, t.TempDir(), nil)
	if err := atomicfile.WriteTree(shell.Dir, files); err != nil {
		t.Fatal(err)
	}
	shell.Run(testtool.Git, "init", "--quiet")
	var units []struct {
		Path         string
		Dependencies []string
	}
	if err := json.Unmarshal([]byte(shell.Run(testtool.Terragrunt, "find", "--dependencies", "--json")), &units); err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{}
	for _, unit := range units {
		want[unit.Path] = slices.Compact(slices.Sorted(slices.Values(unit.Dependencies)))
	}
	snap, _ := imported(t, files)
	if got := linksIn(snap); !reflect.DeepEqual(got, want) || !slices.Equal(got["stage/app"], []string{"shared/cache", "shared/dns", "stage/db"}) {
		t.Errorf("the import finds\n%v\nand Terragrunt\n%v", got, want)
	}
}

// BenchmarkImport imports 1,000 units in 100 environments, each with computed and inherited dependencies.
func BenchmarkImport(b *testing.B) {
	a, err := txtar.ParseFile(filepath.Join("testdata", "repository.txtar"))
	if err != nil {
		b.Fatal(err)
	}
	files := project.Files{}
	for _, file := range a.Files {
		below, isInEnvironment := strings.CutPrefix(file.Name, "prod/")
		if !isInEnvironment {
			files[file.Name] = file.Data
			continue
		}
		for i := range 100 {
			env := fmt.Sprint("env", i)
			files[path.Join(env, below)] = bytes.ReplaceAll(file.Data, []byte("prod"), []byte(env))
			for n := 0; n < 7 && path.Dir(below) == "app"; n++ {
				files[fmt.Sprintf("%s/app%d/terragrunt.hcl", env, n)] = file.Data
			}
		}
	}
	folder := b.TempDir()
	if err := atomicfile.WriteTree(folder, files); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		result, err := importer.Import(os.DirFS(folder), importer.Options{})
		if err != nil || len(result.Diagnostics) > 0 || bytes.Count(result.Files[blueprint], []byte(catalog.TerragruntUnit)) < 1000 {
			b.Fatal(err, result.Diagnostics)
		}
	}
}
