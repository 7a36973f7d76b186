package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/art"
)

// Icon is an SVG path, stroked on a square of 24.
type Icon string

// The icons.
const (
	IconUndo     Icon = "M8.5 4.5 L4 9 L8.5 13.5 M4.5 9 H14.5 C17.8 9 20 11.4 20 14.3 C20 17.2 17.8 19.5 14.5 19.5 H9"
	IconRedo     Icon = "M15.5 4.5 L20 9 L15.5 13.5 M19.5 9 H9.5 C6.2 9 4 11.4 4 14.3 C4 17.2 6.2 19.5 9.5 19.5 H15"
	IconPlus     Icon = "M12 5 V19 M5 12 H19"
	IconMinus    Icon = "M5 12 H19"
	IconClose    Icon = "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5"
	IconHint     Icon = "M9.2 17 C9.2 14 6 13 6 9.3 C6 5.8 8.7 3.5 12 3.5 C15.3 3.5 18 5.8 18 9.3 C18 13 14.8 14 14.8 17 Z M10 20.6 H14"
	IconRetry    Icon = "M19 8.5 C17.7 6 15.1 4.5 12 4.5 C2 4.5 2 19.5 12 19.5 C15.3 19.5 18 17.5 19.1 14.6 M19.6 4 V9 H14.6"
	IconMap      Icon = "M3.5 6.5 L9 4.5 L15 6.5 L20.5 4.5 V17.5 L15 19.5 L9 17.5 L3.5 19.5 Z M9 4.5 V17.5 M15 6.5 V19.5"
	IconEndless  Icon = "M12 12 C8 4.5 2.5 8 2.5 12 C2.5 16 8 19.5 12 12 C16 4.5 21.5 8 21.5 12 C21.5 16 16 19.5 12 12 Z"
	IconEdit     Icon = "M4.5 19.5 L5.5 14.5 L15.5 4.5 L19.5 8.5 L9.5 18.5 Z M13 7 L17 11"
	IconLink     Icon = "M9.5 14.5 L14.5 9.5 M11 7 L12.5 5.5 C17 1.5 22.5 7 18.5 11.5 L17 13 M13 17 L11.5 18.5 C7 22.5 1.5 17 5.5 12.5 L7 11"
	IconPlay     Icon = "M8 5 L19 12 L8 19 Z"
	IconPause    Icon = "M8.5 5.5 V18.5 M15.5 5.5 V18.5"
	IconUp       Icon = "M6 15 L12 9 L18 15"
	IconDown     Icon = "M6 9 L12 15 L18 9"
	IconLeft     Icon = "M15 6 L9 12 L15 18"
	IconRight    Icon = "M9 6 L15 12 L9 18"
	IconFirst    Icon = "M17 6 L11 12 L17 18 M6.5 6 V18"
	IconLast     Icon = "M7 6 L13 12 L7 18 M17.5 6 V18"
	IconMenu     Icon = "M5 7 H19 M5 12 H19 M5 17 H19"
	IconRecords  Icon = "M6.5 19 V13 M12 19 V5 M17.5 19 V9.5"
	IconShare    Icon = "M12 15 V4 M8 7.5 L12 3.5 L16 7.5 M5.5 12.5 V20 H18.5 V12.5"
	IconDelete   Icon = "M4.5 7 H19.5 M9.5 7 V4 H14.5 V7 M6.5 7 L7.5 20 H16.5 L17.5 7"
	IconDaily    Icon = "M4.5 6 H19.5 V20 H4.5 Z M4.5 10.5 H19.5 M8.5 3.5 V7 M15.5 3.5 V7 M9.5 15 L11.3 16.8 L14.5 13.6"
	IconSliders  Icon = "M4 7.5 H20 M4 16.5 H20 M9 4.5 V10.5 M15 13.5 V19.5"
	IconHelp     Icon = "M8 8.5 C8 3 16 3 16 8.3 C16 11.8 12 11.5 12 15 M12 19.3 V19.6"
	IconCode     Icon = "M10 4.5 L8 19.5 M16 4.5 L14 19.5 M5 9 H19.8 M4.2 15 H19"
	IconCopy     Icon = "M9 9 H20 V20 H9 Z M5.5 15 H4 V4 H15 V5.5"
	IconSave     Icon = "M12 4 V15 M8 11.5 L12 15.5 L16 11.5 M5 16 V20 H19 V16"
	IconPicture  Icon = "M4 5 H20 V19 H4 Z M4.5 16.5 L9.5 11.5 L16 18.5 M15.5 9.3 V9.6"
	IconPaste    Icon = "M8.5 5.5 H5.5 V20.5 H18.5 V5.5 H15.5 M9 3.5 H15 V7.5 H9 Z M9 12 H15 M9 16 H13"
	IconFolder   Icon = "M3.5 5.5 H9.5 L11.5 8.5 H20.5 V19 H3.5 Z"
	IconFlag     Icon = "M6 21 V4 H19 L15.5 8.5 L19 13 H6"
	IconExplore  Icon = "M10.5 4 C19.2 4 19.2 17 10.5 17 C1.8 17 1.8 4 10.5 4 Z M15.3 15.3 L20.5 20.5"
	IconPerson   Icon = "M12 4 C17.3 4 17.3 12 12 12 C6.7 12 6.7 4 12 4 Z M4.5 20 C5.5 13.8 18.5 13.8 19.5 20"
	IconReplay   Icon = "M4 5 H20 V19 H4 Z M10 9 L15 12 L10 15 Z"
	IconLearn    Icon = "M2.5 9.5 L12 5 L21.5 9.5 L12 14 Z M6.5 12 V16.5 C9 19.5 15 19.5 17.5 16.5 V12 M21.5 9.5 V15"
	IconCalendar Icon = "M4.5 6 H19.5 V20 H4.5 Z M8.5 3.5 V7 M15.5 3.5 V7 M8.5 11.5 H8.7 M12 11.5 H12.2 M15.5 11.5 H15.7 M8.5 15.5 H8.7 M12 15.5 H12.2"
	IconSound    Icon = "M4 9.5 H7.5 L12 5.5 V18.5 L7.5 14.5 H4 Z M15.5 9.5 C17 11 17 13 15.5 14.5 M18 7 C21 10 21 14 18 17"
	IconBackup   Icon = "M3.5 4.5 H20.5 V9 H3.5 Z M5 9 V19.5 H19 V9 M9.5 13 H14.5"
	IconCoach    Icon = "M4 5 H20 V16 H11.5 L7.5 20 V16 H4 Z M8.5 10.5 L11 13 L15.5 8.3"
	IconList     Icon = "M9.5 6.5 H20 M9.5 12 H20 M9.5 17.5 H20 M4.5 6.5 H4.8 M4.5 12 H4.8 M4.5 17.5 H4.8"
	IconBookmark Icon = "M6.5 4 H17.5 V20.5 L12 16 L6.5 20.5 Z"
	IconZoomIn   Icon = IconExplore + " M8 10.5 H13 M10.5 8 V13"
	IconZoomOut  Icon = IconExplore + " M8 10.5 H13"
	IconCheck    Icon = "M5 12.5 L10 17.5 L19 7"
)

type inked struct {
	icon   Icon
	colour color.NRGBA
}

// Glyph draws an icon.
type Glyph struct{ *art.Image[inked] }

// Show draws an icon in a colour.
func (g Glyph) Show(icon Icon, colour color.NRGBA, centre fyne.Position, side float32) {
	g.Draw(inked{icon, colour}, centre, side, 1)
}

// NewGlyph returns a glyph with nothing drawn yet.
func NewGlyph() Glyph {
	return Glyph{art.NewImage(func(i inked, pixels int) image.Image {
		return art.Paint(art.Stroked(string(i.icon), i.colour, 2), 24, pixels)
	})}
}
