package rest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"os"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

const largestResponse = 32 << 20

// response is an answer that has been read to its end.
type response struct {
	code    int
	status  string
	header  http.Header
	cookies []*http.Cookie
	body    []byte
}

// perform sends one rendered call, and adds what it takes from the answer to what earlier calls took.
func perform(ctx context.Context, env *plugin.Env, call, translated *model.Value) (*model.Value, error) {
	answer, err := send(ctx, env, call)
	if err != nil {
		return nil, err
	}
	if err := answer.checkStatus(call); err != nil {
		return nil, err
	}
	return answer.digest(call, translated)
}

// send tries the hosts in turn until one answers.
func send(ctx context.Context, env *plugin.Env, call *model.Value) (*response, error) {
	client, errClient := newClient(env, call)
	c, errContent := contentOf(env, call)
	if err := errors.Join(errClient, errContent); err != nil {
		return nil, plugin.Fatal(err)
	}
	if len(origins(call)) == 0 {
		return nil, plugin.Fatalf("there is no host to call: set hosts on the node or in the call")
	}
	var failures []error
	for _, origin := range origins(call) {
		var wasSent atomic.Bool
		trace := &httptrace.ClientTrace{WroteHeaders: func() { wasSent.Store(true) }}
		request, err := newRequest(httptrace.WithClientTrace(ctx, trace), origin, call, c)
		if err != nil {
			return nil, plugin.Fatal(err)
		}
		target := methodOf(call) + " " + origin + pathOf(call)
		answer, err := exchange(client, request)
		if err == nil {
			env.Log.Infof("%s: %s", target, answer.status)
			return answer, nil
		}
		failures = append(failures, fmt.Errorf("%s got no answer: %w", target, err))
		// A slow host may still act on the request, so no other host gets it.
		if plugin.IsFatal(err) || ctx.Err() != nil || wasSent.Load() && os.IsTimeout(err) {
			break
		}
	}
	if task.Flag(call.Get("retry_on_connection_error")) {
		return nil, errors.Join(failures...)
	}
	return nil, plugin.Fatal(errors.Join(failures...))
}

func exchange(client *http.Client, request *http.Request) (*response, error) {
	answer, err := client.Do(request)
	if wrapper, isWrapped := errors.AsType[*url.Error](err); isWrapped {
		return nil, wrapper.Err // the wrapper shows the query, which may hold a token
	}
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(io.LimitReader(answer.Body, largestResponse+1))
	if len(body) > largestResponse {
		return nil, plugin.Fatalf("the body is larger than %d MB", largestResponse>>20)
	}
	return &response{answer.StatusCode, answer.Status, answer.Header, answer.Cookies(), body}, err
}

func (r *response) checkStatus(call *model.Value) error {
	isIn := func(key string) bool { return slices.Contains(plugin.Strings(call.Get(key)), strconv.Itoa(r.code)) }
	if r.code < http.StatusBadRequest || isIn("successful_codes") && !isIn("recoverable_codes") {
		return nil
	}
	err := fmt.Errorf("%s %s was answered with %s", methodOf(call), pathOf(call), r.status)
	if excerpt := task.Excerpt(string(r.body)); excerpt != "" {
		err = fmt.Errorf("%w: %s", err, excerpt)
	}
	if isIn("recoverable_codes") {
		return err
	}
	return plugin.Fatal(err)
}
