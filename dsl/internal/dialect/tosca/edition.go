package tosca

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/resolve"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A sign is a trace of an edition in a package: the name of a type, or a property with the form or the text of its value.
type sign struct {
	name string
	form yamldoc.Kind
	text string
}

type signs map[sign]bool

// likeliestEdition returns the edition that knows the most of the package's signs. Of equals it takes the first.
func (r *reading) likeliestEdition(editions []string) string {
	used := r.signsInUse()
	imported := r.wantedETSICatalogs()
	best, most := editions[0], 0
	for _, edition := range editions {
		known, count := signsOfEdition(imported, edition), 0
		for s := range used {
			if slices.ContainsFunc(known, func(inFile signs) bool { return inFile[s] }) {
				count++
			}
		}
		if count > most {
			best, most = edition, count
		}
	}
	return best
}

// signsInUse leaves out the properties that the package defines itself, which say nothing of ETSI's.
func (r *reading) signsInUse() signs {
	used, isOwn := signs{}, map[string]bool{}
	for _, u := range r.order {
		if u.Catalog != nil {
			continue
		}
		used.addUses(u.Root.Get("topology_template"), true)
		for _, kind := range typeKinds {
			used.addUses(u.Root.Get(typeSection(kind)), false)
			for _, t := range u.Root.Get(typeSection(kind)).Fields() {
				for _, p := range t.Value.Get("properties").Fields() {
					isOwn[p.Name()] = true
				}
			}
		}
	}
	maps.DeleteFunc(used, func(s sign, _ bool) bool { return isOwn[s.name] })
	return used
}

// addUses adds the types that n names, and in a topology the properties that it assigns.
// A one-word property says nothing, since any map may have such a key.
func (s signs) addUses(n *yamldoc.Node, isTopology bool) {
	for _, item := range n.Elements() {
		s.addUses(item, isTopology)
	}
	for _, e := range n.Fields() {
		switch name := e.Name(); {
		case name == "inputs" && isTopology:
			s.addUses(e.Value, false)
			continue
		case name == "type" || name == "derived_from":
			s[sign{name: dialect.TextOf(e.Value)}] = true
		case isTopology && strings.Contains(name, "_") && !e.Value.IsNull() && !isFunctionKey(e.Value):
			s[sign{name: name, form: e.Value.Resolve().Kind}] = true
			if text := dialect.TextOf(e.Value); text != "" {
				s[sign{name: name, text: text}] = true
			}
		}
		s.addUses(e.Value, isTopology)
	}
}

// Documents are immutable, so one process reads the signs of each built-in one once.
var definedSigns sync.Map

// signsOfEdition returns the signs of each file that can be had. The import reports one that cannot.
func signsOfEdition(catalogs []*resolve.Catalog, edition string) []signs {
	var known []signs
	for _, c := range catalogs {
		if f, err := c.Edition(edition); err == nil {
			read, _ := definedSigns.LoadOrStore(f.Document, sync.OnceValue(func() signs { return signsDefinedIn(f.Root) }))
			known = append(known, read.(func() signs)())
		}
	}
	return known
}

func signsDefinedIn(root *yamldoc.Node) signs {
	s := signs{}
	for _, kind := range typeKinds {
		for _, t := range root.Get(typeSection(kind)).Fields() {
			s[sign{name: t.Name()}] = true
			for _, p := range t.Value.Get("properties").Fields() {
				s.addProperty(p.Name(), p.Value)
			}
		}
	}
	return s
}

func (s signs) addProperty(name string, definition *yamldoc.Node) {
	switch typeName := dialect.TextOf(definition.Get("type")); {
	case typeName == "list" || typeName == "range":
		s[sign{name: name, form: yamldoc.List}] = true
	case typeName == "map" || strings.HasPrefix(typeName, "tosca."):
		s[sign{name: name, form: yamldoc.Map}] = true
	default:
		s[sign{name: name, form: yamldoc.Scalar}] = true
	}
	for _, constraint := range definition.Get("constraints").Elements() {
		for _, allowed := range constraint.Get("valid_values").Elements() {
			s[sign{name: name, text: dialect.TextOf(allowed)}] = true
		}
	}
}
