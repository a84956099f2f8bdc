package iso9660

import (
	"encoding/binary"
	"io/fs"
	"iter"
	"slices"
	"time"
)

// record is the entry of a file or folder in a folder's index.
type record []byte

// The places of a record's fields.
const (
	sectorAt     = 2
	sizeAt       = 10
	dateAt       = 18
	flagsAt      = 25
	volumeAt     = 28
	nameLengthAt = 32
	nameAt       = 33

	folderFlag    = 2
	longestRecord = 254
)

// The names of a folder's first two records.
const selfName, parentName = "\x00", "\x01"

func newRecord(name string, isFolder bool, extension []byte) record {
	r := make(record, nameAt)
	copy(r[dateAt:], timestamp())
	copy(r[volumeAt:], []byte{1, 0, 0, 1})
	if isFolder {
		r[flagsAt] = folderFlag
	}
	r[nameLengthAt] = byte(len(name))
	r = padded(append(padded(slices.Concat(r, record(name)), 2), extension...), 2)
	r[0] = byte(len(r))
	return r
}

func timestamp() []byte {
	t := time.Now().UTC()
	return []byte{byte(t.Year() - 1900), byte(t.Month()), byte(t.Day()), byte(t.Hour()), byte(t.Minute()), byte(t.Second()), 0}
}

func (r record) sector() uint32 { return binary.LittleEndian.Uint32(r[sectorAt:]) }
func (r record) size() uint32   { return binary.LittleEndian.Uint32(r[sizeAt:]) }
func (r record) isFolder() bool { return r[flagsAt]&folderFlag != 0 }
func (r record) nameEnd() int   { return nameAt + int(r[nameLengthAt]) }
func (r record) name() string   { return string(r[nameAt:r.nameEnd()]) }

func (r record) pointTo(sector, size uint32) {
	putBoth(r[sectorAt:], sector)
	putBoth(r[sizeAt:], size)
}

// fields yields the Rock Ridge fields behind the name, by their two-letter tags, each with its four-byte head.
func (r record) fields() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		rest := r[min(r.nameEnd()+r.nameEnd()%2, len(r)):]
		for len(rest) >= 4 && rest[2] >= 4 && int(rest[2]) <= len(rest) && yield(string(rest[:2]), rest[:rest[2]]) {
			rest = rest[rest[2]:]
		}
	}
}

func (r record) rockRidgeName() (name string) {
	for tag, field := range r.fields() {
		if tag == "NM" && len(field) > 4 {
			name += string(field[5:])
		}
	}
	return name
}

// rockRidge writes the fields that give a record a POSIX name and mode.
type rockRidge struct {
	hasSerialNumbers bool // as in version 1.12; one image must not mix versions
}

func detectRockRidge(root record) *rockRidge {
	const lengthWithSerialNumber = 44
	var found *rockRidge
	for tag, field := range root.fields() {
		if tag == "SP" {
			found = &rockRidge{}
		} else if tag == "PX" && found != nil {
			found.hasSerialNumbers = len(field) == lengthWithSerialNumber
		}
	}
	return found
}

// extension returns nothing for an image without Rock Ridge.
func (rr *rockRidge) extension(name string, mode fs.FileMode, isFolder bool, serialNumber uint32) []byte {
	const posixFolder, posixFile, modifiedAndAccessed = 0o040000, 0o100000, 2 | 4
	if rr == nil {
		return nil
	}
	kind, links := uint32(posixFile), uint32(1)
	if isFolder {
		kind, links = posixFolder, 2
	}
	attributes := make([]byte, 32, 40) // mode, links, user, group
	putBoth(attributes, kind|uint32(mode))
	putBoth(attributes[8:], links)
	if rr.hasSerialNumbers {
		attributes = attributes[:40]
		putBoth(attributes[32:], serialNumber)
	}
	fields := slices.Concat(field("PX", attributes), field("TF", slices.Concat([]byte{modifiedAndAccessed}, timestamp(), timestamp())))
	if name != "" {
		fields = append(fields, field("NM", append([]byte{0}, name...))...)
	}
	return fields
}

func field(tag string, data []byte) []byte {
	return append([]byte{tag[0], tag[1], byte(4 + len(data)), 1}, data...)
}
