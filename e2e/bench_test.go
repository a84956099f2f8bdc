//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/survey"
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

const runs = 7

type cost struct{ milliseconds, megabytes float64 }

// processCost returns the median CPU time and peak memory of a whole process.
func processCost(b *testing.B, program string, args ...string) cost {
	b.Helper()
	return costToExit(b, 0, program, args...)
}

// costToExit is processCost for a process that has to end with an exit code.
func costToExit(b *testing.B, code int, program string, args ...string) cost {
	b.Helper()
	var times, sizes []float64
	for range runs {
		command := exec.CommandContext(b.Context(), program, args...)
		command.Env = append(os.Environ(), "TOSCANVAS_HOME="+b.TempDir())
		if out, err := command.CombinedOutput(); command.ProcessState.ExitCode() != code {
			b.Fatalf("%s: %v\n%s", program, err, out)
		}
		state := command.ProcessState
		times = append(times, milliseconds(state.UserTime()+state.SystemTime()))
		sizes = append(sizes, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1000)
	}
	return cost{median(times), median(sizes)}
}

func binary(b *testing.B) string { return filepath.Join(corpus.Repository(b), "bin", "toscanvas") }

// loadingTime returns the median CPU time in which libyaml loads the files, without Python's start.
func loadingTime(b *testing.B, files []string) float64 {
	b.Helper()
	const script = `import sys, time, yaml
start = time.process_time()
for name in sys.argv[1:]:
    try: yaml.load(open(name, "rb"), yaml.CSafeLoader)
    except yaml.YAMLError: pass  # public repositories have a few broken files
print(1000 * (time.process_time() - start), end="")`
	var times []float64
	for range runs {
		out, _ := exec.CommandContext(b.Context(), "python3", append([]string{"-c", script}, files...)...).Output()
		taken, err := strconv.ParseFloat(string(out), 64)
		if err != nil {
			testtool.Unavailable(b, "PyYAML with libyaml", "apt-get install python3-yaml")
		}
		times = append(times, taken)
	}
	return median(times)
}

func BenchmarkValidateAgainstLibyaml(b *testing.B) {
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
		baseline := loadingTime(b, c.loaded)
		row("`validate`, "+c.name, own <= baseline, fmt.Sprintf("libyaml's %.0f ms", baseline), "%.0f ms", own)
	}
}

func BenchmarkRepositoryAgainstLibyaml(b *testing.B) {
	for _, name := range []string{"blueprint-examples", "cloudify-catalog"} {
		folder := corpus.Path(b, "corpus/cloudify-real/"+name)
		var files []string
		var text strings.Builder
		for _, f := range survey.Folder(os.DirFS(folder), ".").Files {
			if path := filepath.Join(folder, f.Path); f.Kind != survey.Archive {
				files = append(files, path)
				data, err := os.ReadFile(path)
				if err != nil {
					b.Fatal(err)
				}
				text.Write(data)
			}
		}
		catalogs := []string{corpus.Path(b, "corpus/reference/cloudify-types.yaml")}
		plugins, _ := filepath.Glob(filepath.Join(corpus.Path(b, "corpus/plugins"), "*.yaml"))
		for _, plugin := range plugins {
			if strings.Contains(text.String(), "plugin:"+strings.TrimSuffix(filepath.Base(plugin), ".yaml")) {
				catalogs = append(catalogs, plugin)
			}
		}
		own := costToExit(b, 1, binary(b), "validate", "--recursive", folder).milliseconds // both have faults
		alone := loadingTime(b, files)
		baseline := alone + loadingTime(b, catalogs)
		row(fmt.Sprintf("`validate --recursive`, the %d files of %s with their catalogs", len(files), name), own <= baseline,
			fmt.Sprintf("libyaml's %.0f ms, of which %.0f ms without the catalogs", baseline, alone), "%.0f ms", own)
	}
}

func BenchmarkTenTimesTheNodes(b *testing.B) {
	out := filepath.Join(b.TempDir(), "out")
	for _, dialect := range []struct{ name, other string }{{"cloudify", "tosca-1.3"}, {"tosca", "cloudify"}} {
		smallFile, largeFile := synthetic(b, dialect.name, 1000), synthetic(b, dialect.name, 10_000)
		for _, task := range []struct{ name, command string }{
			{"`validate`", "validate FILE"},
			{"one edit", "edit --dry-run FILE connect app7 db9"},
			{"layout and SVG", "export --to svg -o OUT.svg FILE"},
			{"export to " + dialect.other, "export --to " + dialect.other + " -o OUT FILE"},
		} {
			costOf := func(file string) cost {
				args := strings.Fields(task.command)
				for i, arg := range args {
					args[i] = strings.NewReplacer("FILE", file, "OUT", out).Replace(arg)
				}
				return processCost(b, binary(b), args...)
			}
			small, large := costOf(smallFile), costOf(largeFile)
			slower, larger := large.milliseconds/small.milliseconds, large.megabytes/small.megabytes
			holds, target := slower <= 12 && larger <= 12, "12 times"
			if task.command == "validate FILE" {
				holds, target = holds && large.megabytes < 300, "12 times; 300 MB"
			}
			row(fmt.Sprintf("10,000 against 1,000 %s nodes: %s", dialect.name, task.name), holds, target,
				"%.1f times the time (%.0f ms), %.1f times the memory (%.0f MB)", slower, large.milliseconds, larger, large.megabytes)
		}
	}
}
