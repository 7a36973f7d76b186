//go:build !ci && !android && linux

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void say_nothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int try_default_device(void) {
	snd_lib_error_set_handler(say_nothing);
	snd_pcm_t *device;
	int err = snd_pcm_open(&device, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	return err < 0 ? err : snd_pcm_close(device);
}
*/
import "C"

import "errors"

// findDevice keeps ALSA off the terminal, and oto from starting with no default device. Oto would go on to
// try every plugin, and JACK's writes to the terminal by itself.
func findDevice() error {
	if status := C.try_default_device(); status < 0 {
		return errors.New(C.GoString(C.snd_strerror(status)))
	}
	return nil
}
