// Package convert writes a blueprint in another dialect.
//
// It works from the model. A type that the target's language provides stands in
// for its counterpart, and every other type in use is declared in a file beside
// the result. Where a template uses something that its new type lacks, such as a
// property or a requirement, the type is extended by just that.
package convert

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/catalog"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/exporter/internal/dcae"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/internal/reader"
	"github.com/toscanvas/toscanvas/exporter/output"
)

const (
	cloudify15 = "cloudify_dsl_1_5"
	tosca13    = "tosca_simple_yaml_1_3"
	tosca20    = "tosca_2_0"
)

// Cloudify gives a Cloudify blueprint with the files that it needs.
func Cloudify(snap *dsl.Snapshot) (*output.Result, error) {
	switch snap.Dialect.Family {
	case model.Cloudify:
		return unchanged(snap), nil
	case model.DCAE:
		return checked(dcae.Translate(snap))
	default:
		return checked(convertToCloudify(snap))
	}
}

// TOSCA13 gives a TOSCA Simple Profile 1.3 template with the files that it needs.
// One that is in that dialect already is rewritten only for a particular reader, or if it is in a tool's own form.
func TOSCA13(snap *dsl.Snapshot, r reader.Reader) (*output.Result, error) {
	if version := snap.Dialect.Version; r.IsStandard() && snap.Vendor == "" && (version == tosca13 || strings.HasSuffix(version, "/yaml/1.3")) {
		return unchanged(snap), nil
	}
	result, err := convertWithBlocks(snap, tosca13, r)
	return checkedFor(r, result, err)
}

// TOSCA20 gives a TOSCA 2.0 template with the files that it needs.
func TOSCA20(snap *dsl.Snapshot) (*output.Result, error) {
	if snap.Dialect.Version == tosca20 {
		return unchanged(snap), nil
	}
	return checked(convertWithBlocks(snap, tosca20, reader.Reader{}))
}

// builtIn has no catalog of a user's, like the tool that takes the result.
var builtIn = sync.OnceValue(dsl.NewWorkspace)

// checked validates a result, so that what is wrong with it is reported with it.
func checked(result *output.Result, err error) (*output.Result, error) {
	return checkedFor(reader.Reader{}, result, err)
}

// checkedFor is checked for a result that one reader is to take.
func checkedFor(r reader.Reader, result *output.Result, err error) (*output.Result, error) {
	workspace := builtIn()
	if err == nil && !r.IsStandard() {
		workspace = dsl.NewWorkspace()
		err = workspace.SetReader(r.Name)
	}
	if err != nil {
		return result, err
	}
	files := project.Files{}
	for _, file := range result.Files {
		files[file.Path] = file.Data
	}
	snap, err := workspace.Analyze(project.Project{FS: files, Entry: draft.MainFile})
	if err != nil {
		return result, err
	}
	for _, d := range snap.Diagnostics {
		if d.Severity == diag.Error {
			start, _ := d.Span.Range()
			result.Report(output.NeedsStep, "", "", "mend line %d of %s: %s", start.Line, d.Span.Path(), d.Message)
		}
	}
	reportPlugins(result, snap)
	return result, nil
}

// reportPlugins reports the Cloudify plugins that the operations of a result need on the manager.
func reportPlugins(result *output.Result, converted *dsl.Snapshot) {
	var needed []string
	for t := range (&conversion{snap: converted}).allTasks() {
		if t.Plugin != nil && !strings.HasSuffix(t.Implementation, scriptRunner) {
			needed = append(needed, cmp.Or(t.Plugin.PackageName, t.Plugin.Name))
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(needed))) {
		result.Report(output.NeedsStep, "", "", "its operations need the plugin %s; upload that to the manager", name)
	}
}

// isNormative reports whether a type is one that its language provides.
func isNormative(t *model.Type) bool { return isNormativeCatalog(t.Catalog) }

func isNormativeCatalog(name string) bool {
	return name == catalog.CloudifyTypes || name == catalog.AlienNormative || strings.HasPrefix(name, "tosca-1.")
}

// isProvided reports whether a member is declared by a built-in catalog of normative types.
func isProvided(member model.Decl) bool {
	file := member.Span().File
	return file != nil && file.Origin == source.Builtin && isNormativeCatalog(strings.TrimSuffix(file.Path, ".yaml"))
}
