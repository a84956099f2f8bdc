package check

import (
	"errors"
	"strings"
	"syscall/js"
)

// newMatcher uses the browser's engine, since Go's would add 200 kB to the
// download. A pattern that runs away shows as long work, which can be cancelled.
func newMatcher(pattern string) (match func(string) bool, err error) {
	defer func() {
		if thrown, isInvalid := recover().(js.Error); isInvalid {
			err = errors.New(thrown.Get("message").String())
		}
	}()
	flags := ""
	for _, flag := range []string{"i", "m", "s"} {
		if inline := "(?" + flag + ")"; strings.Contains(pattern, inline) {
			pattern, flags = strings.ReplaceAll(pattern, inline, ""), flags+flag
		}
	}
	if strings.Contains(pattern, `\p{`) {
		flags += "u"
	}
	spelled := strings.NewReplacer(`\\`, `\\`, `\A`, `(?<![^])`, `\z`, `(?![^])`, `(?P<`, `(?<`).Replace(pattern)
	compiled := js.Global().Get("RegExp").New(spelled, flags)
	return func(text string) bool { return compiled.Call("test", text).Bool() }, nil
}
