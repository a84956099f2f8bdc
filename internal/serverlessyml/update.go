package serverlessyml

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
	"github.com/toscanvas/toscanvas/dsl/yamldoc"
)

// Write returns a new serverless.yml that means want.
func Write(want *model.Value) (*Files, error) {
	name := MainFiles[0]
	files, err := Read(project.Files{name: []byte("service: unnamed\n")}, name).Update(want)
	if err != nil {
		return nil, err
	}
	doc := files.Documents.Get(name)
	var blankLines []source.TextEdit
	for _, section := range []*yamldoc.Node{doc.Root.Get("functions"), doc.Root.Get("resources").Get("Resources")} {
		for i, e := range section.Fields() {
			if line := doc.File.Line(doc.File.Position(e.Key.Span.Start).Line); i > 0 {
				blankLines = append(blankLines, source.TextEdit{Start: line.Start, End: line.Start, Text: "\n"})
			}
		}
	}
	spaced, err := doc.File.Apply(blankLines)
	if err != nil {
		return nil, err
	}
	return Read(project.Files{name: spaced.Bytes()}, name), nil
}

// Update returns the files as they are once they mean want. Text that means the right thing already is not touched.
func (f *Files) Update(want *model.Value) (*Files, error) {
	c := changes{Files: f, patches: map[string][]edit.Patch{}}
	if c.compare(place{file: f.Documents.Names()[0]}, f.Value, want); len(c.patches) == 0 {
		return f, nil
	}
	// Where all users of an anchor change alike, changing the anchor is the smaller edit.
	if updated, err := c.apply(edit.ScopeShared, want); err == nil {
		return updated, nil
	}
	updated, err := c.apply(edit.ScopeInline, want)
	if err == nil {
		updated.Unshared = c.changedDefinitions()
	}
	return updated, err
}

// changedDefinitions returns the paths of the changed anchors that some alias uses. It skips those under provider,
// functions and resources, where a change is meant for that one block.
func (c changes) changedDefinitions() (paths []string) {
	doc := c.Documents.Values()[0]
	for _, patch := range c.patches[c.Documents.Names()[0]] {
		n := doc.Root
		for i, key := range patch.Path {
			if slices.Contains([]string{"provider", functions.key, resources.key}, patch.Path[0]) || n == nil || n.Kind != yamldoc.Map {
				break
			}
			if n = n.Get(key); n != nil && n.Anchor != nil && strings.Contains(doc.File.Text, "*"+n.Anchor.Name) {
				paths = append(paths, strings.Join(patch.Path[:i+1], "."))
			}
		}
	}
	return slices.Compact(paths)
}

type changes struct {
	*Files
	patches map[string][]edit.Patch // by file
}

func (c changes) apply(scope edit.Scope, want *model.Value) (*Files, error) {
	changed := project.Files{}
	for name, doc := range c.Documents.All() {
		patched, err := edit.ApplyPatches(doc, scope, c.patches[name]...)
		if err != nil {
			return nil, err
		}
		changed[doc.File.Path] = patched.File.Bytes()
	}
	mainFile := c.Documents.Names()[0]
	updated := Read(project.Overlay(c.fsys, changed), path.Join(c.folder, mainFile))
	if updated.Value == nil || !updated.Value.Equal(updated.Opened(want)) {
		return nil, errors.New(mainFile + " is written in a way that this change cannot keep intact; make it in the file, and import again")
	}
	return updated, nil
}

// Opened returns v with the parts that it names replaced by their content, as in [Files.Value].
func (f *Files) Opened(v *model.Value) *model.Value {
	return f.scratch().open(copyWith(v, strings.Clone), structure)
}

// scratch returns files that can read more parts without affecting f.
func (f *Files) scratch() *Files {
	return &Files{Documents: f.Documents.Clone(), fsys: f.fsys, folder: f.folder, parts: map[*model.Value]part{}, uses: map[string][][]string{}}
}

// place is a path in one file.
type place struct {
	file string
	path []string
}

func (p place) below(key string) place { return place{p.file, append(slices.Clip(p.path), key)} }

func (c changes) add(at place, verb edit.Verb, entry yamldoc.Entry, before string) {
	c.patches[at.file] = append(c.patches[at.file], edit.Patch{Verb: verb, Path: at.path, Entry: entry, Before: before})
}

func (c changes) spelling(at place) spelling { return spellingOf(c.Documents.Get(at.file)) }

func (c changes) compare(at place, old, want *model.Value) {
	if old.Equal(want) {
		return
	}
	isAlike := old.Kind == want.Kind && len(old.Items)+len(old.Fields) > 0 && len(want.Items)+len(want.Fields) > 0
	if where, isPart := c.parts[old]; isPart && isAlike && !c.isShared(where) {
		at = place{where.file, where.address}
	} else if isPart {
		isAlike = false // the value takes the place of the ${file(…)}
	}
	isTagged := old.Syntax != nil && functionOf(old.Syntax.Resolve().Tag) != ""
	switch {
	case isAlike && isTagged && !old.Syntax.Is(yamldoc.Scalar) && isSameFunction(old, want):
		operand := *old.Fields[0].Value
		operand.Syntax = nil // the tag stays
		c.compare(at, &operand, want.Fields[0].Value)
	case !isAlike || isTagged:
		c.add(at, edit.Set, yamldoc.Entry{Value: c.spelling(at).node(want)}, "")
	case old.Is(model.Map):
		c.compareEntries(at, old, want)
	default:
		c.compareItems(at, old.Items, want.Items)
	}
}

func isSameFunction(old, want *model.Value) bool {
	operand := want.Get(old.Fields[0].Name)
	return len(want.Fields) == 1 && operand.Is(old.Fields[0].Value.Kind) && likeness(old.Fields[0].Value, operand) > 0 &&
		len(operand.Items)+len(operand.Fields) > 0 && len(old.Fields[0].Value.Items)+len(old.Fields[0].Value.Fields) > 0
}

func (c changes) compareEntries(at place, old, want *model.Value) {
	origins, next := originsOf(old.Fields, want.Fields), 0
	if isRetyped(old, want) {
		origins[0] = 0
	}
	isKept := make([]bool, len(old.Fields))
	for i, f := range want.Fields {
		if origins[i] < 0 {
			before := ""
			if next < len(old.Fields) {
				before = old.Fields[next].Name
			}
			c.add(at, edit.Append, c.spelling(at).entry(f), before)
			continue
		}
		origin := old.Fields[origins[i]]
		isKept[origins[i]], next = true, max(next, origins[i]+1)
		if origin.Name != f.Name {
			c.add(at.below(origin.Name), edit.RenameKey, c.spelling(at).entry(f), "")
		}
		c.compare(at.below(origin.Name), origin.Value, f.Value)
	}
	for i, f := range old.Fields {
		if !isKept[i] {
			c.add(at.below(f.Name), edit.Unset, yamldoc.Entry{}, "")
		}
	}
}

// originsOf is [pair] for the entries of a map: by key unless two have swapped theirs, and what is left by value.
func originsOf(olds, news []model.Field) []int {
	indexes, origins := make(map[string]int, len(olds)), make([]int, len(news))
	for i, f := range olds {
		indexes[f.Name] = i
	}
	var gone, added []int
	for i, f := range news {
		if origin, stays := indexes[f.Name]; stays {
			origins[i] = origin
			delete(indexes, f.Name)
		} else {
			origins[i], added = -1, append(added, i)
		}
	}
	followSwaps(origins, olds, news)
	for i, f := range olds {
		if _, isGone := indexes[f.Name]; isGone {
			gone = append(gone, i)
		}
	}
	for i, origin := range pair(gone, added, func(from, to int) float64 {
		return likenessIfRenamed(olds[from], news[to])
	}) {
		if origin >= 0 {
			origins[added[i]] = gone[origin]
		}
	}
	return origins
}

// followSwaps exchanges the origins of two entries if each now has the map that the other had.
func followSwaps(origins []int, olds, news []model.Field) {
	var changed []int
	for i, origin := range origins {
		if origin < 0 || !news[i].Value.Is(model.Map) || news[i].Value.Equal(olds[origin].Value) {
			continue
		}
		at := slices.IndexFunc(changed, func(other int) bool {
			return news[i].Value.Equal(olds[origins[other]].Value) && news[other].Value.Equal(olds[origin].Value)
		})
		if at < 0 {
			changed = append(changed, i)
			continue
		}
		origins[i], origins[changed[at]] = origins[changed[at]], origin
		changed = slices.Delete(changed, at, at+1)
	}
}

// compareItems keeps the likeliest pairs that are in the same order in both lists.
func (c changes) compareItems(at place, olds, news []*model.Value) {
	origins, next := pair(olds, news, itemLikeness), 0
	removeUpTo := func(end int) {
		for ; next < end; next++ {
			c.add(at.below(strconv.Itoa(next)), edit.Unset, yamldoc.Entry{}, "")
		}
	}
	for i, item := range news {
		origin := origins[i]
		// An item that has moved forward is written anew, rather than all those that it has passed.
		if origin < next || i+1 < len(news) && origins[i+1] >= next && origins[i+1] < origin {
			c.add(at, edit.Append, yamldoc.Entry{Value: c.spelling(at).node(item)}, strconv.Itoa(next))
			continue
		}
		removeUpTo(origin)
		c.compare(at.below(strconv.Itoa(origin)), olds[origin], item)
		next++
	}
	removeUpTo(len(olds))
}
