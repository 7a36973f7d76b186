// Package session plays one slot: its current game, the chain of games that undo
// and redo run through, and its best score. It saves every change.
package session

import (
	"slices"
	"time"

	"tilewise/internal/saves/autosave"
	"tilewise/internal/saves/bests"
	"tilewise/internal/saves/index"
	"tilewise/internal/saves/store"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// Session is a slot in play. It is for one goroutine.
type Session struct {
	store   *store.Store
	slot    play.Slot
	game    *play.Game
	journal *autosave.Journal
	ahead   []index.Link
	scores  bests.Scores
	// found is the slot's current game when the session opened, even if that could not be loaded.
	found play.ID
	// unreachable is a previous game that failed to open, so that undo stops offering it.
	unreachable play.ID
	latest      *Snapshot
}

// Resume opens the saved game in the slot of fresh, or begins fresh if there is none. That gives way to a
// game which arrives from another machine, until the player makes a move in it.
func Resume(st *store.Store, fresh *play.Game) *Session {
	s, entry := open(st, fresh)
	switch {
	case s.game == nil:
		s.begin(fresh, index.Resumed)
	case entry.Offered:
		s.arrive(index.Chosen)
	default:
		s.arrive(index.Resumed)
	}
	return s
}

// Start opens the slot of game and begins game in it. The game that it replaces is kept.
func Start(st *store.Store, game *play.Game) *Session {
	s, _ := open(st, game)
	s.Begin(game)
	return s
}

// Reopen opens a saved game in the slot of another, and starts that other only if it cannot. If the other has
// moves, the saved game must have them too, and opens after them. As after an undo, redo leads to the game
// that was left.
func Reopen(st *store.Store, id play.ID, otherwise *play.Game) *Session {
	s, _ := open(st, otherwise)
	game, journal := s.game, s.journal
	if game == nil || journal.ID() != id {
		game, journal = st.Load(id)
	}
	if game == nil || !seekAlong(game, journal, otherwise.Record().Moves) {
		if game != nil && game != s.game {
			journal.Close()
		}
		s.Begin(otherwise)
		return s
	}
	s.ahead = slices.DeleteFunc(slices.Clone(s.ahead), func(link index.Link) bool { return link.ID == id })
	if s.game == nil || s.game == game {
		s.game, s.journal = game, journal
		s.arrive(index.Chosen)
	} else {
		s.goBackTo(game, journal)
	}
	return s
}

// seekAlong puts a game's cursor after some moves, if there are any. It reports whether its line has them.
func seekAlong(game *play.Game, journal *autosave.Journal, moves grid.Moves) bool {
	record := game.Record()
	if len(moves) > len(record.Moves) || !slices.Equal(moves, record.Moves[:len(moves)]) {
		return false
	}
	if len(moves) > 0 && len(moves) != record.Cursor {
		journal.Append(game.Seek(len(moves)))
	}
	return true
}

// Offer is Start for a command. A window that plays in the slot takes the game up, and cannot displace it.
func Offer(st *store.Store, game *play.Game) {
	s, _ := open(st, game)
	s.begin(game, index.Offered)
	s.Close()
}

// OfferSaved is Offer by way of Reopen. It returns the game that is then in play.
func OfferSaved(st *store.Store, id play.ID, otherwise *play.Game) *play.Game {
	s := Reopen(st, id, otherwise)
	defer s.Close()
	s.mark(index.Offered)
	return s.Game()
}

func open(st *store.Store, like *play.Game) (*Session, index.Entry) {
	slot := like.Record().Rules.Slot()
	entry := st.Index().Slots[slot]
	s := &Session{store: st, slot: slot, found: entry.Current, ahead: entry.Ahead, scores: entry.Scores}
	if entry.Current != "" {
		s.game, s.journal = st.Load(entry.Current)
	}
	if s.game != nil {
		s.noteScore()
	}
	return s, entry
}

// Game returns a copy of the game as it stands at the cursor, with the moves that led there.
func (s *Session) Game() *play.Game {
	game := s.game.Along(s.game.Record().Moves[:s.latest.Moves])
	game.Record().ID = s.journal.ID()
	return game
}

// Record returns a copy of the record as it is to be saved.
func (s *Session) Record() *play.Record {
	record := s.game.Record().Clone()
	record.ID = s.journal.ID()
	return &record
}

// BestLine returns a copy of the game as the records show it, whatever has been undone.
func (s *Session) BestLine() *play.Game {
	game := s.game.Along(s.game.BestLine())
	game.Record().ID = s.journal.ID()
	return game
}

// Splits returns when the game's large tiles were made, as far as the cursor.
func (s *Session) Splits() []play.Split { return s.game.Splits() }

// TopTile is 0 in a game with no tiles.
func (s *Session) TopTile() int64 { return s.latest.Rules.Summarise(s.game.Record().Outcome).TopTile }

// Time returns how long the moves up to the cursor took.
func (s *Session) Time() time.Duration { return s.game.Record().Times.First(s.latest.Moves).Total() }

// ID returns that of the game's record.
func (s *Session) ID() play.ID { return s.journal.ID() }

// Snapshot returns how things stand. The pointer changes whenever they do.
func (s *Session) Snapshot() *Snapshot { return s.latest }

// Begin puts a new game of the same slot after the current one.
func (s *Session) Begin(game *play.Game) { s.begin(game, index.Chosen) }

func (s *Session) begin(game *play.Game, cause index.Cause) {
	s.dropAhead()
	previous := s.found // A later start, or a later version, may be able to open it.
	if s.journal != nil {
		previous = s.journal.ID()
	}
	game.Follow(previous, s.scores.Under(game.Record().Rules))
	s.enter(game, s.store.Create(game.Record()), cause)
}

func (s *Session) goBackTo(game *play.Game, journal *autosave.Journal) {
	s.ahead = append(s.ahead, index.Link{ID: s.journal.ID(), At: game.Record().Cursor})
	s.enter(game, journal, index.Chosen)
}

// Play makes a move that took some time, or fails with play.ErrBlocked or grid.ErrTooMany.
func (s *Session) Play(m grid.Move, took play.Time) error {
	return s.play(m, func(m grid.Move) (play.Edit, error) { return s.game.PlayTimed(m, took) })
}

// PlayForSolver is Play for a move that the player did not choose. Its win is not announced.
func (s *Session) PlayForSolver(m grid.Move) error {
	err := s.play(m, s.game.PlayForSolver)
	if err == nil {
		s.latest.JustWon = false
	}
	return err
}

func (s *Session) play(m grid.Move, commit func(grid.Move) (play.Edit, error)) error {
	before := s.game.State()
	edit, err := commit(m)
	if err != nil {
		return err
	}
	s.dropAhead()
	s.journal.Append(edit)
	s.publishMove(before, m)
	s.latest.JustWon = s.latest.Won && !before.Won()
	return nil
}

// UndoOpensGame reports whether Undo would wait for the disk, to open the game before.
func (s *Session) UndoOpensGame() bool { return s.latest.Moves == 0 && s.latest.CanUndo }

// RedoOpensGame is UndoOpensGame for Redo.
func (s *Session) RedoOpensGame() bool { return len(s.ahead) > 0 && !s.canRedoMove() }

func (s *Session) canRedoMove() bool {
	record, last := s.game.Record(), len(s.ahead)-1
	return record.Cursor < len(record.Moves) && (last < 0 || record.Cursor < s.ahead[last].At)
}

// Undo takes back a move, or at a game's start returns to the game before it.
// A held key stops at the start, so that it cannot run on through an older game.
func (s *Session) Undo(held bool) bool {
	if edit, ok := s.game.Undo(); ok {
		s.journal.Append(edit)
		shown := grid.Play(s.game.State(), s.game.Record().Moves[edit.Cursor])
		shown.Backward = true
		s.publish(shown)
		return true
	}
	if held || !s.latest.CanUndo {
		return false
	}
	game, journal := s.loadPrevious()
	if game == nil {
		s.unreachable = s.game.Record().Previous
		s.republish()
		return false
	}
	s.goBackTo(game, journal)
	return true
}

// loadPrevious steps over a game that was too damaged to keep.
func (s *Session) loadPrevious() (game *play.Game, journal *autosave.Journal) {
	record := s.game.Record()
	// The player may have deleted it, which calls for no notice.
	if s.store.Has(record.Previous) {
		game, journal = s.store.Load(s.store.Previous(record))
	}
	if game != nil {
		return game, journal
	}
	if earlier := s.store.Before(record); earlier != "" {
		return s.store.Load(earlier)
	}
	return nil, nil
}

// Redo is the inverse of Undo. A held key stops at the end of a game.
func (s *Session) Redo(held bool) bool {
	record, last := s.game.Record(), len(s.ahead)-1
	if s.canRedoMove() {
		before, m := s.game.State(), record.Moves[record.Cursor]
		s.journal.Append(s.game.Seek(record.Cursor + 1))
		s.publishMove(before, m)
		return true
	}
	if held || last < 0 {
		return false
	}
	game, journal := s.store.Load(s.ahead[last].ID)
	s.ahead = s.ahead[:last]
	if game == nil {
		s.republish()
		return false
	}
	s.enter(game, journal, index.Chosen)
	return true
}

// CountHint notes in the record that the player was shown a move.
func (s *Session) CountHint() { s.journal.Append(s.game.CountHint()) }

// Sign puts the name of whoever has just moved in the record.
func (s *Session) Sign(player string) {
	if player != s.game.Record().Player {
		s.journal.Append(s.game.Rename(player))
	}
}

// Outdated reports whether the slot has gone on elsewhere, so that it is worth resuming afresh.
func (s *Session) Outdated() bool { return s.store.Outdated(s.slot, s.journal) }

// FollowBest takes up a best score that was set, or deleted, elsewhere.
func (s *Session) FollowBest() {
	s.scores = s.store.Index().Slots[s.slot].Scores
	s.noteScore()
	best := s.best()
	if best != s.latest.Best {
		s.game.SetSlotBest(best)
		s.show(s.latest.Transition)
	}
	s.store.NoteShownBest(best)
}

func (s *Session) noteScore() { s.scores = s.scores.With(bests.Of(s.game.Record())) }

// best is that of the rules of the game in play, which need not be those of the game before it.
func (s *Session) best() int64 { return s.scores.Under(s.game.Record().Rules) }

// Close ends the session. The store stays open.
func (s *Session) Close() { s.journal.Close() }

func (s *Session) enter(game *play.Game, journal *autosave.Journal, cause index.Cause) {
	if s.journal != nil {
		s.journal.Close()
	}
	s.game, s.journal = game, journal
	s.arrive(cause)
}

func (s *Session) arrive(cause index.Cause) {
	s.game.SetSlotBest(s.best())
	s.show(grid.Entrance(s.game.State().Board()))
	s.mark(cause)
}

func (s *Session) dropAhead() {
	for _, link := range s.ahead {
		s.store.Drop(link.ID)
	}
	s.ahead = nil
}

// Begin is Reopen where a saved game is named, and Start otherwise.
func Begin(st *store.Store, game *play.Game, saved play.ID) *Session {
	if saved != "" {
		return Reopen(st, saved, game)
	}
	return Start(st, game)
}
