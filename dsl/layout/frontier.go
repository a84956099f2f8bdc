package layout

// frontier is the priority queue of a best-first search. It is typed because
// container/heap allocates for every item, which is what costs most in wasm.
type frontier[T any] []ranked[T]

type ranked[T any] struct {
	cost int
	item T
}

func (f *frontier[T]) push(cost int, item T) {
	heap := append(*f, ranked[T]{cost, item})
	for i := len(heap) - 1; i > 0 && heap[i].cost < heap[(i-1)/2].cost; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier[T]) pop() T {
	heap := *f
	cheapest := heap[0].item
	heap[0] = heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	for i, child := 0, 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].cost < heap[child].cost {
			child++
		}
		if heap[i].cost <= heap[child].cost {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return cheapest
}
