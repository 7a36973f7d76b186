package gameview

import (
	"errors"

	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/screens"
)

const topicFull screens.Topic = "game full"

// Play makes the player's move, and reports whether the rules allow it.
func (s *Screen) Play(m grid.Move) bool {
	s.Clock.Rouse()
	switch err := s.session.Play(m, s.Clock.moveTime()); {
	case err == nil:
		s.session.Sign(s.Settings.Now().Player)
		s.publish()
	case errors.Is(err, grid.ErrTooMany):
		s.reportFull()
	default:
		s.Uncover()
		return false
	}
	return true
}

// PlayForSolver makes moves that the game chose by itself, and reports whether there is room for more.
func (s *Screen) PlayForSolver(moves grid.Moves) bool {
	var err error
	for _, m := range moves {
		if err = s.session.PlayForSolver(m); err != nil {
			break
		}
	}
	s.Snapshots.Publish(s.session.Snapshot())
	if err != nil {
		s.reportFull()
	}
	return err == nil
}

// NewGame deals again. Undo leads back.
func (s *Screen) NewGame() {
	isUnfinished := s.Latest().Moves > 0 && !s.Latest().Over
	if isUnfinished && !s.hasToldOfUndo {
		s.hasToldOfUndo = true
		s.Notices.Toast(s.Kit.Words.Label("notice.new_game"))
	}
	game := s.game.Deal()
	if game.Record().Rules.Slot() != s.Latest().Rules.Slot() {
		s.Tasks.Await(func() func() { return s.Load(Request{Game: game}) })
		return
	}
	s.Begin(game)
}

// Begin puts another game of the same slot in play.
func (s *Screen) Begin(game *play.Game) {
	s.Notices.Withdraw(topicFull)
	s.session.Begin(game)
	s.publish()
}

// Undo takes back a move, or a new game.
func (s *Screen) Undo() { s.undo(false) }

// CountHint notes in the record that the player was shown a move.
func (s *Screen) CountHint() { s.session.CountHint() }

// ID returns that of the game's record.
func (s *Screen) ID() play.ID { return s.session.ID() }

// Game returns a copy of the game as it stands.
func (s *Screen) Game() *play.Game { return s.session.Game() }

// BestLine returns a copy of the game as the records show it.
func (s *Screen) BestLine() *play.Game { return s.session.BestLine() }

// Record returns a copy of the game's record.
func (s *Screen) Record() *play.Record { return s.session.Record() }

func (s *Screen) undo(held bool) {
	s.step(func() { s.session.Undo(held) }, !held && s.session.UndoOpensGame())
}

func (s *Screen) redo(held bool) {
	s.step(func() { s.session.Redo(held) }, !held && s.session.RedoOpensGame())
}

// step makes an undo or a redo. One that opens another game has to read and replay it.
func (s *Screen) step(do func(), opensGame bool) {
	if !opensGame {
		do()
		s.publish()
		return
	}
	s.Tasks.Await(func() func() {
		do()
		return s.publish
	})
}

// publish shows what the player has changed, which ends whatever the game was doing by itself.
func (s *Screen) publish() {
	if latest := s.session.Snapshot(); latest != s.Latest() {
		s.game.Halt()
		s.Snapshots.Publish(latest)
	}
}

func (s *Screen) reportFull() { s.Notices.Notify(topicFull, s.Kit.Words.Label("notice.full")) }
