package manual

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestNewPagesFindTheirPlace(t *testing.T) {
	docs := fstest.MapFS{}
	for _, name := range strings.Fields("architecture aardvark cli plugin-new getting-started") {
		docs[name+".md"] = &fstest.MapFile{Data: []byte("# Title\n")}
	}
	chapters, err := Read(docs)
	var got []string
	for _, chapter := range chapters {
		for _, page := range chapter.Pages {
			got = append(got, page.Name)
		}
	}
	if want := strings.Fields("getting-started plugin-new cli architecture aardvark"); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestMarkdown(t *testing.T) {
	for markdown, want := range map[string]string{
		"[a](cli.md#edit)":                           `<a href="../cli/#edit">a</a>`,
		"[a](#edit)":                                 `<a href="#edit">a</a>`,
		"[a](https://example.org/b.md)":              `<a href="https://example.org/b.md">a</a>`,
		"[`a`](../dsl/edit) b":                       `<p><code>a</code> b</p>`,
		"![a](images/a.png)":                         `src="../images/a.png"`,
		"## Paths, and `get_input`":                  `<h2 id="paths-and-get_input">`,
		"## A\n## A":                                 `<h2 id="a-1">`,
		"```\n<b>\n```":                              "&lt;b&gt;",
		"| a |\n|--:|\n| 1 |":                        `<td align="right">`,
		"```yaml\ntosca_definitions_version: x\n```": `href="../../app/#v1.`,
		"```yaml\n[\n```\n```text\nblueprint.yaml:1: x\n```": `href="../../app/#v1.`,
	} {
		page, err := readPage(fstest.MapFS{"a.md": {Data: []byte("# Title\n\n" + markdown)}}, "a.md")
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(page.HTML, want) {
			t.Errorf("%q: got %s, want %s in it", markdown, page.HTML, want)
		}
	}
}

func TestPageNeedsATitle(t *testing.T) {
	if _, err := Read(fstest.MapFS{"a.md": {Data: []byte("Words.")}}); err == nil || !strings.Contains(err.Error(), "docs/a.md") {
		t.Errorf("got %v, want an error that names the file", err)
	}
}
