package tosca

import (
	"fmt"
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// findAsToolsDo looks for a type that the standard does not find under a name, but some tool does.
// If there is one, it reports the name and returns the type, so that its users are still checked.
func (r *reading) findAsToolsDo(u *unit, n *yamldoc.Node, kind model.TypeKind) *model.Type {
	name := dialect.TextOf(n)
	report := func(tolerance *quirk.Quirk, hint string, args ...any) *diag.Diagnostic {
		d := r.Errorf(code.UnknownType, n.Span, "unknown %s type %q", kind, name).About(name)
		return tolerance.Tolerates(d).WithHint(fmt.Sprintf(hint, args...))
	}
	for prefix := range u.reach() {
		bare, isDotted := strings.CutPrefix(name, strings.ReplaceAll(prefix, ":", "."))
		if d := u.find(typeName{kind, prefix + bare}); d != nil && prefix != "" {
			tolerance := quirk.DroppedPrefixes
			if isDotted {
				tolerance = quirk.DottedPrefixes
			}
			report(tolerance, "did you mean %q?", prefix+bare).Suggestion = prefix + bare
			return d.Type
		}
	}
	if d := r.main.find(typeName{kind, name}); d != nil && u.Version == dialect.TOSCA20 {
		report(quirk.SharedImports, "the main file sees it; import it in this file too")
		return d.Type
	}
	for _, other := range typeKinds {
		if d := u.scope().byName[typeName{other, name}]; d != nil && d.File.Catalog == nil && isMisplaced(d.Entry.Value, other, kind) {
			report(quirk.MisplacedTypes, "it stands under %s; move it to %s", typeSection(other), typeSection(kind))
			return r.Placeholder(kind, name)
		}
	}
	return nil
}

// isMisplaced reports whether a type in the section of one kind derives from a normative type of another.
func isMisplaced(body *yamldoc.Node, section, kind model.TypeKind) bool {
	const stem = 4 // of the kind's name, which the normative names have in the plural
	return section != kind && strings.HasPrefix(dialect.TextOf(body.Get("derived_from")), "tosca."+string(kind)[:stem])
}

// openByOwnFolder reports and returns a file beside the importing one, whose path repeats the folders that hold both.
func (r *reading) openByOwnFolder(from *unit, target string, name *yamldoc.Node) *resolve.File {
	folder, file := path.Split(target)
	if folder == "" || !strings.HasSuffix("/"+path.Dir(from.File.File.Path)+"/", "/"+folder) {
		return nil
	}
	f, err := r.Open(from.File, file)
	if err != nil {
		return nil
	}
	d := r.Errorf(code.MissingImport, name.Span, "cannot find the import %q", target).About(target)
	quirk.RepeatedFolders.Tolerates(d).WithHint(fmt.Sprintf("did you mean %q?", file)).Suggestion = file
	return f
}
