package endgame

import (
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
)

// Write stores a digest gzipped. The keys come first and then the risks, each as a varint difference
// from the one before, as that packs to about two bytes an entry.
func (d *Digest) Write(to io.Writer) error {
	var (
		keys  = binary.AppendUvarint(nil, uint64(len(d.entries)))
		risks []byte
		last  digestEntry
	)
	for _, e := range d.entries {
		keys = binary.AppendUvarint(keys, uint64(e.key()-last.key()))
		risks = binary.AppendVarint(risks, e.steps()-last.steps())
		last = e
	}
	packed, _ := gzip.NewWriterLevel(to, gzip.BestCompression)
	if _, err := packed.Write(append(keys, risks...)); err != nil {
		return err
	}
	return packed.Close()
}

var errCutShort = errors.New("a digest is cut short")

func readDigest(f Formation, from io.Reader) (*Digest, error) {
	packed, err := gzip.NewReader(from)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(packed)
	if err != nil {
		return nil, err
	}
	count, length := binary.Uvarint(plain)
	if length <= 0 {
		return nil, errCutShort
	}
	plain = plain[length:]
	d := &Digest{mover: newMover(f), entries: make([]digestEntry, count)}

	var k digestKey
	for i := range d.entries {
		gap, length := binary.Uvarint(plain)
		if length <= 0 {
			return nil, errCutShort
		}
		k += digestKey(gap)
		d.entries[i], plain = newEntry(k, 0), plain[length:]
	}
	var steps int64
	for i := range d.entries {
		change, length := binary.Varint(plain)
		if length <= 0 {
			return nil, errCutShort
		}
		steps += change
		d.entries[i], plain = d.entries[i]|digestEntry(steps), plain[length:]
	}
	return d, nil
}
