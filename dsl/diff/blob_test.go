package diff

import (
	"bytes"
	standard "crypto/sha1"
	"testing"
)

func TestSHA1AgreesWithTheStandardLibrary(t *testing.T) {
	var message []byte
	for length := range 200 {
		if want := standard.Sum(message); !bytes.Equal(sha1(message), want[:]) {
			t.Fatalf("the sums of %d bytes differ", length)
		}
		message = append(message, byte(length*7))
	}
}
