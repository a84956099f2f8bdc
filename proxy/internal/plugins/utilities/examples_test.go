package utilities_test

import (
	"path/filepath"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/fixture"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
)

// The examples name real hosts, so they are only planned.
func TestTheOriginalsExamplesPassADryRun(t *testing.T) {
	for _, family := range []string{"files", "rest", "secrets", "ssh_key", "terminal"} {
		paths, _ := filepath.Glob(corpus.Path(t, "corpus", "cloudify-real", "cloudify-utilities-plugin", "cloudify_"+family, "examples") + "/*.yaml")
		if len(paths) == 0 {
			t.Errorf("there are no examples of %s", family)
		}
		for _, path := range paths {
			h := proxytest.New(t, proxytest.Files{"blueprint.yaml": fixture.Read(t, path)})
			for _, name := range h.Plan("install").MissingInputs {
				h.Inputs = append(h.Inputs, name+"=given")
			}
			for _, name := range h.Plan("install").MissingSecrets {
				h.SetSecret(name, "a secret")
			}
			if plan := h.Plan("install"); len(plan.Obstacles()) > 0 || len(plan.Steps) == 0 {
				t.Errorf("%s has %d steps and the obstacles %q", filepath.Base(path), len(plan.Steps), plan.Obstacles())
			}
		}
	}
}
