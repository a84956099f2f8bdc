//go:build lean

package diff

// blobID is never called in the lean engine, which writes no patch. A hash would link much of package crypto.
func blobID([]byte) []byte { panic("the lean engine has no hash") }
