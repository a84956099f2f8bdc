package assist

import (
	"fmt"
	"strings"
	"testing"
)

// manyApps is a DCAE flow in which every node lacks its properties and its targets.
func manyApps(n int) string {
	var text strings.Builder
	text.WriteString(flow)
	for i := range n {
		fmt.Fprintf(&text, "    app_%d:\n      type: tosca.dcae.nodes.dockerApp\n", i)
	}
	return text.String()
}

func BenchmarkFormAmong1000FaultyNodes(b *testing.B) {
	snap := analyze(b, manyApps(1000))
	for b.Loop() {
		New(snap).Form(nodes("app_500"), nil)
	}
}

func BenchmarkFixesOf200ProblemsAmong1000Nodes(b *testing.B) {
	snap := analyze(b, manyApps(1000))
	for b.Loop() {
		a := New(snap)
		for _, d := range snap.Diagnostics[:200] {
			a.Fixes(d)
		}
	}
}
