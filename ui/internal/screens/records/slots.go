package records

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/widgets/kit"
)

// slotChooser narrows a table to one of its slots, such as a level. It goes round those that have games.
type slotChooser struct {
	view     *fyne.Container
	onChoose func()
	name     func(*words.Catalog, play.Slot) string
	// slots begin with "", which stands for all. If wanted is not among them, all are shown.
	slots  []play.Slot
	wanted play.Slot
}

func newSlotChooser(k *kit.Kit, onChoose func()) *slotChooser {
	const textShare = 0.36
	c := &slotChooser{onChoose: onChoose}
	back := k.NewButton(kit.Round, kit.IconLeft, k.Words.Label("records.slot_before"), func() { c.Step(-1) })
	on := k.NewButton(kit.Round, kit.IconRight, k.Words.Label("records.slot_after"), func() { c.Step(1) })
	title := k.NewLabel(func() string {
		if c.name == nil {
			return ""
		}
		return c.name(k.Words, c.slots[c.index()])
	}, kit.LabelStyle{Share: textShare, Align: fyne.TextAlignCenter})
	c.view = kit.NewGroup(func(size fyne.Size) { kit.PutBetween(back, title, on, size) }, back, title, on)
	return c
}

func (c *slotChooser) View() fyne.CanvasObject { return c.view }

func (c *slotChooser) index() int { return max(0, slices.Index(c.slots, c.wanted)) }

func (c *slotChooser) Step(by int) {
	if c.view.Visible() {
		c.wanted = c.slots[(c.index()+by+len(c.slots))%len(c.slots)]
		c.onChoose()
	}
}

// narrow takes up a table's slots, and returns the games of the one that is chosen.
func (c *slotChooser) narrow(table records.Table, style *games.Records) records.Table {
	c.name, c.slots = style.SlotName, []play.Slot{""}
	kit.SetVisible(c.view, c.name != nil && len(table) > 0)
	if c.name == nil {
		return table
	}
	for _, entry := range table {
		c.slots = append(c.slots, entry.Slot())
	}
	// The shorter first, so that numbers come in their order.
	slices.SortFunc(c.slots, func(a, b play.Slot) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	c.slots = slices.Compact(c.slots)
	return table.Of("", c.slots[c.index()])
}
