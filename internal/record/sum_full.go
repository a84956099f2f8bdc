//go:build !lean

package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
)

// Sum returns a short fingerprint of a file. Line endings do not count, since Git changes them in a clone.
func Sum(data []byte) string {
	sum := sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	return hex.EncodeToString(sum[:8])
}
