package dsl_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

func TestRuleCases(t *testing.T) {
	for _, set := range []string{"cloudify-rules", "tosca1-rules", "reported"} {
		list, err := filepath.Abs(filepath.Join("testdata", set+".jsonl"))
		if err != nil {
			t.Fatal(err)
		}
		judge(t, corpus.ReadCases(t, list))
	}
}

func TestPublicCases(t *testing.T) {
	judge(t, corpus.Cases(t, "cloudify-real", "tosca1", "tosca2", "alien", "dcae"))
}

func onDisk(file string) project.Project {
	entry := strings.TrimPrefix(filepath.ToSlash(file), "/")
	return project.Project{FS: os.DirFS("/"), Entry: entry, Root: path.Dir(entry)}
}

// judge shares a workspace among the cases with the same catalogs, which tests its caches too.
func judge(t *testing.T, cases []corpus.Case) {
	t.Helper()
	workspaces := map[string]*dsl.Workspace{}
	for _, c := range cases {
		t.Run(c.ID, func(t *testing.T) {
			key := strings.Join(c.Catalogs, "\n")
			if workspaces[key] == nil {
				workspaces[key] = workspaceWith(c.Catalogs...)
			}
			snap, err := workspaces[key].Analyze(onDisk(c.Entry))
			if err != nil {
				t.Fatal(err)
			}
			checkVerdict(t, c, snap)
			if c.Valid {
				checkTopology(t, c, snap)
			}
		})
	}
}

func workspaceWith(catalogFiles ...string) *dsl.Workspace {
	var catalogs []project.Project
	for _, file := range catalogFiles {
		catalogs = append(catalogs, onDisk(file))
	}
	w := dsl.NewWorkspace()
	w.SetCatalogs(catalogs...)
	return w
}

func checkVerdict(t *testing.T, c corpus.Case, snap *dsl.Snapshot) {
	t.Helper()
	const lineSlack = 2
	var errors []string
	isNear := c.Line == 0
	for _, d := range snap.Diagnostics {
		if d.Severity == diag.Error {
			start, _ := d.Span.Range()
			errors = append(errors, fmt.Sprintf("%s:%d: %s", path.Base(d.Span.Path()), start.Line, d.Message))
			isNear = isNear || max(start.Line-c.Line, c.Line-start.Line) <= lineSlack
		}
	}
	switch {
	case c.Valid && len(errors) > 0:
		t.Errorf("rejected with %d errors: %s", len(errors), errors[0])
	case !c.Valid && len(errors) == 0:
		t.Errorf("accepted, but %s", c.Why)
	case !isNear:
		t.Errorf("no error near line %d (%s): %q", c.Line, c.Why, errors)
	}
}

func checkTopology(t *testing.T, c corpus.Case, snap *dsl.Snapshot) {
	t.Helper()
	if got, want := slices.Sorted(slices.Values(snap.Nodes.Names())), slices.Sorted(slices.Values(c.Nodes)); c.Nodes != nil && !slices.Equal(got, want) {
		t.Fatalf("nodes are %q, want %q", got, want)
	}
	for _, edge := range c.Edges {
		found := false
		for _, link := range snap.Nodes.Get(edge[0]).Links {
			found = found || link.Target != nil && link.Target.Name == edge[1] && (len(edge) == 2 || link.TypeName() == edge[2])
		}
		if !found {
			t.Errorf("no edge %q", edge)
		}
	}
	for name, want := range c.Properties {
		var got map[string]any
		if err := json.Unmarshal([]byte(snap.Nodes.Get(name).Properties.String()), &got); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("properties of %s are\n%v, want\n%v", name, got, want)
		}
	}
}
