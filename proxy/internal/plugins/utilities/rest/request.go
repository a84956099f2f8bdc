package rest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/jinja"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

func methodOf(call *model.Value) string {
	return strings.ToUpper(cmp.Or(plugin.Text(call.Get("method")), http.MethodGet))
}

// pathOf always begins with a slash, so that a path cannot change the host before it.
func pathOf(call *model.Value) string {
	return "/" + strings.TrimPrefix(plugin.Text(call.Get("path")), "/")
}

// content is what a call carries.
type content struct {
	query     string
	body      []byte
	mediaType string
}

func contentOf(env *plugin.Env, call *model.Value) (c content, err error) {
	payload := call.Get("payload")
	if name := plugin.Text(cmp.Or(call.Get("payload_raw"), call.Get("raw_payload"))); name != "" {
		data, err := env.Resource(name)
		if err != nil {
			return c, err
		}
		payload = model.NewString(string(data))
	}
	files, err := filesOf(env, call)
	if err != nil {
		return c, err
	}
	format, query := strings.ToLower(cmp.Or(plugin.Text(call.Get("payload_format")), "json")), call.Get("params")
	if format == "urlencoded" && payload.Is(model.Map) {
		query, payload = query.Overlay(payload), nil
	}
	switch c.query = encodeForm(query); {
	case len(files.Fields) > 0:
		c.body, c.mediaType, err = encodeMultipart(payload, files)
	case payload.IsNull():
	case format == "json":
		c.body, c.mediaType = []byte(payload.String()), "application/json"
	case payload.Is(model.Map):
		c.body, c.mediaType = []byte(encodeForm(payload)), "application/x-www-form-urlencoded"
	default:
		c.body = []byte(plugin.Text(payload))
	}
	return c, err
}

func filesOf(env *plugin.Env, call *model.Value) (*model.Value, error) {
	files := call.Get("files").Overlay(nil)
	for _, entry := range call.Get("raw_files").Overlay(call.Get("files_raw")).Entries() {
		data, err := env.Resource(plugin.Text(entry.Value))
		if err != nil {
			return nil, err
		}
		files = files.With(entry.Name, model.NewString(string(data)))
	}
	return files, nil
}

// encodeForm keeps the order of a map. A list repeats its key, and a null is left out.
func encodeForm(form *model.Value) string {
	if form.Is(model.String) {
		return form.Text
	}
	var pairs []string
	for _, field := range form.Entries() {
		for _, value := range asPath(field.Value) {
			pairs = append(pairs, url.QueryEscape(field.Name)+"="+url.QueryEscape(jinja.Print(value)))
		}
	}
	return strings.Join(pairs, "&")
}

func encodeMultipart(fields, files *model.Value) (body []byte, mediaType string, err error) {
	var out bytes.Buffer
	form := multipart.NewWriter(&out)
	for _, field := range fields.Entries() {
		err = errors.Join(err, form.WriteField(field.Name, jinja.Print(field.Value)))
	}
	for _, file := range files.Entries() {
		name, text, header := file.Name, plugin.Text(file.Value), textproto.MIMEHeader{}
		if parts := file.Value.Elements(); len(parts) > 1 {
			name, text = plugin.Text(parts[0]), plugin.Text(parts[1])
			if len(parts) > 2 {
				header.Set("Content-Type", strings.Join(strings.Fields(plugin.Text(parts[2])), " "))
			}
		}
		header.Set("Content-Disposition", multipart.FileContentDisposition(file.Name, name))
		part, errPart := form.CreatePart(header)
		if errPart == nil {
			_, errPart = io.WriteString(part, text)
		}
		err = errors.Join(err, errPart)
	}
	err = errors.Join(err, form.Close())
	return out.Bytes(), form.FormDataContentType(), err
}

func newRequest(ctx context.Context, origin string, call *model.Value, c content) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, methodOf(call), origin+pathOf(call), bytes.NewReader(c.body))
	if err != nil {
		return nil, err
	}
	request.URL.RawQuery = strings.ReplaceAll(strings.Trim(request.URL.RawQuery+"&"+c.query, "&"), " ", "%20")
	if c.mediaType != "" {
		request.Header.Set("Content-Type", c.mediaType)
	}
	for _, header := range call.Get("headers").Entries() {
		text := plugin.Text(header.Value)
		if strings.ContainsAny(header.Name+text, "\r\n") {
			return nil, fmt.Errorf("the header %q holds a line break", header.Name)
		}
		request.Header.Set(header.Name, text)
	}
	request.Host = cmp.Or(request.Header.Get("Host"), request.Host)
	if auth := call.Get("auth"); auth.Get("user") != nil {
		request.SetBasicAuth(plugin.Text(auth.Get("user")), plugin.Text(auth.Get("password")))
	}
	return request, nil
}
