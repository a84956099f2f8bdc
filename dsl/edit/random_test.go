package edit_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/internal/corpus"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the random edits")
	rounds = flag.Int("rounds", 1, "how often each random edit is played on each blueprint")
)

// TestRandomEdits plays each kind of edit, at a random place, on every corpus blueprint.
func TestRandomEdits(t *testing.T) {
	lists, err := filepath.Glob(corpus.Path(t, "corpus", "*.jsonl"))
	if err != nil || len(lists) == 0 {
		t.Fatal("no sets of cases", err)
	}
	for _, list := range lists {
		t.Run(filepath.Base(list), func(t *testing.T) {
			t.Parallel()
			workspaces, tally := map[string]*dsl.Workspace{}, map[string]int{}
			for _, c := range corpus.ReadCases(t, list) {
				key := fmt.Sprint(c.Catalogs)
				if workspaces[key] == nil {
					workspaces[key] = workspaceWith(c.Catalogs)
				}
				if snap, err := workspaces[key].Analyze(onDisk(c.Entry)); err == nil && isPlayable(snap) {
					playAll(t, c.ID, snap, tally)
				}
			}
			t.Log(tally)
		})
	}
}

// A syntax error or a name that is declared twice is a reason to refuse some edits.
func isPlayable(snap *dsl.Snapshot) bool {
	return snap.Nodes.Len() > 0 && !slices.ContainsFunc(snap.Documents, func(doc *yamldoc.Document) bool { return diag.HasErrors(doc.Problems) }) &&
		!slices.ContainsFunc(snap.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == code.DuplicateName })
}

func onDisk(file string) project.Project {
	return project.Project{FS: os.DirFS("/"), Entry: file[1:]}
}

func workspaceWith(files []string) *dsl.Workspace {
	var catalogs []project.Project
	for _, file := range files {
		catalogs = append(catalogs, onDisk(file))
	}
	w := dsl.NewWorkspace()
	w.SetCatalogs(catalogs...)
	return w
}

type player struct {
	t *testing.T
	*rand.Rand
	id    string
	snap  *dsl.Snapshot
	node  *model.Node
	ops   []edit.Op
	tally map[string]int
}

func playAll(t *testing.T, id string, snap *dsl.Snapshot, tally map[string]int) {
	hash := fnv.New64()
	_, _ = hash.Write([]byte(id))
	p := &player{t: t, Rand: rand.New(rand.NewPCG(*seed, hash.Sum64())), id: id, tally: tally}
	for range *rounds {
		p.snap = p.respelled(snap)
		for _, play := range []func(){p.setNewKey, p.setAndSetBack, p.unset, p.appendItem, p.rename, p.add, p.duplicate, p.connect, p.remove} {
			p.node, p.ops = pick(p, p.snap.Nodes.Values()), nil
			if p.node.Syntax.Value.Is(yamldoc.Map) && p.node.NameSpan().InProject() {
				play()
			}
		}
	}
}

// respelled gives some of the blueprints other line endings, or no last one.
func (p *player) respelled(snap *dsl.Snapshot) *dsl.Snapshot {
	file := snap.Documents[0].File
	switch p.IntN(6) {
	case 0:
		return snap.With(file.WithText(strings.ReplaceAll(strings.ReplaceAll(file.Text, "\r\n", "\n"), "\n", "\r\n")))
	case 1:
		return snap.With(file.WithText(strings.TrimRight(file.Text, "\r\n")))
	}
	return snap
}

func pick[T any](p *player, from []T) T { return from[p.IntN(len(from))] }

func (p *player) fail(change edit.Change, format string, args ...any) {
	p.t.Helper()
	p.t.Errorf("%s, seed %d: %s\n%+v\n%s", p.id, *seed, fmt.Sprintf(format, args...), p.ops, patchOf(p.snap, change.Snapshot))
}

func (p *player) plan(snap *dsl.Snapshot, op edit.Op) (edit.Change, bool) {
	p.t.Helper()
	p.ops = append(p.ops, op)
	change, err := edit.Plan(snap, op)
	if err != nil {
		p.fail(edit.Change{Snapshot: snap}, "refused: %v", err)
		return change, false
	}
	p.tally[string(op.Verb)]++
	checkEdits(p.t, change)
	return change, true
}

func (p *player) restores(change edit.Change, inverse edit.Op) {
	p.t.Helper()
	if back, ok := p.plan(change.Snapshot, inverse); ok && patchOf(p.snap, back.Snapshot) != "" {
		p.fail(back, "the inverse does not restore the text")
	}
	p.tally["restored"]++
}

// plain is the tests' own idea of what YAML means.
func plain(n *yamldoc.Node) any {
	switch n = n.Resolve(); {
	case n.Kind == yamldoc.Map:
		fields := map[string]any{}
		for _, e := range n.Fields() {
			fields[e.Name()] = plain(e.Value)
		}
		return fields
	case n.Kind == yamldoc.List:
		items := []any{}
		for _, item := range n.Items {
			items = append(items, plain(item))
		}
		return items
	case n.IsNull():
		return nil
	case n.Type(yamldoc.YAML12) == yamldoc.String || n.Type(yamldoc.YAML11) == yamldoc.String:
		return n.Text
	}
	return json.Number(n.Text)
}

func isString(n *yamldoc.Node) bool {
	return n.Type(yamldoc.YAML11) == yamldoc.String && n.Type(yamldoc.YAML12) == yamldoc.String
}

func with(tree any, path []string, change func(any) any) any {
	if len(path) == 0 {
		return change(tree)
	}
	if items, isList := tree.([]any); isList {
		i, _ := strconv.Atoi(path[0])
		items[i] = with(items[i], path[1:], change)
		return items
	}
	fields, _ := tree.(map[string]any)
	if fields == nil {
		fields = map[string]any{}
	}
	fields[path[0]] = with(fields[path[0]], path[1:], change)
	return fields
}

func (p *player) templatePath() []string {
	root := p.snap.Document(p.node.NameSpan().Path()).Root
	path := []string{"node_templates", p.node.Syntax.Name()}
	for _, outer := range []string{"topology_template", "service_template"} {
		if root.Get(outer) != nil {
			return append([]string{outer}, path...)
		}
	}
	return path
}

// meansOnly checks that the node's file means what it did, but for one change below the node.
func (p *player) meansOnly(change edit.Change, path []string, modify func(any) any) {
	p.t.Helper()
	file := p.node.NameSpan().Path()
	want := with(plain(p.snap.Document(file).Root), slices.Concat(p.templatePath(), path), modify)
	if len(change.Files) > 1 || !reflect.DeepEqual(plain(change.Snapshot.Document(file).Root), want) {
		p.fail(change, "the meaning is not as intended")
	}
}

// staysInside checks that no byte moves but those between the node's neighbours, unless it holds an anchor.
func (p *player) staysInside(change edit.Change) {
	p.t.Helper()
	span := p.node.Span()
	if len(change.Files) == 0 || strings.Contains(span.Text(), "&") {
		return
	}
	before, after := change.Files[0].Before.Text, change.Files[0].After.Text
	rest := strings.TrimLeft(before[span.End:], " \t\r\n")
	for strings.HasPrefix(rest, "#") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeft(rest, " \t\r\n")
	}
	if !strings.HasPrefix(after, before[:p.node.NameSpan().End]) || !strings.HasSuffix(after, rest) {
		p.fail(change, "text outside the node has changed")
	}
}
