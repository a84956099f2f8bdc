package check

import (
	"fmt"
	"regexp"
	"strings"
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
	if match := compileBacktracking(pattern); match != nil {
		return match, nil
	}
	return nil, err
}
