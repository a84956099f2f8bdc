package serverless

import (
	"testing"

	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

func TestATemplateKeepsAllButItsNameAndFunctions(t *testing.T) {
	config := plugin.Map("service", "mine", "provider", "ignored", "functions", plugin.Map("f", plugin.Map("handler", "f.run")))
	for template, want := range map[string]string{
		"service: theirs # name\nfunctions:\n  a:\n    handler: a.b\n\n# kept\nresources:\n  X: !Ref Y\n": "service: mine # name\nfunctions:\n  f:\n    handler: f.run\n\n# kept\nresources:\n  X: !Ref Y\n",
		"provider:\n  stage: ${opt:stage}\nservice:\n  name: old":                                         "provider:\n  stage: ${opt:stage}\nservice: mine\nfunctions:\n  f:\n    handler: f.run\n",
		"{service: a}": "",
	} {
		if got, err := replaceEntries("serverless.yml", []byte(template), config, "service", "functions"); got != want || (err != nil) != (want == "") {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestAPageOnGitHubIsARepository(t *testing.T) {
	for address, want := range map[string]string{
		"https://github.com/a/b":                "git::https://github.com/a/b",
		"https://github.com/a/b/tree/v3/x/y":    "git::https://github.com/a/b//x/y?ref=v3",
		"https://github.com/a/b/archive/v3.zip": "https://github.com/a/b/archive/v3.zip",
	} {
		if got := asRepository(address); got != want {
			t.Errorf("%s: got %s", address, got)
		}
	}
}
