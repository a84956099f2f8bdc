// Package wasmstrip makes a Go WebAssembly program smaller to download, in
// milliseconds and without touching its code.
//
// The linker's -s -w leave two things that compress badly: data cut into
// 100,000 segments, and the tables behind stack traces. Without those tables a
// panic can still be recovered, but its trace names no function or line.
package wasmstrip

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	dataSection = 11

	i32Const = 0x41
	end      = 0x0b

	// Shorter runs of zeros cost less inside a segment than the start of a new one does.
	shortestGap = 4096
)

var errMalformed = errors.New("not a WebAssembly module as Go's linker writes them")

// Strip returns the smaller module. It removes stack trace tables only if it
// knows their layout in the Go release that built the module, such as "go1.26.8".
func Strip(module []byte, goVersion string) ([]byte, error) {
	rest, isModule := bytes.CutPrefix(module, []byte(header))
	if !isModule {
		return nil, errMalformed
	}
	out := []byte(header)
	for in := (reader{data: rest}); len(in.data) > 0; {
		id := in.take(1)
		content := in.take(in.number())
		if in.failed {
			return nil, errMalformed
		}
		if id[0] == dataSection {
			memory, err := load(content)
			if err != nil {
				return nil, err
			}
			if knowsTables(goVersion) {
				if err := stripTables(memory); err != nil {
					return nil, err
				}
			}
			content = segments(memory)
		}
		out = append(binary.AppendUvarint(append(out, id...), uint64(len(content))), content...)
	}
	return out, nil
}

// load returns the memory that a data section describes.
func load(section []byte) ([]byte, error) {
	var memory []byte
	in := reader{data: section}
	for range in.number() {
		isActive := bytes.Equal(in.take(2), []byte{0, i32Const})
		address := in.number() // never negative, so it reads as unsigned
		in.take(1)
		content := in.take(in.number())
		if in.failed || !isActive {
			return nil, errMalformed
		}
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory, nil
}

// segments returns a data section for the memory, with few segments.
func segments(memory []byte) []byte {
	var body []byte
	count, gap := 0, make([]byte, shortestGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		body = append(appendSigned(append(body, 0, i32Const), len(memory)-len(rest)), end)
		body = append(binary.AppendUvarint(body, uint64(len(content))), content...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), body...)
}

// appendSigned writes a number that is not negative as signed LEB128.
func appendSigned(out []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

type reader struct {
	data   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.data) {
		r.data, r.failed = nil, true
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 {
		size = -1
	}
	r.take(size)
	return int(n)
}
