package gamecards

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tilewise/theme"
	"tilewise/ui/internal/widgets/kit"
	"tilewise/ui/internal/widgets/motion"
)

// The measures of an overlay, at a zoom of 1.
const (
	overlayRadius, overlayRise = 20, 20
	narrowestCard, widestCard  = 196, 320
	// cardMargin is the least room between the card and the board's edge.
	cardMargin   = 4
	adviceHeight = 26
	// pictureInStars is the height of a picture against that of stars.
	pictureInStars = 1.5
)

// form is the measures of a card. They tighten when it has little room.
type form struct {
	pad, gap, title, stars float32
	// The extra button has a row of its own, unless isOneRow.
	isOneRow                 bool
	hasNoAdvice, hasNoDetail bool
}

var (
	forms = []form{
		{pad: 16, gap: 12, title: 56, stars: 46},
		{pad: 10, gap: 6, title: 38, stars: 36},
		{pad: 8, gap: 4, title: 34, stars: 32, isOneRow: true},
	}
	// cutForms leave words out, so as to spare a tile.
	cutForms = []form{
		{pad: 8, gap: 4, title: 34, isOneRow: true, hasNoAdvice: true},
		{pad: 8, gap: 4, title: 34, isOneRow: true, hasNoAdvice: true, hasNoDetail: true},
	}
)

func (o *Overlay) draw(size fyne.Size) {
	if !o.IsOpen() {
		return
	}
	risen, z := o.risen(), o.kit.Zoom()
	o.card.Hidden, o.scrim.Hidden = risen == 0, risen == 0 || o.IsClear
	o.putScrim(size, risen)
	o.card.Resize(size)
	o.putHalo(risen)

	width := min(max(size.Width-4*cardMargin, narrowestCard), widestCard*z)
	chosen, y := o.place(size, width)
	y += (1 - motion.EaseOut(risen)) * overlayRise * z
	o.putCard(chosen, (size.Width-width)/2, kit.Whole(y), width)
}

// putScrim fades the board, but for a tile that is spared. It has the window's colour, so it needs no corners.
func (o *Overlay) putScrim(size fyne.Size, risen float32) {
	const opacity = 0.5
	var (
		centre fyne.Position
		side   float32
	)
	if o.message.Spared != nil {
		centre, side = o.message.Spared()
	}
	corner := fyne.NewPos(kit.Whole(centre.X-side/2), kit.Whole(centre.Y-side/2))
	right, bottom := corner.X+side, corner.Y+side
	kit.Put(&o.veils[0], 0, 0, size.Width, corner.Y)
	kit.Put(&o.veils[1], 0, corner.Y, corner.X, side)
	kit.Put(&o.veils[2], right, corner.Y, size.Width-right, side)
	kit.Put(&o.veils[3], 0, bottom, size.Width, size.Height-bottom)
	for i := range o.veils {
		o.veils[i].FillColor = theme.Fade(o.kit.Look().Background, opacity*risen)
	}
}

// place returns the roomiest form that fits, and where its top goes.
func (o *Overlay) place(size fyne.Size, width float32) (chosen form, top float32) {
	if o.message.Spared != nil {
		if chosen, top, fits := o.placeBeside(size, width); fits {
			return chosen, top
		}
	}
	for _, chosen = range forms {
		if o.heightOf(chosen, width) <= size.Height-2*cardMargin {
			break
		}
	}
	return chosen, (size.Height - o.heightOf(chosen, width)) / 2
}

// placeBeside puts the card above or below what it is to spare, whichever has more room.
func (o *Overlay) placeBeside(size fyne.Size, width float32) (chosen form, top float32, fits bool) {
	centre, side := o.message.Spared()
	from, room := float32(0), centre.Y-side/2
	if below := size.Height - centre.Y - side/2; below > room {
		from, room = size.Height-below, below
	}
	allowed := forms
	if !o.hasExtra() { // The extra button is about what the card says.
		allowed = slices.Concat(forms, cutForms)
	}
	for _, chosen = range allowed {
		if height := o.heightOf(chosen, width); height <= room-2*cardMargin {
			// It keeps as near to the middle of the board as the tile allows.
			margin := min((room-height)/2, side/3)
			return chosen, min(max((size.Height-height)/2, from+margin), from+room-height-margin), true
		}
	}
	return chosen, 0, false
}

// rows are the heights of what stands between the title and the buttons. Each is 0 if it is left out.
type rows struct{ stars, detail, advice, extra float32 }

func (o *Overlay) rowsOf(f form, width float32) (r rows) {
	z := o.kit.Zoom()
	if !f.hasNoDetail {
		r.detail = o.detail.HeightAt(width - 2*f.pad*z)
	}
	if o.message.Stars > 0 {
		r.stars = (f.stars + f.gap) * z
	} else if o.message.Picture != nil {
		r.stars = (f.stars*pictureInStars + f.gap) * z
	}
	if o.adviceLine() != "" && !f.hasNoAdvice {
		r.advice = adviceHeight * z
	}
	if o.hasExtra() && !f.isOneRow {
		r.extra = (kit.Target + min(f.gap, kit.Gap)) * z
	}
	return r
}

func (o *Overlay) heightOf(f form, width float32) float32 {
	r := o.rowsOf(f, width)
	return (f.title+2*f.gap+kit.Target+f.pad)*o.kit.Zoom() + r.stars + r.detail + r.advice + r.extra
}

func (o *Overlay) putCard(f form, x, y, width float32) {
	z, r := o.kit.Zoom(), o.rowsOf(f, width)
	pad, height := f.pad*z, o.heightOf(f, width)
	inner := width - 2*pad
	PutRaised(&o.face, o.kit.Look(), fyne.NewPos(x, y), fyne.NewSize(width, height), z)
	o.putTitle(f, x, y, width)

	o.stars.Hidden, o.detail.Hidden, o.advice.Hidden = o.message.Stars == 0, f.hasNoDetail, r.advice == 0
	next := y + (f.title+f.gap)*z
	kit.Put(o.stars, x+pad, next, inner, f.stars*z)
	kit.Put(o.picture, x+pad, next, inner, f.stars*pictureInStars*z)
	next += r.stars
	kit.Put(o.detail, x+pad, next, inner, r.detail)
	next += r.detail
	kit.Put(o.advice, x+pad/2, next, inner+pad, r.advice)
	o.putButtons(f, x+pad, y+height-pad-kit.Target*z, inner, r.extra)
}

func (o *Overlay) putTitle(f form, x, y, width float32) {
	const tallestLine, plainDrop = 36, 0.4
	z := o.kit.Zoom()
	height, line := f.title*z, min(f.title-f.gap, tallestLine)*z
	o.band.view.Hidden, o.title.Ink = !o.isGood(), nil
	if !o.isGood() {
		kit.Put(o.title, x+f.pad*z, y+height-line+f.gap*z*plainDrop, width-2*f.pad*z, line)
		return
	}
	o.title.Ink = &onGold
	margin := o.band.put(&o.face, height, z)
	kit.Put(o.title, x+margin, y+(height-line)/2, width-2*margin, line)
}

// putHalo closes a ring around the spared tile as the card rises.
func (o *Overlay) putHalo(risen float32) {
	const widthShare, radiusShare, firstReach = 0.07, 0.2, 0.3 // Of the tile's side.
	if o.halo.Hidden = o.message.Spared == nil; o.halo.Hidden {
		return
	}
	centre, side := o.message.Spared()
	o.halo.StrokeColor, o.halo.StrokeWidth = theme.Fade(gold, risen), side*widthShare
	outer := side * (1 + 2*widthShare + firstReach*(1-motion.EaseOut(risen)))
	corner := centre.SubtractXY(outer/2, outer/2)
	kit.PutRounded(&o.halo, color.Transparent, side*radiusShare, corner, fyne.NewSquareSize(outer))
}

// putButtons gives the extra one a row above the others, if that has a height.
func (o *Overlay) putButtons(f form, x, y, width, extraRow float32) {
	z := o.kit.Zoom()
	height, gap := kit.Target*z, min(f.gap, kit.Gap)*z
	row := []*kit.Button{o.secondary, o.primary}
	o.extra.Hidden = !o.hasExtra()
	switch {
	case extraRow > 0:
		kit.Put(o.extra, x, y-extraRow, width, height)
		kit.PutRow(row, x, y, width, height, gap)
		kit.ShareText(append(row, o.extra))
	case o.hasExtra():
		kit.PutRow(append([]*kit.Button{o.extra}, row...), x, y, width, height, gap)
	default:
		kit.PutRow(row, x, y, width, height, gap)
	}
}

// PutRaised makes face a card that floats over a board. Its corners and shadow grow with unit.
func PutRaised(face *canvas.Rectangle, look *theme.Look, at fyne.Position, size fyne.Size, unit float32) {
	const borderShade, shadowBlur, shadowDrop = 0.14, 20, 6
	kit.PutRounded(face, look.Background, overlayRadius*unit, at, size)
	face.StrokeColor, face.StrokeWidth = theme.Mix(look.Background, look.Text, borderShade), 1
	face.Shadow = canvas.Shadow{
		Color:      look.Shadow,
		BlurRadius: shadowBlur * unit,
		Offset:     fyne.NewPos(0, shadowDrop*unit),
	}
}
