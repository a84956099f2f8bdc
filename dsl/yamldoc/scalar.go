package yamldoc

import (
	"math"
	"strconv"
	"strings"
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
func (n *Node) Type(schema Schema) ScalarType {
	typ, _ := n.Scalar(schema)
	return typ
}

// Scalar returns the type of a scalar, seen through an alias, and its value if
// it is a Bool (bool), an Int (int64) or a Float (float64).
func (n *Node) Scalar(schema Schema) (ScalarType, any) {
	n = n.Resolve()
	if n.Style != Plain {
		return String, nil
	}
	switch n.Text {
	case "", "~", "null", "Null", "NULL":
		return Null, nil
	case "true", "True", "TRUE":
		return Bool, true
	case "false", "False", "FALSE":
		return Bool, false
	case ".inf":
		return Float, math.Inf(1)
	}
	if i, err := strconv.ParseInt(n.Text, 10, 64); err == nil {
		return Int, i
	}
	if f, err := strconv.ParseFloat(n.Text, 64); err == nil && (schema == YAML12 || strings.Contains(n.Text, ".")) {
		return Float, f
	}
	return String, nil
}
