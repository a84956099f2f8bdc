package draft

import "github.com/toscanvas/toscanvas/dsl/model"

// PrimitiveOf returns the TOSCA primitive that a literal or a call of concat is of, or "" if that cannot be told.
func PrimitiveOf(v *model.Value) string {
	switch {
	case v.Is(model.Bool):
		return "boolean"
	case v.Is(model.Int):
		return "integer"
	case v.Is(model.Float):
		return "float"
	case v.Is(model.List):
		return "list"
	case v.Is(model.Map):
		return "map"
	case v.IsScalar(), v.IsCall("concat"):
		return "string"
	default:
		return ""
	}
}
