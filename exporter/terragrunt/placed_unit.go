package terragrunt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/exporter/internal/render"
	"github.com/toscanvas/toscanvas/internal/hclfile"
	"github.com/toscanvas/toscanvas/internal/hcltext"
	"github.com/toscanvas/toscanvas/internal/tfmodule"
	"github.com/toscanvas/toscanvas/internal/tgrepo"
)

// oldUnit returns what the user's files say of a unit, which for a new one is nothing.
func (p *place) oldUnit() *tgrepo.Unit {
	return cmp.Or(p.repo.before.Units.Get(p.origin), &tgrepo.Unit{Dir: p.dir, Path: p.file})
}

// writeUnit writes the terragrunt.hcl of a unit in a repository.
func (p *place) writeUnit() {
	r, s, old := p.repo, p.scope(), p.oldUnit()
	config := r.Collection(p.property("resource_config"), model.Map)
	r.loseRest(p.node, config, "name", "resource_config", "mock_outputs", "hcl", "copy_of")
	if p.block != nil {
		s.writeStackUnit(config)
		return
	}
	p.edit(func(file *hclfile.File) {
		original := file.Clone()
		unwanted := p.setRest(file, r.before.UnitRest(old, original), "inputs")
		if original.Block("terraform") != nil && tgrepo.Source(file) == nil {
			file.SetAttribute("source", tgrepo.Source(original), "terraform") // it went with the rest of its block
		}
		p.addIncludes(file)
		waits := p.matchDependencies(file)
		address, declared := s.unitSource(config, tgrepo.Source(original))
		if address != nil || !p.onlyAdds && tgrepo.Source(original).Equal(tgrepo.Source(file)) {
			file.SetAttribute("source", address, "terraform")
		}
		isNew := p.origin == "" && !r.isImported(p.file) // else its file was deleted by hand
		if isNew && tgrepo.Source(file) == nil && p.property("hcl").IsEmpty() {
			r.Fail(config.Key("source"), noSourceYet, "unit")
		}
		s.addEnvironment(file, config)
		merged := file.Clone()
		s.setInputs(file, config, declared)
		p.reportLostMerges(file, merged)
		p.removeUnread(file, unwanted)
		waits.write(s, file, original)
		p.borrowLocals(file, undefinedLocals(original))
		p.exposeRoot(file, original)
		p.reportBrokenPaths(file, original)
	})
}

// unitSource returns terraform.source, or nil, and the module as far as it can be seen. It keeps what is written if that says the same.
func (s scope) unitSource(config render.Item, written *model.Value) (*model.Value, tfmodule.Module) {
	p, stated := s.place, config.Key("source").Key("location")
	var declared tfmodule.Module
	if unit := p.repo.after.Units.Get(p.dir); unit != nil && unit.Module != "" {
		declared = p.module(unit.Module)
	}
	hasFolder := !config.Key("source_path").IsEmpty()
	switch {
	case stated.IsEmpty() && !config.Key("source").Is(model.String) && !config.Key("source").Is(model.Call):
		if written.Is(model.String) && written.Text == "" {
			return written, declared
		}
		return nil, declared
	case !hasFolder && tgrepo.Location(written, p.dir).Equal(stated.Value):
		return written, declared
	case !hasFolder && isEditedAddress(written, stated.Value):
		return model.NewString(stated.Text), tfmodule.Module{}
	case !hasFolder && s.Resolve(stated).IsCall(expressionCall):
		return s.value(stated, nil), tfmodule.Module{}
	}
	address, declared := s.source(config)
	return hclfile.Literal(address.Source()), declared
}

// isEditedAddress reports whether a remote source differs from the one in the user's file only in its path or version.
// It is then in Terragrunt's own words, and is written as it is.
func isEditedAddress(written, stated *model.Value) bool {
	return written.Is(model.String) && stated.Is(model.String) && source.IsRemoteModule(written.Text) && serverOf(written.Text) == serverOf(stated.Text)
}

// serverOf returns the start of an address, up to its path.
func serverOf(address string) string {
	rest := address
	if _, afterScheme, hasScheme := strings.Cut(address, "://"); hasScheme {
		rest = afterScheme
	}
	_, below, _ := strings.Cut(rest, "/")
	return strings.TrimSuffix(address, below)
}

func (s scope) addEnvironment(file *hclfile.File, config render.Item) {
	variables := s.environment(config)
	if variables.IsEmpty() {
		return
	}
	if strings.Contains(s.place.property("hcl").Literal(), `extra_arguments "environment"`) {
		s.Fail(config.Key("environment_variables"), `hcl has the block extra_arguments "environment" already; put the variables there`)
	}
	file.AddInnerBlock("terraform", strings.TrimSpace(new(hcltext.Body).Block("extra_arguments", withEnvironment(variables), "environment").String()))
}

// setInputs is [scope.variables] for a unit in a repository. A variable stays in inputs if the user's file has it
// there, and so does text for a variable without a type, which loses nothing on its way.
func (s scope) setInputs(file *hclfile.File, config render.Item, declared tfmodule.Module) {
	variables := s.Resolve(config.Key("variables"))
	if !variables.Is(model.Map) {
		file.SetEntries("inputs", s.place.over(file.Entries("inputs"), s.mapOf(variables, true)))
		return
	}
	inputs, generated, have := model.NewMap(), &hcltext.Body{}, file.Entries("inputs")
	for _, f := range variables.Fields {
		it := variables.Member(f)
		wanted, isDeclared := declared.Variables[f.Name]
		isText := it.Is(model.String) || it.IsCall("concat") || it.IsCall(expressionCall)
		isGarbled := isDeclared && wanted.IsAny() && !isText || nestsLiteralTemplate(it.Value)
		if isGarbled && have.Get(f.Name) == nil && file.Block("generate", "variables") == nil {
			generated.Set(f.Name, s.expr(it, wanted))
		} else {
			inputs.Fields = append(inputs.Fields, model.Field{Name: f.Name, Value: s.value(it, wanted)})
		}
	}
	file.SetEntries("inputs", s.place.over(have, inputs))
	if !generated.IsEmpty() {
		block := new(hcltext.Body).Block("generate", variablesFile(generated), "variables")
		file.SetItem(hclfile.Key("generate", "variables"), strings.TrimSpace(block.String()))
	}
}

// nestsLiteralTemplate reports whether a list or a map has text with ${ or %{ inside.
func nestsLiteralTemplate(v *model.Value) bool {
	parts := slices.Clone(v.Elements())
	for _, f := range v.Entries() {
		parts = append(parts, model.NewString(f.Name), f.Value)
	}
	return slices.ContainsFunc(parts, func(part *model.Value) bool {
		return strings.Contains(part.Literal(), "${") || strings.Contains(part.Literal(), "%{") || nestsLiteralTemplate(part)
	})
}
