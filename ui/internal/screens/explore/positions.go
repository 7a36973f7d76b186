package explore

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
	"tilewise/internal/learn/progress"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// longestName is in characters.
const longestName = 60

// windowActions are all that the window gets. A name that is typed beside its field must not open other screens.
var windowActions = []input.Action{input.Back, input.Quit, input.Help, input.FullScreen}

// positions is the screen on which Explore's board is named and kept, and a kept one opened. It implements
// screens.Screen.
type positions struct {
	screens.Passive
	*kit.Sheet
	explore *Screen

	// name is as typed so far.
	name string
	kept []progress.Position
	// dropped stay in the list for as long as it is open, so that a slip can be taken back.
	dropped map[grid.Board]bool

	field *form.Field
	keep  *kit.Button
	head  []fyne.CanvasObject
	list  *fyne.Container
	rows  []positionRow
}

type positionRow struct {
	view    *fyne.Container
	card    *gamecards.BoardCard
	dropper *kit.Button
}

func newPositions(explore *Screen) *positions {
	k, label := explore.needs.Kit, explore.needs.Kit.Words.Label
	s := &positions{
		explore: explore,
		Sheet:   k.NewSheet(label("positions.title"), explore.needs.Navigator.Back),
	}
	s.field = form.NewField(k, explore.needs.Keyboard, form.Line{
		Name: label("positions.name"),
		Most: longestName,
		Get:  func() string { return s.name },
		Set:  func(name string) { s.name = name },
	})
	s.field.OnFocus, s.field.OnEnter = func() { s.Select(0) }, s.keepBoard
	s.keep = k.NewButton(kit.Primary, "", label("positions.keep"), s.keepBoard)
	s.list = k.NewFlow(gamecards.BoardCardWidth, gamecards.BoardCardHeight)
	s.head = []fyne.CanvasObject{
		k.NewParagraph(label("positions.how"), kit.Body),
		k.NewFlow(gamecards.BoardCardWidth, kit.Target, s.field.View(), s.keep),
	}
	return s
}

// open is ready for typing if there are keys at hand. A phone's keyboard would cover the list.
func (s *positions) open(isByKey bool) {
	needs := &s.explore.needs
	needs.Tasks.Await(func() func() {
		kept := needs.Tutor.Progress().Positions()
		return func() {
			s.kept, s.dropped, s.name = kept, map[grid.Board]bool{}, ""
			isOnBoard := func(p progress.Position) bool { return p.Board == s.explore.Position() }
			if at := slices.IndexFunc(kept, isOnBoard); at >= 0 {
				s.name = kept[at].Name
			}
			s.arrange()
			needs.Navigator.Open(s)
			if isByKey || device.IsDesktop {
				s.Select(0)
			}
		}
	})
}

func (s *positions) arrange() {
	for len(s.rows) < len(s.kept) {
		s.rows = append(s.rows, s.newRow(len(s.rows)))
	}
	s.SetParts(append(s.head, s.list)...)
	kit.Offer[kit.Selectable](s.Sheet, s.field, s.keep)
	s.list.Objects = nil
	for _, row := range s.rows[:len(s.kept)] {
		s.list.Objects = append(s.list.Objects, row.view)
		kit.Offer[kit.Selectable](s.Sheet, row.card, row.dropper)
	}
}

func (s *positions) newRow(index int) (row positionRow) {
	k := s.explore.needs.Kit
	isDropped := func() bool { return s.dropped[s.kept[index].Board] }
	row.card = gamecards.NewBoardCard(k, func() gamecards.BoardFace {
		position := s.kept[index]
		face := gamecards.BoardFace{
			Board: position.Board,
			Title: position.Title(k.Words),
			Share: gamecards.NoBar,
		}
		face.Caption = position.Caption()
		if isDropped() {
			face.Caption, face.IsNext = k.Words.Text("positions.dropped"), true
		}
		return face
	}, func() { s.openKept(s.kept[index]) })
	toggle := func() {
		s.explore.needs.Tutor.Save(s.kept[index].Mark(isDropped(), play.Now()))
		s.dropped[s.kept[index].Board] = !isDropped()
		row.view.Refresh()
	}
	row.dropper = k.NewButton(kit.Round, kit.IconDelete, k.Either(isDropped, "undo", "replay.delete"), toggle)
	row.view = kit.NewGroup(func(size fyne.Size) {
		side := kit.Target * k.Zoom()
		if row.dropper.Icon = kit.IconDelete; isDropped() {
			row.dropper.Icon = kit.IconUndo
		}
		kit.Put(row.card, 0, 0, size.Width-side-kit.Gap*k.Zoom(), size.Height)
		kit.Put(row.dropper, size.Width-side, (size.Height-side)/2, side, side)
	}, row.card, row.dropper)
	return row
}

func (s *positions) keepBoard() {
	needs := &s.explore.needs
	position := progress.Position{Board: s.explore.Position(), Name: strings.TrimSpace(s.name)}
	needs.Tutor.Save(position.Mark(true, play.Now()))
	needs.Navigator.Back()
	name := words.Args{"Name": position.Title(needs.Kit.Words)}
	needs.Notices.Toast(needs.Kit.Words.Filled("positions.kept", name))
}

func (s *positions) openKept(position progress.Position) {
	s.explore.needs.Navigator.Back()
	s.explore.sandbox.Enter(position.Board)
	s.explore.showReached()
}

// Handle implements screens.Screen. With nothing selected, Enter keeps the board.
func (s *positions) Handle(command input.Command) bool {
	switch {
	case s.Sheet.Handle(command):
	case command.Is(input.Confirm):
		s.keepBoard()
	default:
		return !slices.Contains(windowActions, command.Action)
	}
	return true
}
