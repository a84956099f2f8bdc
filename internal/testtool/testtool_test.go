package testtool

import (
	"fmt"
	"testing"
)

type recorder struct {
	testing.TB
	outcome string
}

func (r *recorder) Skipf(format string, args ...any) {
	r.outcome = "skip: " + fmt.Sprintf(format, args...)
}
func (r *recorder) Fatalf(format string, args ...any) {
	r.outcome = "fail: " + fmt.Sprintf(format, args...)
}

func TestAMissingToolSkipsButFailsInCI(t *testing.T) {
	for ci, want := range map[string]string{
		"":     "skip: no-such-tool is missing; get it with: make tools",
		"true": "fail: no-such-tool is missing; get it with: make tools",
	} {
		t.Setenv("CI", ci)
		r := &recorder{TB: t}
		Path(r, "no-such-tool")
		if r.outcome != want {
			t.Errorf("CI=%s: got %q, want %q", ci, r.outcome, want)
		}
	}
}
