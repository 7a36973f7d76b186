package gamematch3

import (
	"slices"
	"time"

	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/gamecards"
)

// stillGap parts the sounds of a cascade that does not move.
const stillGap = 110 * time.Millisecond

var (
	blastSounds = map[match3.Kind]sound.Effect{
		match3.RowStripe:    sound.Stripe,
		match3.ColumnStripe: sound.Stripe,
		match3.Bomb:         sound.Bomb,
	}
	hitSounds = map[match3.Kind]sound.Effect{
		match3.Blocker: sound.Stone,
		match3.Strong:  sound.Stone,
		match3.Caged:   sound.Cage,
		match3.Moss:    sound.Moss,
	}
)

// movingCues are a turn's sounds, each with its picture.
func movingCues(acts []act, timing board.Timing) (cues []sound.Cue) {
	for i := range acts {
		cues = append(cues, cuesOf(&acts[i], acts[i].start, timing)...)
	}
	return cues
}

// stillCues are a turn's sounds with no picture to wait for: one run of notes, without the finale.
func stillCues(acts []act) (cues []sound.Cue, end time.Duration) {
	for i := range acts {
		if more := cuesOf(&acts[i], end, board.Timing{}); len(more) > 0 && !acts[i].after.Won {
			cues, end = append(cues, more...), end+stillGap
		}
	}
	return cues, end
}

func cuesOf(a *act, start time.Duration, timing board.Timing) (cues []sound.Cue) {
	add := func(effect sound.Effect, pitch int, after time.Duration) {
		isSame := func(cue sound.Cue) bool { return cue.Effect == effect && cue.After == start+after }
		if !slices.ContainsFunc(cues, isSame) {
			cues = append(cues, sound.Cue{Effect: effect, Step: pitch, After: start + after})
		}
	}
	if a.after.Wave > 0 {
		add(sound.Match, a.after.Wave, 0)
	}
	steps := slices.SortedStableFunc(slices.Values(a.phase), func(a, b grid.Step) int {
		return int(a.Wait) - int(b.Wait)
	})
	chain, rainbows := 0, map[grid.Cell]bool{}
	for _, step := range steps {
		wait := timing.Wait(step)
		hitSound, isObstacle := hitSounds[match3.KindOf(a.board.At(step.At))]
		switch {
		case step.Kind == grid.Blast && step.With != grid.Empty:
			add(sound.Pair, 0, wait)
		case step.Kind == grid.Blast:
			add(blastSounds[match3.KindOf(step.Piece)], chain, wait)
			chain++
		case step.Kind == grid.Leave:
			add(sound.Fruit, 0, timing.Phase(a.phase))
		case step.Kind.Hits() && isObstacle:
			add(hitSound, 0, wait)
		case step.Kind == grid.Ray && match3.KindOf(step.Piece) == match3.Moss:
			add(sound.Moss, 0, wait)
		case step.Kind == grid.Ray && !rainbows[step.From]:
			rainbows[step.From] = true
			add(sound.Rainbow, 0, wait)
		case step.Kind == grid.Merge && (a.after.Wave > 0 || a.isSpareMove()):
			add(sound.Made, 0, wait)
		}
	}
	return cues
}

// endingCues go with the card that ends a level, which begins to rise after a wait.
func endingCues(latest *session.Snapshot, wait time.Duration) []sound.Cue {
	switch {
	case !latest.Over:
		return nil
	case !latest.Won:
		return []sound.Cue{{Effect: sound.Loss, After: wait}}
	}
	cues := []sound.Cue{{Effect: sound.Win, After: wait}}
	for star := 1; star <= latest.Rules.Match3.Level.StarsFor(latest.Score); star++ {
		lit := wait + gamecards.StarDelay(star)
		cues = append(cues, sound.Cue{Effect: sound.Star, Step: star, After: lit})
	}
	return cues
}
