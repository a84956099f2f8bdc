package terminal

import (
	"io"
	"testing"
)

func TestOutputReadsTheSameHoweverItIsSplit(t *testing.T) {
	const sent = "echo '#' $é \r x\r\n\x1b[?2004l\rnü\b\bone #\r\n\x1b(B\x1b]0;title $\x07\x1b]0;t\x1b\\two\r\n\x1b[?2004hbox$ "
	for size := 1; size <= len(sent); size++ {
		r := &reader{rules: rules{prompts: []string{"$"}}, echo: "echo '#' $é x"}
		for start := 0; start < len(sent); start += size {
			if err := r.take([]byte(sent[start:min(start+size, len(sent))]), io.Discard); err != nil {
				t.Fatal(err)
			}
			if want := start+size >= len(sent)-1; r.isAtPrompt() != want {
				t.Fatalf("in pieces of %d, after %q: at a prompt is not %t", size, r.screen.text, want)
			}
		}
		if got := r.output(r.screen.lastLineStart()); got != "one #\ntwo" {
			t.Fatalf("in pieces of %d: %q", size, got)
		}
	}
}
