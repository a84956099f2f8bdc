// Package stable sorts slices with one copy of the algorithm. Package slices
// makes a copy for each element type, and each adds 5 kB to the composer's download.
package stable

import "slices"

// Sort is [slices.SortStableFunc].
func Sort[T any](s []T, compare func(a, b T) int) {
	if len(s) < 2 {
		return
	}
	unsorted := slices.Clone(s)
	for place, from := range order(len(s), func(a, b int) int { return compare(unsorted[a], unsorted[b]) }) {
		s[place] = unsorted[from]
	}
}

func order(length int, compare func(a, b int) int) []int {
	indexes := make([]int, length)
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, compare)
	return indexes
}

// Sorted is [Sort] on a copy.
func Sorted[T any](s []T, compare func(a, b T) int) []T {
	sorted := slices.Clone(s)
	Sort(sorted, compare)
	return sorted
}
