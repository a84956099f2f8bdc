package yamldoc

import (
	"fmt"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
)

// Schema is a set of rules that give plain scalars their types.
type Schema uint8

// Cloudify reads YAML 1.1, and TOSCA the core schema of YAML 1.2.
const (
	YAML11 Schema = iota
	YAML12
)

// ScalarType is what a scalar means under a schema.
type ScalarType uint8

// The types of scalar. Only YAML 1.1 has timestamps.
const (
	Null ScalarType = iota
	Bool
	Int
	Float
	String
	Timestamp
)

// Type returns the type of a scalar, seen through an alias.
func (n *Node) Type(schema Schema) ScalarType { return n.Resolve().meaning(schema).typ }

// Scalar returns the type of a scalar, seen through an alias, and its value if
// it is a Bool (bool), an Int (int64) or a Float (float64). An integer beyond
// 64 bits is an Int with the nearest int64; its Text has all the digits.
func (n *Node) Scalar(schema Schema) (ScalarType, any) {
	switch m := n.Resolve().meaning(schema); m.typ {
	case Bool:
		return Bool, m.integer != 0
	case Int:
		return Int, m.integer
	case Float:
		return Float, m.float
	default:
		return m.typ, nil
	}
}

// meaning is a typed value that needs no allocation.
type meaning struct {
	typ     ScalarType
	integer int64 // 1 for true
	float   float64
}

func (n *Node) meaning(schema Schema) meaning {
	if n.Tag != nil {
		if typ, ok := taggedType(n.Tag.Name); ok {
			return meaningAs(typ, n.Text, schema)
		}
	}
	if n.Style != Plain {
		return meaning{typ: String}
	}
	return plainMeaning(n.Text, schema)
}

func plainMeaning(text string, schema Schema) meaning {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return meaning{typ: Null}
	case "true", "True", "TRUE":
		return meaning{typ: Bool, integer: 1}
	case "false", "False", "FALSE":
		return meaning{typ: Bool}
	case "yes", "Yes", "YES", "on", "On", "ON":
		if schema == YAML11 {
			return meaning{typ: Bool, integer: 1}
		}
	case "no", "No", "NO", "off", "Off", "OFF":
		if schema == YAML11 {
			return meaning{typ: Bool}
		}
	}
	if c := text[0]; isDigit(c) || c == '-' || c == '+' || c == '.' {
		return numberMeaning(text, schema)
	}
	return meaning{typ: String}
}

// meaningAs reads text as the type that its tag demands, or else as a string.
func meaningAs(typ ScalarType, text string, schema Schema) meaning {
	if typ == String || typ == Null {
		return meaning{typ: typ}
	}
	for _, s := range [...]Schema{schema, YAML11, YAML12} {
		switch m := plainMeaning(text, s); {
		case m.typ == typ && (typ != Timestamp || schema == YAML11):
			return m
		case m.typ == Int && typ == Float:
			return meaning{typ: Float, float: float64(m.integer)}
		}
	}
	return meaning{typ: String}
}

// standardName returns int for the tag !!int and for its long form, and "" for a local tag.
func standardName(tag string) string {
	if name, ok := strings.CutPrefix(tag, "!<tag:yaml.org,2002:"); ok {
		return strings.TrimSuffix(name, ">")
	}
	if name, ok := strings.CutPrefix(tag, "!!"); ok {
		return name
	}
	return ""
}

func taggedType(tag string) (ScalarType, bool) {
	switch standardName(tag) {
	case "null":
		return Null, true
	case "bool":
		return Bool, true
	case "int":
		return Int, true
	case "float":
		return Float, true
	case "timestamp":
		return Timestamp, true
	case "str", "binary":
		return String, true
	}
	return String, tag == "!"
}

func taggedKind(tag string) (Kind, bool) {
	switch standardName(tag) {
	case "map", "set":
		return Map, true
	case "seq", "omap", "pairs":
		return List, true
	}
	_, known := taggedType(tag)
	return Scalar, known
}

func isStandardTag(tag string) bool {
	_, known := taggedKind(tag)
	return known
}

// misfitTag finds a standard tag on a value that it cannot describe.
func misfitTag(n *Node) *fault {
	kind, known := taggedKind(n.Tag.Name)
	typ, _ := taggedType(n.Tag.Name)
	if !known || n.Tag.Name == "!" || n.Kind == kind && (kind != Scalar || n.Type(YAML11) == typ) {
		return nil
	}
	return &fault{code.Syntax, n.Tag.Span.Start, fmt.Sprintf("the value is not what its tag %s says", n.Tag.Name), "correct the value, or remove the tag"}
}
