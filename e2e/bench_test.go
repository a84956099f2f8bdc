//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/toscanvas/toscanvas/internal/corpus"
	"github.com/toscanvas/toscanvas/internal/survey"
	"github.com/toscanvas/toscanvas/internal/testtool"
	"github.com/toscanvas/toscanvas/internal/testtool/judge"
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

// processCost returns the median CPU time and peak memory of some runs of the command, which has to end with one of the exit codes.
func processCost(b *testing.B, runs int, codes []int, args ...string) cost {
	b.Helper()
	var times, sizes []float64
	for range runs {
		command := exec.CommandContext(b.Context(), binary(b), args...)
		command.Env = append(os.Environ(), "TOSCANVAS_HOME="+b.TempDir())
		var complaints bytes.Buffer
		command.Stderr = &complaints
		if err := command.Run(); !slices.Contains(codes, command.ProcessState.ExitCode()) {
			b.Fatalf("%s: %v\n%.2000s", args, err, &complaints)
		}
		state := command.ProcessState
		times = append(times, milliseconds(state.UserTime()+state.SystemTime()))
		sizes = append(sizes, float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1000)
	}
	return cost{median(times), median(sizes)}
}

var done, faulty = []int{0}, []int{1}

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
	taken, err := printedTime(b, "python3", script, files...)
	if err != nil {
		testtool.Unavailable(b, "PyYAML with libyaml", "apt-get install python3-yaml")
	}
	return taken
}

// printedTime returns the median of the times that runs of a Python script print.
func printedTime(b *testing.B, python, script string, args ...string) (float64, error) {
	var times []float64
	for range runs {
		out, err := exec.CommandContext(b.Context(), python, append([]string{"-c", script}, args...)...).Output()
		if err != nil {
			return 0, err
		}
		taken, err := strconv.ParseFloat(string(out), 64)
		if err != nil {
			return 0, err
		}
		times = append(times, taken)
	}
	return median(times), nil
}

// BenchmarkValidateAgainstXOperaLoading leaves out the second half of xOpera's work, in which it builds the topology.
func BenchmarkValidateAgainstXOperaLoading(b *testing.B) {
	const script = `import pathlib, sys, time
from opera_tosca_parser.parser import tosca
path, start = pathlib.Path(sys.argv[1]), time.process_time()
tosca.load_service_template(path.parent, pathlib.PurePath(path.name))
print(1000 * (time.process_time() - start), end="")`
	path := synthetic(b, "tosca", 1000)
	theirs, err := printedTime(b, judge.XOpera.Command(b, "python"), script, path)
	if err != nil {
		b.Fatal(err)
	}
	timesFaster("`validate`, 1,000 TOSCA nodes, against xOpera only loading them", processCost(b, runs, done, "validate", path).milliseconds, theirs)
}

// BenchmarkValidateAgainstSlowParsers takes smaller blueprints, since these two need many seconds for 1,000 nodes.
func BenchmarkValidateAgainstSlowParsers(b *testing.B) {
	for _, c := range []struct {
		dialect string
		parser  judge.Judge
	}{{"cloudify", judge.Cloudify}, {"tosca", judge.Puccini}} {
		path := synthetic(b, c.dialect, 100)
		own := processCost(b, runs, done, "validate", path).milliseconds
		timesFaster(fmt.Sprintf("`validate`, 100 %s nodes, against %s", c.dialect, c.parser), own, parsingTime(b, c.parser, path))
	}
}

func timesFaster(measure string, own, theirs float64) {
	row(measure, theirs >= 20*own, "20 times", "%.0f times faster than its %.0f ms", theirs/own, theirs)
}

func BenchmarkValidateAgainstOthers(b *testing.B) {
	aws := corpus.Path(b, "corpus/cloudify-real/blueprint-examples/virtual-machine/aws.yaml")
	plugin, types := corpus.Path(b, "corpus/plugins/cloudify-aws-plugin.yaml"), corpus.Path(b, "corpus/reference/cloudify-types.yaml")
	cloudify, tosca := synthetic(b, "cloudify", 1000), synthetic(b, "tosca", 1000)
	for _, c := range []struct {
		name         string
		args, loaded []string // the blueprint is the first that is loaded
		parsers      []judge.Judge
	}{
		{"`aws.yaml` with its catalogs", []string{"--catalog", plugin, aws}, []string{aws, plugin, types, corpus.Path(b, "catalogs/utilities-plugin.yaml")}, []judge.Judge{judge.Cloudify}},
		{"1,000 Cloudify nodes", []string{cloudify}, []string{cloudify}, nil},
		{"1,000 TOSCA nodes", []string{tosca}, []string{tosca}, []judge.Judge{judge.XOpera, judge.TOSCAParser}},
	} {
		own := processCost(b, runs, done, append([]string{"validate"}, c.args...)...).milliseconds
		baseline := loadingTime(b, c.loaded)
		row("`validate`, "+c.name, own <= baseline/4, "0.25", "%.0f ms, %.2f of libyaml's %.0f ms", own, own/baseline, baseline)
		for _, parser := range c.parsers {
			timesFaster(fmt.Sprintf("`validate`, %s, against %s", c.name, parser), own, parsingTime(b, parser, c.loaded[0]))
		}
	}
}

// parsingTime returns the CPU time in which a real parser accepts a blueprint, without its start: the better of two in one process.
func parsingTime(b *testing.B, parser judge.Judge, path string) float64 {
	b.Helper()
	verdicts := parser.Verdicts(b, path, path)
	if !verdicts[0].Accepted {
		b.Fatalf("%s refuses %s: %s", parser, path, verdicts[0].Reason)
	}
	return min(verdicts[0].Milliseconds, verdicts[1].Milliseconds)
}

func BenchmarkRepositoryAgainstLibyaml(b *testing.B) {
	for _, name := range []string{"blueprint-examples", "cloudify-catalog"} {
		folder := corpus.Path(b, "corpus/cloudify-real/"+name)
		var files []string
		for _, f := range survey.Folder(os.DirFS(folder), ".").Files {
			if f.Kind != survey.Archive {
				files = append(files, filepath.Join(folder, f.Path))
			}
		}
		own, baseline := processCost(b, runs, faulty, "validate", "--recursive", folder).milliseconds, loadingTime(b, files)
		row(fmt.Sprintf("`validate --recursive`, the %d files of %s", len(files), name), own <= baseline, "1",
			"%.0f ms, %.2f of libyaml's %.0f ms", own, own/baseline, baseline)
	}
}
