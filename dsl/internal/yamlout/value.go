package yamlout

import (
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Marshal writes v as a file, in block style but for calls and empty maps and lists.
func Marshal(v *model.Value) string { return Default().Document(Node(v)) }

// Flow writes v on one line.
func Flow(v *model.Value) string { return Default().Inline(Node(v)) }

// Node returns a tree for a [Writer]. Strings are taken as they are: the
// doubled $ of TOSCA 2.0 is the caller's business.
func Node(v *model.Value) *yamldoc.Node {
	if v.IsNull() || v.Kind == model.Broken {
		return &yamldoc.Node{Text: "null"}
	}
	switch v.Kind {
	case model.String:
		return String(v.Text)
	case model.List:
		list := List()
		for _, item := range v.Items {
			list.Items = append(list.Items, Node(item))
		}
		return list
	case model.Map, model.Call:
		return mapNode(v)
	default:
		return &yamldoc.Node{Text: portableText(v)}
	}
}

func mapNode(v *model.Value) *yamldoc.Node {
	if v.Kind == model.Call && len(v.Fields) == 0 {
		return String("$" + v.Text)
	}
	n := Map()
	if v.Kind == model.Call {
		n.Style = yamldoc.Flow
	}
	for _, f := range v.Fields {
		key := String(f.Name)
		if isNumberKey(f) {
			key.Style = yamldoc.Plain
		}
		n.Entries = append(n.Entries, yamldoc.Entry{Key: key, Value: Node(f.Value)})
	}
	return n
}

func isNumberKey(f model.Field) bool {
	return f.Key.Is(yamldoc.Scalar) && f.Key.Resolve().Text == f.Name &&
		f.Key.Type(yamldoc.YAML11) == yamldoc.Int && f.Key.Type(yamldoc.YAML12) == yamldoc.Int
}

// portableText keeps the spelling of a boolean or number if both versions of YAML agree on it.
func portableText(v *model.Value) string {
	written := yamldoc.Node{Text: v.Text}
	_, old := written.Scalar(yamldoc.YAML11)
	if _, current := written.Scalar(yamldoc.YAML12); old == v.Scalar && current == v.Scalar {
		return v.Text
	}
	switch scalar := v.Scalar.(type) {
	case bool:
		return model.NewBool(scalar).Text
	case int64:
		return v.String()
	case float64:
		return model.NewFloat(scalar).Text
	default:
		return v.Text
	}
}

// Map returns a block map.
func Map(entries ...yamldoc.Entry) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Map, Style: yamldoc.Block, Entries: entries}
}

// List returns a block list.
func List(items ...*yamldoc.Node) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.List, Style: yamldoc.Block, Items: items}
}

// Pair returns an entry for [Map].
func Pair(key string, value *yamldoc.Node) yamldoc.Entry {
	return yamldoc.Entry{Key: String(key), Value: value}
}
