// Package iso9660 adds folders and files to a disc image (ECMA-119, with Rock Ridge and Joliet).
//
// Nothing that the image holds is moved, so its boot records stay valid. New
// content goes behind the end, as does a folder's index once it outgrows its place.
package iso9660

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

const (
	sectorSize      = 2048
	firstDescriptor = 16
	mostDescriptors = 64
)

// The kinds of volume descriptor that describe a tree, and the places of their fields.
const (
	primary, supplementary = 1, 2

	volumeSizeAt    = 80
	escapesAt       = 88
	blockSizeAt     = 128
	pathTableSizeAt = 132
	pathTablesAt    = 140 // little-endian, an optional copy, big-endian, an optional copy
	rootRecordAt    = 156
)

// ErrUDF is the error for an image that also has a UDF tree, which would not show the additions.
var ErrUDF = errors.New("UDF is not supported: use an image with ISO 9660, Rock Ridge or Joliet names only")

var errDamaged = errors.New("the image is damaged")

// File is where an image is kept.
type File interface {
	io.ReaderAt
	io.WriterAt
}

// Image is an image that is being changed in place. It is not valid between Add and Save.
type Image struct {
	file            File
	sectors         uint32 // in use, additions included
	originalSize    int64
	volumes         []volume
	primary, joliet *tree
	rockRidge       *rockRidge // nil if the image has none
}

// volume is a descriptor. Several may share a tree.
type volume struct {
	sector uint32
	data   []byte
	tree   *tree // nil for one that is left as it is
}

// Open reads the folders of an image of the given size.
func Open(file File, size int64) (*Image, error) {
	if size/sectorSize >= math.MaxInt32 {
		return nil, errors.New("the image is too large")
	}
	m := &Image{file: file, originalSize: size, sectors: sectorsFor(size)}
	for sector := uint32(firstDescriptor); sector < firstDescriptor+mostDescriptors; sector++ {
		data, err := m.read(sector, sectorSize)
		if err != nil || !slices.Contains([]string{"CD001", "BEA01", "NSR02", "NSR03"}, string(data[1:6])) {
			break
		}
		if bytes.HasPrefix(data[1:], []byte("NSR")) {
			return nil, ErrUDF
		}
		if data[0] == primary || data[0] == supplementary {
			if err := m.addVolume(volume{sector: sector, data: data}); err != nil {
				return nil, err
			}
		}
	}
	if m.primary == nil {
		return nil, errors.New("it is not an ISO 9660 image")
	}
	m.rockRidge = detectRockRidge(m.primary.root.entries[0].record)
	return m, nil
}

func (m *Image) addVolume(v volume) (err error) {
	if binary.LittleEndian.Uint16(v.data[blockSizeAt:]) != sectorSize {
		return fmt.Errorf("only images with blocks of %d bytes are supported", sectorSize)
	}
	if binary.LittleEndian.Uint32(v.data[volumeSizeAt:]) > m.sectors {
		return fmt.Errorf("%w: it is shorter than it says", errDamaged)
	}
	isJoliet := v.data[0] == supplementary && bytes.HasPrefix(v.data[escapesAt:], []byte("%/"))
	switch {
	case m.primary != nil && m.primary.root.sector == record(v.data[rootRecordAt:]).sector():
		v.tree = m.primary
	case m.primary == nil && v.data[0] == primary:
		m.primary, err = m.readTree(v.data, false)
		v.tree = m.primary
	case m.joliet == nil && isJoliet:
		m.joliet, err = m.readTree(v.data, true)
		v.tree = m.joliet
	}
	m.volumes = append(m.volumes, v)
	return err
}

// Save writes the indexes that make the additions part of the image.
func (m *Image) Save() error {
	for _, t := range []*tree{m.primary, m.joliet} {
		if t != nil {
			if err := m.saveTree(t); err != nil {
				return err
			}
		}
	}
	for _, v := range m.volumes {
		putBoth(v.data[volumeSizeAt:], m.sectors)
		if v.tree != nil {
			v.tree.describeIn(v.data)
		}
		if err := m.write(v.sector, v.data); err != nil {
			return err
		}
	}
	return m.extendPartition()
}

// extendPartition lets the partition that starts with a hybrid image cover the additions, for its use as a disk.
func (m *Image) extendPartition() error {
	const tableAt, entrySize, signatureAt, blocksPerSector = 446, 16, 510, sectorSize / 512
	const protectiveKind = 0xee // stands for a GPT, which is left as it is
	boot, err := m.read(0, sectorSize)
	if err != nil || !bytes.HasPrefix(boot[signatureAt:], []byte{0x55, 0xaa}) {
		return err
	}
	for entry := range slices.Chunk(boot[tableAt:signatureAt], entrySize) {
		start, blocks := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		if start <= 1 && blocks > firstDescriptor*blocksPerSector && entry[4] != protectiveKind {
			binary.LittleEndian.PutUint32(entry[12:], max(blocks, m.sectors*blocksPerSector-start))
		}
	}
	return m.write(0, boot)
}

func sectorsFor(size int64) uint32 { return uint32((size + sectorSize - 1) / sectorSize) }

// place keeps data where it was if it still fits there, and otherwise finds room at the end.
func (m *Image) place(sector, oldSize uint32, size int) uint32 {
	if needed := sectorsFor(int64(size)); needed > sectorsFor(int64(oldSize)) {
		sector = m.sectors
		m.sectors += needed
	}
	return sector
}

func (m *Image) read(sector, size uint32) ([]byte, error) {
	start := int64(sector) * sectorSize
	if start+int64(size) > m.originalSize {
		return nil, errDamaged
	}
	data := make([]byte, size)
	_, err := m.file.ReadAt(data, start)
	return data, err
}

// write fills whole sectors.
func (m *Image) write(sector uint32, data []byte) error {
	_, err := m.file.WriteAt(padded(data, sectorSize), int64(sector)*sectorSize)
	return err
}

func padded(data []byte, multiple int) []byte {
	return append(data, make([]byte, (multiple-len(data)%multiple)%multiple)...)
}

// putBoth writes a number in both byte orders, as the format wants most of them.
func putBoth(into []byte, n uint32) {
	binary.LittleEndian.PutUint32(into, n)
	binary.BigEndian.PutUint32(into[4:], n)
}
