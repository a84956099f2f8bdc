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
	return newMatcher(fmt.Sprintf(anchors, respell(pattern)))
}

// respell rewrites what only Python spells so: \Z, (?P=name) and {,n}.
func respell(pattern string) string {
	var spelled strings.Builder
	for rest := pattern; rest != ""; {
		taken, written := 1, rest[:1]
		switch {
		case strings.HasPrefix(rest, `\Z`):
			taken, written = 2, `\z`
		case rest[0] == '\\' && len(rest) > 1:
			taken, written = 2, rest[:2]
		case strings.HasPrefix(rest, "(?P=") && strings.Contains(rest, ")"):
			taken = strings.IndexByte(rest, ')') + 1
			written = `\k<` + rest[len("(?P="):taken-1] + ">"
		case strings.HasPrefix(rest, "{,") && strings.HasPrefix(strings.TrimLeft(rest[2:], "0123456789"), "}"):
			written = "{0"
		}
		spelled.WriteString(written)
		rest = rest[taken:]
	}
	return spelled.String()
}
