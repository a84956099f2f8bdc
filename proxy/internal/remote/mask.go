package remote

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/guard"
)

// maskedResults hides each output or capability whose definition reads a secret. A manager gives them
// in clear, and the secrets themselves are never fetched, so what to hide cannot be found in the text.
func (m *Manager) maskedResults(values, definitions, inputs *model.Value) *model.Value {
	masked := model.NewMap()
	for _, field := range values.Entries() {
		masked.Fields = append(masked.Fields, model.Field{Name: field.Name, Value: maskLike(field.Value, definitions.Get(field.Name, "value"), inputs)})
	}
	return m.client.Masker.Value(masked)
}

// maskLike keeps the entries of a map that come from no secret.
func maskLike(value, definition, inputs *model.Value) *model.Value {
	if !readsSecret(definition, inputs) {
		return value
	}
	if !value.Is(model.Map) || !slices.Equal(slices.Sorted(slices.Values(value.Keys())), slices.Sorted(slices.Values(definition.Keys()))) {
		return model.NewString(guard.Masked)
	}
	for _, field := range value.Entries() {
		value = value.With(field.Name, maskLike(field.Value, definition.Get(field.Name), inputs))
	}
	return value
}

// readsSecret reports whether a definition, as plain JSON, calls get_secret by itself or through an input.
func readsSecret(definition, inputs *model.Value) bool {
	if name := definition.Get("get_input"); name != nil {
		if path := name.Elements(); len(path) > 0 {
			name = path[0]
		}
		return readsSecret(inputs.Get(name.Literal()), nil)
	}
	return definition.Get("get_secret") != nil ||
		slices.ContainsFunc(definition.Elements(), func(item *model.Value) bool { return readsSecret(item, inputs) }) ||
		slices.ContainsFunc(definition.Entries(), func(f model.Field) bool { return readsSecret(f.Value, inputs) })
}
