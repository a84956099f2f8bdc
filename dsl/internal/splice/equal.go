package splice

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Equal reports whether two trees mean the same in both versions of YAML.
// Styles, anchors and the order of keys do not count.
func Equal(a, b *yamldoc.Node) bool {
	a, b = a.Resolve(), b.Resolve()
	if a == nil || b == nil || a == b || a.Kind != b.Kind {
		return a == b
	}
	switch a.Kind {
	case yamldoc.Scalar:
		return equalScalars(a, b)
	case yamldoc.List:
		return slices.EqualFunc(a.Items, b.Items, Equal)
	case yamldoc.Map:
		return equalFields(a.Fields(), b.Fields())
	default: // broken text stays broken
		return true
	}
}

func equalScalars(a, b *yamldoc.Node) bool {
	if a.Text != b.Text {
		return a.IsNull() && b.IsNull()
	}
	return a.Style == b.Style && a.Tag == nil && b.Tag == nil ||
		a.Type(yamldoc.YAML11) == b.Type(yamldoc.YAML11) && a.Type(yamldoc.YAML12) == b.Type(yamldoc.YAML12)
}

func equalFields(a, b []yamldoc.Entry) bool {
	if len(a) != len(b) {
		return false
	}
	var byName map[string]yamldoc.Entry
	for i, e := range a {
		twin := b[i]
		if twin.Name() != e.Name() {
			if byName == nil {
				byName = make(map[string]yamldoc.Entry, len(b))
				for _, other := range b {
					byName[other.Name()] = other
				}
			}
			twin = byName[e.Name()]
		}
		if !Equal(e.Key, twin.Key) || !Equal(e.Value, twin.Value) {
			return false
		}
	}
	return true
}
