// Package editor is where a player builds a level of match-3. Each change is saved at once, as a level's file.
package editor

import (
	"maps"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/levels/draft"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

const topicSaving, topicKept screens.Topic = "level not saved", "level kept beside"

// Needs is what the editor works with.
type Needs struct {
	gameview.Needs
	// Try puts a level in play.
	Try func(levels.Level)
	// Closed is for taking up the files that have been written or deleted.
	Closed func()
}

// Screen has the board and the brushes. The goals and the ways to share are sheets above it.
type Screen struct {
	Needs
	history *draft.History
	// checked is the level as its file is read, and fault what keeps it from being played, or nil.
	checked levels.Level
	fault   *yamlfile.Fault
	// goals are none while there is a fault.
	goals []match3.Goal
	// onDisk is the level as its file was last read or written. It is used only in turn.
	onDisk  levels.Level
	isSaved bool
	critic  critic

	boards  *bound.Value[*grid.Transition]
	board   *board.Board
	painter *painter
	palette *palette
	overlay *gamecards.Overlay
	details *details
	sharing *sharing

	view                   *fyne.Container
	undo, redo, try, share *kit.Button
}

// New returns an editor that is not open yet.
func New(needs Needs) *Screen {
	s := &Screen{
		Needs:   needs,
		history: draft.NewHistory(draft.Draft{}),
		boards:  bound.New[*grid.Transition](),
	}
	s.critic = critic{tasks: needs.Tasks, onRated: s.refresh}
	s.view = s.arrange()
	s.details, s.sharing = newDetails(s), newSharing(s)
	return s
}

// OpenNew begins a level, which gets its file at the first change.
func (s *Screen) OpenNew() {
	s.Tasks.Await(func() func() {
		id := s.Levels.FreeID()
		return func() {
			number := strings.ReplaceAll(strings.TrimPrefix(id, levels.Unnamed), "-", " ")
			s.history = draft.NewHistory(draft.New(id, s.Kit.Words.Text("editor.unnamed")+number))
			s.isSaved = false
			s.open()
		}
	})
}

// Open goes on with one of the player's own. Undo still leads back if it is as the editor left it.
func (s *Screen) Open(level levels.Level) {
	hasSameWords := maps.Equal(level.Name, s.checked.Name) && maps.Equal(level.Tip, s.checked.Tip)
	if level.Level != s.checked.Level || !hasSameWords {
		s.history = draft.NewHistory(draft.Of(level))
	}
	s.isSaved, s.onDisk = true, level
	s.open()
}

func (s *Screen) open() {
	s.painter.reset()
	s.showBoard()
	s.check()
	s.Navigator.Open(s)
}

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.view }

// Show implements screens.Screen.
func (s *Screen) Show() { s.painter.guard.Raise(s.Kit) }

// Hide implements screens.Screen.
func (s *Screen) Hide() { s.painter.lift() }

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.critic.stop()
	s.overlay.Dismiss()
	s.Closed()
}

func (s *Screen) title() string { return s.history.Now().NameIn(s.Kit.Words) }

// change makes one, and saves it. See draft.History for a run.
func (s *Screen) change(run string, change func(*draft.Draft)) {
	if s.history.Change(run, change) {
		s.settle()
	}
}

func (s *Screen) step(by int) {
	s.painter.lift()
	if s.history.Step(by) {
		s.settle()
	}
}

func (s *Screen) settle() {
	s.showBoard()
	s.check()
	s.save(tasks.Nothing)
	s.refresh()
}

func (s *Screen) showBoard() {
	s.boards.Publish(board.Still(s.history.Now().Board))
	s.painter.mark()
}

func (s *Screen) check() {
	if s.checked, s.fault = levels.Checked(s.history.Now().Level); s.fault == nil {
		dealt, _ := levels.ProvenDeal(s.checked.Level)
		s.goals = match3.Goals(dealt)
		s.critic.rate(s.checked.Level)
	} else {
		s.goals = nil
		s.critic.stop()
	}
	s.undo.SetEnabled(s.history.CanStep(-1))
	s.redo.SetEnabled(s.history.CanStep(1))
	s.try.SetEnabled(s.fault == nil)
	s.share.SetEnabled(s.fault == nil)
}

func (s *Screen) refresh() {
	s.view.Refresh()
	s.details.refresh()
}

// save is awaited, so that the file never falls behind an earlier change.
func (s *Screen) save(then func()) {
	level, checked := s.history.Now().Level, s.checked
	var keptAs string
	s.write(func() (err error) {
		if keptAs, err = s.Levels.Save(level, s.onDisk); err == nil {
			s.onDisk = checked
		}
		return err
	}, func() {
		if keptAs != "" {
			name := words.Args{"Name": words.Plain(keptAs)}
			s.Notices.Notify(topicKept, s.Kit.Words.Filled("editor.kept_beside", name))
		}
		then()
	})
}

func (s *Screen) write(job func() error, then func()) {
	s.Tasks.Await(func() func() {
		err := job()
		return func() {
			if s.isSaved = err == nil; !s.isSaved {
				path := words.Args{"Path": words.Plain(s.Levels.Path())}
				s.Notices.Notify(topicSaving, s.Kit.Words.Because("notice.not_saved", err, path))
				return
			}
			s.Notices.Withdraw(topicSaving)
			then()
		}
	})
}

func (s *Screen) tryLevel() {
	level := s.checked
	if s.isSaved {
		s.Try(level)
	} else {
		s.save(func() { s.Try(level) })
	}
}

func (s *Screen) askToDelete() {
	label := s.Kit.Words.Label
	s.overlay.Open(gamecards.Message{
		Title:     label("editor.delete_title"),
		Detail:    label("editor.delete_detail"),
		Primary:   gamecards.Choice{Label: label("replay.keep"), Do: s.keep},
		Secondary: gamecards.Choice{Label: label("replay.delete"), Do: s.delete},
	}, 0)
}

func (s *Screen) keep() {
	s.overlay.Dismiss()
	s.painter.guard.Raise(s.Kit)
}

func (s *Screen) delete() {
	id := s.history.Now().ID
	s.write(func() error { return s.Levels.Remove(id) }, s.Navigator.Back)
}

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	if s.overlay.IsOpen() {
		return s.answer(command)
	}
	switch {
	case command.Action == input.Move:
		s.painter.steer(command.Dir)
	case command.Is(input.Confirm):
		s.painter.press()
	case command.Action == input.Next:
		s.palette.step(1)
	case command.Action == input.Previous:
		s.palette.step(-1)
	case command.Action == input.Undo:
		s.step(-1)
	case command.Action == input.Redo:
		s.step(1)
	case command.Is(input.Explore):
		s.details.open()
	case command.Is(input.Hint):
		s.try.Press()
	case command.Is(input.Copy):
		s.share.Press()
	case command.Is(input.Delete):
		s.painter.clearCell()
	case command.Is(input.Own):
		s.askToDelete()
	default:
		return false
	}
	return true
}

// answer takes the keys while the question to delete is open.
func (s *Screen) answer(command input.Command) bool {
	switch {
	case command.Is(input.Delete):
		s.delete()
	case command.Is(input.Confirm), command.Is(input.Back):
		s.overlay.Dismiss()
	default:
		return false
	}
	return true
}
