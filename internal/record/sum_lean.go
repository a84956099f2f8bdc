//go:build lean

package record

// Sum is never called in the lean engine, which neither imports nor exports. A hash would link much of package crypto.
func Sum([]byte) string { panic("the lean engine has no hash") }
