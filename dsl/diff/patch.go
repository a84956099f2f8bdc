package diff

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/internal/linediff"
)

// File is two versions of a file, as they are stored. Nil means that there is no such file.
type File struct {
	Path     string // slash-separated, from the folder in which the patch is applied
	Old, New []byte
}

// Patch returns a unified diff that git apply takes. It is empty if nothing
// differs. A file that is not UTF-8 text gets a binary patch.
func Patch(files ...File) string {
	var out strings.Builder
	for _, f := range files {
		if (f.Old == nil) != (f.New == nil) || !bytes.Equal(f.Old, f.New) {
			f.write(&out)
		}
	}
	return out.String()
}

func (f File) write(out *strings.Builder) {
	oldName, newName := quotedPath("a/"+f.Path), quotedPath("b/"+f.Path)
	fmt.Fprintf(out, "diff --git %s %s\n", oldName, newName)
	if strings.Contains(f.Path, " ") { // the tab tells where the name ends
		oldName, newName = oldName+"\t", newName+"\t"
	}
	switch {
	case f.Old == nil:
		out.WriteString("new file mode 100644\n")
		oldName = "/dev/null"
	case f.New == nil:
		out.WriteString("deleted file mode 100644\n")
		newName = "/dev/null"
	}
	switch {
	case len(f.Old)+len(f.New) == 0:
	case isText(f.Old) && isText(f.New):
		fmt.Fprintf(out, "--- %s\n+++ %s\n", oldName, newName)
		writeHunks(out, linediff.Lines(string(f.Old)), linediff.Lines(string(f.New)))
	default:
		fmt.Fprintf(out, "index %x..%x\nGIT binary patch\n", blobID(f.Old), blobID(f.New))
		writeLiteral(out, f.New)
		writeLiteral(out, f.Old)
	}
}

func isText(data []byte) bool { return utf8.Valid(data) && bytes.IndexByte(data, 0) < 0 }

func quotedPath(name string) string {
	var quoted []byte
	for _, c := range []byte(name) {
		if c < ' ' || c == 0x7f || c == '"' || c == '\\' {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	if len(quoted) == len(name) {
		return name
	}
	return `"` + string(quoted) + `"`
}

const contextLines = 3

func writeHunks(out *strings.Builder, before, after []string) {
	for changes := linediff.Compare(before, after); len(changes) > 0; {
		n := 1
		for n < len(changes) && changes[n].Old.From-changes[n-1].Old.To <= 2*contextLines {
			n++
		}
		first, last := changes[0], changes[n-1]
		above, below := min(contextLines, first.Old.From), min(contextLines, len(before)-last.Old.To)
		fmt.Fprintf(out, "@@ -%s +%s @@\n", extent(first.Old.From-above, last.Old.To+below), extent(first.New.From-above, last.New.To+below))
		line := first.Old.From - above
		for _, c := range changes[:n] {
			writeLines(out, ' ', before[line:c.Old.From])
			writeLines(out, '-', before[c.Old.From:c.Old.To])
			writeLines(out, '+', after[c.New.From:c.New.To])
			line = c.Old.To
		}
		writeLines(out, ' ', before[line:line+below])
		changes = changes[n:]
	}
}

// extent counts lines from 1. An empty range is named by the line before it.
func extent(from, to int) string { return fmt.Sprintf("%d,%d", min(from+1, to), to-from) }

func writeLines(out *strings.Builder, sign byte, lines []string) {
	for _, line := range lines {
		out.WriteByte(sign)
		if out.WriteString(line); !strings.HasSuffix(line, "\n") {
			out.WriteString("\n\\ No newline at end of file\n")
		}
	}
}

// writeLiteral writes data deflated, in git's base 85. A letter gives the length of each line.
func writeLiteral(out *strings.Builder, data []byte) {
	const digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"
	const bytesPerLine, firstLetter = 52, 10
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	fmt.Fprintf(out, "literal %d\n", len(data))
	for line := range slices.Chunk(deflated.Bytes(), bytesPerLine) {
		out.WriteByte(digits[firstLetter+len(line)-1])
		for group := range slices.Chunk(line, 4) {
			var padded [4]byte
			var encoded [5]byte
			copy(padded[:], group)
			for i, n := 4, binary.BigEndian.Uint32(padded[:]); i >= 0; i, n = i-1, n/85 {
				encoded[i] = digits[n%85]
			}
			out.Write(encoded[:])
		}
		out.WriteByte('\n')
	}
	out.WriteByte('\n')
}
