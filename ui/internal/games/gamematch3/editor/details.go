package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/internal/levels"
	"tilewise/internal/levels/draft"
	"tilewise/logic/match3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/form"
	"tilewise/ui/internal/widgets/kit"
)

// details is the sheet with all of a level that is not painted: its moves, goals, size and words.
type details struct {
	screens.Passive
	editor *Screen

	sheet                *kit.Sheet
	columns              *kit.Columns
	verdict              *fyne.Container
	stars                *kit.Paragraph
	proposal, ownStars   *kit.Item
	goalsHead, boardHead *kit.Paragraph
	moves                *form.Row
	goals                []goalRow
	sizes, words         []*form.Row
	// offered are what the keyboard reaches, in order.
	offered []kit.Selectable
}

func newDetails(s *Screen) *details {
	k, label := s.Kit, s.Kit.Words.Label
	d := &details{
		editor:  s,
		sheet:   k.NewSheet(label("editor.goals_title"), s.Navigator.Back),
		columns: k.NewColumns(),
	}
	d.verdict = k.NewEvenRow(kit.Target, s.newVerdictCard())
	stars := func() string { return d.starsLine("editor.stars", s.checked.Stars) }
	d.stars = k.NewParagraph(stars, kit.Caption)
	d.proposal = d.newOffer(d.proposalTitle, func() levels.Proposal { return d.rating().Proposal })
	d.ownStars = d.newOffer(label("editor.take_stars"), func() levels.Proposal {
		return levels.Proposal{Moves: s.checked.Moves, Stars: d.rating().Stars}
	})
	d.goalsHead, d.boardHead = k.NewHeading(label("editor.goals")), k.NewHeading(label("editor.board"))
	d.moves, d.goals, d.sizes = s.movesRow(), s.goalRows(), s.sizeRows()
	name := func(l *draft.Draft) *levels.Text { return &l.Name }
	tip := func(l *draft.Draft) *levels.Text { return &l.Tip }
	d.words = []*form.Row{
		d.wordsRow("editor.name", exchange.MaxLevelName, name),
		d.wordsRow("editor.tip", exchange.MaxLevelTip, tip),
	}
	return d
}

// rating is zero while there is none.
func (d *details) rating() (rating levels.Rating) {
	if rated := d.editor.critic.rating; rated != nil {
		rating = *rated
	}
	return rating
}

func (d *details) proposalTitle() string {
	text := d.editor.Kit.Words
	if moves := d.rating().Proposal.Moves; moves > 0 {
		return text.Count("editor.take_moves", moves)
	}
	return text.Text("editor.take_proposal")
}

// newOffer returns an item that takes up what the bot proposes.
func (d *details) newOffer(title func() string, proposed func() levels.Proposal) *kit.Item {
	caption := func() string {
		stars := d.starsLine("editor.with_stars", proposed().Stars)
		return cmp.Or(stars, d.editor.Kit.Words.Text("editor.no_proposal"))
	}
	return d.editor.Kit.NewMenuItem(kit.IconHint, title, caption, func() {
		taken := proposed()
		d.editor.change("", func(l *draft.Draft) { l.Moves, l.Stars = taken.Moves, taken.Stars })
	})
}

// starsLine leaves out the first star, which any win earns.
func (d *details) starsLine(message string, stars match3.Stars) string {
	if stars == (match3.Stars{}) {
		return ""
	}
	text := d.editor.Kit.Words
	return text.Fill(message, words.Args{"Score": text.Number(stars[1]), "Total": text.Number(stars[2])})
}

func (d *details) wordsRow(message string, most int, part func(*draft.Draft) *levels.Text) *form.Row {
	s, text := d.editor, d.editor.Kit.Words
	field := form.NewField(s.Kit, s.Links.Keyboard(), form.Line{
		Name: text.Label(message),
		Most: most,
		Get:  func() string { return text.Choose(*part(new(s.history.Now()))) },
		Set: func(typed string) {
			s.change(message, func(l *draft.Draft) {
				said := part(l)
				*said = draft.Reword(*said, text.Chosen(*said), typed)
			})
		},
	})
	row := form.NewRow(s.Kit, text.Label(message), kit.Fixed(""), field)
	field.OnFocus = func() { d.sheet.Select(slices.Index(d.offered, kit.Selectable(row))) }
	return row
}

// open offers only the goals that the board has the pieces for.
func (d *details) open() {
	const offerWidth, offerHeight = 260, 58
	var goals []*form.Row
	for _, goal := range d.goals {
		if goal.isPossible(d.editor.history.Now()) {
			goals = append(goals, goal.Row)
		}
	}
	offers := d.editor.Kit.NewFlow(offerWidth, offerHeight, d.proposal, d.ownStars)
	first := slices.Concat([]fyne.CanvasObject{d.moves.View(), d.stars, d.goalsHead}, kit.Views(goals))
	// The fields come last, as the mouse wheel stops at one.
	second := slices.Concat([]fyne.CanvasObject{d.boardHead}, kit.Views(d.sizes), kit.Views(d.words))
	d.columns.SetParts(first, second)
	d.sheet.SetParts(d.verdict, offers, d.columns.View())
	d.offered = []kit.Selectable{d.proposal, d.ownStars, d.moves}
	for _, row := range slices.Concat(goals, d.sizes, d.words) {
		d.offered = append(d.offered, row)
	}
	kit.Offer(d.sheet, d.offered...)
	d.editor.Navigator.Open(d)
}

func (d *details) Show() { d.refresh() }

func (d *details) refresh() {
	rating, level := d.rating(), d.editor.checked
	isTaken := rating.Proposal == levels.Proposal{Moves: level.Moves, Stars: level.Stars}
	d.proposal.SetEnabled(rating.Proposal.Moves > 0 && !isTaken)
	d.ownStars.SetEnabled(rating.Wins > 0 && rating.Stars != level.Stars)
	d.View().Refresh()
}

func (d *details) View() fyne.CanvasObject { return d.sheet.View() }

func (d *details) Handle(command input.Command) bool {
	switch command.Action {
	case input.Undo:
		d.editor.step(-1)
	case input.Redo:
		d.editor.step(1)
	default:
		return form.Handle(d.sheet, d.offered, command)
	}
	return true
}
