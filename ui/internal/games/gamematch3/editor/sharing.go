package editor

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// sharing is the sheet of the ways in which a level travels.
type sharing struct {
	screens.Passive
	navigator screens.Navigator
	sheet     *kit.Sheet
}

func newSharing(s *Screen) *sharing {
	k, links := s.Kit, s.Links.Levels
	var items []*kit.Item
	if links.CanLink() {
		copyLink := func() { links.Copy(s.checked, true) }
		items = append(items, k.NewHintedItem(kit.IconLink, "editor.link", copyLink))
	}
	items = append(items,
		k.NewHintedItem(kit.IconCopy, "editor.text", func() { links.Copy(s.checked, false) }),
		k.NewHintedItem(kit.IconSave, "editor.file", func() { links.Save(s.checked) }),
	)
	sheet := k.NewSheet(k.Words.Label("editor.share"), s.Navigator.Back)
	sheet.SetParts(k.NewMenu(items...))
	kit.Offer(sheet, items...)
	return &sharing{navigator: s.Navigator, sheet: sheet}
}

func (s *sharing) open() {
	s.sheet.Rewind()
	s.navigator.Open(s)
}

func (s *sharing) View() fyne.CanvasObject           { return s.sheet.View() }
func (s *sharing) Handle(command input.Command) bool { return s.sheet.Handle(command) }
