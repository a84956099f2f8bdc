// Package eval evaluates intrinsic functions, as far as the caller's knowledge reaches.
package eval
