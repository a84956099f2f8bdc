package share

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

const (
	longestMention = 255
	longestScanned = 1 << 20
)

var (
	errHidden  = errors.New("it lies in a hidden folder, and the blueprint itself does not name it")
	errTooMuch = errors.New("it is too large to take on a guess")

	// variable matches what a shell, a template or a format string fills in.
	variable = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\$\{[^{}\n]*\}|\$\([^()\n]*\)|\{\{[^{}\n]*\}\}|\{\w*\}|\$\w+|%[sd]`)
	})
	// play matches the line that makes a YAML file an Ansible playbook.
	play = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^(-|\s)\s+hosts:`) })
	// besidePlaybook is what Ansible reads without being told its path.
	besidePlaybook = []string{"ansible.cfg", "files", "filter_plugins", "group_vars", "handlers", "host_vars", "library", "roles", "tasks", "templates", "vars"}
)

// AddMentioned collects the files whose paths stand in the blueprint's values, whatever the collected text files
// mention in turn, and the inner designs. Any plugin may read a template or a manifest, and no catalog says which
// property names one. This is a guess, so an [project.Outgoing] collection takes no private key by it.
func (c *Collection) AddMentioned() {
	c.unscanned = c.Files.Paths()
	c.addMentioned()
}

func (c *Collection) addMentioned() {
	for _, document := range c.snap.Documents {
		c.scanned[document.File.Path] = true
		c.addMentionedIn("", document.Root)
	}
	for len(c.unscanned) > 0 {
		names := slices.Sorted(slices.Values(c.unscanned))
		c.unscanned = nil
		for _, name := range names {
			c.addMentionedBy(name)
		}
	}
	c.addDesigns()
}

func (c *Collection) addMentionedIn(key string, n *yamldoc.Node) {
	if n == nil {
		return
	}
	for _, item := range n.Items {
		c.addMentionedIn(key, item)
	}
	for _, entry := range n.Entries {
		if entry.Name() != "imports" {
			c.addMentionedIn(entry.Name(), entry.Value)
		}
	}
	if n.Kind != yamldoc.Scalar {
		return
	}
	if len(n.Text) <= longestMention {
		for _, place := range c.places(n.Text, n.Span) {
			if isDir, exists := c.list(path.Dir(place))[path.Base(place)]; exists && (!isDir || mayNameFolder(key, n.Text)) {
				c.mention(place)
			}
		}
	}
	if isCommand := strings.ContainsAny(n.Text, " \n$*") && key != "description"; isCommand {
		c.addWords(n.Text, n.Span.Path())
	}
}

// mayNameFolder reports whether a value looks like a path. A plain word may match the name of a folder by chance.
func mayNameFolder(key, text string) bool {
	isPlaceKey := slices.ContainsFunc([]string{"path", "dir", "folder", "source", "location"}, func(word string) bool { return strings.Contains(key, word) })
	return strings.Trim(text, "./") != "" && (isPlaceKey || strings.Contains(text, "/"))
}

// addMentionedBy collects what the words of a collected text file may name.
func (c *Collection) addMentionedBy(name string) {
	data := c.Files[name]
	if c.scanned[name] || len(data) > longestScanned || strings.Contains("/"+name, "/node_modules/") {
		return
	}
	c.scanned[name] = true
	text := source.NewFile(name, data).Text
	if strings.ContainsRune(text, 0) {
		return
	}
	c.addWords(text, name)
	if strings.Contains(text, "hosts:") && play().MatchString(text) {
		for _, conventional := range besidePlaybook {
			c.guess(path.Dir(name), []string{conventional}, true)
		}
	}
}

// addWords looks for each word beside the file that has it, and beside the main file.
// A variable in a path stands for any name, so "conf/$stage.conf" finds every stage.
func (c *Collection) addWords(text, file string) {
	isDelimiter := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-*", r)
	}
	folders := slices.Compact([]string{path.Dir(file), path.Dir(c.snap.Project.Entry)})
	words := strings.FieldsFunc(variable().ReplaceAllLiteralString(text, "*"), isDelimiter)
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		word = strings.TrimRight(strings.TrimPrefix(word, "*/"), ".") // a variable in front is most likely the file's own folder
		if len(word) > longestMention || path.IsAbs(word) || strings.Trim(word, "./*_-") == "" {
			continue
		}
		for _, folder := range folders {
			if strings.ContainsAny(word, "./") || !strings.Contains(word, "*") && folder == path.Dir(file) {
				c.guess(folder, strings.Split(path.Clean(word), "/"), strings.Contains(word, "/"))
			}
		}
		if module := moduleFile(word, path.Ext(file)); module != "" {
			c.guess(path.Dir(file), strings.Split(path.Clean(module), "/"), false)
		}
	}
}

// moduleFile returns the file that a word would mean in an import of a program with that extension, or "".
func moduleFile(word, extension string) string {
	switch {
	case strings.Contains(word, "*"):
		return ""
	case extension == ".py" && !strings.Contains(word, "/"):
		return strings.ReplaceAll(strings.TrimLeft(word, "."), ".", "/") + extension
	case slices.Contains([]string{".js", ".mjs", ".cjs", ".ts", ".rb"}, extension) && strings.HasPrefix(word, "."):
		return word + extension
	}
	return ""
}

// guess collects what matches a path from a folder. Each step of the path may hold stars.
func (c *Collection) guess(folder string, steps []string, folderToo bool) {
	if steps[0] == ".." && len(steps) > 1 {
		c.guess(path.Dir(folder), steps[1:], folderToo)
		return
	}
	entries := c.list(folder)
	for _, name := range entries.matching(steps[0]) {
		found := path.Join(folder, name)
		switch isDir := entries[name]; {
		case len(steps) > 1:
			c.guess(found, steps[1:], folderToo)
		case isDir && !folderToo:
		case c.isInHiddenFolder(found, isDir):
			c.leaveOut(found, errHidden)
		default:
			c.mention(found)
		}
	}
}

func (c *Collection) isInHiddenFolder(name string, isDir bool) bool {
	if !isDir {
		name = path.Dir(name)
	}
	below, _ := project.Within(c.snap.Project.Root, name)
	return below != "." && strings.Contains("/"+below, "/.")
}

// mention collects a file or folder that may be needed, or notes why it does not.
func (c *Collection) mention(name string) {
	if c.has(name) || c.tried[name] {
		return
	}
	c.tried[name] = true
	files, omitted, err := c.snap.Project.Read(name, c.to)
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	switch {
	case err != nil:
		c.leaveOut(name, err)
	case c.to == project.Outgoing && size > maxInflated:
		c.leaveOut(name, errTooMuch)
	case c.to == project.Outgoing && len(files) == 1 && project.HoldsPrivateKey(files[0].Data):
		c.leaveOut(name, project.ErrPrivateKey)
	default:
		c.take(files, omitted)
	}
}

// listing tells, for each name in a folder, whether it is a folder itself.
type listing map[string]bool

// list reads a folder once. One outside the project's root counts as empty.
func (c *Collection) list(folder string) listing {
	if known, isKnown := c.listings[folder]; isKnown {
		return known
	}
	found := listing{}
	if _, isInside := project.Within(c.snap.Project.Root, folder); isInside {
		entries, _ := fs.ReadDir(c.snap.Project.FS, folder) // most guesses name no folder
		for _, entry := range entries {
			found[entry.Name()] = entry.IsDir()
			if entry.Type()&fs.ModeSymlink != 0 {
				target, err := fs.Stat(c.snap.Project.FS, path.Join(folder, entry.Name()))
				found[entry.Name()] = err == nil && target.IsDir()
			}
		}
	}
	c.listings[folder] = found
	return found
}

// matching returns the names that fit a pattern, in order. As in a shell, a star does not match a hidden name.
func (l listing) matching(pattern string) (names []string) {
	if !strings.Contains(pattern, "*") {
		if _, exists := l[pattern]; exists {
			return []string{pattern}
		}
		return nil
	}
	for name := range l {
		if matches, _ := path.Match(pattern, name); matches && (name[0] != '.' || pattern[0] == '.') {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
