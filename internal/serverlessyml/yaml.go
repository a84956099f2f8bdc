package serverlessyml

import (
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// The two CloudFormation functions that this package writes besides Fn::Sub.
const (
	ref    = "Ref"
	getAtt = "Fn::GetAtt"
)

// shortTags are the CloudFormation functions that the CLI also takes as tags, and whose keys start with Fn::.
var shortTags = strings.Fields("And Base64 Cidr Equals FindInMap GetAtt GetAZs GetStackOutput If ImportValue Join Not Or Select Split Sub Transform")

// functionOf returns the key that a tag is short for, or "".
func functionOf(tag *yamldoc.Mark) string {
	if tag == nil {
		return ""
	}
	switch name := strings.TrimPrefix(tag.Name, "!"); {
	case name == ref || name == "Condition":
		return name
	case slices.Contains(shortTags, name):
		return "Fn::" + name
	}
	return ""
}

// valueOf returns what the CLI reads a node as.
func valueOf(n *yamldoc.Node) *model.Value {
	v, function := untagged(n), functionOf(n.Resolve().Tag)
	if function == "" {
		return v
	}
	if v.IsScalar() || v.IsNull() {
		v = &model.Value{Kind: model.String, Text: v.Text, Syntax: n}
	}
	if id, attribute, _ := strings.Cut(v.Text, "."); function == getAtt && v.Is(model.String) {
		v = model.NewList(&model.Value{Kind: model.String, Text: id, Syntax: n}, model.NewString(attribute))
	}
	return &model.Value{Kind: model.Map, Fields: []model.Field{{Name: function, Value: v}}, Syntax: n}
}

var scalarKinds = map[yamldoc.ScalarType]model.Kind{
	yamldoc.Null: model.Null, yamldoc.Bool: model.Bool, yamldoc.Int: model.Int, yamldoc.Float: model.Float,
	yamldoc.String: model.String, yamldoc.Timestamp: model.String,
}

func untagged(n *yamldoc.Node) *model.Value {
	v := &model.Value{Syntax: n}
	switch {
	case n.Is(yamldoc.List):
		v.Kind = model.List
		for _, item := range n.Elements() {
			v.Items = append(v.Items, valueOf(item))
		}
	case n.Is(yamldoc.Map):
		v.Kind = model.Map
		for _, e := range n.Fields() {
			v.Fields = append(v.Fields, model.Field{Name: e.Name(), Value: valueOf(e.Value), Key: e.Key})
		}
	default:
		kind, scalar := n.Scalar(yamldoc.YAML12)
		v.Kind, v.Text, v.Scalar = scalarKinds[kind], n.Resolve().Text, scalar
	}
	return v
}

// spelling is the way that a file writes values.
type spelling struct {
	isJSON bool
	tags   bool // !Ref Table, rather than Ref: Table
}

// spellingOf takes short tags, unless the file has only the long form.
func spellingOf(doc *yamldoc.Document) spelling {
	hasLongForm := strings.Contains(doc.File.Text, "Fn::") || strings.Contains(doc.File.Text, "Ref: ")
	return spelling{isJSON: path.Ext(doc.File.Path) == ".json", tags: len(doc.UnknownTags) > 0 || !hasLongForm}
}

func (s spelling) entry(f model.Field) yamldoc.Entry {
	return yamldoc.Entry{Key: s.node(model.NewString(f.Name)), Value: s.node(f.Value)}
}

func (s spelling) node(v *model.Value) *yamldoc.Node {
	switch {
	case s.isJSON:
		return yamldoc.Parse(&source.File{Text: v.String()}).Root
	case v.IsNull():
		return &yamldoc.Node{Text: "null"}
	case v.Is(model.String):
		return &yamldoc.Node{Style: yamldoc.DoubleQuoted, Text: v.Text} // with no span, it gets quotes only if it needs them
	case v.IsScalar():
		return &yamldoc.Node{Text: v.Text}
	case v.Is(model.List):
		list := &yamldoc.Node{Kind: yamldoc.List, Style: yamldoc.Block}
		for _, item := range v.Items {
			list.Items = append(list.Items, s.node(item))
		}
		return list
	}
	if short := s.tagged(v); short != nil {
		return short
	}
	entries := &yamldoc.Node{Kind: yamldoc.Map, Style: yamldoc.Block}
	for _, f := range v.Fields {
		entries.Entries = append(entries.Entries, s.entry(f))
	}
	return entries
}

// tagged returns the short form of a CloudFormation function, or nil if v has none.
func (s spelling) tagged(v *model.Value) *yamldoc.Node {
	if !s.tags || len(v.Fields) != 1 {
		return nil
	}
	function, operand := v.Fields[0].Name, v.Fields[0].Value
	tag := &yamldoc.Mark{Name: "!" + strings.TrimPrefix(function, "Fn::")}
	if functionOf(tag) != function || function == "Condition" || !operand.Is(model.String) && !operand.Is(model.List) {
		return nil
	}
	if parts := operand.Items; function == getAtt && len(parts) == 2 && !strings.Contains(parts[0].Text, ".") && parts[0].Is(model.String) && parts[1].Is(model.String) {
		operand = model.NewString(parts[0].Text + "." + parts[1].Text)
	} else if function == getAtt && operand.Is(model.String) {
		return nil // the tag would make a list of it
	}
	n := s.node(operand)
	n.Tag = tag
	return n
}
