package sound

import (
	"bytes"
	"encoding/binary"
	"math"
	"sync"
	"time"
)

// stream is the player's sound as a device reads it.
type stream struct {
	// take returns the cues that are to begin now, and the volume.
	take func() ([]Cue, float64)

	// The window's thread never takes this lock, so it never waits for samples to be computed.
	mutex sync.Mutex
	mixer mixer
	// leadIn counts the frames of silence that are still to come before any sound.
	leadIn int
	unread bytes.Buffer
}

// restart begins with silence. A device that wakes fills its buffer faster than it can be fed, which would
// leave holes in a sound.
func (s *stream) restart(silence time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.mixer.voices = nil
	s.leadIn = frames(silence)
}

// Read gives no more than a block, as all that is read ahead delays the next sound.
func (s *stream) Read(into []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.unread.Len() == 0 {
		s.encode(s.nextBlock())
	}
	return s.unread.Read(into)
}

func (s *stream) nextBlock() block {
	if s.leadIn > 0 {
		s.leadIn -= blockFrames
		return block{}
	}
	cues, volume := s.take()
	if len(s.mixer.voices) == 0 {
		s.mixer.volume = volume // In silence it need not glide.
	}
	for _, cue := range cues {
		s.mixer.begin(cue)
	}
	return s.mixer.next(volume)
}

func (s *stream) encode(samples block) {
	for _, sample := range samples {
		bits := math.Float32bits(float32(sample))
		for range Channels {
			s.unread.Write(binary.LittleEndian.AppendUint32(s.unread.AvailableBuffer(), bits))
		}
	}
}
