//go:build !ci

package speaker

import (
	"context"
	"io"

	"tilewise/ui/internal/platform/sound"
)

// Open is a sound.Opener. It does without oto, which never stops its stream, and so may keep Windows from sleeping.
func Open(stream io.Reader) (sound.Device, error) {
	return &sound.Transient{Play: func(ctx context.Context) { _ = play(ctx, stream) }}, nil
}

// play feeds the default device until ctx ends.
func play(ctx context.Context, stream io.Reader) error {
	device, err := openWaveOut()
	if err != nil {
		return err
	}
	defer device.close()
	for ctx.Err() == nil {
		if err := device.feed(stream); err != nil {
			return err
		}
	}
	return nil
}
