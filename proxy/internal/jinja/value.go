package jinja

import (
	"github.com/nikolalohinski/gonja/v2/exec"
	"strconv"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// none is Python's None, since gonja's nil also means undefined. To gonja a
// complex number is false, and neither a number nor a collection.
type none complex64

func (none) String() string { return "None" }

func toTemplate(v *model.Value) any {
	switch {
	case v.IsNull():
		return none(0)
	case v.Is(model.Map) && len(v.Fields) == 0:
		return map[string]any{} // to gonja an ordered map is true even when empty
	case v.Is(model.Map):
		return toDict(v)
	case v.Is(model.List):
		items := make([]any, len(v.Items))
		for i, item := range v.Items {
			items[i] = toTemplate(item)
		}
		return items
	case v.Is(model.Int):
		if number, err := strconv.Atoi(v.String()); err == nil {
			return number
		}
		return v.String() // too large to compute with, but it still prints right
	case v.Is(model.Bool), v.Is(model.Float):
		return v.Scalar
	case v.Is(model.Call):
		return v.String()
	default:
		return v.Text
	}
}

func toDict(v *model.Value) *exec.Dict {
	dict := exec.NewDict()
	for _, field := range v.Fields {
		dict.Pairs = append(dict.Pairs, &exec.Pair{Key: exec.AsValue(field.Name), Value: exec.AsValue(toTemplate(field.Value))})
	}
	return dict
}

func fromTemplate(v *exec.Value) *model.Value {
	v = exec.ToValue(v.Interface())
	switch {
	case v.IsNil() || v.Interface() == none(0):
		return model.NewNull()
	case v.IsBool():
		return model.NewBool(v.Bool())
	case v.IsInteger():
		return model.NewInt(int64(v.Integer()))
	case v.IsFloat():
		return model.NewFloat(v.Float())
	case v.IsList():
		list := model.NewList()
		for i := range v.Len() {
			list.Items = append(list.Items, fromTemplate(v.Index(i)))
		}
		return list
	case v.IsDict():
		result := model.NewMap()
		for _, pair := range pairsOf(v) {
			result.Fields = append(result.Fields, model.Field{Name: pair.Key.String(), Value: fromTemplate(pair.Value)})
		}
		return result
	default:
		return model.NewString(v.String())
	}
}

// pairsOf returns the entries of an ordered map in order, and those of a Go map sorted.
func pairsOf(v *exec.Value) []*exec.Pair {
	if dict, isOrdered := v.Interface().(*exec.Dict); isOrdered {
		return dict.Pairs
	}
	var pairs []*exec.Pair
	for _, key := range v.Keys() {
		value, _ := v.GetItem(key.String())
		pairs = append(pairs, &exec.Pair{Key: key, Value: value})
	}
	return pairs
}
