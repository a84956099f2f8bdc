package yamldoc

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/source"
)

func manyNodes(n int) string {
	var text strings.Builder
	text.WriteString("dsl_definitions:\n  shared: &shared\n    region: { get_input: region }\nnode_templates:\n")
	for i := range n {
		fmt.Fprintf(&text, `  node%d: # a comment
    type: cloudify.nodes.ApplicationModule
    properties:
      client: *shared
      name: { concat: [ "node-", { get_input: prefix }, '%[1]d' ] }
      script: |
        echo started
    relationships:
      - type: cloudify.relationships.depends_on
        target: node%d

`, i, i/2)
	}
	return text.String()
}

func TestCachedAndColdResultsAreIdentical(t *testing.T) {
	const seed = 1
	random := rand.New(rand.NewPCG(seed, seed))
	typed := []string{"", " ", "\n", "\r\n", "\t", "x", ":", ": ", "- ", "[", "]", "{", "}", `"`, "'", "#", "|", "&shared ", "*shared", "? ", "[k: v]"}
	var cache Cache
	text := ""
	for step := range 2000 {
		if step%8 == 0 {
			text = manyNodes(4)
		}
		at := random.IntN(len(text))
		text = text[:at] + typed[random.IntN(len(typed))] + text[min(at+random.IntN(3), len(text)):]
		file := &source.File{Path: "a.yaml", Text: text}
		if cached := cache.Parse(file); !reflect.DeepEqual(cached, Parse(file)) {
			t.Fatalf("seed %d, step %d: the results differ for\n%s", seed, step, text)
		}
	}
}

func TestUnchangedFileGivesTheSameDocument(t *testing.T) {
	var cache Cache
	first := cache.Parse(source.NewFile("a.yaml", []byte("a: 1\n")))
	if other := cache.Parse(source.NewFile("b.yaml", []byte("a: 1\n"))); other == first {
		t.Error("another path gave the same document")
	}
	if again := cache.Parse(source.NewFile("a.yaml", []byte("a: 1\n"))); again != first {
		t.Error("the same file gave another document")
	}
}

func TestCacheMemoryStaysFlat(t *testing.T) {
	var cache Cache
	text := manyNodes(50)
	heapAfterEdits := func(edits int) uint64 {
		for i := range edits {
			text = strings.Replace(text, fmt.Sprintf("node%d: #", i%50), fmt.Sprintf("node%d: #x", i%50), 1)
			cache.Parse(&source.File{Path: "a.yaml", Text: text})
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(&cache)
		return stats.HeapAlloc
	}
	if warm, later := heapAfterEdits(1), heapAfterEdits(2000); later > warm+300<<10 {
		t.Errorf("the heap grew from %d to %d bytes", warm, later)
	}
}

func BenchmarkParse(b *testing.B) {
	for _, nodes := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(nodes), func(b *testing.B) {
			file := &source.File{Text: manyNodes(nodes)}
			b.SetBytes(int64(len(file.Text)))
			b.ReportAllocs()
			for b.Loop() {
				Parse(file)
			}
		})
	}
}

func BenchmarkReparseOneOf1000(b *testing.B) {
	text := manyNodes(1000)
	versions := [...]*source.File{{Text: text}, {Text: strings.Replace(text, "'500'", "'changed'", 1)}}
	var cache Cache
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		cache.Parse(versions[i%2])
	}
}
