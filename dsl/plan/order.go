// Package plan works out what a workflow does, and in which order, without doing it.
//
// [NodeOrder] and [StepOrder] give the order of templates, for a person to read.
// A [Topology] holds the instances of a deployment, and turns a workflow into a
// [Graph] of steps for an executor.
package plan

import (
	"slices"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Order sorts things into waves. Each waits only for things in earlier waves,
// and within a wave they keep the blueprint's order.
type Order[T any] struct {
	Waves [][]T
	// Stuck holds what is on a cycle, or waits for something that is.
	Stuck []T
}

// Reversed returns the order in which to undo things.
func (o Order[T]) Reversed() Order[T] {
	o.Waves = slices.Clone(o.Waves)
	slices.Reverse(o.Waves)
	return o
}

// NodeOrder returns the order in which install reaches the nodes. Uninstall reverses it.
func NodeOrder(b *model.Blueprint) Order[*model.Node] {
	return sortIntoWaves(b.Nodes.Values(), func(edge func(first, then *model.Node)) {
		for _, node := range b.Nodes.Values() {
			for _, link := range node.Links {
				edge(link.Target, node)
			}
		}
	})
}

// StepOrder returns the order of the steps of a TOSCA workflow. A step comes
// after those that name it, in on_success or in on_failure.
func StepOrder(w *model.Workflow) Order[*model.Step] {
	return sortIntoWaves(w.Steps.Values(), func(edge func(first, then *model.Step)) {
		for _, step := range w.Steps.Values() {
			for _, next := range slices.Concat(step.OnSuccess, step.OnFailure) {
				edge(step, w.Steps.Get(next))
			}
		}
	})
}

// sortIntoWaves ignores an edge unless both its ends are among the items.
func sortIntoWaves[T comparable](items []T, edges func(edge func(first, then T))) Order[T] {
	position := make(map[T]int, len(items))
	for i, item := range items {
		position[item] = i
	}
	waiting, followers := make([]int, len(items)), make([][]int, len(items))
	edges(func(first, then T) {
		from, hasFirst := position[first]
		if to, hasThen := position[then]; hasFirst && hasThen {
			waiting[to]++
			followers[from] = append(followers[from], to)
		}
	})
	var order Order[T]
	var wave []int
	for i := range items {
		if waiting[i] == 0 {
			wave = append(wave, i)
		}
	}
	for len(wave) > 0 {
		var members []T
		var next []int
		for _, i := range wave {
			members = append(members, items[i])
			for _, follower := range followers[i] {
				if waiting[follower]--; waiting[follower] == 0 {
					next = append(next, follower)
				}
			}
		}
		slices.Sort(next)
		order.Waves, wave = append(order.Waves, members), next
	}
	for i, item := range items {
		if waiting[i] > 0 {
			order.Stuck = append(order.Stuck, item)
		}
	}
	return order
}
