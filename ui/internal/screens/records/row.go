package records

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/internal/records"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/words"
)

const rowHeight = 62

// table is where a row finds its game.
type table interface {
	entry(item int) (*records.Entry, *games.Records)
	openGame(item int)
	isRanked() bool
}

// row is one game in a table, or the heading of those that stand apart.
type row struct {
	kit.Pressable
	kit      *kit.Kit
	table    table
	item     int
	selected bool
}

func newRow(k *kit.Kit, t table) *row {
	r := &row{kit: k, table: t}
	r.Init(k, r, r.name, func() { t.openGame(r.item) })
	return r
}

// Bind implements kit.ListRow.
func (r *row) Bind(item int, selected bool) { r.item, r.selected = item, selected }

func (r *row) name() string {
	text := r.kit.Words
	entry, style := r.table.entry(r.item)
	if entry == nil {
		return text.Text("records.apart")
	}
	badge, _ := style.Badge(entry, r.kit.Look())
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
	parts = append(parts, entry.Played.Local().Format(time.DateOnly), text.Remarks(*entry))
	if entry.Accuracy != nil {
		accuracy := words.Args{"Count": strconv.Itoa(int(*entry.Accuracy))}
		parts = append(parts, text.Fill("record.accuracy", accuracy))
	}
	parts = append(parts, text.Count("record.moves", entry.Moves))
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, " · ")
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	face, chip := &canvas.Rectangle{}, &canvas.Rectangle{}
	rank, score, badge, details := kit.NewBold(), kit.NewBold(), kit.NewBold(), &canvas.Text{}
	gameParts := []fyne.CanvasObject{face, chip, rank, score, badge, details}
	renderer := &kit.Renderer{Widget: r}
	renderer.Draw = func(fyne.Size) {
		entry, style := r.table.entry(r.item)
		if entry == nil {
			renderer.Parts = []fyne.CanvasObject{details}
			r.drawHeading(details)
			return
		}
		renderer.Parts = gameParts
		r.DrawFace(face, r.selected)
		r.drawRank(rank, entry)
		r.drawLines(score, details, entry, style)
		r.drawBadge(chip, badge, entry, style)
	}
	return renderer
}

func (r *row) drawHeading(heading *canvas.Text) {
	const textSize, line = 14, 0.7
	heading.Text, heading.Color = r.name(), r.kit.Look().Muted
	fitted := kit.FitBold(heading.Text, r.Size().Width, textSize*r.kit.Zoom())
	kit.Place(heading, fitted, fyne.NewPos(0, r.Size().Height*line), fyne.TextAlignLeading)
}

func (r *row) drawRank(rank *canvas.Text, entry *records.Entry) {
	const middle, room, textSize = 22, 32, 15
	z := r.kit.Zoom()
	rank.Text, rank.Color = strconv.Itoa(r.item+1), r.kit.Look().Muted
	if entry.Apart || !r.table.isRanked() {
		rank.Text = "–"
	}
	fitted := kit.FitBold(rank.Text, room*z, textSize*z)
	kit.Place(rank, fitted, fyne.NewPos(middle*z, r.Size().Height/2), fyne.TextAlignCenter)
}

func (r *row) drawLines(score, details *canvas.Text, entry *records.Entry, style *games.Records) {
	const (
		left                                     = 44
		scoreMargins, scoreText, scoreLine       = 112, 19, 0.35
		detailsMargins, detailsText, detailsLine = 100, 12, 0.73
	)
	text, look, size, z := r.kit.Words, r.kit.Look(), r.Size(), r.kit.Zoom()
	score.Text, score.Color = text.Number(entry.Score), look.Text
	fitted := kit.FitBold(score.Text, size.Width-scoreMargins*z, scoreText*z)
	kit.Place(score, fitted, fyne.NewPos(left*z, size.Height*scoreLine), fyne.TextAlignLeading)
	details.Text = kit.Shorten(remarks(text, entry, style), size.Width-detailsMargins*z, detailsText*z)
	details.Color = look.Muted
	kit.Place(details, detailsText*z, fyne.NewPos(left*z, size.Height*detailsLine), fyne.TextAlignLeading)
}

func (r *row) drawBadge(
	chip *canvas.Rectangle,
	badge *canvas.Text,
	entry *records.Entry,
	style *games.Records,
) {
	const width, inset, radius, room, textSize = 52, 8, 9, 44, 16
	size, z := r.Size(), r.kit.Zoom()
	text, colours := style.Badge(entry, r.kit.Look())
	corner := fyne.NewPos(size.Width-(width+inset)*z, inset*z)
	kit.PutRounded(chip, colours.Fill, radius*z, corner, fyne.NewSize(width*z, size.Height-2*inset*z))
	badge.Text, badge.Color = text, colours.Text
	middle := fyne.NewPos(corner.X+width/2*z, size.Height/2)
	kit.Place(badge, kit.FitBold(text, room*z, textSize*z), middle, fyne.TextAlignCenter)
}
