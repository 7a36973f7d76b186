package boardlayout

import "tilewise/ui/internal/widgets/kit"

// spacing is the measures of the parts, which tighten when the window is short.
type spacing struct {
	gap, row, card, tool float32
}

var (
	tight = spacing{gap: 6, row: kit.Target, card: 48, tool: 48}
	roomy = spacing{gap: 12, row: kit.Target, card: 68, tool: 60}
)

// newSpacing goes from tight at an ease of 0 to roomy at 1, and is then scaled.
func newSpacing(ease, scale float32) spacing {
	ease = min(1, max(0, ease))
	between := func(least, most float32) float32 { return kit.Whole((least + (most-least)*ease) * scale) }
	return spacing{
		gap:  between(tight.gap, roomy.gap),
		row:  between(tight.row, roomy.row),
		card: between(tight.card, roomy.card),
		tool: between(tight.tool, roomy.tool),
	}
}

// head returns the height of the title, the cards and the chooser.
func (s spacing) head() float32 { return 2*s.row + s.card + 2*s.gap }

// slimPanel returns the height of one that has a level's moves, score and goals in a row.
func (s spacing) slimPanel() float32 {
	const leastInRows = 1.3
	return max(s.card, kit.Whole(s.row*leastInRows))
}

// narrowGap parts the things in one row.
func (s spacing) narrowGap() float32 { return kit.Whole(s.gap * 2 / 3) }

// overhang is the room beside a board, into which its badges reach.
func (s spacing) overhang() float32 { return s.gap + 4 }
