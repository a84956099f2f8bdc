//go:build unix

package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/internal/atomicfile"
	"github.com/toscanvas/toscanvas/internal/testtool/growth"
)

// mostGrowth is how many times the time and memory ten times the size may take.
const mostGrowth = 12

// commandCost runs a command line, in which FILE is a blueprint, DIR its folder, and OUT a new path.
func commandCost(b *testing.B, runs int, codes []int, command, file string) cost {
	b.Helper()
	places := strings.NewReplacer("FILE", file, "DIR", filepath.Dir(file), "OUT", filepath.Join(b.TempDir(), "out"))
	args := strings.Fields(command)
	for i, arg := range args {
		args[i] = places.Replace(arg)
	}
	return processCost(b, runs, codes, args...)
}

func BenchmarkTenTimesTheNodes(b *testing.B) {
	for _, dialect := range []struct{ name, other string }{{"cloudify", "tosca-1.3"}, {"tosca", "cloudify"}} {
		smallFile, largeFile := synthetic(b, dialect.name, 1000), synthetic(b, dialect.name, 10_000)
		for _, task := range []struct{ name, command string }{
			{"`validate`", "validate FILE"},
			{"one edit", "edit --dry-run FILE connect app7 db9"},
			{"layout and SVG", "export --to svg -o OUT.svg FILE"},
			{"export to " + dialect.other, "export --to " + dialect.other + " -o OUT FILE"},
		} {
			small, large := commandCost(b, runs, done, task.command, smallFile), commandCost(b, 3, done, task.command, largeFile)
			slower, larger := large.milliseconds/small.milliseconds, large.megabytes/small.megabytes
			holds, target := slower <= mostGrowth && larger <= mostGrowth, "12 times"
			if task.command == "validate FILE" {
				holds, target = holds && large.megabytes < 300, "12 times; 300 MB"
			}
			row(fmt.Sprintf("10,000 against 1,000 %s nodes: %s", dialect.name, task.name), holds, target,
				"%.1f times the time (%.0f ms), %.1f times the memory (%.0f MB)", slower, large.milliseconds, larger, large.megabytes)
		}
	}
}

// commandsFor returns the commands that apply to a project, in an order in which they can run.
func commandsFor(axis string, files project.Files) []string {
	switch {
	case files["serverless.yml"] != nil:
		return []string{"import DIR", "validate FILE", "export --to serverless -o OUT FILE"}
	case files["blueprint.yaml"] == nil:
		return []string{"import DIR", "validate FILE", "export --to terragrunt -o OUT FILE"}
	}
	commands := []string{
		"validate --recursive DIR", "inspect FILE", "edit --dry-run FILE rename-node n1 renamed", "share FILE",
		"diff --format svg DIR/../other/blueprint.yaml FILE", "export --to svg -o - FILE", "export --to mermaid -o - FILE",
	}
	switch {
	case strings.HasPrefix(axis, "errors"):
		return commands
	case bytes.Contains(files["blueprint.yaml"], []byte("cloudify_dsl")):
		return append(commands, "export --to zip -o - FILE", "export --to tosca-1.3 -o OUT FILE")
	}
	return append(commands, "validate --for xopera FILE", "export --to csar -o - FILE", "export --to cloudify -o OUT FILE", "export --to tosca-2.0 -o OUT FILE")
}

// grownProject writes a project, and beside it one of half the size to compare it with. It returns the main file's path.
func grownProject(b *testing.B, axis string, size int) string {
	b.Helper()
	top := b.TempDir()
	for folder, n := range map[string]int{"own": size, "other": size / 2} {
		if err := atomicfile.WriteTree(filepath.Join(top, folder), growth.Project(axis, n)); err != nil {
			b.Fatal(err)
		}
	}
	return filepath.Join(top, "own", "blueprint.yaml")
}

// BenchmarkGrowth prints, for each axis, the commands that miss the target, or else the one that grows most.
func BenchmarkGrowth(b *testing.B) {
	const smallSize, largeSize = 200, 2000
	type result struct {
		command        string
		slower, larger float64
		large          cost
	}
	worst := func(r result) float64 { return max(r.slower, r.larger) }
	for _, axis := range growth.Axes() {
		b.Run(axis, func(b *testing.B) {
			smallFile, largeFile := grownProject(b, axis, smallSize), grownProject(b, axis, largeSize)
			var results []result
			for _, command := range commandsFor(axis, growth.Project(axis, 1)) {
				codes := done
				if strings.HasPrefix(axis, "errors") || strings.Contains(command, "--for") {
					codes = slices.Concat(done, faulty)
				}
				small, large := commandCost(b, 1, codes, command, smallFile), commandCost(b, 1, codes, command, largeFile)
				results = append(results, result{command, large.milliseconds / small.milliseconds, large.megabytes / small.megabytes, large})
			}
			slices.SortFunc(results, func(x, y result) int { return cmp.Compare(worst(y), worst(x)) })
			for i, r := range results {
				if holds := worst(r) <= mostGrowth; i == 0 || !holds {
					row(fmt.Sprintf("2,000 against 200, %s: `%s`", axis, r.command), holds, "12 times",
						"%.1f times the time (%.0f ms), %.1f times the memory (%.0f MB)", r.slower, r.large.milliseconds, r.larger, r.large.megabytes)
				}
			}
		})
	}
}
