package api

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/internal/testtool/standin"
	"github.com/toscanvas/toscanvas/proxy/internal/cloudify"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
	"github.com/toscanvas/toscanvas/proxy/internal/proxytest"
	"github.com/toscanvas/toscanvas/proxy/internal/remote"
	"github.com/toscanvas/toscanvas/proxy/internal/store"
)

func TestARunOnAManagerNeedsConsentToItsFiles(t *testing.T) {
	t.Parallel()
	tenant, e := standin.Start(t).NewTenant(t), proxytest.New(t, nil).Engine
	ca, err := os.ReadFile(tenant.CAFile)
	if err != nil {
		t.Fatal(err)
	}
	account := cloudify.Account{URL: tenant.URL, Tenant: tenant.Name, User: standin.User, Credential: standin.Password, CA: string(ca)}
	if _, err := remote.NewDirectory(e.Store()).Add(t.Context(), "prod", account); err != nil {
		t.Fatal(err)
	}
	c := &client{t: t, handler: Guard(8080, token, site, Handler(e))}
	files := map[string]string{
		"blueprint.yaml": "tosca_definitions_version: cloudify_dsl_1_5\nimports: [cloudify/types/types.yaml]\nnode_templates: {web: {type: cloudify.nodes.Root}}\n",
		".env":           "KEY=home",
	}
	request := runRequest{Deployment: "shop", Workflow: "install", Blueprint: &tree{Entry: "blueprint.yaml", Files: files}}

	ask[[]remote.Entry](c, http.StatusOK, "GET /api/managers", nil)
	ask[failure](c, http.StatusNotFound, "POST /api/managers/other/plans", request)
	if got := c.send(http.MethodGet, "/api/managers/prod/blueprints", "", "Authorization: Bearer wrong").Code; got != http.StatusUnauthorized {
		t.Errorf("a wrong token gets %d", got)
	}
	plan := ask[engine.Plan](c, http.StatusOK, "POST /api/managers/prod/plans", request)
	if to := plan.Destination; to.URL != tenant.URL || len(to.Files) != 1 || to.Files[0].Path != "blueprint.yaml" {
		t.Errorf("the plan goes to %+v", to)
	}
	request.Consent, files["added.txt"] = consent{Hash: plan.Hash}, "after the plan"
	ask[failure](c, http.StatusPreconditionRequired, "POST /api/managers/prod/executions", request)
	if n := tenant.Count("PUT"); n != 0 {
		t.Errorf("%d requests were sent without consent", n)
	}
	delete(files, "added.txt")
	run := ask[started](c, http.StatusOK, "POST /api/managers/prod/executions", request)
	last := ask[update](c, http.StatusOK, fmt.Sprintf("GET /api/managers/prod/deployments/shop/executions/%d/events?after=2", run.Number), nil)
	if answers := c.answers.String(); last.Execution.Status != store.Terminated || !strings.Contains(answers, `"events":[{"number":3,`) {
		t.Errorf("the run does not go on behind event 2 to its end:\n%s", answers)
	}

	// The page takes a 401 to mean that its own token is stale.
	tenant.Intercept(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"message": "%s is wrong"}`, r.Header.Get("Authorization"))
	})
	ask[failure](c, http.StatusBadGateway, "GET /api/managers/prod/deployments", nil)
	for _, form := range []string{standin.Password, base64.StdEncoding.EncodeToString([]byte(standin.User + ":" + standin.Password))} {
		if strings.Contains(c.answers.String(), form) {
			t.Errorf("%q has reached the page", form)
		}
	}
}
