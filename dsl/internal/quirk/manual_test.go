package quirk_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/internal/quirk"
)

var update = flag.Bool("update", false, "write the tables in docs/readers.md anew")

const firstHeading = "\n## What they ignore\n"

func TestManualShowsTheTable(t *testing.T) {
	path := filepath.Join("..", "..", "..", "docs", "readers.md")
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	introduction, _, _ := strings.Cut(string(page), firstHeading)
	want := introduction + firstHeading + tableOf(quirk.Ignores) + "\n## What they accept\n" + tableOf(quirk.Accepts) +
		"\n## What they refuse\n" + tableOf(quirk.Refuses) + "\n## What they read in another way\n" + tableOf(quirk.Misreads)
	if *update {
		err = os.WriteFile(path, []byte(want), 0o600)
	} else if string(page) != want {
		t.Error(`docs/readers.md is out of date: run "make generate"`)
	}
	if err != nil {
		t.Fatal(err)
	}
}

var markdown = strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`, "[", `\[`, "_", `\_`)

func tableOf(effect quirk.Effect) string {
	var table strings.Builder
	table.WriteString("\n| Row | Tools | What |\n|---|---|---|\n")
	for _, q := range quirk.All() {
		if q.Effect != effect {
			continue
		}
		var tools []string
		for tool := quirk.TOSCAParser; tool <= quirk.SDC; tool <<= 1 {
			if q.Of(tool) {
				tools = append(tools, strings.TrimPrefix(tool.Title(), "OpenStack "))
			}
		}
		what := markdown.Replace(q.Summary)
		if len(q.Names) > 0 {
			what += " (`" + strings.Join(q.Names, "`, `") + "`)"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s |\n", q.Name, strings.Join(tools, ", "), what)
	}
	return table.String()
}

func TestRowsHaveNamesOfTheirOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, q := range quirk.All() {
		if seen[q.Name] {
			t.Errorf("two rows are named %s", q.Name)
		}
		seen[q.Name] = true
	}
}
