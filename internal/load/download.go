package load

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/catalogstore"
)

var errChecksum = Refusal{errors.New("the download does not have the expected checksum, so it was not added; something on the way may have changed it")}

// matches reports whether a download has the checksum, if one was given.
func (a Addition) matches(data []byte) bool {
	return a.Checksum == "" || strings.EqualFold(a.Checksum, fmt.Sprintf("%x", sha256.Sum256(data)))
}

// download fetches a catalog, which is one YAML file or an archive.
func (a Addition) download(ctx context.Context, address *url.URL) (project.Project, error) {
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	data, err := get(ctx, address.String())
	switch failed, isURLError := errors.AsType[*url.Error](err); {
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("the server did not answer in time; try again, or download the file and add that")
	case isURLError:
		err = failed.Err // the caller names the address
	case err != nil:
	case !a.matches(data):
		err = errChecksum
	case project.IsArchive(data):
		return project.FromArchive(data)
	}
	entry := path.Base(address.Path)
	if !catalogstore.IsName(entry) {
		entry = "plugin.yaml"
	}
	return project.Project{FS: project.Files{entry: data}, Entry: entry}, err
}

func get(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered %d %s; check the address", response.StatusCode, http.StatusText(response.StatusCode))
	}
	// One byte over the limit lets the readers refuse the file as too large.
	return io.ReadAll(io.LimitReader(response.Body, project.MaxArchiveSize+1))
}
