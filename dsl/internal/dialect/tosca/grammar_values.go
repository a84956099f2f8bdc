package tosca

import (
	"slices"
	"sync"

	. "github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

var constraintShape = sync.OnceValue(func() *Shape {
	return RecordOf("a constraint",
		Key{Name: "valid_values", Doc: "The value is one of these."},
		Key{Name: "pattern", Doc: "The whole string matches this regular expression."},
		Key{Name: "in_range", Doc: "The value lies between these two, or is one of them."},
		Key{Name: "equal", Doc: "The value is this one."},
		Key{Name: "greater_than", Doc: "The value is above this one."},
		Key{Name: "greater_or_equal", Doc: "The value is at least this one."},
		Key{Name: "less_than", Doc: "The value is below this one."},
		Key{Name: "less_or_equal", Doc: "The value is at most this one."},
		Key{Name: "length", Doc: "The string, list or map has exactly this size."},
		Key{Name: "min_length", Doc: "The string, list or map has at least this size."},
		Key{Name: "max_length", Doc: "The string, list or map has at most this size."},
		Key{Name: "schema", In: since12, Doc: "A JSON or XML schema that the string follows."},
	)
})

// restrictionKeys are those that narrow down the values of a type.
func restrictionKeys(schema *Shape) []Key {
	return []Key{
		{Name: "constraints", In: TOSCA1x, Shape: oneOrManyInAlien(constraintShape()), Doc: "Tests that a value must pass."},
		{Name: "validation", In: TOSCA20, Doc: "A boolean expression over $value that must hold."},
		{Name: "entry_schema", Shape: schema, Doc: "The type of a list's items or a map's values."},
		{Name: "key_schema", Shape: schema, Doc: "The type of a map's keys."},
	}
}

var schemaShape = sync.OnceValue(func() *Shape {
	long := &Shape{}
	schema := ShortOr(TypeName(model.DataType), long)
	*long = *described("a schema", append([]Key{
		{Name: "type", Shape: TypeName(model.DataType), Doc: "A built-in type or a data type."},
	}, restrictionKeys(schema)...)...)
	return schema
})

func definitionShape(noun string, more ...Key) *Shape {
	return described(noun, slices.Concat([]Key{
		{Name: "type", Shape: TypeName(model.DataType), Doc: "A built-in type or a data type."},
		{Name: "required", Shape: AnyBoolean, Doc: "Whether a value must be given when there is no default. True unless stated."},
		{Name: "default", Doc: "The value to use when none is given."},
		{Name: "status", Shape: AnyText, Doc: "One of supported, unsupported, experimental and deprecated."},
		{Name: "external-schema", Shape: AnyText},
	}, restrictionKeys(schemaShape()), more)...)
}

var (
	propertyShape = sync.OnceValue(func() *Shape {
		return definitionShape("a property definition", Key{Name: "value", In: TOSCA20, Doc: "A value that no template can change."})
	})
	parameterShape = sync.OnceValue(func() *Shape {
		return definitionShape("a parameter",
			Key{Name: "value", Doc: "The value, most often a function."},
			Key{Name: "mapping", In: TOSCA20, Doc: "The attribute that receives the value."})
	})
)

// isDefinition tells a definition from a bare value: it is made only of a definition's keys.
func isDefinition(n *yamldoc.Node, shape *Shape, v Version) bool {
	return n.IsNull() || n.Is(yamldoc.Broken) ||
		n.Is(yamldoc.Map) && !slices.ContainsFunc(n.Fields(), func(e yamldoc.Entry) bool { return shape.Key(e.Name(), v) == nil })
}

// definitionsShape is a table of definitions, in which some versions let a bare value stand for one.
func definitionsShape(bareIn Version) *Shape {
	return TableOf(&Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if v.In(bareIn) && !isDefinition(n, propertyShape(), v) {
			return nil
		}
		return propertyShape()
	}})
}

// isParameter tells the definition of an operation's input from a value for it.
func isParameter(n *yamldoc.Node, v Version) bool {
	return n.Get("type").Is(yamldoc.Scalar) || len(n.Fields()) > 0 && isDefinition(n, parameterShape(), v)
}

func operationInputsShape() *Shape {
	return TableOf(&Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if n == nil || isParameter(n, v) {
			return parameterShape()
		}
		return nil
	}})
}

var artifactShape = sync.OnceValue(func() *Shape {
	file := &Shape{Form: Text, Overlooked: func(_ string, v *model.Value) bool { return v.Is(model.Call) }}
	return ShortOr(AnyText, described("an artifact",
		Key{Name: "type", Shape: TypeName(model.ArtifactType), Doc: "The kind of artifact."},
		Key{Name: "file", Shape: byVersion(Alien, nil, file), Doc: "Its path or URL."},
		Key{Name: "repository", Shape: AnyText, Doc: "The repository that holds the file."},
		Key{Name: "deploy_path", Shape: AnyText, Doc: "Where the file is put on the host."},
		Key{Name: "properties", Shape: AnyMap, Doc: "Values for the properties of the artifact's type."},
		Key{Name: "artifact_version", Shape: AnyScalar, Doc: "The version of the file."},
		Key{Name: "checksum", Shape: AnyScalar, Doc: "The file's checksum."},
		Key{Name: "checksum_algorithm", Shape: AnyText, Doc: "How the checksum is computed, such as SHA-256."},
		Key{Name: inputArtifact, In: Alien, Shape: AnyText, Doc: "Takes the whole artifact from the topology's input_artifacts."},
	))
})

// Alien also writes artifacts as a list, in old files with the type beside the name.
func artifactsShape() *Shape {
	table := TableOf(artifactShape())
	besideName := *artifactShape().For(nil, Alien)
	besideName.Item = artifactShape()
	return byVersion(Alien, listOr(ListOf(&besideName), table), table)
}

func implementationShape() *Shape {
	long := recordOf("an implementation",
		Key{Name: "primary", Shape: artifactShape(), Doc: "The script to run: a path, or the name of an artifact."},
		Key{Name: "dependencies", Shape: ListOf(artifactShape()), Doc: "Files that the script needs beside it."},
		Key{Name: "timeout", Shape: AnyInteger, Doc: "Seconds after which it is given up."},
		Key{Name: "operation_host", Shape: AnyText, Doc: "Where it runs: SELF, HOST, SOURCE, TARGET or ORCHESTRATOR."},
	)
	return ShortOr(AnyText, &Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if v == Alien && n.Get("file") != nil {
			return artifactShape()
		}
		return long
	}})
}

// interfaceShape takes operations under "operations", as 1.3 does, and directly, as earlier versions do.
func interfaceShape(noun string, inputs, operationInputs *Shape, keys ...Key) *Shape {
	long := described("an operation",
		Key{Name: "implementation", Shape: implementationShape(), Doc: "The script to run: a path, or the name of an artifact."},
		Key{Name: "inputs", Shape: operationInputs, Doc: "What the operation is given."},
		Key{Name: "outputs", In: since13, Shape: AnyMap, Doc: "The attributes that receive its results."},
	)
	long.Overlooked = func(_ string, v *model.Value) bool { return v.Is(model.List) && len(v.Items) == 0 }
	operation := ShortOr(AnyText, long)
	shape := described(noun, append(keys,
		Key{Name: "inputs", Shape: inputs, Doc: "What every operation of the interface is given."},
		Key{Name: "operations", Shape: TableOf(operation), Doc: "The operations."},
		Key{Name: "notifications", Shape: TableOf(operation), Doc: "Events that come from outside."},
	)...)
	shape.Item = operation
	return shape
}

func interfacesShape(inputs *Shape) *Shape {
	return TableOf(interfaceShape("an interface", inputs, inputs,
		Key{Name: "type", Shape: TypeName(model.InterfaceType), Doc: "The interface type that declares its operations."}))
}

func nodeFilterShape() *Shape {
	properties := Key{Name: "properties", Shape: PairsOf(nil), Doc: "Constraints on property values, each as name: clause."}
	return byVersion(TOSCA20, nil, RecordOf("a node filter", properties,
		Key{Name: "capabilities", Shape: PairsOf(RecordOf("a capability filter", properties)), Doc: "Filters on capabilities, by name or type."}))
}
