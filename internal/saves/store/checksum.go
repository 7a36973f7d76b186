package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"sync"

	"tilewise/internal/base/storage"
	"tilewise/logic/play"
)

// Only a replay finds a changed seed or move, and that takes several times as long as reading the record. So a
// checkpoint ends in a checksum of itself, and a list of games replays only those that do not match theirs.

const checkField = `,"check":"`

// encode returns a version as a data folder has it.
func (v *version) encode() ([]byte, error) {
	text, err := jsonLines(*v)
	if err != nil {
		return nil, err
	}
	fields := bytes.TrimSuffix(text, []byte("}\n"))
	return append(fields, endingFor(fields)...), nil
}

func endingFor(fields []byte) string {
	return fmt.Sprintf("%s%08x\"}\n", checkField, crc32.ChecksumIEEE(fields))
}

// isAsWritten reports whether a file is one checkpoint, byte for byte as encode left it.
func isAsWritten(data []byte) bool {
	at := bytes.LastIndex(data, []byte(checkField))
	return at >= 0 && string(data[at:]) == endingFor(data[:at])
}

// proofs has the files with no fitting checksum that a replay has found sound, so that each is replayed once.
type proofs struct {
	mu     sync.Mutex
	stamps map[play.ID]storage.Stamp
}

func (p *proofs) has(id play.ID, stamp storage.Stamp) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stamps[id] == stamp
}

func (p *proofs) add(id play.ID, stamp storage.Stamp) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stamps[id] = stamp
}

// readChecked reads a record, and finds any damage in it at the least cost.
func (s *Store) readChecked(id play.ID) *reading {
	found := s.folder.skim(s.folder.record(id))
	if found.version == nil || isAsWritten(found.data) || s.proofs.has(id, found.stamp) {
		return found
	}
	if found.replayed().damage == nil {
		s.proofs.add(id, found.stamp)
	}
	return found
}
