package filemove

import (
	"regexp"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// pathWord matches a run of the characters that a path can have without quotes in any language.
var pathWord = regexp.MustCompile(`[\pL\pN_./-]+`)

// correction finds the paths in one file that a move breaks.
type correction struct {
	move
	file         *source.File
	edits        []source.TextEdit // in order
	isIncomplete bool
}

// context is where in a YAML file a value stands.
type context struct {
	key                     string
	inImports, inInterfaces bool
}

func (c *correction) findEdits() {
	if project.IsYAML(c.file.Path) || c.file.Path == c.snap.Project.Entry {
		c.visit(yamldoc.Parse(c.file).Root, context{})
	} else {
		c.correctWords(c.file.Span(0, len(c.file.Text)), []string{c.snap.Project.Entry, c.file.Path, "."})
	}
}

func (c *correction) visit(n *yamldoc.Node, at context) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		c.visit(item, at)
	}
	for _, entry := range n.Entries {
		inner := context{entry.Name(), at.inImports || entry.Name() == "imports", at.inInterfaces || strings.HasSuffix(entry.Name(), "interfaces")}
		if inner.key == "default" {
			inner.key = at.key // the input's name says what its default is
		}
		c.visit(entry.Value, inner)
	}
	isOneLine := n.Kind == yamldoc.Scalar && n.Style != yamldoc.Literal && n.Style != yamldoc.Folded
	if isOneLine && c.correctValue(n, at) {
		return
	}
	if n.Kind == yamldoc.Broken || n.Kind == yamldoc.Scalar && strings.ContainsAny(n.Text, " \n$") {
		c.correctWords(n.Span, c.bases(at))
	}
}

// bases returns the files from whose folders a path in YAML may start, the likeliest first.
func (c *correction) bases(at context) []string {
	if c.snap.Dialect.Traits().PathsFromEntry && !at.inImports && c.snap.Document(c.file.Path) != nil {
		return []string{c.snap.Project.Entry, c.file.Path}
	}
	return []string{c.file.Path, c.snap.Project.Entry, "."}
}

// correctValue corrects a value that is a path as a whole, and reports whether it did.
func (c *correction) correctValue(n *yamldoc.Node, at context) bool {
	corrected := c.repathValue(n.Text, at)
	if corrected == n.Text {
		return false
	}
	text := dsl.FormatInline(model.NewString(corrected))
	if quote := n.Span.Text()[:1]; n.Style != yamldoc.Plain && !strings.ContainsAny(corrected, `"'`) {
		text = quote + corrected + quote
	}
	c.edits = append(c.edits, source.TextEdit{Start: n.Span.Start, End: n.Span.End, Text: text})
	return true
}

func (c *correction) repathValue(value string, at context) string {
	// A plain word may be the name of a file or folder by chance, so its key decides.
	isPath := at.inImports || strings.Contains(value, "/") || isPathKey(at.key)
	if !isPath && !strings.Contains(value, ".") && (!at.inInterfaces || c.snap.Nodes.Has(value)) {
		return value
	}
	if corrected := c.repath(value, c.bases(at), isPath); corrected != value && !strings.Contains(value, "//") {
		return corrected
	}
	if module, inner, isSplit := strings.Cut(value, "//"); isSplit { // Terraform's form for a folder within a source
		root := c.repath(module, c.bases(at), true)
		if inner, isBelow := strings.CutPrefix(c.repath(module+"/"+inner, c.bases(at), true), root+"/"); isBelow {
			return root + "//" + inner
		}
		return c.repath(value, c.bases(at), true)
	}
	if namespace, file, hasNamespace := strings.Cut(value, "--"); hasNamespace && at.inImports {
		return namespace + "--" + c.repath(file, c.bases(at), false)
	}
	if fromTop, isAbsolute := strings.CutPrefix(value, "/"); isAbsolute && at.inImports {
		return "/" + c.repath(fromTop, []string{"."}, false)
	}
	return value
}

func isPathKey(key string) bool {
	return slices.ContainsFunc([]string{"path", "dir", "directory", "folder", "source", "location", "file", "script", "implementation"}, func(ending string) bool {
		return strings.HasSuffix(strings.ToLower(key), ending)
	})
}

// correctWords corrects the paths in a script, a command or other free text.
func (c *correction) correctWords(span source.Span, bases []string) {
	text := span.Text()
	for _, match := range pathWord.FindAllStringIndex(text, -1) {
		word := strings.TrimRight(text[match[0]:match[1]], ".")
		if !strings.ContainsAny(word, "./") || strings.HasSuffix(text[:match[0]], "$") {
			continue
		}
		switch corrected := c.repathWord(word, bases); {
		case corrected == word:
		case pathWord.FindString(corrected) != corrected: // how to quote it depends on the language
			c.isIncomplete = true
		default:
			start := span.Start + match[0]
			c.edits = append(c.edits, source.TextEdit{Start: start, End: start + len(word), Text: corrected})
		}
	}
}

// repathWord also corrects the folder of a path whose end is filled in later, such as conf/app-$stage.
func (c *correction) repathWord(word string, bases []string) string {
	corrected := c.repath(word, bases, strings.Contains(word, "/"))
	if end := strings.LastIndexByte(word, '/') + 1; corrected == word && strings.ContainsAny(word[len(word)-1:], "-_") {
		return c.repath(word[:end], bases, true) + word[end:]
	}
	return corrected
}
