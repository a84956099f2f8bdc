// Package plural words a number of things.
package plural

import "fmt"

// Count returns "1 node" or "2 nodes", for a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
