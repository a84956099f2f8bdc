package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// record checks the fields of given and fills in the rest, from inherited or
// else from their definitions. Unknown fields are kept, after the known ones.
func (w *walk) record(given, inherited *model.Value, defs model.Table[*model.Property], open bool, at place) *model.Value {
	if w.Expansion.isOverLimit() {
		return cmp.Or(given, model.NewMap())
	}
	result := &model.Value{Kind: model.Map}
	if given != nil {
		result.Syntax = given.Syntax
	}
	unknown, misspelt := w.unknownFields(given, defs, open, at)
	excused := open && w.Waiver != "" || given.Is(model.Broken) || result.Syntax.HasLostFields() || w.isWaived(given, inherited, defs, at)
	givenFields, inheritedFields := indexed(given), indexed(inherited)
	outer := w.def
	names := defs.Names()
	for i, def := range defs.Values() {
		name := names[i]
		w.names, w.def = append(w.names, name), def
		if f := w.field(givenFields.find(name), cmp.Or(inheritedFields.find(name).Value, def.Value, def.Default), def, at); f.Value != nil {
			if f.Name = name; result.Fields == nil { // many records stay empty
				result.Fields = make([]model.Field, 0, defs.Len())
			}
			result.Fields = append(result.Fields, f)
		} else if def.Required && w.Missing != "" && !excused && !slices.Contains(misspelt, name) {
			if d := w.missing(def, at); givenFields.find(name).Key != nil {
				quirk.NullValues.Tolerates(d)
			} else if len(w.names) == 1 && !def.NameSpan().InProject() && quirk.OptionalProperties.ListsMember(w.owner.Type, name) {
				quirk.OptionalProperties.Tolerates(d)
			}
		}
		w.names = w.names[:len(w.names)-1]
	}
	w.def = outer
	result.Fields = append(result.Fields, unknown...)
	return result
}

// fieldFinder is [model.Value.Field], with an index if the map is long.
type fieldFinder struct {
	of    *model.Value
	index map[string]model.Field
}

func (f fieldFinder) find(name string) model.Field {
	if f.index == nil {
		return f.of.Field(name)
	}
	return f.index[name]
}

func indexed(v *model.Value) fieldFinder {
	const worthAnIndex = 32
	if len(v.Entries()) < worthAnIndex {
		return fieldFinder{of: v}
	}
	index := make(map[string]model.Field, len(v.Fields))
	for _, f := range slices.Backward(v.Fields) {
		index[f.Name] = f
	}
	return fieldFinder{index: index}
}

func (w *walk) field(f model.Field, fallback *model.Value, def *model.Property, at place) model.Field {
	switch {
	case !w.isUnset(f.Value):
		if def.Value != nil && !w.NullIsUnset && !at.inDefault {
			w.fault(code.FixedValue, f.Value, at.below(f), "%s is fixed by its type and cannot be assigned", w.name()).
				WithHint("remove it").See(def.Value.Span(), "it is fixed here")
		}
		if !w.DeepDefaults {
			fallback = nil
		}
		f.Value = w.value(f.Value, fallback, &def.Schema, at.below(f))
		return f
	case fallback == nil || !w.DeepDefaults && w.isUnset(fallback) && !fallback.Is(model.String):
		return model.Field{}
	case !at.inDefault && !w.Repeat(fallback, at.lacks):
		return model.Field{Value: &model.Value{Kind: model.Broken}}
	case w.DeepDefaults:
		return model.Field{Value: w.deepDefault(fallback, def, at)}
	default:
		return model.Field{Value: fallback}
	}
}

// deepDefault returns a default with the defaults of its own fields, and reports what it still lacks.
func (w *walk) deepDefault(v *model.Value, def *model.Property, at place) *model.Value {
	// A definition's own default has its fields already, so one copy serves every use.
	isFilled := v == def.Default
	if w.Missing == "" && (isFilled || v.Kind == model.Null) || isFilled && w.Expansion.sound[v] {
		return v
	}
	at.key, at.inDefault = nil, true
	reported := w.Report.Len()
	filled := w.value(v, v, &def.Schema, at)
	if !isFilled {
		return filled
	}
	if len(v.Fields) > 0 && w.Report.Len() == reported {
		w.Expansion.markSound(v)
	}
	return v
}

func (w *walk) unknownFields(given *model.Value, defs model.Table[*model.Property], open bool, at place) (unknown []model.Field, misspelt []string) {
	for _, f := range given.Entries() {
		if defs.Has(f.Name) {
			continue
		}
		unknown = append(unknown, f)
		if open || at.inDefault || w.StrictSpelling && isCallKey(f) {
			continue
		}
		holder, noun := fmt.Sprintf("%s %q", w.owner.Noun, w.owner.Name), "property"
		if len(w.names) > 0 {
			holder, noun = w.name(), "field"
		}
		w.names = append(w.names, f.Name)
		d := w.reportf(diag.Error, code.UnknownProperty, at.below(f).lacks, "%s has no %s %q", holder, noun, f.Name)
		w.names = w.names[:len(w.names)-1]
		unset := slices.DeleteFunc(slices.Clone(defs.Names()), func(name string) bool { return given.Get(name) != nil })
		suggest.Offer(d, f.Name, unset, "you can still set")
		if homes := recordsWith(f.Name, defs); d.Suggestion == "" && len(homes) > 0 {
			d.WithHint("move it into " + suggest.List(homes, "or"))
		} else if d.Hint == "" {
			d.WithHint("remove it, or declare it in the type")
		}
		misspelt = append(misspelt, d.Suggestion)
	}
	return unknown, misspelt
}

// recordsWith names the definitions whose data type has a field of that name.
func recordsWith(field string, defs model.Table[*model.Property]) (names []string) {
	for name, def := range defs.All() {
		if def.IsRecord() && def.Type.Properties.Has(field) {
			names = append(names, name)
		}
	}
	return names
}

// isWaived reports whether a record stands for something that exists already.
func (w *walk) isWaived(given, inherited *model.Value, defs model.Table[*model.Property], at place) bool {
	if w.Waiver == "" {
		return false
	}
	def := defs.Get(w.Waiver)
	if def == nil {
		return false
	}
	f := given.Field(w.Waiver)
	if f.Value == nil {
		f.Value, at.inDefault = cmp.Or(inherited.Get(def.Name), def.Value, def.Default), true
	}
	if f.Value.Is(model.Call) {
		w.names = append(w.names, w.Waiver)
		w.fault(code.WrongType, f.Value, at.below(f), "%s cannot be %s", w.name(), dialect.Describe(f.Value)).
			WithHint("Cloudify needs it before functions are evaluated: write true or false")
		w.names = w.names[:len(w.names)-1]
		return true
	}
	return isTruthy(f.Value)
}

// isTruthy follows Python, in which Cloudify is written.
func isTruthy(v *model.Value) bool {
	if number, isNumber := v.Number(); isNumber {
		return number != 0
	}
	length, _ := v.Len()
	return v.IsTrue() || length > 0
}

func (w *walk) missing(def *model.Property, at place) *diag.Diagnostic {
	var d *diag.Diagnostic
	if w.owner.Noun == "" {
		d = w.reportf(w.Missing, code.MissingProperty, at.lacks, "the required field %s has no value", w.name())
	} else {
		d = w.reportf(w.Missing, code.MissingProperty, at.lacks, "%s %q lacks the required property %s", w.owner.Noun, w.owner.Name, w.name())
	}
	hint := "give it a value"
	if def.Type != nil {
		hint += " of type " + def.Type.Name
	}
	d.WithHint(hint).About(def.Name)
	if def.NameSpan().InProject() {
		d.See(def.NameSpan(), "it is declared here")
	}
	return d
}
