package check

import (
	"fmt"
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

func compile(pattern, anchors string) (func(string) bool, error) {
	return newMatcher(fmt.Sprintf(anchors, strings.NewReplacer(`\\`, `\\`, `\Z`, `\z`).Replace(pattern)))
}
