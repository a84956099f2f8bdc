package terminal

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const (
	// A terminal so large that no device wraps a line or stops at the end of a page.
	columns, rows = 4096, 4096
	largestOutput = 16 << 20
	// mostPatiences bounds a command that keeps printing, as a multiple of the silence allowed.
	mostPatiences = 60
	// settling is how long a prompt must stay the last line: a piece of output may end in # by chance.
	settling = 30 * time.Millisecond
)

// channel is a session with a terminal.
type channel struct {
	session  *ssh.Session
	input    io.Writer
	chunks   chan []byte // closed when the device has no more to say
	isClosed bool
}

func (d *device) open(ctx context.Context, start func(*ssh.Session) error) (*channel, error) {
	// The library waits without end for a device that ignores a request.
	defer time.AfterFunc(loginTimeout, func() { _ = d.client.Close() }).Stop()
	session, err := d.client.NewSession()
	if err != nil {
		return nil, fmt.Errorf("opening a session: %w", err)
	}
	c := &channel{session: session, chunks: make(chan []byte)}
	c.input, _ = session.StdinPipe() // neither can fail before the start
	output, _ := session.StdoutPipe()
	if err = session.RequestPty("vt100", rows, columns, nil); err == nil {
		err = start(session)
	}
	if err != nil {
		return nil, fmt.Errorf("opening a terminal: %w", err)
	}
	go c.pump(ctx, output)
	return c, nil
}

func (c *channel) pump(ctx context.Context, output io.Reader) {
	defer close(c.chunks)
	for {
		chunk := make([]byte, 32<<10)
		n, err := output.Read(chunk)
		select {
		case c.chunks <- chunk[:n]:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// read answers questions until a prompt comes or the channel closes, and returns the output before that.
func (d *device) read(ctx context.Context, c *channel, r *reader, patience time.Duration) (string, error) {
	defer func() { d.transcript.Write(r.screen.text) }()
	overall := time.After(mostPatiences * patience)
	for {
		wait := patience
		if r.isAtPrompt() {
			wait = settling
		}
		select {
		case chunk, isOpen := <-c.chunks:
			if c.isClosed = !isOpen; c.isClosed {
				return r.output(len(r.screen.text)), context.Cause(ctx)
			}
			if err := r.take(chunk, c.input); err != nil {
				return "", err
			}
		case <-time.After(wait):
			if r.isAtPrompt() {
				return r.output(r.screen.lastLineStart()), nil
			}
			return "", r.timedOut(patience)
		case <-overall:
			return "", r.timedOut(mostPatiences * patience)
		case <-ctx.Done():
			return "", context.Cause(ctx)
		}
	}
}

// reader follows the output of one command.
type reader struct {
	rules    rules
	echo     string // the command, which the device may repeat first
	screen   screen
	answered int // where the last question that was answered ends
	searched int // no question begins before this
}

func (r *reader) take(chunk []byte, input io.Writer) error {
	if r.screen.write(chunk); len(r.screen.text) > largestOutput {
		return plugin.Fatalf("the output is larger than %d MB", largestOutput>>20)
	}
	for len(r.rules.responses) > 0 {
		from := min(max(r.searched, r.outputStart()), len(r.screen.text))
		answer, end, found := r.rules.firstQuestion(string(r.screen.text[from:]))
		if !found {
			r.searched = max(r.searched, len(r.screen.text)-r.rules.longestQuestion())
			return nil
		}
		r.answered, r.searched = from+end, from+end
		if _, err := io.WriteString(input, answer); err != nil {
			return fmt.Errorf("answering a question: %w", err)
		}
	}
	return nil
}

// outputStart skips the echo, or as much of it as has come: a prompt or a question in the command itself is none.
// Spaces do not count, since devices add some where they wrap a line.
func (r *reader) outputStart() int {
	text, echo := r.screen.text, strings.Join(strings.FieldsFunc(r.echo, isSpace), "")
	if echo == "" {
		return 0
	}
	for i, b := range text {
		switch {
		case echo == "" && b == '\n':
			return i + 1
		case isSpace(rune(b)):
		case echo != "" && b == echo[0]:
			echo = echo[1:]
		default:
			return 0
		}
	}
	return len(text)
}

func isSpace(r rune) bool { return r == ' ' || r == '\t' || r == '\n' }

func (r *reader) isAtPrompt() bool {
	from := min(max(r.screen.lastLineStart(), r.outputStart(), r.answered), len(r.screen.text))
	return r.rules.isPrompt(string(r.screen.text[from:]))
}

func (r *reader) output(end int) string {
	return strings.TrimRight(string(r.screen.text[min(r.outputStart(), end):end]), "\n")
}

// timedOut is fatal: the command may have had its effect, so it is not sent again unasked.
func (r *reader) timedOut(waited time.Duration) error {
	text := strings.TrimSpace(string(r.screen.text))
	last := task.Excerpt(text[strings.LastIndexByte(text, '\n')+1:])
	if len(r.rules.prompts) == 0 {
		return plugin.Fatalf("timed out: the command did not end within %s, and its last line is %q: check responses, or raise prompt_timeout", waited, last)
	}
	return plugin.Fatalf("timed out: no prompt with one of %q came within %s, and the last line is %q: check promt_check and responses, or raise prompt_timeout",
		r.rules.prompts, waited, last)
}
