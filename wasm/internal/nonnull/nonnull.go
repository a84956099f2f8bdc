// Package nonnull keeps null out of the lists and maps of a reply, so that the page need not test for it.
package nonnull

import (
	"encoding/json"
	"reflect"
)

// Fill replaces the nil slices and maps at any depth of a value by empty ones.
func Fill[T any](value *T) { fill(reflect.ValueOf(value).Elem()) }

func fill(v reflect.Value) {
	if !v.CanSet() || !mayHoldNil(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		fill(v.Elem())
	case reflect.Struct:
		fillFields(v)
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := range v.Len() {
			fill(v.Index(i))
		}
	case reflect.Map:
		fillMap(v)
	default:
	}
}

func fillFields(v reflect.Value) {
	for i := range v.NumField() {
		// An embedded struct of an unexported type cannot be set, but its fields can.
		if field := v.Field(i); field.Kind() == reflect.Struct && !field.CanSet() {
			fillFields(field)
		} else {
			fill(field)
		}
	}
}

func fillMap(v reflect.Value) {
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	if !mayHoldNil(v.Type().Elem()) {
		return
	}
	value := reflect.New(v.Type().Elem()).Elem()
	for _, key := range v.MapKeys() {
		value.Set(v.MapIndex(key))
		fill(value)
		v.SetMapIndex(key, value)
	}
}

func mayHoldNil(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Struct, reflect.Slice, reflect.Map:
		return !t.Implements(reflect.TypeFor[json.Marshaler]())
	default:
		return false
	}
}
