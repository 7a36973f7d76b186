package sound

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// render returns all that some cues make when they begin together, at full volume.
func render(cues ...Cue) (samples []float64) {
	m := mixer{volume: 1}
	for _, cue := range cues {
		m.begin(cue)
	}
	for len(m.voices) > 0 {
		next := m.next(1)
		samples = append(samples, next[:]...)
	}
	return samples
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// largestJump is what a click would show in.
func largestJump(samples []float64) (largest float64) {
	var before float64
	for _, sample := range append(samples, 0) {
		largest = max(largest, math.Abs(sample-before))
		before = sample
	}
	return largest
}

// strongestPitch listens to the first tenth of a second for each note of a piano.
func strongestPitch(samples []float64) (strongest pitch) {
	const lowestKey, highestKey = 21, 108
	var most float64
	for p := pitch(lowestKey); p <= highestKey; p++ {
		var sum complex128
		turn := 2 * math.Pi * p.hertz() / SampleRate
		for i, sample := range samples[:SampleRate/10] {
			sum += cmplx.Rect(sample, turn*float64(i))
		}
		if cmplx.Abs(sum) > most {
			strongest, most = p, cmplx.Abs(sum)
		}
	}
	return strongest
}

func TestEveryEffectIsShortSoftAndItsOwn(t *testing.T) {
	var heard [][]float64
	for effect := range effectCount {
		for _, step := range []int{-1, 3, 99} {
			samples := render(Cue{Effect: effect, Step: step})
			assert.Less(t, len(samples), frames(1200*time.Millisecond), "effect %d", effect)
			assert.Greater(t, peak(samples), 0.1, "effect %d", effect)
			assert.Less(t, peak(samples), 0.35, "effect %d", effect)
			assert.Less(t, peak(samples[:4]), 0.001, "effect %d begins with a click", effect)
			assert.Less(t, peak(samples[len(samples)-4:]), 0.001, "effect %d ends with a click", effect)
		}
		samples := render(Cue{Effect: effect, Step: 1})
		isSame := func(other []float64) bool { return slices.Equal(samples, other) }
		assert.False(t, slices.ContainsFunc(heard, isSame), "effect %d", effect)
		heard = append(heard, samples)
	}
}

func TestPitchRisesWithEachStepAndStaysInKey(t *testing.T) {
	cMajor := []int{0, 2, 4, 5, 7, 9, 11}
	for effect, steps := range map[Effect]struct{ first, last int }{
		Merge: {2, 17}, Match: {1, 20}, Star: {1, 3}, Stripe: {0, 7},
	} {
		var before pitch
		for step := steps.first; step <= steps.last; step++ {
			heard := strongestPitch(render(Cue{Effect: effect, Step: step}))
			assert.Greater(t, heard, before, "effect %d, step %d", effect, step)
			assert.Contains(t, cMajor, int(heard)%int(octave), "effect %d, step %d", effect, step)
			before = heard
		}
	}
	firstBomb := strongestPitch(render(Cue{Effect: Bomb}))
	assert.Greater(t, strongestPitch(render(Cue{Effect: Bomb, Step: 1})), firstBomb)
}

func TestAllEffectsAtOnceStayUnderTheCeiling(t *testing.T) {
	var cues []Cue
	for effect := range effectCount {
		cues = append(cues, Cue{Effect: effect})
	}
	assert.InDelta(t, ceiling, peak(render(cues...)), 1e-9)
}

func TestASoundTakesThePlaceOfItsLikeWithoutAClick(t *testing.T) {
	cue := Cue{Effect: Merge, Step: 2}
	m := mixer{volume: 1}
	var samples []float64
	for range 20 {
		m.begin(cue)
		for range frames(spacing) / blockFrames {
			next := m.next(1)
			samples = append(samples, next[:]...)
		}
		assert.Len(t, m.voices, 1)
	}
	for range frames(glide)/blockFrames + 1 {
		next := m.next(0)
		samples = append(samples, next[:]...)
	}
	assert.Zero(t, m.next(0), "muted")
	assert.Less(t, largestJump(samples), 2*largestJump(render(cue)))
}
