package check

import (
	"math"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/pattern"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// mismatch returns what a primitive type wants, and advice, if v is not that.
func (c Checker) mismatch(v *model.Value, t *model.Type) (wanted, hint string) {
	fits := true
	switch t.Primitive {
	case "string", "bytes":
		fits, wanted = c.LooseStrings || v.Kind == model.String, "a string"
		if v.IsScalar() {
			hint = "put it in quotes"
		}
	case "integer":
		fits, wanted, hint = v.Kind == model.Int, "an integer", unquoteHint(v, "integer")
	case "float", "number":
		fits, wanted, hint = v.Kind == model.Int || v.Kind == model.Float, "a number", unquoteHint(v, "float")
	case "boolean":
		fits = v.Kind == model.Bool && (!c.StrictSpelling || v.Text == "true" || v.Text == "false")
		wanted, hint = "true or false", unquoteHint(v, "boolean")
	case "list":
		fits, wanted = v.Kind == model.List, "a list"
	case "map", "dict":
		fits, wanted = v.Kind == model.Map, "a map"
	case "null", "nil":
		fits, wanted = v.Kind == model.Null, "null"
	case "regex":
		_, invalid := pattern.Python(v.Text, pattern.Anywhere)
		fits, wanted = v.Kind == model.String && invalid == nil, "a regular expression"
	case "timestamp":
		_, fits = c.parseTimestamp(v)
		wanted, hint = "a timestamp", "write it like 2024-05-17 or 2024-05-17T09:30:00Z"
	case "version":
		_, fits = c.parseVersion(v)
		wanted, hint = "a version", "write it like 2.1, 2.1.3 or 2.1.3.beta-4"
	case "range":
		_, _, fits = c.Range(v)
		wanted, hint = "a range", "write two integers in rising order, like [1, 5] or [1, UNBOUNDED]"
	default:
		if t.Units.Len() > 0 {
			if _, fits = c.parseQuantity(v, t); !fits {
				wanted, hint = "a number with a unit", "the units are "+suggest.List(t.Units.Names(), "and")
			}
		}
	}
	if fits {
		return "", ""
	}
	return wanted, hint
}

func unquoteHint(v *model.Value, primitive string) string {
	if v.Kind == model.String && readByText(v, primitive) != v {
		return "write it without quotes"
	}
	return ""
}

// readByText returns the scalar v as the primitive type reads its text, or v itself.
func readByText(v *model.Value, primitive string) *model.Value {
	if !v.IsScalar() {
		return v
	}
	var read *model.Value
	text := strings.TrimSpace(v.Text)
	switch {
	case primitive == "string" && v.Kind != model.String:
		read = model.NewString(v.Text)
	case v.Kind != model.String:
	case primitive == "boolean" && (strings.EqualFold(text, "true") || strings.EqualFold(text, "false")):
		read = model.NewBool(strings.EqualFold(text, "true"))
	case primitive == "integer" || primitive == "float":
		read = parseNumber(text)
	}
	if read == nil || primitive == "integer" && read.Kind != model.Int {
		return v
	}
	read.Syntax = v.Syntax
	return read
}

func parseNumber(text string) *model.Value {
	if text == "" || !strings.ContainsAny(text, "0123456789") || strings.Trim(text, "0123456789+-.eE") != "" {
		return nil
	}
	if i, err := strconv.ParseInt(text, 10, 64); err == nil {
		return model.NewInt(i)
	}
	if f, err := strconv.ParseFloat(text, 64); err == nil {
		return model.NewFloat(f)
	}
	return nil
}

// IsUnbounded reports whether v is the word that leaves a range open at the top.
func (c Checker) IsUnbounded(v *model.Value) bool {
	return v.Is(model.String) && (v.Text == "UNBOUNDED" || c.ByText && strings.EqualFold(v.Text, "UNBOUNDED"))
}

// Range reads [low, high]. An open top, and an end that a call stands for, are as wide as can be.
func (c Checker) Range(v *model.Value) (low, high int64, ok bool) {
	if len(v.Elements()) != 2 {
		return 0, 0, false
	}
	ends := [2]int64{math.MinInt64, math.MaxInt64}
	for i, end := range v.Items {
		if end.Is(model.Call) || i == 1 && c.IsUnbounded(end) {
			continue
		}
		if c.ByText {
			end = readByText(end, "integer")
		}
		if ends[i], ok = end.Int(); !ok {
			return 0, 0, false
		}
	}
	return ends[0], ends[1], ends[0] <= ends[1]
}
