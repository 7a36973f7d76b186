package records

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/widgets/kit"
)

const (
	rowHeight = 62
	// lineMargins is the room of the rank and the badge, and scoreLine a share of the height.
	lineMargins, scoreLine = 110, 0.35
)

// row is one game in a table, or the heading of those that stand apart.
type row struct {
	kit.Card
	screen *Screen
	item   int
}

func newRow(s *Screen) *row {
	r := &row{screen: s}
	r.Init(s.needs.Kit, r, r.name, func() { s.openGame(r.item) })
	return r
}

// Bind implements kit.ListRow.
func (r *row) Bind(item int, selected bool) { r.item, r.Ringed = item, selected }

func (r *row) name() string {
	text := r.Kit.Words
	entry, style := r.screen.entry(r.item)
	if entry == nil {
		return text.Text("records.apart")
	}
	badge, _ := style.Badge(entry, r.Kit.Look())
	return strings.Join([]string{text.Number(entry.Score), badge, remarks(text, entry, style)}, ", ")
}

func (r *row) AccessibilityRole() fyne.AccessibleRole {
	if r.item == kit.Heading {
		return fyne.AccessibleRoleText
	}
	return fyne.AccessibleRoleButton
}

func remarks(text *words.Catalog, entry *records.Entry, style *games.Records) string {
	var parts []string
	if style.Outcome != nil {
		parts = append(parts, style.Outcome(text, entry))
	}
	parts = append(parts, text.Date(entry.Played.Local()), entry.Remarks(text))
	if entry.Accuracy != nil {
		accuracy := words.Args{"Count": strconv.Itoa(int(*entry.Accuracy))}
		parts = append(parts, text.Fill("record.accuracy", accuracy))
	}
	parts = append(parts, text.Count("record.moves", entry.Moves))
	return words.Join(parts...)
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	face, chip := &canvas.Rectangle{}, &canvas.Rectangle{}
	rank, score, badge, details := kit.NewBold(), kit.NewBold(), kit.NewBold(), kit.NewRegular()
	friend := kit.NewBold()
	gameParts := []fyne.CanvasObject{face, chip, rank, score, badge, details, friend}
	renderer := &kit.Renderer{Widget: r}
	renderer.Draw = func(fyne.Size) {
		entry, style := r.screen.entry(r.item)
		if entry == nil {
			renderer.Parts = []fyne.CanvasObject{details}
			r.drawHeading(details)
			return
		}
		renderer.Parts = gameParts
		r.DrawCard(face)
		r.drawRank(rank, entry)
		r.drawLines(score, details, withoutFriend(*entry), style)
		r.drawFriend(friend, score, entry)
		r.drawBadge(chip, badge, entry, style)
	}
	return renderer
}

func (r *row) drawHeading(heading *canvas.Text) {
	const textSize, line = 14, 0.7
	heading.Text, heading.Color = r.name(), r.Kit.Look().Muted
	at := fyne.NewPos(0, r.Size().Height*line)
	kit.Fit(heading, textSize*r.Kit.Zoom(), at, fyne.TextAlignLeading, r.Size().Width)
}

func (r *row) drawRank(rank *canvas.Text, entry *records.Entry) {
	const middle, room, textSize = 22, 32, 15
	z := r.Kit.Zoom()
	rank.Text, rank.Color = strconv.Itoa(r.item+1), r.Kit.Look().Muted
	if entry.Apart || !r.screen.isRanked() {
		rank.Text = "–"
	}
	fitted := kit.FitBold(rank.Text, room*z, textSize*z)
	kit.Place(rank, fitted, fyne.NewPos(middle*z, r.Size().Height/2), fyne.TextAlignCenter)
}

func (r *row) drawLines(score, details *canvas.Text, entry *records.Entry, style *games.Records) {
	const (
		left, scoreText          = 44, 19
		detailsText, detailsLine = 12, 0.73
	)
	text, look, size, z := r.Kit.Words, r.Kit.Look(), r.Size(), r.Kit.Zoom()
	score.Text, score.Color = text.Number(entry.Score), look.Text
	fitted := kit.FitBold(score.Text, size.Width-lineMargins*z, scoreText*z)
	kit.Place(score, fitted, fyne.NewPos(left*z, size.Height*scoreLine), fyne.TextAlignLeading)
	details.Text, details.Color = remarks(text, entry, style), look.Muted
	below := fyne.NewPos(left*z, size.Height*detailsLine)
	kit.CutParts(details, detailsText*z, below, fyne.TextAlignLeading, size.Width-lineMargins*z)
}

func isFriends(entry *records.Entry) bool { return entry.Origin == play.Friend && !entry.Own }

// withoutFriend leaves out of the details what drawFriend shows.
func withoutFriend(entry records.Entry) *records.Entry {
	if isFriends(&entry) {
		entry.Origin, entry.Player = play.Fresh, ""
	}
	return &entry
}

// drawFriend says whose game it is, beside the score. The name comes last, as it is what may be cut short.
func (r *row) drawFriend(friend, score *canvas.Text, entry *records.Entry) {
	if friend.Hidden = !isFriends(entry); friend.Hidden {
		return
	}
	const textSize = 12
	z := r.Kit.Zoom()
	friend.Text = words.Join(r.Kit.Words.Text("record.friend"), words.Plain(entry.Player))
	friend.Color = r.Kit.Look().Accent
	taken := score.Size().Width + kit.Gap*z
	at := fyne.NewPos(score.Position().X+taken, r.Size().Height*scoreLine)
	kit.Cut(friend, textSize*z, at, fyne.TextAlignLeading, r.Size().Width-lineMargins*z-taken)
}

func (r *row) drawBadge(
	chip *canvas.Rectangle,
	badge *canvas.Text,
	entry *records.Entry,
	style *games.Records,
) {
	const width, inset, radius, room, textSize = 52, 8, 9, 46, 16
	size, z := r.Size(), r.Kit.Zoom()
	text, colours := style.Badge(entry, r.Kit.Look())
	corner := fyne.NewPos(size.Width-(width+inset)*z, inset*z)
	kit.PutRounded(chip, colours.Fill, radius*z, corner, fyne.NewSize(width*z, size.Height-2*inset*z))
	badge.Text, badge.Color = text, colours.Text
	middle := fyne.NewPos(corner.X+width/2*z, size.Height/2)
	kit.Fit(badge, textSize*z, middle, fyne.TextAlignCenter, room*z)
}
