package tosca

import (
	"cmp"

	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// inputArtifact is how Alien takes an artifact, or its file, from the topology's input_artifacts.
const inputArtifact = "get_input_artifact"

type artifacts = model.Table[*model.Artifact]

// readArtifacts merges artifacts into the inherited ones. They are a type's if there is no template.
func (r *reading) readArtifacts(u *unit, inherited artifacts, n *yamldoc.Node, of *template) artifacts {
	if n.IsNull() {
		return inherited
	}
	merged := inherited.Extend()
	for _, e := range n.Fields() {
		merged.Set(e.Name(), r.readArtifact(u, e, e.Value, inherited.Get(e.Name()), of))
	}
	for item, e := range pairs(n) {
		body := e.Value
		if !body.Is(yamldoc.Map) {
			body = item // old Alien files put the keys beside the name
		}
		merged.Set(e.Name(), r.readArtifact(u, e, body, inherited.Get(e.Name()), of))
	}
	return merged
}

// readInlineArtifact reads a path, a name or a whole definition within an implementation.
func (r *reading) readInlineArtifact(u *unit, n *yamldoc.Node, of *template) *model.Artifact {
	return r.readArtifact(u, yamldoc.Entry{Key: n, Value: n}, n, nil, of)
}

func (r *reading) readArtifact(u *unit, e yamldoc.Entry, body *yamldoc.Node, inherited *model.Artifact, of *template) *model.Artifact {
	a := &model.Artifact{}
	if inherited != nil {
		*a = *inherited
	}
	file := dialect.ShortOrKey(e.Value, "file")
	if a.Syntax.Key == nil || !file.IsNull() { // its place is that of its file, which paths start from
		a.Decl = model.Decl{Name: e.Name(), Description: cmp.Or(resolve.Describe(body), a.Description), Syntax: e}
	}
	if a.File = cmp.Or(dialect.TextOf(file), a.File); u.Vendor == quirk.Winery && dialect.TextOf(file) != "" {
		a.File = r.wineryFile(u, a.File, e.Name(), of)
	}
	a.Type = cmp.Or(r.findType(u, body.Get("type"), model.ArtifactType), a.Type)
	a.DeployPath = cmp.Or(dialect.TextOf(body.Get("deploy_path")), a.DeployPath)
	if repository := body.Get("repository"); dialect.TextOf(repository) != "" {
		a.Repository = dialect.TextOf(repository)
		r.types.Uses(u.File, nil) // a repository may be another file's
		r.findRepository(u, repository)
	}
	if input := cmp.Or(body.Get(inputArtifact), file.Get(inputArtifact)); input != nil && of != nil {
		if declared := r.Syntax.Fields(r.topology.Get("input_artifacts")); declared.Get(dialect.TextOf(input)) == nil {
			r.UnknownName(code.UnknownNode, input.Span, "input artifact", dialect.TextOf(input), declared.Keys)
		}
	}
	if body.Is(yamldoc.Map) || body.IsNull() {
		r.checkArtifact(u, a, e, body, of)
	}
	return a
}

func (r *reading) checkArtifact(u *unit, a *model.Artifact, e yamldoc.Entry, body *yamldoc.Node, of *template) {
	at := dialect.Place(nil, e.Key)
	if u.Version != dialect.Alien && (of == nil || !of.typ.Unchecked) {
		if a.Type == nil {
			r.Errorf(code.MissingKey, at, `the artifact has no "type"`).WithHint("name an artifact type, or write only the path")
		}
		if a.File == "" && body.Get("file").IsNull() {
			r.Errorf(code.MissingKey, at, `the artifact has no "file"`).WithHint("give its path or URL")
		}
	}
	assigned := u.syntax.Fields(body.Get("properties"))
	if of != nil {
		r.expect(assigned, of.scope)
		r.expect(u.syntax.Value(body.Get("file")), of.scope)
	}
	a.Properties = a.Properties.Overlay(assigned)
	if a.Type == nil || u.Version == dialect.TOSCA20 {
		return
	}
	r.types.Later(func() {
		a.Properties = r.checker(u).Properties(a.Properties, a.Type.Properties, check.Owner{Noun: "artifact", Name: a.Name, Span: at, Open: a.Type.Unchecked})
	})
}

// bindArtifacts returns the interfaces with each implementation that names an artifact replaced by its file.
func bindArtifacts(all interfaces, named artifacts) interfaces {
	if named.Len() == 0 {
		return all
	}
	var bound interfaces
	for name, in := range all.All() {
		own := *in
		own.Operations = in.Operations.Extend()
		for _, op := range in.Operations.Values() {
			own.Operations.Set(op.Name, bindOperation(*op, named))
		}
		bound.Set(name, &own)
	}
	return bound
}

func bindOperation(op model.Operation, named artifacts) *model.Operation {
	if a := named.Get(op.Implementation); a != nil && a.File != "" {
		op.Implementation, op.ArtifactType = a.File, a.Type
		op.ImplementationSyntax = &model.Value{Kind: model.String, Text: a.File, Syntax: dialect.ShortOrKey(a.Syntax.Value, "file")}
	}
	written := op.Dependencies
	op.Dependencies = nil
	for _, dependency := range written {
		if a := named.Get(dependency); a != nil && a.File != "" {
			dependency = a.File
		}
		op.Dependencies = append(op.Dependencies, dependency)
	}
	return &op
}
