package journey

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/games/gamematch3/levelview"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"

	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// offer is a level as the player could begin it.
type offer struct {
	level levels.Level
	rule  match3.Rule
	// game is the one in progress, or else some deal.
	game *play.Game
	best int64
	play func()
}

// preview is a card on the scene, with a level's board and goals.
type preview struct {
	screens.Passive
	*World
	offer   offer
	isOnTop bool

	view                   *fyne.Container
	plate                  art.Plate
	title, subtitle, facts *kit.Label
	boards                 *bound.Value[*grid.Transition]
	board                  *board.Board
	goals                  *levelview.GoalRow
	stars                  *gamecards.Stars
	closer, edit, begin    *kit.Button
}

func newPreview(w *World) *preview {
	k, label := w.Kit, w.Kit.Words.Label
	p := &preview{World: w, plate: art.NewPlate(), boards: bound.New[*grid.Transition]()}
	title := func() string { return levelview.Title(k.Words, p.offer.level) }
	p.title = k.NewLabel(title, kit.LabelStyle{Share: 0.8})
	p.subtitle = k.NewLabel(p.nameAndNotes, kit.LabelStyle{Share: 0.74, Quiet: true})
	p.facts = k.NewLabel(p.movesAndBest, kit.LabelStyle{Share: 0.66, Align: fyne.TextAlignCenter})
	p.board, p.goals = board.New(k, p.boards, candies.Style(k.Words)), levelview.NewGoalRow(k)
	p.stars = gamecards.NewStars(k, func() int { return w.slots.StarsOf(p.offer.level, p.offer.rule) })
	p.closer = k.NewCloseButton(w.Navigator.Back)
	p.edit = k.NewButton(kit.Plain, "", label("editor.edit"), p.editLevel)
	begin := k.Either(p.isBegun, "level.continue", "level.play")
	p.begin = k.NewButton(kit.Primary, "", begin, func() { p.offer.play() })
	bound.Follow(w.Date, p.followDate)
	toasts := &kit.ToastSpot{}
	p.view = kit.NewGroup(func(size fyne.Size) {
		p.layOut(size)
		toasts.Move(p.board.Position())
		toasts.Resize(p.board.Size())
	}, w.Backdrop, p.plate.Object, p.title, p.subtitle, p.closer, p.board, p.goals, p.facts, p.stars, p.edit, p.begin, toasts)
	return p
}

func (p *preview) nameAndNotes() string {
	text, level := p.Kit.Words, p.offer.level
	return words.Join(levelview.Notes(text, level, p.offer.rule), levelview.Name(text, level))
}

func (p *preview) isBegun() bool { return p.offer.game != nil && p.offer.game.Record().Cursor > 0 }

func (p *preview) movesAndBest() string {
	var moves, best string
	text, limit := p.Kit.Words, p.offer.level.Moves
	if limit > 0 && p.isBegun() {
		record := p.offer.game.Record()
		moves = text.Count("level.moves_left", record.Rules.Match3.Level.Moves-record.Cursor)
	} else if limit > 0 {
		moves = text.Count("record.moves", limit)
	}
	if p.offer.best > 0 || limit == 0 {
		best = text.Fill("level.endless_tip", words.Args{"Score": text.Number(p.offer.best)})
	}
	return words.Join(moves, best)
}

func (p *preview) open(shown offer) {
	p.offer = shown
	p.boards.Publish(board.Still(shown.game.State().Board()))
	p.goals.Set(match3.Goals(shown.game.State()))
	p.edit.Hidden, p.stars.Hidden, p.goals.Hidden = !shown.level.Own, shown.level.Moves == 0, shown.level.Moves == 0

	p.Navigator.Open(p)
}

func (p *preview) editLevel() {
	p.Navigator.Back() // The level will be another by the time that the editor closes.
	p.Edit(p.offer.level)
}

func (p *preview) View() fyne.CanvasObject { return p.view }

func (p *preview) Show() {
	p.isOnTop = true
	p.Backdrop.ShowChapter(p.progress.ChapterOf(p.offer.level.Level))
}

func (p *preview) Hide() { p.isOnTop = false }

// followDate shows the level that Play will now begin.
func (p *preview) followDate(records.Date) {
	if p.isOnTop && levelview.IsDaily(p.offer.level.ID) {
		p.Navigator.Back()
		p.openDaily()
	}
}

func (p *preview) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Confirm):
		p.offer.play()
	case command.Is(input.Explore) && p.offer.level.Own:
		p.editLevel()
	default:
		return false
	}
	return true
}

// The measures of a preview at a zoom of 1.
const (
	previewPad, previewBoard, previewColumn = 14, 300, 230
	goalsHeight, factsHeight, starsHeight   = 60, 22, 26
)

// layOut has the board under the title, or in a wide window beside all the rest.
func (p *preview) layOut(size fyne.Size) {
	p.Backdrop.fillAll(size)
	p.board.CutOut(p.Backdrop.Tint())
	frame, z := p.Kit.FrameIn(size), p.Kit.Zoom()
	pad, row, gap := previewPad*z, kit.Target*z, kit.Gap*z
	facts := factsHeight * z
	if !p.goals.Hidden {
		facts += (goalsHeight + starsHeight) * z
	}
	rest := 2*row + facts + 2*gap
	if size.Width > size.Height {
		side := kit.Whole(min(previewBoard*z, frame.Height-2*pad, frame.Width-previewColumn*z-3*pad))
		height := max(side, rest)
		at := p.putPlate(frame, side+pad+previewColumn*z, height)
		kit.Put(p.board, at.X, at.Y+kit.Whole((height-side)/2), side, side)
		p.putColumn(at.AddXY(side+pad, 0), previewColumn*z, height, at.Y+(height-facts)/2)
		return
	}
	width := min(previewBoard*z, frame.Width-2*pad)
	side := kit.Whole(min(width, frame.Height-2*pad-rest-gap))
	at := p.putPlate(frame, width, side+gap+rest)
	kit.Put(p.board, at.X+kit.Whole((width-side)/2), at.Y+row+gap, side, side)
	p.putColumn(at, width, side+gap+rest, at.Y+row+side+2*gap)
}

// putPlate takes the size of what is on it, and returns the corner of that.
func (p *preview) putPlate(frame kit.Frame, width, height float32) fyne.Position {
	const radius = 20
	pad := previewPad * p.Kit.Zoom()
	at := fyne.NewPos(kit.Whole(frame.X+(frame.Width-width)/2), kit.Whole(frame.Y+(frame.Height-height)/2))
	size := fyne.NewSize(width+2*pad, height+2*pad)
	p.plate.Put(p.Kit.Look().Background, radius*p.Kit.Zoom(), at.SubtractXY(pad, pad), size)
	return at
}

func (p *preview) putColumn(at fyne.Position, width, height, factsTop float32) {
	const titleShare = 0.58
	z := p.Kit.Zoom()
	row, room := kit.Target*z, width-(kit.Target+kit.Gap)*z
	kit.Put(p.title, at.X, at.Y, room, row*titleShare)
	kit.Put(p.subtitle, at.X, at.Y+row*titleShare, room, row*(1-titleShare))
	kit.Put(p.closer, at.X+width-row, at.Y, row, row)
	if !p.goals.Hidden {
		kit.Put(p.goals, at.X, factsTop, width, goalsHeight*z)
		factsTop += goalsHeight * z
	}
	kit.Put(p.facts, at.X, factsTop, width, factsHeight*z)
	kit.Put(p.stars, at.X, factsTop+factsHeight*z, width, starsHeight*z)
	buttons := []*kit.Button{p.edit, p.begin}
	if p.edit.Hidden {
		buttons = buttons[1:]
	}
	kit.PutRow(buttons, at.X, at.Y+height-row, width, row, kit.Gap*z)
}
