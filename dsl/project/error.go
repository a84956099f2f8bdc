package project

import (
	"fmt"

	"github.com/toscanvas/toscanvas/dsl/diag"
)

// Error says why a folder or archive is no project. It is the input's fault,
// unlike the other errors of this package, which come from reading.
type Error struct {
	Code    diag.Code
	Message string
	Hint    string
	// Candidates are the paths that could each be the main file, if that is the trouble.
	Candidates []string
}

func (e *Error) Error() string {
	if e.Hint == "" {
		return e.Message
	}
	return e.Message + "; " + e.Hint
}

func refusal(code diag.Code, hint, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...), Hint: hint}
}
