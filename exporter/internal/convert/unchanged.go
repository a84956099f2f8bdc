package convert

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/exporter/archive"
	"github.com/toscanvas/toscanvas/exporter/internal/draft"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// outsideFolder takes the files that lie above the main file, which has to be at the top of the result.
const outsideFolder = "imported"

// bundle is the original with the files that it needs, as a package would hold them.
type bundle struct {
	snap   *dsl.Snapshot
	files  []output.File // the main file first
	entry  string
	root   string // where the package starts in the project
	losses []output.Loss
}

func pack(snap *dsl.Snapshot) *bundle {
	packer, folder := archive.CSAR, ""
	if snap.Dialect.Family == model.Cloudify {
		packer, folder = archive.Zip, "blueprint/"
	}
	packed, err := packer(snap)
	b := &bundle{snap: snap, losses: slices.DeleteFunc(packed.Losses, func(l output.Loss) bool { return l.Property == "imports" })}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, each := range joined.Unwrap() {
			if fault, ok := errors.AsType[*output.Error](each); ok {
				b.losses = append(b.losses, output.Loss{Node: fault.Node, Property: fault.Property, Message: fault.Message, Weight: output.NeedsStep})
			}
		}
	}
	for _, file := range packed.Files {
		if file.Path = strings.TrimPrefix(file.Path, folder); path.Base(file.Path) != "TOSCA.meta" {
			b.files = append(b.files, file)
		}
	}
	b.entry = b.files[0].Path
	b.root = strings.TrimSuffix(snap.Project.Entry, b.entry)
	return b
}

// unchanged exports a blueprint that is in the target's dialect already. Its text
// stays as it is, but for an import of a file that had to move.
func unchanged(snap *dsl.Snapshot) *output.Result {
	b := pack(snap)
	result := &output.Result{Losses: b.losses}
	for _, file := range b.files {
		if document := snap.Document(b.root + file.Path); document != nil {
			file.Data = b.withMovedImports(document.File, result).Bytes()
		}
		if file.Path = b.destination(file.Path); result.File(file.Path) == nil {
			result.Files = append(result.Files, file)
		}
	}
	return result
}

func (b *bundle) destination(name string) string {
	below, isBesideMain := project.Within(path.Dir(b.entry), name)
	switch {
	case name == b.entry:
		return draft.MainFile
	case name == layout.SidecarPath(b.entry):
		return layout.SidecarPath(draft.MainFile)
	case strings.HasPrefix(name, project.CarriedFolder+"/"):
		return name
	case !isBesideMain:
		return path.Join(outsideFolder, name)
	case below == draft.MainFile:
		return "imported-" + below
	default:
		return below
	}
}

func (b *bundle) withMovedImports(file *source.File, result *output.Result) *source.File {
	text := file.Text
	name := strings.TrimPrefix(file.Path, b.root)
	for _, imported := range slices.Backward(b.snap.Imports) {
		span := imported.Syntax.Span
		if span.Path() != file.Path || imported.File == nil || strings.Contains(imported.Target, ":") {
			continue
		}
		was := path.Join(path.Dir(name), imported.Target)
		if path.IsAbs(imported.Target) {
			was = strings.TrimPrefix(imported.File.Path, b.root)
		}
		if !slices.ContainsFunc(b.files, func(f output.File) bool { return f.Path == was }) {
			continue
		}
		from, to := path.Dir(b.destination(name)), b.destination(was)
		at := strings.LastIndex(file.Text[span.Start:span.End], imported.Target)
		if !path.IsAbs(imported.Target) && path.Join(from, imported.Target) == to || at < 0 || !strings.HasPrefix(text[span.Start+at:], imported.Target) {
			continue
		}
		moved := project.Relative(from, to)
		text = text[:span.Start+at] + moved + text[span.Start+at+len(imported.Target):]
		result.Report(output.Harmless, "", "imports", "%q is now %q, so that the main file is %s at the top", imported.Target, moved, draft.MainFile)
	}
	return &source.File{Path: file.Path, Text: text, Encoding: file.Encoding}
}
