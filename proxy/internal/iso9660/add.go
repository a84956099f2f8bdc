package iso9660

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Entry is a folder or file to add.
type Entry struct {
	Path          string // such as /DIR/FILE.TXT;1
	RockRidgeName string // needed exactly if the image has Rock Ridge
	JolietPath    string // without one, the Joliet tree does not show the entry
	IsFolder      bool
	Mode          fs.FileMode // for Rock Ridge; 0 means readable by all
	Content       []byte
}

// Add puts an entry into a folder that exists.
func (m *Image) Add(e Entry) error {
	if err := m.check(e); err != nil {
		return err
	}
	if e.IsFolder {
		e.Mode, e.Content = cmp.Or(e.Mode, 0o555), nil
	}
	// Even an empty entry takes a sector, as readers tell files apart by where they start.
	stored := make([]byte, max(len(e.Content), 1))
	copy(stored, e.Content)
	sector := m.place(0, 0, len(stored))
	if err := m.write(sector, stored); err != nil {
		return err
	}
	err := m.primary.add(e.Path, e, sector, m.rockRidge)
	if err == nil && e.JolietPath != "" {
		err = m.joliet.add(e.JolietPath, e, sector, nil)
	}
	return err
}

func (m *Image) check(e Entry) error {
	switch {
	case strings.ContainsFunc(e.Path, func(r rune) bool { return r > unicode.MaxASCII }):
		return fmt.Errorf("iso_path %q must be ASCII, such as /DIR/FILE.TXT;1", e.Path)
	case m.rockRidge != nil && !isName(e.RockRidgeName):
		return fmt.Errorf("the image has Rock Ridge, so %s needs an rr_name without a slash", e.Path)
	case m.rockRidge == nil && e.RockRidgeName != "":
		return errors.New("the image has no Rock Ridge: remove rr_name")
	case m.joliet == nil && e.JolietPath != "":
		return errors.New("the image has no Joliet tree: remove joliet_path")
	}
	return nil
}

func isName(name string) bool {
	return name != "" && name != "." && name != ".." && !strings.Contains(name, "/") && !strings.ContainsFunc(name, unicode.IsControl)
}

func (t *tree) add(path string, e Entry, sector uint32, rr *rockRidge) error {
	parent, name, err := t.locate(path)
	if err != nil {
		return err
	}
	isTaken := func(old entry) bool { return rr != nil && old.record.rockRidgeName() == e.RockRidgeName }
	if t.find(parent, name) != nil || slices.ContainsFunc(parent.entries, isTaken) {
		return fmt.Errorf("%s, or its rr_name, is in the image already", path)
	}
	mode := cmp.Or(e.Mode, 0o444)
	added := entry{record: newRecord(t.encode(name), e.IsFolder, rr.extension(e.RockRidgeName, mode, e.IsFolder, sector))}
	if len(added.record) > longestRecord {
		return fmt.Errorf("the name of %s is too long", path)
	}
	added.record.pointTo(sector, uint32(len(e.Content)))
	if e.IsFolder {
		added.folder = &folder{parent: parent, name: added.record.name()}
		added.folder.entries = []entry{
			{newRecord(selfName, true, rr.extension("", mode, true, sector)), added.folder},
			{newRecord(parentName, true, rr.extension("", 0o555, true, parent.sector)), parent},
		}
	}
	position := 2
	for position < len(parent.entries) && sortKey(parent.entries[position].record) < sortKey(added.record) {
		position++
	}
	parent.entries = slices.Insert(parent.entries, position, added)
	return nil
}

// sortKey puts a shorter name before a longer one, whatever the extension and version.
func sortKey(r record) string { return strings.NewReplacer(".", "\x02", ";", "\x01").Replace(r.name()) }

// locate returns the folder that is to hold a path, and the last name of the path.
func (t *tree) locate(path string) (*folder, string, error) {
	names := strings.Split(path, "/")
	if len(names) < 2 || names[0] != "" || slices.ContainsFunc(names[1:], func(name string) bool { return !isName(name) }) {
		return nil, "", fmt.Errorf("%q must be a path from the image's root, such as /DIR/FILE.TXT;1", path)
	}
	parent := t.root
	for i := 1; i < len(names)-1; i++ {
		found := t.find(parent, names[i])
		if found == nil || found.folder == nil {
			return nil, "", fmt.Errorf("the image has no folder %s: add it with new_directories", strings.Join(names[:i+1], "/"))
		}
		parent = found.folder
	}
	return parent, names[len(names)-1], nil
}

// find ignores what readers hide: the first version's number, and the dot before no extension.
func (t *tree) find(f *folder, name string) *entry {
	shown := func(stored string) string {
		return strings.TrimSuffix(strings.TrimSuffix(stored, t.encode(";1")), t.encode("."))
	}
	wanted := shown(t.encode(name))
	for i := 2; i < len(f.entries); i++ {
		if shown(f.entries[i].record.name()) == wanted {
			return &f.entries[i]
		}
	}
	return nil
}

func (t *tree) encode(name string) string {
	if !t.isJoliet {
		return name
	}
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(name)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}
