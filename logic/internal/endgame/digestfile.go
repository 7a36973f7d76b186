package endgame

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"

	"tilewise/internal/base/pause"
)

// digestHead comes before a digest's entries in a file.
type digestHead struct {
	Held               uint16
	Target, TargetCell uint8
	Entries            uint32
}

// Write stores a digest gzipped. The keys come first and then the chances, each as a varint difference
// from the one before, as that packs to about two bytes an entry.
func (d *Digest) Write(to io.Writer) error {
	var (
		keys, chances []byte
		last          digestEntry
	)
	for _, e := range d.entries {
		keys = binary.AppendUvarint(keys, uint64(e.key()-last.key()))
		chances = binary.AppendVarint(chances, int64(int16(e-last)))
		last = e
	}
	f := d.formation
	head := digestHead{f.held, f.target, f.targetCell, uint32(len(d.entries))}
	packed, _ := gzip.NewWriterLevel(to, gzip.BestCompression)
	if err := binary.Write(packed, binary.LittleEndian, head); err != nil {
		return err
	}
	if _, err := packed.Write(append(keys, chances...)); err != nil {
		return err
	}
	return packed.Close()
}

// ReadDigests loads any number of digests that were written one after another.
func ReadDigests(from io.Reader) (all Digests, err error) {
	packed, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(packed)
	for err == nil && len(plain) > 0 {
		pause.Offer()
		var d Digest
		plain, err = d.read(plain)
		all = append(all, d)
	}
	return all, err
}

var errCutShort = errors.New("a digest is cut short")

func (d *Digest) read(plain []byte) (rest []byte, err error) {
	var head digestHead
	length, err := binary.Decode(plain, binary.LittleEndian, &head)
	if err != nil {
		return nil, err
	}
	plain = plain[length:]
	d.formation = Formation{head.Held, head.Target, head.TargetCell}
	d.mover = newMover(d.formation)
	d.entries = make([]digestEntry, head.Entries)

	var k digestKey
	for i := range d.entries {
		gap, length := binary.Uvarint(plain)
		if length <= 0 {
			return nil, errCutShort
		}
		k += digestKey(gap)
		d.entries[i], plain = newEntry(k, 0), plain[length:]
	}
	var steps uint16
	for i := range d.entries {
		change, length := binary.Varint(plain)
		if length <= 0 {
			return nil, errCutShort
		}
		steps += uint16(change)
		d.entries[i], plain = d.entries[i]|digestEntry(steps), plain[length:]
	}
	return plain, nil
}
