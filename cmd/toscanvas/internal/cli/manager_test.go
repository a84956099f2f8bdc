package cli

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/internal/testtool/judge"
	"github.com/toscanvas/toscanvas/internal/testtool/standin"
)

const (
	installShop = "run install shop -d shop -i port=80 --manager prod --yes"
	webStarts   = "Task started cloudify.interfaces.lifecycle.start of web"
)

var uploadedAs = regexp.MustCompile(`uploaded as (\S+):`)

func TestManager(t *testing.T) {
	t.Parallel()
	m := standin.Start(t)
	for name, test := range map[string]func(managerUser){
		"a deployment's life, beside Cloudify's client": managerUser.deploysBesideCloudifysClient,
		"nothing is sent before consent":                managerUser.consentsFirst,
		"accounts":                                      managerUser.addsManagers,
		"secrets":                                       managerUser.setsSecrets,
		"changes to a deployment":                       managerUser.changesWhatIsDeployed,
		"failed uploads and names in use":               managerUser.meetsFailedUploads,
		"lost answers":                                  managerUser.losesAnswers,
		"taking a run up again":                         managerUser.resumes,
		"cancelling":                                    managerUser.cancels,
		"a failure, and routes that are withheld":       managerUser.meetsFailuresAndRefusals,
		"text and archives that are not to be trusted":  managerUser.meetsBadContent,
		"integers beyond 64 bits":                       managerUser.keepsEveryDigit,
		"plugins":                                       managerUser.loadsPlugins,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newManagerUser(t, m))
		})
	}
}

// answering makes the front answer the requests whose route matches a pattern.
func (u managerUser) answering(pattern string, status int, body string) {
	u.tenant.Intercept(func(w http.ResponseWriter, r *http.Request, manager http.Handler) {
		if !regexp.MustCompile(pattern).MatchString(standin.Route(r)) {
			manager.ServeHTTP(w, r)
			return
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
}

// hasSeenEachEventOnce compares what was printed with the events that the manager has for its one install.
func (u managerUser) hasSeenEachEventOnce(output string) {
	u.Helper()
	var page struct{ Items []struct{ Message string } }
	for offset := 0; offset == 0 || len(page.Items) > 0; offset += len(page.Items) {
		if err := json.Unmarshal(u.tenant.Ask("GET", fmt.Sprint("/events?_offset=", offset)), &page); err != nil || offset+len(page.Items) == 0 {
			u.Fatal("the manager has no events", err)
		}
		for _, event := range page.Items {
			if n := strings.Count(output, event.Message); n != 1 && !strings.Contains(event.Message, "_deployment_environment") {
				u.Errorf("%q is printed %d times:\n%s", event.Message, n, output)
			}
		}
	}
}

func (u managerUser) deploysBesideCloudifysClient() {
	u.hasSeenEachEventOnce(u.runs(0, installShop+" -i release=1.10", u.tenant.URL, "scripts/start.sh", "install of shop is done", "url: http://shop:80/1.10"))

	u.writes("shop/README.md", "Cloudify's client uploads what no blueprint names")
	script := filepath.Join(corpus.Repository(u), "internal", "testtool", "standin", "use_client.py")
	// The client prefers a CA that a variable names to the one that it is given.
	printed := testtool.Output(u, u.TempDir(), "env", "-i", judge.Cloudify.Command(u, "python"), "-B", script,
		u.tenant.URL, u.tenant.CAFile, u.tenant.Name, standin.User, standin.Password, filepath.Join(u.dir, "shop"))
	seen, want := map[string]string{}, map[string]string{
		"refusal": "conflict_error", "status": "terminated", "plugin": "cloudify-fabric-plugin", "our_status": "terminated",
		"our_first_event": "Starting 'install' workflow execution", "our_url": "http://shop:80/1.10", "our_states": "started,started",
	}
	if err := json.Unmarshal([]byte(printed), &seen); err != nil || !maps.Equal(seen, want) {
		u.Errorf("Cloudify's client saw %s", printed)
	}

	u.runs(0, "deployments list --manager prod", "theirs", "gztar", "2 started", "install terminated")
	u.runs(0, "deployments show theirs --manager prod --format json", `"node": "web"`, `"state": "started"`, `"url": "http://shop:81/1.0"`)
	u.runs(0, "manager blueprints prod", "bztar", "gztar", "main-", "tar", "zip")
	for _, format := range []string{"zip", "tar", "gztar", "bztar"} {
		u.runs(0, "manager open prod "+format+" -o "+format, "Wrote 4 files")
		if u.reads(format+"/main.yaml") != u.reads("shop/main.yaml") {
			u.Errorf("the %s does not open as it was uploaded", format)
		}
	}
	for i := range 8 { // of a folder with many blueprints, the README is not packed
		u.writes(fmt.Sprintf("bztar/other%d.yaml", i), u.reads("shop/main.yaml"))
	}
	u.runs(0, "run execute_operation bztar/main.yaml -d theirs -p operation=start -p node_ids=web --manager prod --yes")
	if runs := string(u.tenant.Ask("GET", "/executions?workflow_id=execute_operation")); !strings.Contains(runs, `"node_ids": ["web"]`) {
		u.Errorf("the parameters did not arrive: %s", runs)
	}
	u.runs(0, "deployments log shop --manager prod", webStarts)
	u.runs(1, "deployments delete shop --manager prod", "live nodes")
	u.runs(0, "run uninstall -d shop --manager prod", "uninstall of shop is done")
	u.runs(0, "deployments delete shop --manager prod")
	u.runs(1, "deployments show shop --manager prod", `"shop" does not exist on prod`)
	if err := os.Remove(filepath.Join(u.dir, "shop", "README.md")); err != nil {
		u.Fatal(err)
	}
	u.runs(1, "run start shop -d theirs --manager prod --yes", "changed: README.md")
	u.runs(0, installShop, "has these files already")
	u.lacks(u.runs(0, "deployments list"), "shop")
}

func (u managerUser) keepsEveryDigit() {
	const serial = "123456789012345678901234567890"
	u.runs(0, "run install shop -d shop --manager prod --yes -i port="+serial)
	if stored := string(u.tenant.Ask("GET", "/deployments/shop")); !strings.Contains(stored, `"port": `+serial) {
		u.Errorf("the input did not arrive: %s", stored)
	}
	u.answering("/outputs", http.StatusOK, `{"outputs": {"serial": `+serial+`}}`)
	u.runs(0, "deployments show shop --manager prod", "serial: "+serial+"\n")
	u.runs(0, "deployments show shop --manager prod --format json", `"serial": `+serial+"\n")
}

func (u managerUser) consentsFirst() {
	u.writes("shop/.env", "KEY=home")
	u.writes("shop/.git/config", "[core]")
	u.writes("shop/notes ü.txt", "sent")
	before := u.tenant.Count("")
	plan := u.runs(0, "run install shop -d shop --manager prod --dry-run", u.tenant.URL, "notes ü.txt", `".env" is not packed`, "need a value: port")
	u.runs(1, "run install shop -d shop -i port=80 --manager prod", u.tenant.URL, "scripts/create.sh", "--yes")
	u.runs(1, "run install shop -d shop -i port=80 --manager= --yes", `manager "" does not exist`)
	u.hasSent(before, "")
	u.runs(1, "run install shop -d shop -i prot=80 --manager prod --yes", `input "port" has no value`, `no input "prot"`)
	u.hasSent(0, "PUT")

	u.runs(0, installShop)
	data := u.tenant.Ask("GET", "/blueprints/"+uploadedAs.FindStringSubmatch(plan)[1]+"/archive")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		u.Fatal(err)
	}
	var sent []string
	for _, file := range archive.File {
		if !file.Mode().IsDir() {
			sent = append(sent, strings.TrimPrefix(file.Name, "blueprint/"))
		}
	}
	if want := []string{"main.yaml", "notes ü.txt", "scripts/create.sh", "scripts/start.sh"}; !slices.Equal(sent, want) {
		u.Errorf("the manager got %q, want %q", sent, want)
	}
}

func (u managerUser) addsManagers() {
	add := "manager add other " + u.tenant.URL
	trusting := add + "/api/v3.1/ --ca " + u.tenant.CAFile
	u.types(standin.Token, 1, add, "is not trusted", "--ca FILE")
	u.types("wrong-token", 1, trusting, "401", "was not added")
	u.types("", 1, trusting, "standard input")
	u.types(standin.Token, 1, add+" --ca shop/main.yaml", "no certificate")
	u.lacks(u.types("x", 1, "manager add other https://ada:hunter2@127.0.0.1", "--user"), "hunter2")
	u.lacks(u.runs(0, "manager list", "prod", u.tenant.URL, standin.User), "other")
	u.types(standin.Token+"\r\n \r\n", 0, trusting)
	u.runs(0, "manager plugins other", "cloudify-docker-plugin")
	u.runs(0, "manager remove other")
	u.runs(1, "manager remove other", "does not exist")

	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { u.Error("a redirect was followed") }))
	defer elsewhere.Close()
	u.tenant.Intercept(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
	})
	u.runs(1, "deployments list --manager prod", "a redirect to "+elsewhere.URL)
	u.types("value", 1, "secrets set key --manager prod", "a redirect to")
}

func (u managerUser) setsSecrets() {
	u.writes("inputs.yaml", "password: {get_secret: db_password}")
	u.writes("shop/main.yaml", strings.Replace(u.reads("shop/main.yaml"), "default: none", "default: { get_secret: unused }", 1))
	install := installShop + " --inputs inputs.yaml"
	u.types("local value", 0, "secrets set db_password")
	u.lacks(u.runs(1, install, "toscanvas secrets set db_password --manager prod"), "unused")
	u.hasSent(0, "PUT")

	// Without the listing it is the manager that finds the secret missing, and no half-made deployment stays.
	u.answering("^GET /secrets", http.StatusForbidden, "{}")
	u.runs(1, install, "db_password", "secrets set NAME --manager prod")
	u.tenant.Intercept(nil)
	for _, name := range []string{"a", "b", "c", "d", "db_password", "db_password"} {
		u.types("s3cret-"+name+"\n", 0, "secrets set "+name+" --manager prod")
	}
	u.runs(0, "secrets delete b --manager prod")
	u.runs(0, "secrets list --manager prod", "a\nc\nd\ndb_password\n")
	u.lacks(u.runs(0, install, "user: shop", "********"), "s3cret")
}

func (u managerUser) changesWhatIsDeployed() {
	u.runs(0, installShop)
	u.writes("shop/main.layout.json", `{"version": 1}`)
	u.runs(0, installShop)
	u.runs(1, installShop+" -i port=81", "other inputs (changed: port)")
	u.writes("shop/scripts/start.sh", "echo changed\n")
	u.runs(1, installShop, "another blueprint", "changed: scripts/start.sh", "deployments delete shop --manager prod")
	u.runs(1, "run nonesuch -d shop --manager prod", "nonesuch does not exist")
	u.runs(0, "run uninstall shop -d shop --manager prod --yes", "uninstall uses what the manager has")
	u.runs(1, "run install -d other --manager prod", "name its blueprint")
	u.hasSent(1, "PUT /blueprints")
	u.hasSent(0, "DELETE")
}

func (u managerUser) meetsFailedUploads() {
	good := u.reads("shop/main.yaml")
	u.writes("shop/main.yaml", strings.Replace(good, "types.yaml\n", "types.yaml\n  - plugin:only-on-some-managers\n", 1))
	for range 2 { // the second takes the place of the first
		u.runs(1, installShop, "not uploaded", "invalid", "only-on-some-managers")
	}
	u.hasSent(2, "PUT /blueprints")
	u.writes("shop/main.yaml", good)
	u.answering("^PUT /blueprints", http.StatusRequestEntityTooLarge, "<html>nginx</html>")
	id := uploadedAs.FindStringSubmatch(u.runs(1, installShop, "413"))[1]
	u.hasSent(0, "PUT /deployments")

	// Other files get the id that these would have.
	u.tenant.Intercept(func(w http.ResponseWriter, r *http.Request, manager http.Handler) {
		r.URL.Path = regexp.MustCompile(`main-\w+$`).ReplaceAllString(r.URL.Path, id)
		manager.ServeHTTP(w, r)
	})
	u.writes("shop/scripts/start.sh", "echo a colleague's\n")
	u.runs(1, strings.Replace(installShop, "-d shop", "-d theirs", 1), "deployment was not created")
	u.tenant.Intercept(nil)
	u.writes("shop/scripts/start.sh", "echo start\n")
	u.runs(0, installShop, id+" is in use", "Uploading the blueprint as main-2-")
}

func (u managerUser) losesAnswers() {
	var seen sync.Map
	var eventRequests atomic.Int32
	u.tenant.Intercept(func(w http.ResponseWriter, r *http.Request, manager http.Handler) {
		route := standin.Route(r)
		_, isRepeat := seen.LoadOrStore(route, true)
		n := int32(0)
		if route == "GET /events" {
			n = eventRequests.Add(1)
		}
		switch {
		case r.Method != http.MethodGet && !isRepeat, n >= 2 && n <= 5:
			manager.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		case n == 7:
			http.Error(w, "<html>Bad Gateway</html>", http.StatusBadGateway)
		default:
			manager.ServeHTTP(w, r)
		}
	})
	u.hasSeenEachEventOnce(u.runs(0, installShop, "install of shop is done"))
	for _, route := range []string{"PUT /blueprints", "PUT /deployments", "POST /executions"} {
		u.hasSent(1, route)
	}
}

func (u managerUser) resumes() {
	u.startsWebWith("wait.sh")
	end := u.starts(installShop, webStarts)
	u.answering("^GET /events", http.StatusUnauthorized, `{"message": "the token has expired"}`)
	output := end(nil, 1, "has expired", "run this command again")
	u.tenant.Intercept(nil)
	u.runs(1, "run uninstall -d shop --manager prod", "busy with install", "deployments log shop --follow --manager prod")
	output += u.starts(installShop, "Taking up the install")(os.Kill, -1)

	// The run ends while nobody follows it.
	u.tenant.Release()
	for !strings.Contains(string(u.tenant.Ask("GET", "/executions?workflow_id=install")), "terminated") {
		u.runs(0, "deployments log shop --manager prod")
	}
	u.hasSeenEachEventOnce(output + u.runs(0, installShop, "Taking up the install", "url: http://shop:80"))
	u.hasSent(1, "POST /executions")
	u.runs(0, installShop)
	u.hasSent(2, "POST /executions")
}

func (u managerUser) cancels() {
	u.startsWebWith("wait.sh")
	u.starts(installShop, webStarts)(os.Interrupt, 1, "Cancelling", "execution cancelled", "install was cancelled")
	u.runs(0, "deployments show shop --manager prod --format json", `"condition": "cancelled"`)
	u.runs(1, "deployments cancel shop --manager prod", "nothing runs")

	u.starts(installShop, webStarts)(os.Kill, -1)
	end := u.starts("deployments log shop --follow --manager prod", webStarts)
	u.runs(0, "deployments cancel shop --manager prod")
	end(nil, 1, "install was cancelled")
}

func (u managerUser) meetsFailuresAndRefusals() {
	u.startsWebWith("fail.sh")
	u.runs(1, installShop, "error: Task failed", "no space left", "install failed: Workflow failed")
	u.runs(0, "deployments show shop --manager prod --format json", `"condition": "failed"`)
	u.answering("^GET /(node-instances|secrets|deployments/shop$)", http.StatusNotFound, "no such route")
	u.runs(0, "deployments show shop --manager prod --format json", `"instances": []`, "http://shop:80", "node instances cannot be read")
	u.runs(0, "deployments list --manager prod", "install failed")
	u.runs(0, "run uninstall -d shop --manager prod", "uninstall of shop is done")
	u.hasSent(1, "PUT /deployments")
}

func (u managerUser) meetsBadContent() {
	u.runs(0, installShop)
	steering := `\u001b]0;title\u0007\u001b[31mred\u001b[0m ` + standin.Password
	u.answering("^GET /events", http.StatusOK, `{"items": [{"message": "`+steering+`", "node_instance_id": "\u001b[2J"}]}`)
	end := u.starts("deployments log shop --follow --manager prod", "red ********")
	u.answering("^GET", http.StatusForbidden, `{"detail": "`+steering+`"}`)
	end(nil, 1, "403 Forbidden: \ufffd]0;title\ufffdred ********")
	u.answering("^GET", http.StatusOK, `{"items": [{"id": "a\nb\u001b[2J", "key": "\u001b[2J"}]}`)
	u.runs(0, "manager blueprints prod", "a b")
	u.runs(0, "secrets list --manager prod")

	id := uploadedAs.FindStringSubmatch(u.runs(0, installShop+" --dry-run"))[1]
	u.answering("/archive$", http.StatusOK, string(testtool.Zip(u.T, map[string]string{"../main.yaml": ""})))
	u.runs(1, "manager open prod "+id+" -o opened", "leads out of the archive")
	u.tenant.Intercept(nil)
	u.writes("opened/main.yaml", "mine")
	u.runs(2, "manager open prod "+id+" -o opened", "nothing was written")
}

func (u managerUser) loadsPlugins() {
	u.runs(0, "catalog add cloudify-fabric-plugin --manager prod", "Added cloudify-fabric-plugin")
	u.lacks(u.runs(0, "catalog list", "from cloudify-fabric-plugin 2.0.27 on the manager prod"), "docker-plugin 2")
	u.runs(0, "catalog add cloudify-fabric-plugin@2.0.9 --manager prod")
	u.hasSent(1, "GET /plugins/id-of-cloudify-fabric-plugin-2.0.9/yaml")
	u.runs(1, "catalog add nonesuch --manager prod", "has no plugin nonesuch")
	u.runs(0, "catalog add --manager prod", "Added cloudify-docker-plugin\nAdded cloudify-fabric-plugin\n")
}
