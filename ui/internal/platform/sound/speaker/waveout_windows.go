//go:build !ci

package speaker

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"tilewise/ui/internal/platform/sound"
)

var (
	winmm            = windows.NewLazySystemDLL("winmm.dll")
	waveOutOpen      = winmm.NewProc("waveOutOpen")
	waveOutPrepare   = winmm.NewProc("waveOutPrepareHeader")
	waveOutWrite     = winmm.NewProc("waveOutWrite")
	waveOutReset     = winmm.NewProc("waveOutReset")
	waveOutUnprepare = winmm.NewProc("waveOutUnprepareHeader")
	waveOutClose     = winmm.NewProc("waveOutClose")
)

// These are from mmeapi.h.
const (
	waveMapper      = 0xFFFFFFFF
	waveFormatFloat = 3
	callbackEvent   = 0x50000
	headerInQueue   = 0x10
)

const (
	sampleBits = 32
	frameBytes = sound.Channels * sampleBits / 8

	bufferCount = 8
	bufferBytes = sound.DeviceBuffer * sound.SampleRate / time.Second / bufferCount * frameBytes

	// stallMilliseconds lets a wireless loudspeaker wake.
	stallMilliseconds = 2000
)

var errStalled = errors.New("the sound device has stopped playing")

// waveFormat is WAVEFORMATEX.
type waveFormat struct {
	tag, channels             uint16
	frameRate, byteRate       uint32
	frameBytes, sampleBits, _ uint16
}

// waveHeader is WAVEHDR.
type waveHeader struct {
	data      *[bufferBytes]byte
	length, _ uint32
	_         uintptr
	flags, _  uint32
	_, _      uintptr
}

// waveOut is Windows's default device, with a ring of buffers.
type waveOut struct {
	handle uintptr
	// played is set each time that the device has finished with a buffer.
	played  windows.Handle
	headers [bufferCount]waveHeader
	next    int
	// pins hold the memory that Windows uses between calls.
	pins *runtime.Pinner
}

func openWaveOut() (*waveOut, error) {
	if err := waveOutOpen.Find(); err != nil {
		return nil, err
	}
	played, err := windows.CreateEvent(nil, 0, 0, nil)
	if err != nil {
		return nil, err
	}
	w := &waveOut{played: played, pins: new(runtime.Pinner)}
	if err := w.open(); err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

func (w *waveOut) open() error {
	format := &waveFormat{
		tag:        waveFormatFloat,
		channels:   sound.Channels,
		frameRate:  sound.SampleRate,
		byteRate:   sound.SampleRate * frameBytes,
		frameBytes: frameBytes,
		sampleBits: sampleBits,
	}
	status, _, _ := waveOutOpen.Call(uintptr(unsafe.Pointer(&w.handle)), waveMapper,
		uintptr(unsafe.Pointer(format)), uintptr(w.played), 0, callbackEvent)
	if err := failure(waveOutOpen, status); err != nil {
		return err
	}
	for i := range w.headers {
		header := &w.headers[i]
		*header = waveHeader{data: new([bufferBytes]byte), length: uint32(bufferBytes)}
		w.pins.Pin(header)
		w.pins.Pin(header.data)
		if err := w.call(waveOutPrepare, header); err != nil {
			return err
		}
	}
	return nil
}

// feed waits for the oldest buffer, fills it and queues it.
func (w *waveOut) feed(stream io.Reader) error {
	header := &w.headers[w.next]
	w.next = (w.next + 1) % bufferCount
	for atomic.LoadUint32(&header.flags)&headerInQueue != 0 {
		event, _ := windows.WaitForSingleObject(w.played, stallMilliseconds)
		if event != windows.WAIT_OBJECT_0 {
			return errStalled
		}
	}
	if _, err := io.ReadFull(stream, header.data[:]); err != nil {
		return err
	}
	return w.call(waveOutWrite, header)
}

// close passes over failures, as the device may be gone or half open.
func (w *waveOut) close() {
	if w.handle != 0 {
		_, _, _ = waveOutReset.Call(w.handle)
		for i := range w.headers {
			_ = w.call(waveOutUnprepare, &w.headers[i])
		}
		_, _, _ = waveOutClose.Call(w.handle)
	}
	w.pins.Unpin()
	_ = windows.CloseHandle(w.played)
}

func (w *waveOut) call(function *windows.LazyProc, header *waveHeader) error {
	status, _, _ := function.Call(w.handle, uintptr(unsafe.Pointer(header)), unsafe.Sizeof(*header))
	return failure(function, status)
}

func failure(function *windows.LazyProc, status uintptr) error {
	if uint32(status) == 0 {
		return nil
	}
	return fmt.Errorf("%s gave error %d", function.Name, uint32(status))
}
