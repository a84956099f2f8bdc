//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/testtool"
)

// These benchmarks make the table in docs/performance.md. Each repeats its own
// work and prints rows, so "make bench" runs each of them once.

func row(measure string, holds bool, target, format string, args ...any) {
	verdict := map[bool]string{true: "holds", false: "MISSED"}[holds]
	fmt.Printf("| %s | %s | %s | %s |\n", measure, fmt.Sprintf(format, args...), target, verdict)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

// synthetic returns the path of a generated blueprint, in stacks of five nodes.
func synthetic(b *testing.B, dialect string, nodes int) string {
	b.Helper()
	text, err := exec.CommandContext(b.Context(), corpus.Path(b, "synth"), dialect, strconv.Itoa(nodes)).Output()
	path := filepath.Join(b.TempDir(), "blueprint.yaml")
	if err == nil {
		err = os.WriteFile(path, text, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	return path
}

type cost struct{ milliseconds, megabytes float64 }

// processCost returns the median CPU time and peak memory of a whole process.
func processCost(b *testing.B, program string, args ...string) cost {
	b.Helper()
	var times, sizes []float64
	for range 11 {
		command := exec.CommandContext(b.Context(), program, args...)
		command.Env = append(os.Environ(), "TOSCANVAS_HOME="+b.TempDir())
		if out, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%s: %v\n%s", program, err, out)
		}
		state := command.ProcessState
		times = append(times, milliseconds(state.UserTime()+state.SystemTime()))
		sizes = append(sizes, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1000)
	}
	return cost{median(times), median(sizes)}
}

func binary(b *testing.B) string { return filepath.Join(corpus.Repository(b), "bin", "toscanvas") }

func BenchmarkValidateAgainstLibyaml(b *testing.B) {
	// A launcher in front of Python would add to the baseline.
	interpreter, err := exec.CommandContext(b.Context(), "python3", "-c", "import sys, yaml; yaml.CSafeLoader; print(sys.executable, end='')").Output()
	if err != nil {
		testtool.Unavailable(b, "PyYAML with libyaml", "apt-get install python3-yaml")
	}
	const load = "import sys, yaml\nfor name in sys.argv[1:]: yaml.load(open(name), yaml.CSafeLoader)"
	aws := corpus.Path(b, "corpus/cloudify-real/blueprint-examples/virtual-machine/aws.yaml")
	plugin, types := corpus.Path(b, "corpus/plugins/cloudify-aws-plugin.yaml"), corpus.Path(b, "corpus/reference/cloudify-types.yaml")
	cloudify, tosca := synthetic(b, "cloudify", 1000), synthetic(b, "tosca", 1000)
	for _, c := range []struct {
		name         string
		args, loaded []string
	}{
		{"`aws.yaml` with its catalogs", []string{"--catalog", plugin, aws}, []string{aws, plugin, types, corpus.Path(b, "catalogs/utilities-plugin.yaml")}},
		{"1,000 Cloudify nodes", []string{cloudify}, []string{cloudify}},
		{"1,000 TOSCA nodes", []string{tosca}, []string{tosca}},
	} {
		own := processCost(b, binary(b), append([]string{"validate"}, c.args...)...).milliseconds
		baseline := processCost(b, string(interpreter), append([]string{"-c", load}, c.loaded...)...).milliseconds
		row("`validate`, "+c.name, own <= baseline, fmt.Sprintf("libyaml's %.0f ms", baseline), "%.0f ms", own)
	}
}

// callCost returns the least CPU time of a call, and the memory that it allocates.
// The collector waits meanwhile, since its share depends on what else the process holds.
func callCost(work func()) cost {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	var times []float64
	var before, after runtime.MemStats
	for range 7 {
		runtime.GC()
		runtime.ReadMemStats(&before)
		start := cpuTime()
		work()
		times = append(times, milliseconds(cpuTime()-start))
		runtime.ReadMemStats(&after)
	}
	return cost{slices.Min(times), float64(after.TotalAlloc-before.TotalAlloc) / 1e6}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkTenTimesTheNodes(b *testing.B) {
	for _, dialect := range []struct{ name, otherTarget string }{{"cloudify", "tosca-1.3"}, {"tosca", "cloudify"}} {
		small, large := costsAt(b, dialect.name, dialect.otherTarget, 1000), costsAt(b, dialect.name, dialect.otherTarget, 10_000)
		for i, task := range []string{"`validate`", "one edit", "layout", "export to " + dialect.otherTarget} {
			slower, larger := large[i].milliseconds/small[i].milliseconds, large[i].megabytes/small[i].megabytes
			target := "12 times"
			if i == 0 {
				target += "; 300 MB"
			}
			row(fmt.Sprintf("10,000 against 1,000 %s nodes: %s", dialect.name, task), slower <= 12 && larger <= 12 && (i > 0 || large[i].megabytes < 300), target,
				"%.1f times the time (%.0f ms), %.1f times the memory (%.0f MB)", slower, large[i].milliseconds, larger, large[i].megabytes)
		}
	}
}

func costsAt(b *testing.B, dialect, targetName string, nodes int) []cost {
	b.Helper()
	must := func(_ any, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	path := synthetic(b, dialect, nodes)
	snap, err := dsl.NewWorkspace().Analyze(project.Project{FS: os.DirFS(filepath.Dir(path)), Entry: filepath.Base(path)})
	must(snap, err)
	target, _ := exporter.Lookup(targetName)
	return []cost{
		processCost(b, binary(b), "validate", path),
		callCost(func() { must(edit.Plan(snap, edit.Op{Verb: edit.Connect, Source: "app7", Target: "db9"})) }),
		callCost(func() { layout.Arrange(snap.Blueprint, layout.Options{}) }),
		callCost(func() { must(target.Export(snap)) }),
	}
}
