//go:build !js

package check

import (
	"regexp"
	"time"

	"github.com/dlclark/regexp2"
)

// newMatcher prefers Go's engine, which never runs away. Orchestrators use Python's
// or Java's, so look-around and back references need the backtracking one.
func newMatcher(pattern string) (func(string) bool, error) {
	linear, err := regexp.Compile(pattern)
	if err == nil {
		return linear.MatchString, nil
	}
	backtracking, backtrackingErr := regexp2.Compile(pattern, regexp2.RE2)
	if backtrackingErr != nil {
		return nil, err
	}
	backtracking.MatchTimeout = time.Second
	return func(text string) bool {
		matched, err := backtracking.MatchString(text)
		return matched || err != nil
	}, nil
}
