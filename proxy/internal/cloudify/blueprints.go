package cloudify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
)

// Blueprint is a blueprint that the manager holds, or has begun to take.
type Blueprint struct {
	ID       string `json:"id"`
	State    string `json:"state"`
	MainFile string `json:"main_file_name"`
	Error    Text   `json:"error,omitempty"`
}

// IsUploaded reports whether deployments can be made of it.
func (b Blueprint) IsUploaded() bool { return b.State == "uploaded" }

// HasFailed reports whether the upload has ended without success. Another may then take its id.
func (b Blueprint) HasFailed() bool {
	return b.State == "invalid" || strings.HasPrefix(b.State, "failed")
}

// Blueprints lists the blueprints.
func (c *Client) Blueprints(ctx context.Context) ([]Blueprint, error) {
	return list[Blueprint](ctx, c, route("blueprints"), url.Values{"_include": {"id,state,main_file_name"}})
}

// Blueprint returns one, without its parsed plan.
func (c *Client) Blueprint(ctx context.Context, id string) (Blueprint, error) {
	return get[Blueprint](ctx, c, route("blueprints", id), url.Values{"_include": {"id,state,error,main_file_name"}})
}

// BlueprintArchive returns the archive as it was uploaded: a zip, or a tar that may be compressed.
func (c *Client) BlueprintArchive(ctx context.Context, id string) ([]byte, error) {
	return c.read(ctx, route("blueprints", id, "archive"), nil, transferTimeout)
}

// Upload sends an archive of one folder, and returns before the manager has parsed it. The main file is named from that folder.
func (c *Client) Upload(ctx context.Context, id, mainFile string, archive []byte) error {
	params, err := json.Marshal(map[string]any{
		"application_file_name": (&url.URL{Path: mainFile}).EscapedPath(), "visibility": "tenant", "async_upload": true,
	})
	if err != nil {
		return err
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if err := form.WriteField("params", string(params)); err != nil {
		return err
	}
	part, err := form.CreateFormFile("blueprint_archive", id+".zip")
	if err != nil {
		return err
	}
	_, err = part.Write(archive)
	if err := errors.Join(err, form.Close()); err != nil {
		return err
	}
	_, err = c.send(ctx, request{
		method: http.MethodPut, path: route("blueprints", id), contentType: form.FormDataContentType(), body: body.Bytes(), timeout: transferTimeout,
	})
	return err
}
