//go:build !js

package check

import (
	"time"

	"github.com/dlclark/regexp2"
)

// compileBacktracking returns nil if the pattern is not valid.
func compileBacktracking(pattern string) func(string) bool {
	compiled, err := regexp2.Compile(pattern, regexp2.RE2)
	if err != nil {
		return nil
	}
	compiled.MatchTimeout = time.Second
	return func(text string) bool {
		matched, err := compiled.MatchString(text)
		return matched || err != nil
	}
}
