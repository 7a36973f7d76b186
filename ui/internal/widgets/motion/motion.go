// Package motion runs everything that moves in a window from one Fyne animation.
//
// Separate animations would each miss their first frame, get no last tick when
// stopped, and finish at once under test.
package motion

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
)

// headStart is one frame. Without it the frame that answers a key would show nothing new.
const headStart = time.Second / 60

// Animator ticks the tracks that are playing, and rests when there are none.
type Animator struct {
	// Now is the clock, which tests replace.
	Now func() time.Time
	// Enabled is the player's setting. Fyne's own can switch motion off too.
	Enabled bool

	playing []*Track
	ticker  *fyne.Animation
}

// NewAnimator returns an animator on the real clock.
func NewAnimator() *Animator { return &Animator{Now: time.Now, Enabled: true} }

// Tick draws every playing track as it stands now.
func (a *Animator) Tick() {
	now := a.Now()
	for _, track := range slices.Clone(a.playing) {
		track.elapsed = min(now.Sub(track.start), track.length)
		track.draw()
	}
	a.playing = slices.DeleteFunc(a.playing, func(t *Track) bool { return !t.Playing() })
	if len(a.playing) == 0 && a.ticker != nil {
		a.ticker.Stop()
		a.ticker = nil
	}
}

// Track is one thing that moves. Playing it again ends what it was doing.
type Track struct {
	animator        *Animator
	draw            func()
	start           time.Time
	elapsed, length time.Duration
}

// NewTrack returns a track at rest, which calls draw for each frame and once at its end.
func (a *Animator) NewTrack(draw func()) *Track { return &Track{animator: a, draw: draw} }

// Play starts the track, or puts it at its end if motion is off.
func (t *Track) Play(length time.Duration) {
	a := t.animator
	t.start, t.length, t.elapsed = a.Now().Add(-headStart), length, min(headStart, length)
	if !a.Enabled || !fyne.CurrentApp().Settings().ShowAnimations() {
		t.elapsed, t.length = 0, 0
	}
	t.draw()
	if !t.Playing() {
		return
	}
	if !slices.Contains(a.playing, t) {
		a.playing = append(a.playing, t)
	}
	if a.ticker == nil {
		a.ticker = &fyne.Animation{
			Duration:    time.Hour,
			RepeatCount: fyne.AnimationRepeatForever,
			Tick:        func(float32) { a.Tick() },
		}
		a.ticker.Start()
	}
}

// Playing reports whether the track is short of its end.
func (t *Track) Playing() bool { return t.elapsed < t.length }

// Elapsed returns the time played.
func (t *Track) Elapsed() time.Duration { return t.elapsed }

// Progress returns the share played, which is 1 at rest.
func (t *Track) Progress() float32 {
	if !t.Playing() {
		return 1
	}
	return float32(t.elapsed) / float32(t.length)
}

// EaseOut bends a progress from 0 to 1 so that it starts fast and lands softly.
func EaseOut(progress float32) float32 { return progress * (2 - progress) }
