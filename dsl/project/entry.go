package project

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// FromFS finds the main file in the folder root of fsys, which is "" for its top.
//
// It enters a folder that wraps everything else, and takes the first of: the file of
// [RecordEntry]; the file that TOSCA.meta names; blueprint.yaml; a file with a topology that
// nothing imports; plugin.yaml or profile.yaml; a file of definitions that
// nothing imports; any YAML file. Files at the top go before those below. If
// there is none, or a tie, the error is an [*Error].
func FromFS(fsys fs.FS, root string) (Project, error) {
	root, err := unwrap(fsys, root)
	if err != nil {
		return Project{}, err
	}
	if entry, isRecorded := entryRecordedIn(fsys, root); isRecorded {
		return Project{FS: fsys, Entry: entry, Root: root}, nil
	}
	var entry string
	if m := readMeta(fsys, root); m != nil {
		entry, err = m.entry(fsys, root)
	}
	if entry == "" && err == nil {
		entry, err = search(fsys, root)
	}
	if err != nil {
		return Project{}, err
	}
	return Project{FS: fsys, Entry: entry, Root: root}, nil
}

// isHidden reports whether the search for the main file passes over a file or folder.
func isHidden(name string) bool {
	kind := classify(name).kind
	return name[0] == '.' || kind == dependencies || kind.isLeftOutOf(Local)
}

// IsYAML reports whether a file's name ends like a blueprint's: in .yaml, .yml or, as Winery has it, .tosca.
func IsYAML(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".tosca"}, strings.ToLower(path.Ext(name)))
}

// Definitions returns every file at any depth below the folder root that could be a blueprint or
// a catalog. Those without a topology come first, and among them those nearer to the top.
func Definitions(fsys fs.FS, root string) ([]string, error) {
	names, err := yamlFiles(fsys, root, true)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	var types, topologies []string
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		switch document := yamldoc.Parse(source.NewFile(name, data)); rankOf("", document.Root) {
		case hasTopology:
			topologies = append(topologies, name)
		case hasDefinitions:
			types = append(types, name)
		default:
		}
	}
	return append(types, topologies...), nil
}

// unwrap goes down through folders that are alone in their parent.
func unwrap(fsys fs.FS, root string) (string, error) {
	for {
		if _, isRecorded := entryRecordedIn(fsys, root); isRecorded {
			return root, nil
		}
		entries, err := fs.ReadDir(fsys, cmp.Or(root, "."))
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isHidden(e.Name()) })
		if err != nil || len(entries) != 1 || !entries[0].IsDir() || entries[0].Name() == "TOSCA-Metadata" {
			return root, err
		}
		root = path.Join(root, entries[0].Name())
	}
}

// A rank says how likely a file is to be the main one. Lower is likelier.
type rank int

const (
	namedBlueprint rank = iota
	hasTopology
	namedCatalog
	hasDefinitions
	otherYAML
)

type candidate struct {
	path string
	rank rank
}

func search(fsys fs.FS, root string) (string, error) {
	var best []candidate
	for _, deep := range [...]bool{false, true} {
		names, err := yamlFiles(fsys, root, deep)
		if err != nil {
			return "", err
		}
		if best, err = likeliest(fsys, names, deep); err != nil {
			return "", err
		}
		if len(best) > 0 && best[0].rank < otherYAML {
			break
		}
	}
	switch len(best) {
	case 0:
		return "", refusal(code.NoEntry, "a blueprint's name ends in .yaml, .yml or .tosca", "there is no YAML file here")
	case 1:
		return best[0].path, nil
	}
	return "", tie(root, best)
}

func tie(root string, best []candidate) *Error {
	const mostListed = 8
	var paths, listed []string
	for _, c := range best {
		paths = append(paths, c.path)
		listed = append(listed, strings.TrimPrefix(c.path, root+"/"))
	}
	if len(listed) > mostListed {
		listed = append(listed[:mostListed], "…")
	}
	err := refusal(code.NoEntry, "open one of them, name it blueprint.yaml, or name it in TOSCA.meta",
		"%d files could be the main one: %s", len(best), strings.Join(listed, ", "))
	err.Candidates = paths
	return err
}

func yamlFiles(fsys fs.FS, root string, deep bool) ([]string, error) {
	var names []string
	root = cmp.Or(root, ".")
	if files, isInMemory := fsys.(Files); isInMemory && deep {
		fsys = files.indexed()
	}
	err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == root:
			return err
		case entry.IsDir() && (!deep || isHidden(entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && IsYAML(name) && !isHidden(entry.Name()):
			names = append(names, name)
		}
		if len(names) > MaxArchiveFiles {
			return refusal(code.OverLimit, "open the blueprint's own file or folder", "the folder holds more than 5,000 YAML files")
		}
		return nil
	})
	return names, err
}

// likeliest returns the files of the best rank. Those that another imports rank last.
func likeliest(fsys fs.FS, names []string, deep bool) ([]candidate, error) {
	if i := slices.IndexFunc(names, func(name string) bool { return stem(name) == "blueprint" }); i >= 0 && !deep {
		return []candidate{{names[i], namedBlueprint}}, nil
	}
	var all []candidate
	imported := map[string]bool{}
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		root := yamldoc.Parse(source.NewFile(name, data)).Root
		all = append(all, candidate{name, rankOf(name, root)})
		for _, target := range ImportedPaths(name, root) {
			imported[target] = true
		}
	}
	top := otherYAML
	for i, c := range all {
		if imported[c.path] {
			all[i].rank = otherYAML
		}
		top = min(top, all[i].rank)
	}
	return slices.DeleteFunc(all, func(c candidate) bool { return c.rank != top }), nil
}

func stem(name string) string {
	return strings.ToLower(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

func rankOf(name string, root *yamldoc.Node) rank {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(keys, func(key string) bool { return root.Get(key) != nil })
	}
	switch {
	case has("node_templates", "topology_template", "service_template"):
		return hasTopology
	case stem(name) == "plugin" || stem(name) == "profile":
		return namedCatalog
	case has("tosca_definitions_version", "plugins", "node_types"):
		return hasDefinitions
	}
	return otherYAML
}

// ImportedPaths returns every path that the imports of a file may mean, whatever the form in
// which its dialect writes them. It needs no analysis, and some of the paths name no file.
func ImportedPaths(importer string, root *yamldoc.Node) []string {
	return appendImports(nil, importer, root.Get("imports"))
}

func appendImports(paths []string, importer string, imports *yamldoc.Node) []string {
	if imports.Is(yamldoc.Scalar) {
		target := imports.Resolve().Text
		_, withoutNamespace, _ := strings.Cut(target, "--")
		for _, name := range [...]string{target, withoutNamespace} {
			if name = path.Join(path.Dir(importer), name); name != importer {
				paths = append(paths, name)
			}
		}
	}
	for _, item := range imports.Elements() {
		paths = appendImports(paths, importer, item)
	}
	for _, field := range imports.Fields() {
		paths = appendImports(paths, importer, field.Value)
	}
	return paths
}
