package importer_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
	"github.com/toscanvas/toscanvas/importer"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
)

const (
	blueprint = "blueprint.yaml"
	service   = "shop/serverless.yml"
	app       = "live/prod/app/terragrunt.hcl"
)

// A folder holds a service and a repository, and takes the changes that the commands would write.
type folder struct {
	*testing.T
	files project.Files
}

// stored returns the files with their blueprint, as the first version of the record has it.
func stored(t *testing.T) *folder { return storedIn(t, "record-v1.txtar") }

func storedIn(t *testing.T, archive string) *folder {
	t.Parallel()
	text, err := os.ReadFile(filepath.Join("testdata", archive))
	f := &folder{t, project.Files{}}
	f.check(err)
	for _, file := range txtar.Parse(text).Files {
		f.files[file.Name] = file.Data
	}
	return f
}

func imported(t *testing.T) *folder {
	f := stored(t)
	delete(f.files, blueprint)
	f.importAgain()
	return f
}

func (f *folder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *folder) snapshot() *dsl.Snapshot {
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: maps.Clone(f.files), Entry: blueprint})
	f.check(err)
	return snap
}

// take applies a result, and returns the lines that it changes in some files, without those of the record.
func (f *folder) take(result *importer.Result, isShown func(name string) bool) (changed string) {
	before := maps.Clone(f.files)
	maps.Copy(f.files, result.Files)
	for _, name := range result.Removed {
		delete(f.files, name)
		changed += "removed " + name + "\n"
	}
	content := func(data []byte) []byte {
		text, _, _ := strings.Cut(string(data), "dsl_definitions:")
		return []byte(text)
	}
	for _, name := range result.Files.Paths() {
		for line := range strings.Lines(diff.Patch(diff.File{Path: name, Old: content(before[name]), New: content(f.files[name])})) {
			if isShown(name) && strings.ContainsAny(line[:1], "+-") && !strings.HasPrefix(line, "+++ ") && !strings.HasPrefix(line, "--- ") {
				changed += line[:1] + strings.Join(strings.Fields(line[1:]), " ") + "\n"
			}
		}
	}
	return changed
}

func (f *folder) importAgain() (string, []diag.Diagnostic) {
	f.Helper()
	result, err := importer.Import(maps.Clone(f.files), importer.Options{})
	f.check(err)
	changed := f.take(result, func(string) bool { return true })
	if snap := f.snapshot(); !snap.Valid() {
		f.Fatalf("%v in\n%s", snap.Diagnostics, f.files[blueprint])
	}
	return changed, result.Diagnostics
}

func (f *folder) writeBack(target string, force bool) (string, error) {
	f.Helper()
	snap := f.snapshot()
	format, _ := exporter.Lookup(target)
	exported, err := format.Export(snap)
	f.check(err)
	result, err := importer.WriteBack(snap, force, exported)
	if err != nil {
		return "", err
	}
	return f.take(result, func(name string) bool { return name != blueprint }), nil
}

func (f *folder) draw(ops ...edit.Op) {
	f.Helper()
	change, err := edit.Plan(f.snapshot(), ops...)
	f.check(err)
	f.files[blueprint] = change.Files[0].After.Bytes()
}

func set(node, path, value string) edit.Op {
	return edit.Op{Verb: edit.Set, Nodes: []string{node}, Path: strings.Split("properties."+path, "."), Value: value}
}

func (f *folder) byHand(name, old, text string) {
	f.Helper()
	if !strings.Contains(string(f.files[name]), old) {
		f.Fatalf("%s lacks %q:\n%s", name, old, f.files[name])
	}
	f.files[name] = []byte(strings.Replace(string(f.files[name]), old, text, 1))
}

func (f *folder) expectImport(want string) {
	f.Helper()
	if got, diagnostics := f.importAgain(); got != want || len(diagnostics) > 0 {
		f.Fatalf("the import changes\n%s%v\nwant\n%s", got, diagnostics, want)
	}
}

func (f *folder) expectExport(target, want string) {
	f.Helper()
	if got, err := f.writeBack(target, false); got != want || err != nil {
		f.Fatalf("the export changes\n%s%v\nwant\n%s", got, err, want)
	}
}

func (f *folder) expectRefusal(target, want string) {
	f.Helper()
	if _, err := f.writeBack(target, false); err == nil || err.Error() != want {
		f.Fatalf("got %v, want %s", err, want)
	}
}

func TestAStoredRecordStillTellsWhichSideHasChanged(t *testing.T) {
	f := stored(t)
	f.draw(set("place", "config.timeout", "9"))
	f.byHand(service, "memorySize: 256", "memorySize: 512")
	f.expectImport("-memorySize: 256\n+memorySize: 512\n")
	f.expectExport("serverless", "-timeout: 6\n+timeout: 9\n")
	f.draw(set("app", "resource_config.variables.size", "3"))
	f.expectExport("terragrunt", "-size = 1\n+size = 3\n")
}

func TestAStoredRecordStillTellsWhichFolderANodeHas(t *testing.T) {
	f := storedIn(t, "record-v1-folders.txtar")
	f.expectImport("")
	f.draw(set("app", "name", "site"), set("app", "resource_config.variables.port", "80"))
	_, err := f.writeBack("terragrunt", false)
	if f.check(err); !strings.Contains(string(f.files["site/terragrunt.hcl"]), "# enough") {
		t.Errorf("the unit is written anew:\n%s", f.files["site/terragrunt.hcl"])
	}
}

func TestNothingChangesUnlessSomethingHas(t *testing.T) {
	f := imported(t)
	before := maps.Clone(f.files)
	f.expectImport("")
	f.expectExport("serverless", "")
	f.expectExport("terragrunt", "")
	if !maps.EqualFunc(before, f.files, func(a, b []byte) bool { return string(a) == string(b) }) {
		t.Errorf("the blueprint has become\n%s", f.files[blueprint])
	}
}

func TestAHandEditStopsAnExportUntilItIsImported(t *testing.T) {
	f := imported(t)
	f.byHand(service, "memorySize: 256", "memorySize: 512")
	f.byHand(app, "size = 1", "size = 2")
	f.expectRefusal("serverless", service+": it has changed since the last export or import")
	if changed, err := f.writeBack("serverless", true); changed != "-memorySize: 512 # measured\n+memorySize: 256 # measured\n" {
		t.Fatalf("forcing changes %q, %v", changed, err)
	}
	f.expectRefusal("terragrunt", app+": it has changed since the last export or import")
	f.expectImport("-size: 1\n+size: 2\n")
	f.expectExport("terragrunt", "")
}

func TestUnitsThatCameAndWentByHandAreImported(t *testing.T) {
	f := imported(t)
	f.files["live/prod/db/terragrunt.hcl"] = f.files["live/prod/vpc/terragrunt.hcl"]
	delete(f.files, app)
	f.expectRefusal("terragrunt", app+": it has been deleted since the last export or import")
	f.importAgain()
	if nodes := f.snapshot().Nodes; nodes.Has("app") || nodes.Get("db").Host() != nodes.Get("vpc").Host() {
		t.Errorf("the blueprint is\n%s", f.files[blueprint])
	}
	f.expectExport("terragrunt", "")
}

func TestAnExportDoesNotPassOffFilesMadeByHandAsItsOwn(t *testing.T) {
	for _, folder := range []string{"prod", "production"} {
		t.Run(folder, func(t *testing.T) {
			f := imported(t)
			f.files["live/prod/db/terragrunt.hcl"] = f.files["live/prod/vpc/terragrunt.hcl"]
			f.files["live/prod/env.hcl"] = []byte("locals {\n  env = \"prod\"\n}\n")
			f.draw(set("app", "resource_config.variables.size", "2"), set("prod", "name", folder))
			_, err := f.writeBack("terragrunt", false)
			f.check(err)
			f.expectExport("terragrunt", "")
			f.importAgain()
			if nodes := f.snapshot().Nodes; !nodes.Has("db") || nodes.Get("prod").Properties.Get("locals", "env") == nil {
				t.Errorf("the blueprint is\n%s", f.files[blueprint])
			}
			f.expectExport("terragrunt", "")
		})
	}
}

func TestADependencyAddedByHandToASharedFileIsImportedAfterAnExport(t *testing.T) {
	f := imported(t)
	f.files["live/dns/terragrunt.hcl"] = []byte("include {\n  path = \"../shared/dns.hcl\"\n}\n")
	f.files["live/shared/dns.hcl"] = []byte("locals {}\n")
	f.importAgain()
	f.files["live/shared/dns.hcl"] = []byte("dependencies {\n  paths = [\"../prod/vpc\"]\n}\n")
	f.expectExport("terragrunt", "")
	f.expectImport("+- type: cloudify.relationships.depends_on\n+target: vpc\n")
}

func TestAChangeToANodeThatTheFilesHaveLostIsNamed(t *testing.T) {
	f := imported(t)
	f.draw(set("report", "config.timeout", "9"))
	f.byHand(service, "  report:", "  summary:")
	f.byHand(service, "  place:", "  order:")
	if _, warnings := f.importAgain(); len(warnings) != 1 || !strings.HasPrefix(warnings[0].Message, "report has changed in the blueprint") {
		t.Errorf("got %v", warnings)
	}
}

func TestAFolderTooLargeToCopyIsStillUpdatedInPlace(t *testing.T) {
	f := stored(t)
	f.files["shop/vendor/autoload.php"], f.files["shop/vendor/kit/template/serverless.yml"] = nil, f.files[service]
	for i := range project.MaxArchiveFiles {
		f.files["shop/vendor/kit/"+strconv.Itoa(i)+".php"] = nil
	}
	f.files["live/prod/app/notes.md"] = []byte("small enough to move\n")
	f.expectImport("")
	f.draw(set("place", "config.timeout", "7"), set("app", "name", "web"))
	f.expectExport("serverless", "-timeout: 6\n+timeout: 7\n")
	_, err := f.writeBack("terragrunt", false)
	if f.check(err); f.files["live/prod/web/notes.md"] == nil {
		t.Error("the unit has moved without its notes")
	}
	target, _ := exporter.Lookup("serverless")
	copied, err := target.Export(f.snapshot())
	if f.check(err); len(copied.Files) != 2 || copied.Verdict() != output.DeploysAfterSteps || !strings.HasPrefix(copied.Losses[0].Message, `"shop/vendor" is not copied`) {
		t.Errorf("a copy has %d files, and the losses %v", len(copied.Files), copied.Losses)
	}
}

func TestAPythonEnvironmentHidesItsPackagesButNotTheServiceAroundIt(t *testing.T) {
	f := stored(t)
	f.files["shop/pyvenv.cfg"], f.files["shop/lib/python3.13/site-packages/kit/serverless.yml"] = nil, f.files[service]
	f.expectImport("")
}

func TestLinksThatLeadNowhereDoNotStopAServiceBelowTheTop(t *testing.T) {
	f := stored(t)
	f.draw(set("place", "config.timeout", "7"))
	dir := t.TempDir()
	f.check(atomicfile.WriteTree(dir, f.files))
	f.check(os.Symlink("missing", filepath.Join(dir, "shop", "broken")))
	f.check(os.Symlink(t.TempDir(), filepath.Join(dir, "shop", "outside")))
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: os.DirFS(dir), Entry: blueprint})
	f.check(err)
	target, _ := exporter.Lookup("serverless")
	exported, err := target.Export(snap)
	f.check(err)
	result, err := importer.WriteBack(snap, false, exported)
	if f.check(err); !strings.Contains(string(result.Files[service]), "timeout: 7") {
		t.Errorf("the export writes %v", result.Files.Paths())
	}
}

func TestAUnitIsKnownAgainAfterEachNewName(t *testing.T) {
	f := imported(t)
	f.byHand(app, "size = 1", "size = 1 # enough")
	f.importAgain()
	for _, name := range []string{"web", "site"} {
		f.draw(set("app", "name", name), set("app", "resource_config.variables."+name, "true"))
		_, err := f.writeBack("terragrunt", false)
		if f.check(err); !strings.Contains(string(f.files["live/prod/"+name+"/terragrunt.hcl"]), "# enough") {
			t.Fatalf("as %s it is written anew", name)
		}
		f.expectImport("")
	}
}

func TestHandEditsReachANodeWhoseNewNameIsNotExportedYet(t *testing.T) {
	f := imported(t)
	f.draw(set("prod", "name", "production"), edit.Op{Verb: edit.Rename, Name: "place", To: "order"})
	f.byHand(app, "size = 1", "size = 2")
	f.byHand(service, "timeout: 6", "timeout: 7")
	f.expectImport("-timeout: 6\n+timeout: 7\n-size: 1\n+size: 2\n")
	f.expectExport("serverless", "-place:\n+order:\n")
}

func TestACloneWithOtherLineEndingsIsNoHandEdit(t *testing.T) {
	f := imported(t)
	for name, data := range f.files {
		f.files[name] = []byte(strings.ReplaceAll(string(data), "\n", "\r\n"))
	}
	f.draw(set("place", "config.timeout", "9"))
	f.expectExport("serverless", "-timeout: 6\n+timeout: 9\n")
}

func TestImportingAgainKeepsWhatOnlyTheBlueprintSays(t *testing.T) {
	f := imported(t)
	f.byHand(blueprint, "  place:\n", "  # Takes an order.\n  place:\n")
	f.byHand(blueprint, "handler: api.place\n", "handler: 'api.place' # in Python\n")
	f.byHand(blueprint, "method: post\n", "method: post # not put\n")
	f.draw(
		edit.Op{Verb: edit.MakeInput, Nodes: []string{"place"}, Path: []string{"properties", "config", "timeout"}, Name: "patience"},
		edit.Op{Verb: edit.AddNode, Type: "cloudify.nodes.Compute", Name: "ship"},
		edit.Op{Verb: edit.AddNode, Type: "toscanvas.serverless.Table", Name: "past_orders", Target: "shop"},
		edit.Op{Verb: edit.Connect, Source: "place", Target: "past_orders", As: "toscanvas.serverless.writes"},
		edit.Op{Verb: edit.Rename, Name: "api", To: "gateway"},
		edit.Op{Verb: edit.Rename, Name: "vpc", To: "network"},
	)
	_, err := f.writeBack("serverless", false)
	f.check(err)
	f.byHand(service, "memorySize: 256", "memorySize: 512")
	f.byHand(service, "path: /orders", "path: /baskets")
	f.byHand(app, "size = 1", "size = dependency.vpc.outputs.size")
	f.expectImport("-memorySize: 256\n+memorySize: 512\n-path: /orders\n+path: /baskets\n-size: 1\n+size: { get_attribute: [network, terraform_output, size, value] }\n")
	f.expectExport("serverless", "")
	f.expectExport("terragrunt", "")

	// A new function may not take the name of another node.
	f.byHand(service, "functions:\n", "functions:\n  ship:\n    handler: api.ship\n")
	f.importAgain()
	if nodes := f.snapshot().Nodes; nodes.Get("ship").Type.Name != "cloudify.nodes.Compute" || nodes.Get("ship_2").Properties.Get("name").Literal() != "ship" {
		t.Errorf("the blueprint is\n%s", f.files[blueprint])
	}
	f.expectExport("serverless", "")
}

func TestImportingAgainKeepsNodesThatWereAddedOrRemovedButNotExported(t *testing.T) {
	f := imported(t)
	f.draw(
		edit.Op{Verb: edit.RemoveNodes, Nodes: []string{"report"}},
		edit.Op{Verb: edit.AddNode, Type: "toscanvas.serverless.Function", Name: "refund", Target: "shop", Value: "{config: {handler: api.refund}}"},
	)
	f.byHand(service, "service: shop", "service: store")
	f.expectImport("+name: store\n")
	if _, err := f.writeBack("serverless", false); err != nil || strings.Contains(string(f.files[service]), "report") || !strings.Contains(string(f.files[service]), "api.refund") {
		t.Errorf("%v in\n%s", err, f.files[service])
	}
}

func TestTheFilesWinAValueThatBothSidesChanged(t *testing.T) {
	f := imported(t)
	f.draw(set("place", "config.memorySize", "1024"))
	f.byHand(service, "memorySize: 256", "memorySize: 512")
	changed, warnings := f.importAgain()
	if changed != "-memorySize: 1024\n+memorySize: 512\n" || len(warnings) != 1 || !strings.HasSuffix(warnings[0].Message, "follows the files in config.memorySize") {
		t.Errorf("the import changes\n%s%v", changed, warnings)
	}
}

func TestAUnitStaysAsItIsWhileItsFileDoesNotParse(t *testing.T) {
	f := imported(t)
	f.draw(set("app", "resource_config.variables.size", "3"))
	f.byHand(app, "size = 1", "size = 1\n  zone = [")
	f.byHand("live/root.hcl", "shop", "store")
	changed, warnings := f.importAgain()
	if changed != "-owner: shop\n+owner: store\n" || len(warnings) != 1 || warnings[0].Span.Path() != app {
		t.Fatalf("the import changes\n%s%v", changed, warnings)
	}
	f.byHand(app, "zone = [", "zone = 7")
	f.expectImport("+zone: 7\n")
	f.expectExport("terragrunt", "-size = 1\n+size = 3\n")
}

func TestRemovingAUnitRemovesItsFile(t *testing.T) {
	f := imported(t)
	f.draw(edit.Op{Verb: edit.RemoveNodes, Nodes: []string{"app"}})
	f.expectExport("terragrunt", "removed "+app+"\n")
	f.expectImport("")
}

func TestRemovingAUnitRemovesItsLockFile(t *testing.T) {
	const lock = "live/prod/app/.terraform.lock.hcl"
	f := stored(t)
	f.files[lock] = []byte("# written by init\n")
	f.draw(edit.Op{Verb: edit.RemoveNodes, Nodes: []string{"app"}})
	f.expectExport("terragrunt", "removed "+lock+"\nremoved "+app+"\n")
}

func TestWhatCannotBeImportedIsRefused(t *testing.T) {
	for want, change := range map[string]func(*folder){
		"is not the blueprint of these files": func(f *folder) { f.files[blueprint] = []byte("kind: something else\n") },
		"blueprint.yaml:2:":                   func(f *folder) { f.files[blueprint] = []byte("a: 1\nb: [\n") },
		"written by a later release":          func(f *folder) { f.byHand(blueprint, "version: 1\n", "version: 2\n") },
		service + ":":                         func(f *folder) { f.byHand(service, "timeout: 6", "timeout: [6") },
		"live/root.hcl:":                      func(f *folder) { f.byHand("live/root.hcl", "}", "") },
		"there is nothing to import":          func(f *folder) { f.files = project.Files{"README.md": nil} },
	} {
		t.Run(want, func(t *testing.T) {
			f := stored(t)
			change(f)
			result, err := importer.Import(f.files, importer.Options{})
			if _, hasPlace := errors.AsType[*importer.RefusedError](err); result != nil || err == nil || !strings.Contains(err.Error(), want) || hasPlace != strings.HasSuffix(want, ":") {
				t.Errorf("got %v", err)
			}
		})
	}
}
