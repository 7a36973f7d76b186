package game2048

import (
	"time"

	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/widgets/bound"
)

const (
	// rushPace is the time between the solver's moves below which they are a rush: too fast for a note each.
	rushPace = 100 * time.Millisecond
	// rushBeat is the time between the notes of a rush.
	rushBeat = 250 * time.Millisecond
	// endingGap keeps an ending clear of the last merge's note when the board does not animate.
	endingGap = 120 * time.Millisecond
)

// sounds plays what happens on the board.
type sounds struct {
	screen *gameview.Screen
	// unheard is the largest merge of a rush since lastBeat.
	unheard  grid.Piece
	lastBeat time.Time
}

func newSounds(screen *gameview.Screen) *sounds {
	s := &sounds{screen: screen}
	// An undo or another game ends the running transition, and so the sounds that it had yet to make.
	bound.Follow(screen.Transitions, func(*grid.Transition) { screen.Kit.Sound.Play() })
	return s
}

// followMove plays a move's largest merge as its slide ends.
func (s *sounds) followMove(before *session.Snapshot) {
	latest, board := s.screen.Latest(), s.screen.Board
	if latest.Moves == before.Moves {
		return // The record is full.
	}
	s.unheard = grid.Empty
	s.play(largestMerge(latest.Transition.Phases), max(0, board.Remaining()-board.Timing().Pop))
}

// followRush keeps a steady beat under moves that are too fast to tell apart. No slide gets to its end.
func (s *sounds) followRush(before *session.Snapshot, moves grid.Moves) {
	latest, state := s.screen.Latest(), before.State
	for _, m := range moves[:latest.Moves-before.Moves] {
		s.unheard = max(s.unheard, largestMerge(state.Steps(m)))
		state, _ = state.Next(m)
	}
	now := s.screen.Kit.Animator.Now()
	if now.Sub(s.lastBeat) >= rushBeat || latest.Over {
		s.play(s.unheard, 0)
		s.unheard, s.lastBeat = grid.Empty, now
	}
}

// refuse is silent in a game that is over, as it would cut off the sound of the ending.
func (s *sounds) refuse() {
	if !s.screen.Latest().Over {
		s.screen.Kit.Sound.Play(sound.Cue{Effect: sound.Refused})
	}
}

// play sounds a merge, and then the ending if the overlay is about to show one.
func (s *sounds) play(merged grid.Piece, after time.Duration) {
	var cues []sound.Cue
	if merged != grid.Empty {
		cues = append(cues, sound.Cue{Effect: sound.Merge, Step: int(merged), After: after})
	}
	if latest := s.screen.Latest(); latest.Over || latest.JustWon {
		ending := sound.Cue{Effect: sound.Loss, After: max(s.screen.Board.Remaining(), endingGap)}
		if latest.Won || isNewBest(s.screen, latest) {
			ending.Effect = sound.Win
		}
		cues = append(cues, ending)
	}
	s.screen.Kit.Sound.Play(cues...)
}

// largestMerge returns a tile, which is also its exponent, or else grid.Empty.
func largestMerge(phases []grid.Phase) (largest grid.Piece) {
	for _, phase := range phases {
		for _, step := range phase {
			if step.Kind == grid.Merge {
				largest = max(largest, step.Piece)
			}
		}
	}
	return largest
}
