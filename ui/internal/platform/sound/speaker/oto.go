//go:build !ci && !windows && (!android || oboe)

package speaker

import (
	"io"

	"github.com/ebitengine/oto/v3"

	"tilewise/ui/internal/platform/sound"
)

// device holds on to its player, which oto closes once nothing does.
type device struct {
	*oto.Context
	player *oto.Player
}

// Open is a sound.Opener. Oto can be started only once in a process, and never closed.
func Open(stream io.Reader) (sound.Device, error) {
	if err := findDevice(); err != nil {
		return nil, err
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sound.SampleRate,
		ChannelCount: sound.Channels,
		Format:       oto.FormatFloat32LE,
		BufferSize:   sound.DeviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(stream)
	player.SetBufferSize(sound.ReadAheadBytes) // Its own is half a second.
	player.Play()
	return device{context, player}, nil
}
