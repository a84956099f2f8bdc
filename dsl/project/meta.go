package project

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// meta is the first block of a TOSCA.meta file, which is not YAML.
type meta struct {
	file   *source.File
	fields map[string]metaField
}

type metaField struct {
	value string
	span  source.Span
}

// readMeta returns nil if the folder has no TOSCA.meta.
func readMeta(fsys fs.FS, root string) *meta {
	for _, name := range [...]string{"TOSCA.meta", "TOSCA-Metadata/TOSCA.meta"} {
		if data, err := fs.ReadFile(fsys, path.Join(root, name)); err == nil {
			return parseMeta(source.NewFile(path.Join(root, name), data))
		}
	}
	return nil
}

func parseMeta(file *source.File) *meta {
	m := &meta{file: file, fields: map[string]metaField{}}
	const longestHeader = 64 << 10
	name, start := "", 0
	for line := range strings.Lines(file.Text[:min(len(file.Text), longestHeader)]) {
		text := strings.TrimRight(line, "\r\n")
		switch field := m.fields[name]; {
		case strings.TrimSpace(text) == "":
			if name != "" {
				return m
			}
		case text[0] == ' ' && name != "":
			m.fields[name] = metaField{field.value + text[1:], field.span.To(file.Span(start, start+len(text)))}
		default:
			key, value, _ := strings.Cut(text, ":")
			name = strings.TrimSpace(key)
			m.fields[name] = metaField{value, file.Span(start, start+len(text))}
		}
		start += len(line)
	}
	return m
}

func (m *meta) get(name string) string { return strings.TrimSpace(m.fields[name].value) }

// entry returns the main file that Entry-Definitions names, or "" without that key.
func (m *meta) entry(fsys fs.FS, root string) (string, error) {
	name := strings.Trim(m.get("Entry-Definitions"), `"`)
	if name == "" {
		return "", nil
	}
	if entry, ok := memberOf(fsys, root, name); ok {
		return entry, nil
	}
	return "", refusal(code.InvalidMeta, "give the main file's path from the top of the archive", "TOSCA.meta names %q as the main file, but the archive has no such file", name)
}

func memberOf(fsys fs.FS, root, name string) (string, bool) {
	name = memberPath(name)
	found, err := fs.Stat(fsys, path.Join(root, name))
	return path.Join(root, name), IsSafePath(name) && err == nil && !found.IsDir()
}

// ownMeta returns the project's TOSCA.meta if that names its entry, or else nil.
func (p Project) ownMeta() *meta {
	m := readMeta(p.FS, p.Root)
	if m == nil {
		return nil
	}
	if entry, _ := m.entry(p.FS, p.Root); entry != p.Entry {
		return nil
	}
	return m
}

// OtherDefinitions returns the paths in FS of the files that the project's TOSCA.meta
// names besides the main one. [Project.MetaProblems] reports those that are absent.
func (p Project) OtherDefinitions() []string {
	m := p.ownMeta()
	if m == nil {
		return nil
	}
	var paths []string
	for _, name := range splitPaths(m.get("Other-Definitions")) {
		if member, ok := memberOf(p.FS, p.Root, name); ok {
			paths = append(paths, member)
		}
	}
	return paths
}

// MetaProblems checks the project's TOSCA.meta, if it has one that names its entry.
func (p Project) MetaProblems() []diag.Diagnostic {
	m := p.ownMeta()
	if m == nil {
		return nil
	}
	var r diag.Reporter
	m.checkVersion(&r, "CSAR-Version", "1.1", "2.0", "1.0")
	if misnamed, isWinerys := m.fields["TOSCA-Meta-Version"]; isWinerys && m.get("TOSCA-Meta-File-Version") == "" && strings.HasPrefix(m.get("Created-By"), "Winery") {
		r.Warnf(code.InvalidMeta, misnamed.span, "the standard calls this key TOSCA-Meta-File-Version").WithHint("Winery writes it so, but other tools may refuse the archive")
	} else if m.get("CSAR-Version") != "2.0" {
		m.checkVersion(&r, "TOSCA-Meta-File-Version", "1.0", "1.1")
	}
	for _, name := range splitPaths(m.get("Other-Definitions")) {
		if _, ok := memberOf(p.FS, p.Root, name); !ok {
			r.Errorf(code.InvalidMeta, m.fields["Other-Definitions"].span, "Other-Definitions names %q, but the archive has no such file", name)
		}
	}
	return r.Diagnostics()
}

func (m *meta) checkVersion(r *diag.Reporter, key string, known ...string) {
	switch version := strings.Trim(m.get(key), `'"`); { // some tools write the file as YAML
	case version == "":
		r.Errorf(code.InvalidMeta, cmp.Or(m.fields[key].span, m.file.Line(1)), "TOSCA.meta does not state its %s", key).
			WithHint("add the line " + key + ": " + known[0])
	case !slices.Contains(known, version):
		r.Errorf(code.InvalidMeta, m.fields[key].span, "%q is not a known %s", version, key).
			WithHint("the versions are " + strings.Join(slices.Sorted(slices.Values(known)), ", "))
	}
}

// splitPaths splits at spaces outside double quotes.
func splitPaths(list string) []string {
	var paths []string
	for i, part := range strings.Split(list, `"`) {
		if quoted := i%2 == 1; quoted {
			paths = append(paths, part)
		} else {
			paths = append(paths, strings.Fields(part)...)
		}
	}
	return paths
}
