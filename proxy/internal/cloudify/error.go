package cloudify

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/proxy/internal/guard"
)

// Error is an answer of the manager that does not report success.
type Error struct {
	Status  int
	Code    string // the manager's error_code, if it gave one
	Message string
}

func (e *Error) Error() string { return e.Message }

// The error codes that callers act on.
const (
	AlreadyRunning     = "existing_running_execution_error"
	CreationInProgress = "deployment_environment_creation_in_progress_error"
	CreationPending    = "deployment_environment_creation_pending_error"
	UnknownSecret      = "unknown_deployment_secret_error"
)

// HasStatus reports whether the manager answered with one of these HTTP statuses.
func HasStatus(err error, statuses ...int) bool {
	answer, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(statuses, answer.Status)
}

// HasCode reports whether the manager answered with one of these error codes.
func HasCode(err error, codes ...string) bool {
	answer, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(codes, answer.Code)
}

// IsNotFound reports whether the manager lacks what was asked for.
func IsNotFound(err error) bool { return HasStatus(err, http.StatusNotFound) }

// IsWithheld reports whether the manager lacks what was asked for, or keeps it from this user.
func IsWithheld(err error) bool {
	return HasStatus(err, http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented)
}

var (
	errNoAnswer = errors.New("does not answer")
	errTimeout  = errors.New("it took too long")
)

// IsLost reports whether the manager's own answer did not arrive. The request may still have had its effect.
func IsLost(err error) bool {
	return errors.Is(err, errNoAnswer) ||
		HasStatus(err, http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout)
}

func (c *Client) transportError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	if untrusted, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return &Error{Message: fmt.Sprintf("the certificate of %s is not trusted (%s); if it comes from a private CA, add the manager with --ca FILE", c.url, c.Text(untrusted.Err.Error()))}
	}
	switch {
	case errors.Is(err, http.ErrSchemeMismatch), errors.As(err, new(tls.RecordHeaderError)):
		return &Error{Message: c.url + " answers without TLS; check the port, or give an address that starts with http://"}
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("the manager at %s %w: %w", c.url, errNoAnswer, errTimeout)
	default:
		return fmt.Errorf("the manager at %s %w: %s", c.url, errNoAnswer, c.Text(err.Error()))
	}
}

func (c *Client) answerError(response *http.Response, body []byte) *Error {
	var failure struct {
		Message Text `json:"message"`
		Detail  Text `json:"detail"`
		Code    Text `json:"error_code"`
	}
	_ = json.Unmarshal(body, &failure) // a web server's page of HTML says no more than its status
	status := response.StatusCode
	message := strings.TrimSpace(fmt.Sprintf("the manager answered %d %s", status, http.StatusText(status)))
	if said := strings.TrimSpace(string(cmp.Or(failure.Message, failure.Detail))); said != "" {
		message += ": " + said
	}
	switch location, err := response.Location(); {
	case status < http.StatusBadRequest && err == nil:
		message += fmt.Sprintf(", a redirect to %s://%s; credentials go only to the address that you gave, so add the manager again if it has moved", location.Scheme, location.Host)
	case status == http.StatusUnauthorized:
		message += "; check the user and the password or token, and give them again with `toscanvas manager add`"
	}
	return &Error{Status: status, Code: string(failure.Code), Message: c.Text(message)}
}

// The tools that operations run often colour their output.
var colorCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Text makes a manager's words fit to show: without the credential, and with nothing that steers a terminal.
func (c *Client) Text(text string) string {
	return guard.Printable(c.Masker.Text(colorCode.ReplaceAllString(strings.ReplaceAll(text, "\r\n", "\n"), "")))
}
