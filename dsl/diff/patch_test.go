package diff_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/diff"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

func patchedFiles() []diff.File {
	r := rand.New(rand.NewPCG(1, 1))
	noise := make([]byte, 700)
	for i := range noise {
		noise[i] = byte(r.IntN(256))
	}
	files := []diff.File{
		{"crlf.yaml", []byte("a\r\nb\r\nc\r\n"), []byte("a\r\nB\r\nc\r\n")},
		{"open end.yaml", []byte("a\nb"), []byte("a\nb\nc")},
		{"closed.yaml", []byte("a"), []byte("a\n")},
		{"my scripts/new é.sh", nil, []byte("echo\n")},
		{`a "quoted" \ name`, []byte("-- a\n"), []byte("++ b\n")},
		{"deleted file", []byte("a\n"), nil},
		{"new and empty", nil, []byte{}},
		{"deleted and empty", []byte{}, nil},
		{"emptied", []byte("a\n"), []byte{}},
		{"same", []byte("a\n"), []byte("a\n")},
		{"utf-16.yaml", []byte("\xff\xfea\x00"), []byte("\xff\xfeb\x00")},
		{"latin 1.yaml", []byte("# \xe9\na\n"), []byte("# \xe9\nb\n")},
		{"new.zip", nil, noise},
		{"deleted.zip", noise, nil},
	}
	for i := range 40 {
		var before, after []byte
		for range r.IntN(60) {
			line := fmt.Appendf(nil, "%d\n", r.IntN(9))
			if r.IntN(9) > 0 {
				before = append(before, line...)
			}
			if r.IntN(9) > 0 {
				after = append(after, line...)
			}
		}
		files = append(files, diff.File{Path: fmt.Sprint("random", i), Old: before, New: after})
	}
	return files
}

func TestGitAppliesThePatchBothWays(t *testing.T) {
	dir, files := t.TempDir(), patchedFiles()
	for _, f := range files {
		if f.Old != nil {
			if err := os.WriteFile(filepath.Join(dir, f.Path), f.Old, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, direction := range []string{"--no-reverse", "--reverse"} {
		git := exec.CommandContext(t.Context(), testtool.Path(t, testtool.Git), "-c", "core.autocrlf=false", "apply", direction)
		git.Dir, git.Stdin = dir, strings.NewReader(diff.Patch(files...))
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		for _, f := range files {
			want := map[string][]byte{"--no-reverse": f.New, "--reverse": f.Old}[direction]
			if got, err := os.ReadFile(filepath.Join(dir, f.Path)); !bytes.Equal(got, want) || (err != nil) != (want == nil) {
				t.Errorf("%s %s: got %q, %v", direction, f.Path, got, err)
			}
		}
	}
}

func ExamplePatch() {
	fmt.Print(diff.Patch(diff.File{Path: "app.yaml", Old: []byte("port: 80\n"), New: []byte("port: 443\n")}))
	// Output:
	// diff --git a/app.yaml b/app.yaml
	// --- a/app.yaml
	// +++ b/app.yaml
	// @@ -1,1 +1,1 @@
	// -port: 80
	// +port: 443
}
