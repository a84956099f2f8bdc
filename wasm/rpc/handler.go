package rpc

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/wasm/internal/nonnull"
)

// handler is one row of the method table.
type handler struct {
	params, result reflect.Type
	call           func(json.RawMessage) (any, error)
}

// method makes a handler that decodes the parameters of serve.
func method[P, R any](serve func(P) (R, error)) handler {
	call := func(raw json.RawMessage) (any, error) {
		var params P
		if err := json.Unmarshal(raw, &params); err != nil {
			return nil, fmt.Errorf("the parameters are malformed: %w", err)
		}
		result, err := serve(params)
		if err != nil {
			return nil, err
		}
		nonnull.Fill(&result)
		return result, nil
	}
	return handler{params: reflect.TypeFor[P](), result: reflect.TypeFor[R](), call: call}
}

// scope picks the design that a method is about.
type scope func() (*dsl.Snapshot, error)

// attempt is [method] for a function of a design's current snapshot.
func attempt[P, R any](s scope, serve func(*dsl.Snapshot, P) (R, error)) handler {
	return method(func(params P) (result R, err error) {
		snap, err := s()
		if err != nil {
			return result, err
		}
		return serve(snap, params)
	})
}

// query is [attempt] for a function that cannot fail.
func query[P, R any](s scope, serve func(*dsl.Snapshot, P) R) handler {
	return attempt(s, func(snap *dsl.Snapshot, params P) (R, error) { return serve(snap, params), nil })
}

// view is [query] for a function with no parameters.
func view[R any](s scope, serve func(*dsl.Snapshot) R) handler {
	return query(s, func(snap *dsl.Snapshot, _ none) R { return serve(snap) })
}
