package check

import (
	"strings"
	"syscall/js"
)

// compileBacktracking uses the browser's engine, which costs no download. It
// returns nil if the pattern is not valid, which JavaScript says by a panic.
func compileBacktracking(pattern string) (match func(string) bool) {
	defer func() { _ = recover() }()
	flags := ""
	if strings.Contains(pattern, "(?i)") {
		flags = "i"
	}
	spelled := strings.NewReplacer(`\\`, `\\`, `\A`, `^`, `\z`, `$`, `(?P<`, `(?<`, `(?i)`, ``).Replace(pattern)
	compiled := js.Global().Get("RegExp").New(spelled, flags)
	return func(text string) bool { return compiled.Call("test", text).Bool() }
}
