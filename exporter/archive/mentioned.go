package archive

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
	"github.com/toscanvas/toscanvas/exporter/internal/resource"
)

const (
	longestPath   = 255
	longestScript = 1 << 20
)

// addMentioned packs the files that values happen to name. Any plugin may take
// a template or a manifest from the blueprint, and no catalog says which property does.
func (p *contents) addMentioned() {
	for _, document := range p.snap.Documents {
		p.addMentionedIn("", document.Root)
	}
}

func (p *contents) addMentionedIn(key string, n *yamldoc.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		p.addMentionedIn(key, item)
	}
	for _, entry := range n.Entries {
		if entry.Name() != "imports" {
			p.addMentionedIn(entry.Name(), entry.Value)
		}
	}
	if n.Kind == yamldoc.Scalar && len(n.Text) <= longestPath {
		for _, place := range p.places(n.Text, n.Span) {
			p.mention(place, mayNameFolder(key, n.Text))
		}
	}
}

// mayNameFolder keeps a word that is also the name of a folder from bringing all of it along.
func mayNameFolder(key, text string) bool {
	isPlaceKey := slices.ContainsFunc([]string{"path", "dir", "folder", "source", "location"}, func(word string) bool { return strings.Contains(key, word) })
	return strings.Trim(text, "./") != "" && (isPlaceKey || strings.Contains(text, "/"))
}

// addMentionedBy packs the files that a script names, as it does to download them from the blueprint.
func (p *contents) addMentionedBy(script string) {
	text := p.files[script]
	if p.scanned[script] || len(text) > longestScript {
		return
	}
	p.scanned[script] = true
	isDelimiter := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-", r)
	}
	for word := range strings.FieldsFuncSeq(string(text), isDelimiter) {
		if place, ok := p.snap.ResourcePath(word, source.Span{}); ok && strings.ContainsAny(word, "./") && len(word) <= longestPath {
			p.mention(place, false)
		}
	}
}

// mention packs a file if there is one. Being a guess, it keeps clear of hidden files and private keys.
func (p *contents) mention(name string, folderToo bool) {
	shown, _ := resource.Within(p.snap.Project.Root, name)
	if p.has(name) || p.tried[name] || strings.Contains("/"+shown, "/.") {
		return
	}
	info, err := fs.Stat(p.snap.Project.FS, name)
	if err == nil && info.IsDir() && !folderToo {
		return
	}
	if p.tried[name] = true; err != nil {
		return
	}
	files, err := resource.Read(p.snap.Project, name)
	if err != nil {
		p.result.Lose("", "", "%q is not packed: %s", shown, resource.Reason(err))
		return
	}
	for _, file := range files {
		if p.has(file.Path) || !bytes.Contains(file.Data, []byte("PRIVATE KEY-----")) {
			p.put(file.Path, file.Data)
			continue
		}
		shown, _ = resource.Within(p.snap.Project.Root, file.Path)
		p.result.Lose("", "", "%q is not packed: it holds a private key", shown)
	}
}
