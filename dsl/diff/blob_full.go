//go:build !lean

package diff

import (
	"crypto/sha1"
	"fmt"
)

// blobID returns git's name for a version of a file, by which it checks a binary patch.
func blobID(data []byte) []byte {
	if data == nil {
		return make([]byte, sha1.Size)
	}
	sum := sha1.Sum(append(fmt.Appendf(nil, "blob %d\x00", len(data)), data...))
	return sum[:]
}
