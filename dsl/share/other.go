package share

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl/internal/linediff"
	"github.com/toscanvas/toscanvas/dsl/project"
)

// OtherVersion is a second version of a bundle's blueprint. A link that holds one opens as a comparison.
type OtherVersion struct {
	Tree
	Catalogs []Tree
	// Name is what the comparison calls it.
	Name string
	// IsNewer makes it the comparison's new side. It is the old side otherwise.
	IsNewer bool
}

// DEFLATE looks back only 32 kB, so a link stores the other version as its difference from the first.
type (
	wireOther struct {
		wireDelta
		Catalogs []wireDelta `json:"catalogs,omitempty"` // each against the first version's at the same index
		Name     string      `json:"name,omitempty"`
		IsNewer  bool        `json:"newer,omitempty"`
	}
	// wireDelta is a tree that has every file of its base, but for those that it drops, edits or states in full.
	wireDelta struct {
		wireTree
		Without []string              `json:"without,omitempty"`
		Edited  map[string]editedFile `json:"edited,omitempty"`
	}
	editedFile struct {
		From  string     `json:"from,omitempty"` // the base's file, if it has another path
		Edits []lineEdit `json:"edits,omitempty"`
	}
	// lineEdit copies some lines of the base's file, skips some, and adds a text. What the last edit leaves is copied.
	lineEdit struct {
		Keep int    `json:"keep,omitempty"`
		Skip int    `json:"skip,omitempty"`
		Add  string `json:"add,omitempty"`
	}
)

func (o *OtherVersion) wire(first Bundle) *wireOther {
	w := &wireOther{wireDelta: deltaOf(o.Tree, first.Tree), Name: o.Name, IsNewer: o.IsNewer}
	for i, catalog := range o.Catalogs {
		w.Catalogs = append(w.Catalogs, deltaOf(catalog, first.catalogAt(i)))
	}
	return w
}

func (w *wireOther) version(first Bundle) (_ *OtherVersion, err error) {
	o, room := &OtherVersion{Name: w.Name, IsNewer: w.IsNewer}, maxInflated
	if o.Tree, err = w.applyTo(first.Tree, &room); err != nil {
		return nil, err
	}
	for i, delta := range w.Catalogs {
		catalog, err := delta.applyTo(first.catalogAt(i), &room)
		if err != nil {
			return nil, err
		}
		o.Catalogs = append(o.Catalogs, catalog)
	}
	return o, nil
}

func (b Bundle) catalogAt(index int) Tree {
	if index < len(b.Catalogs) {
		return b.Catalogs[index]
	}
	return Tree{}
}

func deltaOf(t, base Tree) wireDelta {
	delta, inFull := wireDelta{Edited: map[string]editedFile{}}, Tree{Entry: t.Entry, Files: project.Files{}}
	delta.Without = slices.DeleteFunc(base.Files.Paths(), t.has)
	for name, data := range t.Files {
		if base.has(name) && bytes.Equal(data, base.Files[name]) {
			continue
		}
		from := name
		if !base.has(name) {
			from = formerPath(name, t, base, delta.Without)
		}
		edits, arePossible := lineEdits(base.Files[from], data)
		switch {
		case from == "" || !arePossible:
			inFull.Files[name] = data
		case from == name:
			delta.Edited[name] = editedFile{Edits: edits}
		default:
			delta.Edited[name] = editedFile{From: from, Edits: edits}
		}
	}
	delta.wireTree = inFull.wire()
	return delta
}

// formerPath guesses which of the paths that are gone a file has moved from, or returns "".
func formerPath(name string, t, base Tree, gone []string) (guess string) {
	if name == t.Entry {
		return base.Entry
	}
	for _, candidate := range gone {
		if bytes.Equal(base.Files[candidate], t.Files[name]) {
			return candidate
		}
		if path.Base(candidate) == path.Base(name) {
			guess = candidate
		}
	}
	return guess
}

// lineEdits returns the edits that turn one file into another, unless they would have to add what is not UTF-8.
func lineEdits(from, to []byte) (edits []lineEdit, arePossible bool) {
	lines, done := linediff.Lines(string(to)), 0
	for _, c := range linediff.Compare(linediff.Lines(string(from)), lines) {
		added := strings.Join(lines[c.New.From:c.New.To], "")
		if !utf8.ValidString(added) {
			return nil, false
		}
		edits, done = append(edits, lineEdit{Keep: c.Old.From - done, Skip: c.Old.Len(), Add: added}), c.Old.To
	}
	return edits, true
}

// applyTo takes what it reads of the base from room, since a short link could ask for one large file many times.
func (d wireDelta) applyTo(base Tree, room *int) (Tree, error) {
	t := Tree{Entry: d.Entry, Files: project.Files{}}
	maps.Copy(t.Files, base.Files)
	for _, name := range d.Without {
		delete(t.Files, name)
	}
	for name, file := range d.Edited {
		if file.From == "" {
			file.From = name
		}
		if *room -= len(base.Files[file.From]); *room < 0 {
			return Tree{}, ErrTooLarge
		}
		data, fits := applyEdits(base.Files[file.From], file.Edits)
		if !fits || !base.has(file.From) {
			return Tree{}, ErrDamaged
		}
		t.Files[name] = data
	}
	maps.Copy(t.Files, d.tree().Files)
	return t, nil
}

func applyEdits(from []byte, edits []lineEdit) (_ []byte, fit bool) {
	var out strings.Builder
	rest := linediff.Lines(string(from))
	for _, e := range edits {
		if e.Keep < 0 || e.Skip < 0 || e.Skip > len(rest)-e.Keep {
			return nil, false
		}
		out.WriteString(strings.Join(rest[:e.Keep], "") + e.Add)
		rest = rest[e.Keep+e.Skip:]
	}
	return []byte(out.String() + strings.Join(rest, "")), true
}
