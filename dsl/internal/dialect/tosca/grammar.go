package tosca

import (
	"slices"
	"strings"
	"sync"

	. "github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Sets of versions for the key tables. Where none is given, older files accept the newer grammar.
const (
	always  = AnyTOSCA
	since11 = TOSCA11 | since12
	since12 = TOSCA12 | since13
	since13 = TOSCA13 | TOSCA20
)

var grammar = sync.OnceValue(func() *Shape {
	note := &Shape{Form: Scalar, Overlooked: func(key string, _ *model.Value) bool { return !strings.HasPrefix(key, "template_") }}
	keys := []Key{
		{Name: VersionKey, Shape: &Shape{Pick: versionShape}, Doc: "The version of TOSCA that the file is written in."},
		{Name: "namespace", In: TOSCA12 | TOSCA13, Shape: AnyText, Doc: "The URI that identifies this file's types."},
		{Name: "profile", In: TOSCA20, Shape: AnyText, Doc: "The name by which other files import this one as a profile."},
		{Name: "metadata", In: TOSCA1x &^ Alien, Shape: TableOf(note), Doc: "The template's name, author, version and other notes."},
		metadata(),
		{Name: "template_name", In: TOSCA1x, Shape: AnyScalar},
		{Name: "template_author", In: TOSCA1x, Shape: AnyScalar},
		{Name: "template_version", In: TOSCA1x, Shape: AnyScalar},
		{Name: "tosca_default_namespace", In: TOSCA1x, Shape: AnyText},
		description(),
		{Name: "dsl_definitions", Shape: AnyMap, Doc: "A place for YAML anchors, which has no meaning of its own."},
		{Name: "repositories", Shape: section(repositoryShape()), Doc: "Places that imports and artifacts come from."},
		{Name: "imports", Shape: ListOf(importShape()).Filled(TOSCA20), Doc: "Files whose types this one uses."},
	}
	for _, kind := range typeKinds {
		types := section(typeShape(kind))
		types.TextKeys = TOSCA20
		keys = append(keys, Key{Name: typeSection(kind), Shape: types, Doc: "The " + string(kind) + " types that this file defines."})
	}
	functions := section(functionShape())
	functions.TextKeys = TOSCA20
	topology := topologyShape()
	return recordOf("a TOSCA file", append(keys,
		Key{Name: "functions", In: TOSCA20, Shape: functions, Doc: "Functions besides the built-in ones."},
		Key{Name: "topology_template", In: TOSCA1x, Shape: topology, Doc: "The nodes to deploy, and how they are linked."},
		Key{Name: "topology_template", In: TOSCA20, Shape: topology}, // read, but an error: see checkDraftTopology
		Key{Name: "service_template", In: TOSCA20, Shape: topology.Filled(TOSCA20), Doc: "The nodes to deploy, and how they are linked."},
	)...)
})

// A version may also be spelled as a URL, so the list is for offering, not for checking.
func versionShape(n *yamldoc.Node, _ Version) *Shape {
	if ParseVersion(TextOf(n)) != 0 {
		return AnyText
	}
	return OneOf(AnyTOSCA.Names()...)
}

func section(item *Shape) *Shape { return TableOf(item).Filled(TOSCA20) }

func description() Key { return Key{Name: "description", Shape: AnyText, Doc: "What it is for."} }

func metadata() Key {
	return Key{Name: "metadata", Shape: TableOf(&Shape{NotNull: TOSCA20}), Doc: "Notes for tools and people."}
}

// described returns a record that also takes a description and metadata.
func described(noun string, keys ...Key) *Shape {
	return recordOf(noun, append(keys, description(), metadata())...)
}

func listOr(list, other *Shape) *Shape {
	return &Shape{Pick: func(n *yamldoc.Node, _ Version) *Shape {
		if n.Is(yamldoc.List) {
			return list
		}
		return other
	}}
}

func byVersion(in Version, there, elsewhere *Shape) *Shape {
	return &Shape{Pick: func(_ *yamldoc.Node, v Version) *Shape {
		if v.In(in) {
			return there
		}
		return elsewhere
	}}
}

// oneOrManyInAlien is a list, in whose place Alien also takes a lone item.
func oneOrManyInAlien(item *Shape) *Shape {
	return byVersion(Alien, listOr(ListOf(item), item), ListOf(item))
}

func repositoryShape() *Shape {
	return ShortOr(AnyText, described("a repository",
		Key{Name: "url", Required: always, Shape: AnyText, Doc: "Where it is."},
		Key{Name: "credential", Doc: "How to log in to it."},
		Key{Name: "type", In: Alien, Shape: AnyText, Doc: "The kind of repository, such as http, git or maven."},
	).Filled(always))
}

func importShape() *Shape {
	long := recordOf("an import",
		Key{Name: "file", In: TOSCA1x, Required: always, Shape: AnyText, Doc: "The path of the file, from this one."},
		Key{Name: "url", In: TOSCA20, Shape: AnyText, Doc: "The path of the file, from this one."},
		Key{Name: "profile", In: TOSCA20, Shape: AnyText, Doc: "The name of a profile, in place of a path."},
		Key{Name: "repository", Shape: AnyText, Doc: "The repository that holds the file."},
		Key{Name: "namespace", In: TOSCA20, Shape: AnyText, Doc: "A prefix for its types, which are then written prefix:Name."},
		Key{Name: "namespace_prefix", In: TOSCA1x, Shape: AnyText, Doc: "A prefix for its types, which are then written prefix:Name."},
		Key{Name: "namespace_uri", In: TOSCA1x, Shape: AnyText, Doc: "The URI that identifies its types."},
		Key{Name: "description", In: TOSCA20, Shape: AnyText, Doc: "What it is for."},
		Key{Name: "metadata", In: TOSCA20, Shape: AnyMap, Doc: "Notes for tools and people."},
	).Filled(always)
	plain := ShortOr(AnyText, long)
	labelled := &Shape{Form: Pair, Item: plain}
	return &Shape{Pick: func(n *yamldoc.Node, v Version) *Shape {
		if isLabelled(n, v) {
			return labelled
		}
		return plain
	}}
}

func isLabelled(item *yamldoc.Node, v Version) bool {
	fields := item.Fields()
	return v != TOSCA20 && len(fields) == 1 && (fields[0].Value.Is(yamldoc.Map) ||
		!slices.Contains([]string{"file", "repository", "namespace_uri", "namespace_prefix"}, fields[0].Name()))
}

func functionShape() *Shape {
	schemas := ListOf(schemaShape())
	signature := RecordOf("a signature",
		Key{Name: "arguments", Shape: schemas, Doc: "The schemas of the arguments that must be given."},
		Key{Name: "optional_arguments", Shape: schemas, Doc: "The schemas of those that may follow."},
		Key{Name: "variadic", Shape: AnyBoolean, Doc: "Whether the last argument may repeat."},
		Key{Name: "result", Shape: schemaShape(), Doc: "The schema of the result."},
		Key{Name: "implementation", Shape: implementationShape(), Doc: "The artifact that computes it."},
	)
	return described("a function", Key{Name: "signatures", Required: always, Shape: ListOf(signature), Doc: "The ways to call it."}).Filled(always)
}
