package journey

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/device"
	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/kit"
)

// These keep the screen quick however many files the folder holds. --level opens any.
const mostLevels, mostFaults = 204, 20

// shelf lists a player's own levels, and the ways to get another.
type shelf struct {
	screens.Passive
	*World

	sheet      *kit.Sheet
	ways       []*kit.Item
	menu, grid *fyne.Container
	folder     *kit.Paragraph
	thumbnails candies.Thumbnails
	cards      art.Pool[*ownCard]
	faultLines art.Pool[*faultLine]
}

type faultLine struct {
	text  *kit.Paragraph
	fault yamlfile.Fault
}

func newShelf(w *World) *shelf {
	k := w.Kit
	s := &shelf{World: w, sheet: k.NewSheet(k.Words.Label("level.own"), w.Navigator.Back)}
	s.ways = []*kit.Item{
		k.NewHintedItem(kit.IconPlus, "shelf.build", w.Build),
		k.NewHintedItem(kit.IconPaste, "shelf.paste", w.Links.Levels.Paste),
		k.NewHintedItem(kit.IconFolder, "shelf.open", w.Links.Levels.OpenFile),
	}
	s.menu = k.NewFlow(wayWidth, wayHeight, kit.Views(s.ways)...)
	s.grid = k.NewFlow(ownCardWidth, ownCardHeight)
	s.cards.New = func() *ownCard { return newOwnCard(k, &s.thumbnails, s.pick) }
	s.faultLines.New = s.newFaultLine
	path := words.Args{"Path": words.Plain(w.Levels.Path())}
	s.folder = k.NewParagraph(k.Words.Filled("level.own_hint", path), kit.Caption)
	s.folder.Hidden = !device.IsDesktop
	return s
}

const wayWidth, wayHeight = 240, 58

func (s *shelf) newFaultLine() *faultLine {
	line := &faultLine{}
	reason := func() string { return s.Kit.Words.Reason(line.fault.Refusal()) }
	line.text = s.Kit.NewParagraph(reason, kit.Body)
	return line
}

func (s *shelf) pick(level levels.Level) {
	if level.IsUnfinished {
		s.Edit(level)
	} else {
		s.openLevel(level)
	}
}

func (s *shelf) open() {
	s.fill()
	s.Navigator.Open(s)
}

// Show reads the folder again, as the editor may have been open.
func (s *shelf) Show() {
	s.read(func() {
		s.fill()
		s.View().Refresh()
	})
}

func (s *shelf) fill() {
	var cards []*ownCard
	s.cards.Reset()
	for _, level := range s.own[:min(len(s.own), mostLevels)] {
		card := s.cards.Take()
		card.level, card.stars = level, s.slots.StarsOf(level, s.rule)
		cards = append(cards, card)
	}
	s.grid.Objects, s.grid.Hidden = kit.Views(cards), len(cards) == 0
	parts := []fyne.CanvasObject{s.menu, s.grid}
	s.faultLines.Reset()
	for _, fault := range s.faults[:min(len(s.faults), mostFaults)] {
		line := s.faultLines.Take()
		line.fault = fault
		parts = append(parts, line.text)
	}
	s.sheet.ReplaceParts(append(parts, s.folder)...)
	kit.Offer(s.sheet, s.ways...)
	kit.Offer(s.sheet, cards...)
}

func (s *shelf) View() fyne.CanvasObject           { return s.sheet.View() }
func (s *shelf) Handle(command input.Command) bool { return s.sheet.Handle(command) }
