// Package lists holds what package slices lacks.
package lists

// Map returns the result of f for each item.
func Map[From, To any](items []From, f func(From) To) []To {
	out := make([]To, len(items))
	for i, item := range items {
		out[i] = f(item)
	}
	return out
}
