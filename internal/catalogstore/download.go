package catalogstore

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/toscanvas/toscanvas/dsl/project"
)

// ErrChecksum is the error for a download that is not the file that was expected.
var ErrChecksum = errors.New("the download does not have the expected checksum, so it was not added; something on the way may have changed it")

// Download fetches a file before ctx ends. If a SHA-256 is given, in
// hexadecimal, the file must have it.
func Download(ctx context.Context, address, checksum string) ([]byte, error) {
	data, err := get(ctx, address)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("the server did not answer in time; try again, or download the file and add that")
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return nil, wrapped.Err // the caller names the address
	}
	if err != nil {
		return nil, err
	}
	if sum := sha256.Sum256(data); checksum != "" && hex.EncodeToString(sum[:]) != checksum {
		return nil, ErrChecksum
	}
	return data, nil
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
