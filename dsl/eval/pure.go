package eval

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// pureFunction depends on its arguments alone.
type pureFunction struct {
	fewest int // arguments
	apply  func(args []*model.Value) (*model.Value, error)
}

var pureFunctions = map[string]pureFunction{
	"concat":         {0, concat},
	"join":           {1, join},
	"token":          {3, token},
	"merge":          {0, merge},
	"string_find":    {2, find},
	"string_replace": {3, replace},
	"string_split":   {2, split},
	"string_lower":   {1, onText(strings.ToLower)},
	"string_upper":   {1, onText(strings.ToUpper)},
	"length":         {1, length},
	"union":          {1, union},
	"intersection":   {1, intersection},
	"sum":            {1, arithmetic('+')},
	"difference":     {2, arithmetic('-')},
	"product":        {1, arithmetic('*')},
	"quotient":       {2, arithmetic('/')},
	"remainder":      {2, arithmetic('%')},
	"round":          {1, toInteger(roundHalfDown)},
	"floor":          {1, toInteger(math.Floor)},
	"ceil":           {1, toInteger(math.Ceil)},
}

// pure applies a pure function. The result is nil while an argument is unknown.
func pure(call *model.Value) (result *model.Value, isPure bool, err error) {
	function, isPure := pureFunctions[call.Text]
	args := call.Args()
	switch {
	case !isPure:
		return nil, false, nil
	case call.Text == "merge" && !slices.ContainsFunc(args, func(arg *model.Value) bool { return arg.Is(model.Call) }):
		// Maps can be merged before their values are known.
	case !call.Argument().IsKnown():
		return nil, true, nil
	}
	if len(args) < function.fewest {
		return nil, true, fmt.Errorf("it takes at least %d arguments, not %d", function.fewest, len(args))
	}
	result, err = function.apply(args)
	return result, true, err
}

// Text returns a value as concat prints it: a scalar's value, and JSON for a list or a map.
func Text(v *model.Value) string {
	switch {
	case v.IsNull():
		return ""
	case v.Kind == model.String || v.Kind == model.Timestamp:
		return v.Text
	default:
		return strings.Trim(v.String(), `"`)
	}
}

func joinTexts(items []*model.Value, separator string) (*model.Value, error) {
	texts, size := make([]string, len(items)), 0
	for i, item := range items {
		texts[i] = Text(item)
		if size += len(texts[i]) + len(separator); size > longestText {
			return nil, ErrEndless
		}
	}
	return model.NewString(strings.Join(texts, separator)), nil
}

func concat(args []*model.Value) (*model.Value, error) {
	if len(args) == 0 || slices.ContainsFunc(args, func(arg *model.Value) bool { return !arg.Is(model.List) }) {
		return joinTexts(args, "")
	}
	var items []*model.Value
	for _, list := range args {
		if items = append(items, list.Items...); len(items) > mostSteps {
			return nil, ErrEndless
		}
	}
	return model.NewList(items...), nil
}

func join(args []*model.Value) (*model.Value, error) {
	if !args[0].Is(model.List) {
		return nil, errors.New("its first argument must be a list")
	}
	if len(args) == 1 {
		return joinTexts(args[0].Items, "")
	}
	return joinTexts(args[0].Items, Text(args[1]))
}

func token(args []*model.Value) (*model.Value, error) {
	separators := Text(args[1])
	return pick(strings.FieldsFunc(Text(args[0]), func(r rune) bool { return strings.ContainsRune(separators, r) }), args[2:])
}

func split(args []*model.Value) (*model.Value, error) {
	return pick(strings.Split(Text(args[0]), Text(args[1])), args[2:])
}

// pick returns the part at an index, or without one all of them.
func pick(parts []string, index []*model.Value) (*model.Value, error) {
	list := model.NewList()
	for _, part := range parts {
		list.Items = append(list.Items, model.NewString(part))
	}
	part, found := Walk(list, index[:min(len(index), 1)])
	if !found {
		return nil, fmt.Errorf("there is no part %s among %d", Text(index[0]), len(parts))
	}
	return part, nil
}

func merge(args []*model.Value) (*model.Value, error) {
	merged := model.NewMap()
	for _, arg := range args {
		if !arg.Is(model.Map) {
			return nil, errors.New("every argument must be a map")
		}
		merged = merged.Overlay(arg)
	}
	return merged, nil
}

func find(args []*model.Value) (*model.Value, error) {
	before, _, found := strings.Cut(Text(args[0]), Text(args[1]))
	if !found {
		return model.NewInt(-1), nil
	}
	return model.NewInt(int64(utf8.RuneCountInString(before))), nil
}

func replace(args []*model.Value) (*model.Value, error) {
	text, old, replacement, count := Text(args[0]), Text(args[1]), Text(args[2]), int64(-1)
	if len(args) > 3 {
		var isInteger bool
		if count, isInteger = args[3].Int(); !isInteger {
			return nil, errors.New("the count must be an integer")
		}
	}
	if strings.Count(text, old)*len(replacement) > longestText {
		return nil, ErrEndless
	}
	return model.NewString(strings.Replace(text, old, replacement, int(count))), nil
}

func onText(f func(string) string) func([]*model.Value) (*model.Value, error) {
	return func(args []*model.Value) (*model.Value, error) { return model.NewString(f(Text(args[0]))), nil }
}

func length(args []*model.Value) (*model.Value, error) {
	n, hasLength := args[0].Len()
	if !hasLength {
		return nil, errors.New("only a string, a list or a map has a length")
	}
	return model.NewInt(int64(n)), nil
}

func union(args []*model.Value) (*model.Value, error) {
	result := model.NewList()
	for _, list := range args {
		for _, item := range list.Elements() {
			if !slices.ContainsFunc(result.Items, item.Equal) {
				result.Items = append(result.Items, item)
			}
		}
	}
	return result, nil
}

func intersection(args []*model.Value) (*model.Value, error) {
	result, err := union(args[:1])
	for _, list := range args[1:] {
		result.Items = slices.DeleteFunc(result.Items, func(item *model.Value) bool {
			return !slices.ContainsFunc(list.Elements(), item.Equal)
		})
	}
	return result, err
}
