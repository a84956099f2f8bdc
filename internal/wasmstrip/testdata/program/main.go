// This program leans on what the runtime reads from its function tables.
package main

import (
	"fmt"
	"runtime"
)

type node struct{ next *node }

func (n node) String() string { return "a node" }

// descend grows the stack and collects garbage while every frame holds a pointer.
func descend(depth int, chain *node) (length int) {
	own := &node{chain}
	if depth > 0 {
		length = descend(depth-1, own)
	} else {
		runtime.GC()
	}
	if own.next == chain {
		length++
	}
	return length
}

func survive(name string, f func()) {
	defer func() { fmt.Println(name, recover() != nil) }()
	f()
}

func main() {
	fmt.Println(descend(2000, nil))
	var none *node
	var empty []int
	survive("index", func() { _ = empty[len(empty)] })
	survive("nil", func() { _ = none.next.next })
	survive("wrapper", func() { _ = fmt.Stringer(none).String() })
	survive("nothing", func() {})
	_, _, line, _ := runtime.Caller(0)
	fmt.Println("knows its line:", line > 0)
}
