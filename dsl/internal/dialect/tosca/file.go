package tosca

import (
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// checkFile checks what can be judged of a file by itself.
func (r *reading) checkFile(u *unit) {
	root := u.Root
	if u.File != r.Entry { // another topology is checked when it is read
		root = resolve.Without(root, func(e yamldoc.Entry) bool { return e.Name() == u.topologyKey() })
	}
	r.Conform(u.File, func(report *diag.Reporter) {
		u.syntax.Conform(report, u.syntax.Grammar, nil, root)
		resolve.UnknownTags(report, diag.Warning, u.File)
		checkDuplicateKeys(report, u)
		checkVersionIsFirst(report, u)
		if u.Version == dialect.TOSCA20 {
			checkFile2(report, root)
		}
	})
	r.checkDraftTopology(u)
}

// checkDraftTopology reports the name that drafts of TOSCA 2.0 had for a service template. What is below it is still read.
func (r *reading) checkDraftTopology(u *unit) {
	if draft := u.Root.Field("topology_template"); draft.Key != nil && u.Version == dialect.TOSCA20 {
		d := r.Errorf(code.UnknownKey, draft.Key.Span, `a TOSCA 2.0 file has no key "topology_template"`).WithHint(`did you mean "service_template"?`)
		if d.Suggestion = "service_template"; u.topologyKey() == draft.Name() {
			quirk.DraftTopology.Tolerates(d)
		}
	}
}

func checkDuplicateKeys(r *diag.Reporter, u *unit) {
	severity := diag.Error
	if u.Version.In(dialect.DCAE | dialect.Alien) {
		severity = diag.Warning
	}
	resolve.DuplicateKeys(r, severity, u.File)
}

func checkVersionIsFirst(r *diag.Reporter, u *unit) {
	severity := diag.Warning
	if u.Version == dialect.TOSCA20 {
		severity = diag.Error
	}
	if u.Root.Get(dialect.VersionKey) != nil && u.Root.Fields()[0].Name() != dialect.VersionKey {
		r.Reportf(severity, code.VersionNotFirst, u.Root.Field(dialect.VersionKey).Key.Span, "%s is not the first key of the file", dialect.VersionKey).
			WithHint("move it to the top")
	}
}

// topologyKey returns the key that holds the file's topology.
func (u *unit) topologyKey() string { return u.syntax.In(u.Root).Paths[dialect.Nodes][0] }

func checkFile2(r *diag.Reporter, root *yamldoc.Node) {
	if profile, service := root.Field("profile"), root.Field("service_template"); profile.Key != nil && service.Key != nil {
		r.Errorf(code.ConflictingKeys, service.Key.Span, "a profile cannot have a service template").
			WithHint("move the template into a file that imports the profile").See(profile.Key.Span, "the file is declared a profile here")
	}
	for _, e := range root.Get("dsl_definitions").Fields() {
		if e.Value.Anchor == nil && e.Key.Anchor == nil && !e.Value.Is(yamldoc.Broken) {
			r.Errorf(code.InvalidDefinition, e.Key.Span, "%q has no anchor, so nothing can use it", e.Name()).WithHint("write &" + e.Name() + " behind the colon")
		}
	}
}
