package diff

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
)

// blobID returns git's name for a version of a file, by which it checks a binary patch.
func blobID(data []byte) []byte {
	if data == nil {
		return make([]byte, 20)
	}
	return sha1(append(fmt.Appendf(nil, "blob %d\x00", len(data)), data...))
}

// sha1 follows FIPS 180-4. Package crypto/sha1 would bring its whole module, 50 kB, into the composer.
func sha1(message []byte) (sum []byte) {
	const blockSize, lengthSize = 64, 8
	padding := make([]byte, 1+(2*blockSize-lengthSize-1-len(message)%blockSize)%blockSize)
	padding[0] = 0x80
	padded := binary.BigEndian.AppendUint64(slices.Concat(message, padding), 8*uint64(len(message)))
	state := [5]uint32{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}
	for block := range slices.Chunk(padded, blockSize) {
		var w [80]uint32
		a, b, c, d, e := state[0], state[1], state[2], state[3], state[4]
		for t := range w {
			if t < 16 {
				w[t] = binary.BigEndian.Uint32(block[4*t:])
			} else {
				w[t] = bits.RotateLeft32(w[t-3]^w[t-8]^w[t-14]^w[t-16], 1)
			}
			mixed := [4]uint32{b&c | ^b&d + 0x5a827999, b ^ c ^ d + 0x6ed9eba1, b&c | b&d | c&d + 0x8f1bbcdc, b ^ c ^ d + 0xca62c1d6}[t/20]
			a, b, c, d, e = bits.RotateLeft32(a, 5)+mixed+e+w[t], a, bits.RotateLeft32(b, 30), c, d
		}
		for i, word := range [5]uint32{a, b, c, d, e} {
			state[i] += word
		}
	}
	for _, word := range state {
		sum = binary.BigEndian.AppendUint32(sum, word)
	}
	return sum
}
