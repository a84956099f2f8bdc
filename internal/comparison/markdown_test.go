package comparison

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"

	"github.com/toscanvas/toscanvas/dsl/source"
)

func comment(t *testing.T, before, after string) string {
	t.Helper()
	return compare(t, before, after).Markdown(func(file *source.File) string { return file.Path })
}

// rendered keeps raw HTML, so that any which a user's text brought in would show.
func rendered(t *testing.T, markdown string) string {
	t.Helper()
	var page bytes.Buffer
	gfm := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()))
	if err := gfm.Convert([]byte(markdown), &page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestACommentHasASummaryAChartAndFoldedDetails(t *testing.T) {
	rest := rendered(t, comment(t, oldShop, newShop))
	for _, part := range []string{
		"<h3><code>app.yaml</code>: 9 changes</h3>",
		"added <code>front</code>; removed <code>cache</code>; renamed <code>store</code> to <code>db</code>; changed <code>web</code>",
		`<code class="language-mermaid">flowchart TB`, "cache&lt;br&gt;Root&lt;br&gt;&lt;b&gt;− removed",
		"<details>", "@@ node web @@\n- properties.port: 80\n+ properties.port: 8080\n", "</details>",
	} {
		var isThere bool
		if _, rest, isThere = strings.Cut(rest, part); !isThere {
			t.Fatalf("%q is missing or out of order in\n%s", part, comment(t, oldShop, newShop))
		}
	}
}

func TestACommentSaysOnlyWhatHelps(t *testing.T) {
	if got := comment(t, oldShop, "# A shop.\n"+oldShop); got != "### `app.yaml`: no change in meaning\n" {
		t.Errorf("for a comment in the YAML it says %q", got)
	}
	script := head + "  a: {type: cloudify.nodes.Compute, properties: {agent_config: {password: p1, env: {run: \"same\\nv1\\nsame\"}}}}\n"
	got := comment(t, script, strings.NewReplacer("v1", "v2", "p1", "p2").Replace(script))
	if !strings.Contains(got, "in these lines:\n-   v1\n+   v2\n") || !strings.Contains(got, "password: a hidden value has changed") || strings.Contains(got, "mermaid") {
		t.Errorf("for two changed values it says\n%s", got)
	}
	if got := comment(t, oldShop, oldShop+"description: |\n  One.\n  Two.\n"); !strings.Contains(got, "\n+   One.\n+   Two.\n") {
		t.Errorf("for a new text of two lines it says\n%s", got)
	}
	if got := comment(t, oldShop, strings.Replace(oldShop, "port: 80", "port: [80", 1)); !strings.Contains(got, "new version has broken YAML") || !strings.Contains(got, "- error at line") {
		t.Errorf("for broken YAML it says\n%s", got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	inCode, tag := regexp.MustCompile(`(?s)<code[^>]*>.*?</code>`), regexp.MustCompile(`<[^>]*>`)
	withName := func(name string) string {
		quoted := strconv.Quote("¤" + name)
		return rendered(t, comment(t, oldShop, oldShop+fmt.Sprintf("  %s: {type: %[1]s}\ndescription: %[1]s\n", quoted)))
	}
	want := tag.FindAllString(withName("plain"), -1)
	for _, name := range []string{"<img src=x>", "a`b``c`", "\n```\n# ¤", "</details>", "[a](http://example.com) @octocat #1 :tada:", "**a** | b \\", `"] --> x["`} {
		page := withName(name)
		if got := tag.FindAllString(page, -1); !slices.Equal(got, want) || strings.Contains(inCode.ReplaceAllString(page, ""), "¤") {
			t.Errorf("%q is taken for markup:\n%s", name, page)
		}
		if shown := "<code>¤" + strings.ReplaceAll(name, "\n", " ") + "</code>"; !strings.Contains(html.UnescapeString(page), shown) {
			t.Errorf("%q does not show as it is:\n%s", name, page)
		}
	}
}

func TestALargeComparisonFitsAComment(t *testing.T) {
	var nodes strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&nodes, "  %s%d: {type: nothing.%[1]s}\n", strings.Repeat("é", 60), i)
	}
	got := comment(t, oldShop, oldShop+nodes.String())
	if len(got) > longestComment || !strings.Contains(got, "do not fit") || !strings.HasSuffix(rendered(t, got), "</p>\n</details>\n") || strings.Contains(got, "mermaid") {
		t.Errorf("the comment has %d bytes, and ends in %q", len(got), got[len(got)-300:])
	}
	got = comment(t, oldShop+nodes.String(), newShop+nodes.String())
	if !strings.Contains(got, "mermaid") || !strings.Contains(got, "leaves out 1000 unchanged nodes") {
		t.Errorf("for a small change to a large blueprint it says\n%s", got)
	}
}
