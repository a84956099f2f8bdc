package e2e

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/web"
)

// TestFirefox runs the test in web/firefox. It is in TypeScript because chromedp cannot drive Firefox, and Puppeteer can.
func TestFirefox(t *testing.T) {
	t.Parallel()
	const blueprint = `tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml, plugin:cloudify-aws-plugin]
node_templates:
  vpc:
    type: cloudify.nodes.aws.ec2.Vpc
    properties:
      resource_config: { CidrBlock: 10.0.0.0/16 }
  app:
    type: cloudify.nodes.Root
`
	fragment, err := share.Encode(share.Bundle{Tree: share.Tree{Entry: "blueprint.yaml", Files: project.Files{"blueprint.yaml": []byte(blueprint)}}})
	if err != nil {
		t.Fatal(err)
	}
	site := httptest.NewServer(web.Handler(os.DirFS(siteFolder(t))))
	defer site.Close()
	shell := testtool.NewShell(t, filepath.Join(corpus.Repository(t), "web"), map[string]string{
		"FIREFOX": testtool.Path(t, testtool.Firefox), "SHARE_LINK": share.Link(site.URL, fragment), "NO_COLOR": "1",
	})
	shell.Run(testtool.Node, "node_modules/vitest/vitest.mjs", "run", "--dir", "firefox")
}
