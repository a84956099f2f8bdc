package lsp

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// A connection queues what the client sends. It uses the library's stream but not its Conn,
// which either handles messages out of order or cannot see a cancellation in time.
type connection struct {
	stream    jsonrpc2.Stream
	inbox     chan message // closed when the input ends
	readError error        // set before that, unless the input just ended

	cancels sync.Map // a context.CancelFunc for the jsonrpc2.ID of each unanswered request

	calls    int64
	awaiting map[jsonrpc2.ID]func(*jsonrpc2.Response)
}

// A message is a request, a notification, a response, or a fault that stands for one that cannot be read.
type message struct {
	ctx       context.Context
	method    string
	params    []byte
	isRequest bool
	id        jsonrpc2.ID
	response  *jsonrpc2.Response
	fault     error
}

const queuedMessages = 1024

func connect(ctx context.Context, in io.Reader, out io.Writer) *connection {
	c := &connection{
		stream: jsonrpc2.NewHeaderStream(struct {
			io.ReadCloser
			io.Writer
		}{io.NopCloser(in), out}),
		inbox:    make(chan message, queuedMessages),
		awaiting: map[jsonrpc2.ID]func(*jsonrpc2.Response){},
	}
	go c.read(ctx)
	return c
}

func (c *connection) read(ctx context.Context) {
	defer close(c.inbox)
	for {
		received, _, err := c.stream.Read(ctx)
		if _, isBadMessage := errors.AsType[*jsonrpc2.Error](err); isBadMessage {
			c.inbox <- message{isRequest: true, fault: err}
			continue
		} else if err != nil {
			if !errors.Is(err, io.EOF) {
				c.readError = fmt.Errorf("standard input does not follow the Language Server Protocol: %w", err)
			}
			return
		}
		switch m := received.(type) {
		case *jsonrpc2.Call:
			requestCtx, cancel := context.WithCancel(ctx)
			c.cancels.Store(m.ID(), cancel)
			request := messageOf(requestCtx, m)
			request.isRequest, request.id = true, m.ID()
			c.inbox <- request
		case *jsonrpc2.Notification:
			if m.Method() == protocol.MethodCancelRequest {
				c.cancel(m.Params())
			} else {
				c.inbox <- messageOf(ctx, m)
			}
		case *jsonrpc2.Response:
			c.inbox <- message{response: m}
		}
	}
}

// messageOf copies what it keeps, since the stream reads the next message over this one.
func messageOf(ctx context.Context, m jsonrpc2.RequestMessage) message {
	return message{ctx: ctx, method: strings.Clone(m.Method()), params: bytes.Clone(m.Params())}
}

func (c *connection) cancel(params []byte) {
	var p protocol.CancelParams
	_ = protocol.Unmarshal(params, &p) // without an id there is nothing to cancel
	switch id := p.ID.(type) {
	case protocol.Integer:
		c.release(jsonrpc2.NewNumberID(int64(id)))
	case protocol.String:
		c.release(jsonrpc2.NewStringID(string(id)))
	}
}

func (c *connection) release(id jsonrpc2.ID) {
	if cancel, isPending := c.cancels.LoadAndDelete(id); isPending {
		cancel.(context.CancelFunc)()
	}
}

func (c *connection) hasMail() bool { return len(c.inbox) > 0 }

// send ignores a failure: if the client has gone, its input ends too.
func (c *connection) send(m jsonrpc2.Message) { _, _ = c.stream.Write(context.Background(), m) }

func (c *connection) reply(request message, result any, err error) {
	c.release(request.id)
	if err == nil {
		c.send(jsonrpc2.NewResponse(request.id, encode(result), nil))
		return
	}
	coded, hasCode := errors.AsType[*jsonrpc2.Error](err)
	if errors.Is(err, context.Canceled) {
		coded = protocol.ErrRequestCancelled
	} else if !hasCode {
		coded = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), err.Error())
	}
	c.send(jsonrpc2.NewResponse(request.id, nil, coded))
}

func (c *connection) notify(method string, params any) {
	c.send(jsonrpc2.NewNotification(method, encode(params)))
}

// call asks the client for something. The response goes to then, in its turn among the messages.
func (c *connection) call(method string, params any, then func(*jsonrpc2.Response)) {
	c.calls++
	id := jsonrpc2.NewNumberID(c.calls)
	c.awaiting[id] = then
	c.send(jsonrpc2.NewCall(id, method, encode(params)))
}

func (c *connection) deliver(response *jsonrpc2.Response) {
	if then := c.awaiting[response.ID()]; then != nil {
		delete(c.awaiting, response.ID())
		then(response)
	}
}

func encode(v any) []byte {
	data, _ := protocol.Marshal(v) // all of the protocol's types can be written
	return data
}
