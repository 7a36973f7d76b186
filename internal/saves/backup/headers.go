package backup

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
)

// archive/zip reads only the directory at a zip file's end. Each file has a header of its own too, so a directory
// that is lost can be made again from those.

// localHeader follows the fileMark.
type localHeader struct {
	Version, Flags, Method, Time, Date uint16
	Sizes                              sizes
	NameLength, ExtraLength            uint16
}

type sizes struct{ CRC, Packed, Unpacked uint32 }

// sizesFollow is the flag of a file whose sizes come after its data.
const sizesFollow = 1 << 3

// byHeaders returns each file whose header can be read. One that is not whole fails when it is unpacked.
func byHeaders(data []byte) []*zip.File {
	mended := newPacker()
	_, data, _ = bytes.Cut(data, []byte(fileMark))
	for part := range bytes.SplitSeq(data, []byte(fileMark)) {
		header, packed, ok := readPart(part)
		if !ok {
			continue
		}
		if file, err := mended.zip.CreateRaw(header); err == nil {
			_, _ = file.Write(packed) // Only a folder takes none.
		}
	}
	files, _ := mended.files()
	return files
}

func readPart(part []byte) (file *zip.FileHeader, packed []byte, ok bool) {
	var header localHeader
	nameAt, err := binary.Decode(part, binary.LittleEndian, &header)
	dataAt := nameAt + int(header.NameLength) + int(header.ExtraLength)
	if err != nil || dataAt > len(part) || header.NameLength == 0 {
		return nil, nil, false
	}
	packed, stated := part[dataAt:], header.Sizes
	unpacked := uint64(stated.Unpacked)
	if header.Flags&sizesFollow != 0 {
		var after []byte
		packed, after, _ = bytes.Cut(packed, []byte(sizesMark))
		stated.CRC, unpacked = sizesIn(after)
	} else {
		packed = packed[:min(uint64(len(packed)), uint64(stated.Packed))]
	}
	return &zip.FileHeader{
		Name:               string(part[nameAt:][:header.NameLength]),
		Method:             header.Method,
		CRC32:              stated.CRC,
		CompressedSize64:   uint64(len(packed)),
		UncompressedSize64: unpacked,
	}, packed, true
}

// sizesIn reads what follows the sizesMark. A file of 4 GB or more has sizes of eight bytes there.
func sizesIn(after []byte) (crc uint32, unpacked uint64) {
	var (
		usual sizes
		large struct {
			CRC              uint32
			Packed, Unpacked uint64
		}
	)
	_, _ = binary.Decode(after, binary.LittleEndian, &usual) // Without them the file fails its check.
	after, _, _ = bytes.Cut(after, []byte(directoryMark))
	if n, err := binary.Decode(after, binary.LittleEndian, &large); err == nil && n == len(after) {
		return large.CRC, large.Unpacked
	}
	return usual.CRC, uint64(usual.Unpacked)
}
