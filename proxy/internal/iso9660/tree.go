package iso9660

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

// tree is one of an image's hierarchies of names. The trees share the files' content.
type tree struct {
	root     *folder
	isJoliet bool
	// The path table lists all folders once more, and is kept in both byte orders.
	tableSectors [2]uint32
	tableSize    uint32
}

type folder struct {
	sector, size uint32
	parent       *folder // the root's is itself
	name         string
	entries      []entry // . and .. come first
}

type entry struct {
	record record
	folder *folder // nil for a file
}

func (m *Image) readTree(descriptor []byte, isJoliet bool) (*tree, error) {
	root := record(descriptor[rootRecordAt:])
	t := &tree{
		root: &folder{sector: root.sector(), size: root.size(), name: selfName}, isJoliet: isJoliet,
		tableSectors: [2]uint32{binary.LittleEndian.Uint32(descriptor[pathTablesAt:]), binary.BigEndian.Uint32(descriptor[pathTablesAt+8:])},
		tableSize:    binary.LittleEndian.Uint32(descriptor[pathTableSizeAt:]),
	}
	if _, err := m.read(max(t.tableSectors[0], t.tableSectors[1]), t.tableSize); err != nil {
		return nil, err
	}
	t.root.parent = t.root
	unread := m.originalSize // folders that overlap or form a circle use it up
	for queue := []*folder{t.root}; len(queue) > 0; queue = append(queue[1:], queue[0].children()...) {
		if unread -= max(int64(queue[0].size), sectorSize); unread < 0 {
			return nil, errDamaged
		}
		if err := m.readFolder(queue[0]); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (m *Image) readFolder(f *folder) error {
	data, err := m.read(f.sector, f.size)
	if err != nil {
		return err
	}
	for rest := range slices.Chunk(data, sectorSize) {
		for ; len(rest) > 0 && rest[0] != 0; rest = rest[rest[0]:] {
			if rest[0] <= nameAt || int(rest[0]) > len(rest) || record(rest).nameEnd() > int(rest[0]) {
				return errDamaged
			}
			r := record(rest[:rest[0]])
			e := entry{record: r}
			if r.isFolder() && len(f.entries) >= 2 {
				e.folder = &folder{sector: r.sector(), size: r.size(), parent: f, name: r.name()}
			}
			f.entries = append(f.entries, e)
		}
	}
	if len(f.entries) < 2 {
		return errDamaged
	}
	f.entries[0].folder, f.entries[1].folder = f, f.parent
	return nil
}

func (f *folder) children() (children []*folder) {
	for _, e := range f.entries[2:] {
		if e.folder != nil {
			children = append(children, e.folder)
		}
	}
	return children
}

// folders returns all folders level by level, which is the order of the path table.
func (t *tree) folders() []*folder {
	all := []*folder{t.root}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].children()...)
	}
	return all
}

// index returns a folder's records, none of which may cross the end of a sector.
func (f *folder) index() (data []byte) {
	for _, e := range f.entries {
		if len(data)%sectorSize+len(e.record) > sectorSize {
			data = padded(data, sectorSize)
		}
		data = append(data, e.record...)
	}
	return padded(data, sectorSize)
}

func (m *Image) saveTree(t *tree) error {
	folders, moved := t.folders(), map[uint32]uint32{}
	if len(folders) > math.MaxUint16 {
		return fmt.Errorf("the image has more than %d folders", math.MaxUint16)
	}
	for _, f := range folders {
		size := len(f.index())
		sector := m.place(f.sector, f.size, size)
		moved[f.sector], f.sector, f.size = sector, sector, uint32(size)
	}
	for _, f := range folders {
		for _, e := range f.entries {
			e.follow(moved)
		}
		if err := m.write(f.sector, f.index()); err != nil {
			return err
		}
	}
	var errs []error
	oldSize := t.tableSize
	for i, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		table := pathTable(folders, order)
		t.tableSectors[i], t.tableSize = m.place(t.tableSectors[i], oldSize, len(table)), uint32(len(table))
		errs = append(errs, m.write(t.tableSectors[i], table))
	}
	return errors.Join(errs...)
}

// follow points an entry at where folders are now. So it does with the links by which Rock Ridge nests deeply.
func (e entry) follow(moved map[uint32]uint32) {
	if e.folder != nil {
		e.record.pointTo(e.folder.sector, e.folder.size)
	}
	for tag, field := range e.record.fields() {
		if (tag == "CL" || tag == "PL") && len(field) == 12 {
			if sector, isKnown := moved[binary.LittleEndian.Uint32(field[4:])]; isKnown {
				putBoth(field[4:], sector)
			}
		}
	}
}

func pathTable(folders []*folder, order binary.AppendByteOrder) (table []byte) {
	numbers := map[*folder]uint16{}
	for i, f := range folders {
		numbers[f] = uint16(i + 1)
		table = order.AppendUint32(append(table, byte(len(f.name)), 0), f.sector)
		table = padded(append(order.AppendUint16(table, numbers[f.parent]), f.name...), 2)
	}
	return table
}

// describeIn updates a volume descriptor. It drops the optional copies of the path table, which are now stale.
func (t *tree) describeIn(descriptor []byte) {
	record(descriptor[rootRecordAt:]).pointTo(t.root.sector, t.root.size)
	putBoth(descriptor[pathTableSizeAt:], t.tableSize)
	clear(descriptor[pathTablesAt:rootRecordAt])
	binary.LittleEndian.PutUint32(descriptor[pathTablesAt:], t.tableSectors[0])
	binary.BigEndian.PutUint32(descriptor[pathTablesAt+8:], t.tableSectors[1])
}
