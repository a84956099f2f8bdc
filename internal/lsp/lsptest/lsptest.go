// Package lsptest is a plain client of the language server, for tests and benchmarks.
// It shares no code with the server, and so sees what any other client would.
package lsptest

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// Object is a JSON object.
type Object = map[string]any

// Message is anything that the server sends.
type Message struct {
	ID     any
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  struct {
		Code    int
		Message string
	}
}

// Position counts lines and UTF-16 units from 0.
type Position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

// Range ends before End.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// Diagnostic is a problem as the server publishes it.
type Diagnostic struct {
	Range              Range
	Severity           int
	Code, Message      string
	RelatedInformation []struct{ Message string }
}

// Client fails its test when the server does not answer.
type Client struct {
	// Diagnostics are the latest for each URI.
	Diagnostics map[string][]Diagnostic

	t        testing.TB
	to       io.Writer
	messages chan Message
	requests int
}

// New returns a client that has sent nothing yet.
func New(t testing.TB, from io.Reader, to io.Writer) *Client {
	c := &Client{Diagnostics: map[string][]Diagnostic{}, t: t, to: to, messages: make(chan Message, 10_000)}
	go c.read(bufio.NewReader(from))
	return c
}

// Start runs a server's program, and initializes it with no folder and no capabilities.
func Start(t testing.TB, server *exec.Cmd) *Client {
	t.Helper()
	to, toErr := server.StdinPipe()
	from, fromErr := server.StdoutPipe()
	server.Stderr = t.Output()
	if err := cmp.Or(toErr, fromErr, server.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		to.Close()
		_ = server.Wait() // a test that cares has waited already
	})
	c := New(t, from, to)
	c.Call("initialize", Object{"capabilities": Object{}}, nil)
	return c
}

// URI returns the URI of an absolute path.
func URI(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

func (c *Client) read(from *bufio.Reader) {
	defer close(c.messages)
	for {
		header, _ := textproto.NewReader(from).ReadMIMEHeader() // without one there is no JSON below
		length, _ := strconv.Atoi(header.Get("Content-Length"))
		body := make([]byte, length)
		var m Message
		if _, err := io.ReadFull(from, body); err != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		c.messages <- m
	}
}

// Frame returns a message as it is sent. A string stands for itself, and anything else for its JSON.
func Frame(message any) string {
	body, isText := message.(string)
	if !isText {
		encoded, _ := json.Marshal(message) // the server reports an empty body
		body = string(encoded)
	}
	return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body)
}

// Send writes a message, as [Frame] has it.
func (c *Client) Send(message any) {
	c.t.Helper()
	if _, err := io.WriteString(c.to, Frame(message)); err != nil {
		c.t.Fatal(err)
	}
}

// Notify sends a notification.
func (c *Client) Notify(method string, params any) {
	c.t.Helper()
	c.Send(Object{"jsonrpc": "2.0", "method": method, "params": params})
}

// Ask sends a request, and returns the response.
func (c *Client) Ask(method string, params any) Message {
	c.t.Helper()
	c.requests++
	c.Send(Object{"jsonrpc": "2.0", "id": c.requests, "method": method, "params": params})
	return c.Await(func(m Message) bool { return m.Method == "" && m.ID == float64(c.requests) })
}

// Call is [Client.Ask] for a request that must succeed. It decodes the result, unless result is nil.
func (c *Client) Call(method string, params, result any) {
	c.t.Helper()
	response := c.Ask(method, params)
	if response.Error.Code != 0 {
		c.t.Fatalf("%s: %s", method, response.Error.Message)
	}
	if result != nil {
		c.Decode(response.Result, result)
	}
}

// Decode reads a part of a message.
func (c *Client) Decode(data []byte, into any) {
	c.t.Helper()
	if err := json.Unmarshal(data, into); err != nil {
		c.t.Fatalf("%v in %s", err, data)
	}
}

// Await returns the next message that is wanted. It notes the diagnostics that come on the way.
func (c *Client) Await(isWanted func(Message) bool) Message {
	c.t.Helper()
	for patience := time.After(30 * time.Second); ; {
		select {
		case <-patience:
			c.t.Fatalf("the server is silent; its diagnostics are %v", c.Diagnostics)
		case m, isOpen := <-c.messages:
			if !isOpen {
				c.t.Fatal("the server has ended, or has sent something that is no message")
			}
			if m.Method == "textDocument/publishDiagnostics" {
				var p struct {
					URI         string
					Diagnostics []Diagnostic
				}
				c.Decode(m.Params, &p)
				c.Diagnostics[p.URI] = p.Diagnostics
			}
			if isWanted(m) {
				return m
			}
		}
	}
}

// AwaitMethod returns the next request or notification of a method.
func (c *Client) AwaitMethod(method string) Message {
	c.t.Helper()
	return c.Await(func(m Message) bool { return m.Method == method })
}
