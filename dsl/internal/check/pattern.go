package check

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/dlclark/regexp2"
)

// Ways to anchor a pattern.
const (
	anywhere      = "%s"
	startOfString = `\A(?:%s)`
	wholeString   = `\A(?:%s)\z`
)

// CompilePattern reports why a regular expression is not valid, if it is not.
func CompilePattern(pattern string) error {
	_, err := compile(pattern, anywhere)
	return err
}

// matches gives the benefit of the doubt to a pattern that is invalid or runs away.
func matches(pattern, anchors, text string) bool {
	match, err := compile(pattern, anchors)
	return err != nil || match(text)
}

// compile prefers Go's engine, which never runs away. Orchestrators use Python's
// or Java's, so look-around and back references need the backtracking one.
func compile(pattern, anchors string) (func(string) bool, error) {
	pattern = fmt.Sprintf(anchors, strings.NewReplacer(`\\`, `\\`, `\Z`, `\z`).Replace(pattern))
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
