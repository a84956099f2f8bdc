package rpc

import (
	"encoding/json"
	"reflect"
)

// fillEmpty replaces nil slices and maps below v by empty ones, so that a list
// in the protocol is never null.
func fillEmpty(v reflect.Value) {
	if !v.CanSet() || !mayHoldNil(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		fillEmpty(v.Elem())
	case reflect.Struct:
		fillFields(v)
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := range v.Len() {
			fillEmpty(v.Index(i))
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
			fillEmpty(field)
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
		fillEmpty(value)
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
