package resolve

import (
	"maps"
	"slices"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// A layer is the resolved types of one catalog, or of several. Such types seldom depend on the
// project and are most of the work, so later analyses use them again. The types of a cached layer never change.
type layer struct {
	keys  []layerKey
	types []*model.Type // one for each key
	// needs are the layers whose types these refer to. Beside other versions of them, this one is of no use.
	needs   map[*layer]bool
	report  diag.Reporter
	derived sync.Map // the results of [Derive], by file
}

type layerKey struct {
	key             *yamldoc.Node
	name, namespace string
	catalog         *Catalog
}

func keyOf(d *Declaration) layerKey {
	return layerKey{d.Entry.Key, d.Name, d.Namespace, d.File.Catalog}
}

func (l *layer) serves(declarations []*Declaration) bool {
	return slices.EqualFunc(l.keys, declarations, func(key layerKey, d *Declaration) bool { return key == keyOf(d) })
}

const mostLayers = 32

// layerCache is safe for concurrent use.
type layerCache struct {
	mu     sync.Mutex
	layers []*layer // the newest first
}

// find returns, for each of the wanted lists of declarations that it can serve, the cached layer.
func (c *layerCache) find(wanted map[*Catalog][]*Declaration) map[*Catalog]*layer {
	c.mu.Lock()
	layers := c.layers
	c.mu.Unlock()
	found, isFound := map[*Catalog]*layer{}, map[*layer]bool{}
	for owner, declarations := range wanted {
		if i := slices.IndexFunc(layers, func(l *layer) bool { return l.serves(declarations) }); i >= 0 {
			found[owner], isFound[layers[i]] = layers[i], true
		}
	}
	// Dropping a layer may leave another without what it needs.
	for before := -1; before != len(found); {
		before = len(found)
		maps.DeleteFunc(found, func(_ *Catalog, l *layer) bool {
			for needed := range l.needs {
				isFound[l] = isFound[l] && isFound[needed]
			}
			return !isFound[l]
		})
	}
	return found
}

func (c *layerCache) add(l *layer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	layers := []*layer{l}
	for _, older := range c.layers {
		if len(layers) < mostLayers && !slices.Equal(older.keys, l.keys) {
			layers = append(layers, older)
		}
	}
	c.layers = layers
}

// Derive returns what work makes of the types of a catalog's file, and keeps it for as long as those are cached. It keeps one result for each file.
func Derive[T any](s *TypeSet, f *File, work func() T) T {
	l := s.layerOf(f)
	if l == nil {
		return work()
	}
	result, isKnown := l.derived.Load(f)
	if !isKnown {
		result, _ = l.derived.LoadOrStore(f, work())
	}
	return result.(T)
}
