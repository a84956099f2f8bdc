package intake

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/share"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

const longestName = 40

// knownExtension leaves alone the end of a name such as shop-1.2.
var knownExtension = regexp.MustCompile(`(?i)\.(ya?ml|tosca|zip|csar|tgz|tar|tar\.gz)$`)

// Name returns a title for a draft. It is the first that says something, of: the archive or folder that the
// blueprint came in, its main file's name, its template_name, the start of its description, and its first nodes.
func Name(blueprint share.Tree, containers ...string) string {
	for _, name := range append(containers, blueprint.Entry) {
		stem := knownExtension.ReplaceAllString(path.Base(name), "")
		if !slices.Contains([]string{"", ".", "blueprint", "main", "service", "servicetemplate", "template", "topology"}, strings.ToLower(stem)) {
			return stem
		}
	}
	root := yamldoc.Parse(source.NewFile(blueprint.Entry, blueprint.Files[blueprint.Entry])).Root
	topology := cmp.Or(root.Get("topology_template"), root.Get("service_template"), root)
	var nodes []string
	for _, node := range topology.Get("node_templates").Fields() {
		nodes = append(nodes, node.Name())
	}
	sentence, _, _ := strings.Cut(textOf(cmp.Or(root.Get("description"), topology.Get("description"))), ". ")
	return cmp.Or(shortened(textOf(root.Get("metadata").Get("template_name"))), shortened(sentence), shortened(strings.Join(nodes, ", ")), "Blueprint")
}

// textOf returns a scalar's text on one line, or "".
func textOf(n *yamldoc.Node) string {
	if !n.Is(yamldoc.Scalar) {
		return ""
	}
	return strings.Join(strings.Fields(n.Resolve().Text), " ")
}

// shortened cuts a long text behind a word.
func shortened(text string) string {
	runes := []rune(text)
	if len(runes) <= longestName {
		return strings.TrimRight(text, ".")
	}
	text = string(runes[:longestName])
	if end := strings.LastIndexByte(text, ' '); end > 0 {
		text = text[:end]
	}
	return strings.TrimRight(text, ".,:;") + "…"
}
