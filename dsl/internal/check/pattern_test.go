package check

import "testing"

// The browser has an engine of its own, so "make test" runs this under WebAssembly too.
func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern, anchors, text string
		want                   bool
	}{
		{`[a-z]+`, startOfString, "abc1", true},
		{`[a-z]+`, startOfString, "1abc", false},
		{`[a-z]+`, wholeString, "abc1", false},
		{`a|b`, wholeString, "ab", false},
		{`b`, anywhere, "abc", true},
		{`(?i)abc\Z`, startOfString, "ABC", true},
		{`(?m)^b$`, wholeString, "a\nb", false},
		{`(?P<n>\d)\\A`, wholeString, `1\A`, true},
		{`\p{L}+`, wholeString, "äö", true},
		{`(?=.*\d).{4,}`, wholeString, "word", false},
		{`(?P<n>a|b)(?P=n)`, wholeString, "bb", true},
		{`(?P<n>a|b)(?P=n)`, wholeString, "ab", false},
		{`a{,2}`, wholeString, "aa", true},
		{`a{,2}`, wholeString, "aaa", false},
		{`(a)\1`, wholeString, "ab", false},
	} {
		if err := CompilePattern(c.pattern); err != nil || matches(c.pattern, c.anchors, c.text) != c.want {
			t.Errorf("%s in %s on %q is not %v (%v)", c.pattern, c.anchors, c.text, c.want, err)
		}
	}
	if CompilePattern("(") == nil {
		t.Error("an open bracket compiles")
	}
}
