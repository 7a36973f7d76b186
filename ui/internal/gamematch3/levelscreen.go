package gamematch3

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/store"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
	"tilewise/ui/internal/words"
)

// These keep the screen quick however many files the folder holds. --level opens any.
const mostLevels, mostFaults = 240, 20

const (
	endlessHeight, itemHeight = 64, 68
	numberWidth, nameWidth    = 64, 136
)

// levelList is what the level screen shows.
type levelList struct {
	levels  []config.Level
	faults  []config.Fault
	shelves *store.Shelves
	dir     string
	// current is the ID of the level in play.
	current string
}

// levelScreen picks a level. Every level is open, and the stars are the progress.
type levelScreen struct {
	screen.Passive
	kit       *kit.Kit
	navigator screen.Navigator
	onPick    func(config.Level)
	list      levelList

	sheet              *kit.Sheet
	endless            *kit.Item
	progress, ownTitle *kit.Paragraph
	folder             *kit.Paragraph
	// These are made as they are needed, and used again for the next list.
	items      []*levelItem
	faultLines []*faultLine
}

type levelItem struct {
	*kit.Item
	level config.Level
}

type faultLine struct {
	text  *kit.Paragraph
	fault config.Fault
}

func newLevelScreen(k *kit.Kit, navigator screen.Navigator, onPick func(config.Level)) *levelScreen {
	label := k.Words.Label
	s := &levelScreen{kit: k, navigator: navigator, onPick: onPick}
	s.sheet = k.NewSheet(label("levels"), navigator.Back)
	pickEndless := func() { onPick(config.Level{Level: match3.EndlessLevel()}) }
	best := k.NewItemCaption(s.endlessBest, fyne.TextAlignCenter)
	s.endless = k.NewItem(label("level.endless"), best, pickEndless)
	s.progress = k.NewHeading(s.starCount)
	s.ownTitle = k.NewHeading(label("level.own"))
	s.folder = k.NewParagraph(func() string {
		return k.Words.Fill("level.own_hint", words.Args{"Path": words.Plain(s.list.dir)})
	}, kit.Caption)
	return s
}

func (s *levelScreen) open(list levelList) {
	list.levels = list.levels[:min(len(list.levels), mostLevels)]
	list.faults = list.faults[:min(len(list.faults), mostFaults)]
	s.sheet.Rewind()
	s.list = list
	for i, level := range list.levels {
		if i == len(s.items) {
			s.items = append(s.items, s.newItem())
		}
		s.items[i].level = level
	}
	builtIn := len(config.BuiltInLevels())
	items := s.items[:len(list.levels)]
	parts := []fyne.CanvasObject{
		s.kit.NewEvenRow(endlessHeight, s.endless),
		s.progress,
		s.kit.NewFlow(numberWidth, itemHeight, kit.Views(items[:builtIn])...),
		s.ownTitle,
		s.kit.NewFlow(nameWidth, itemHeight, kit.Views(items[builtIn:])...),
	}
	for i, fault := range list.faults {
		if i == len(s.faultLines) {
			s.faultLines = append(s.faultLines, s.newFaultLine())
		}
		s.faultLines[i].fault = fault
		parts = append(parts, s.faultLines[i].text)
	}
	s.sheet.SetParts(append(parts, s.folder)...)
	kit.Offer(s.sheet, s.endless)
	kit.Offer(s.sheet, items...)
	s.navigator.Open(s)
	isCurrent := func(level config.Level) bool { return level.ID == list.current }
	current := slices.IndexFunc(list.levels, isCurrent)
	s.sheet.Select(1 + current) // The endless level comes first, and is not in the list.
}

func (s *levelScreen) newItem() *levelItem {
	item := &levelItem{}
	name := func() string { return levelTitle(s.kit.Words, item.level) }
	stars := s.kit.NewStars(func() int { return starsOf(item.level, s.list.shelves) })
	item.Item = s.kit.NewItem(name, stars, func() { s.onPick(item.level) })
	item.Title = func() string {
		if item.level.Own {
			return name()
		}
		return item.level.ID
	}
	return item
}

func (s *levelScreen) newFaultLine() *faultLine {
	line := &faultLine{}
	line.text = s.kit.NewParagraph(func() string { return s.kit.Words.Fault(line.fault) }, kit.Body)
	return line
}

func (s *levelScreen) endlessBest() string {
	best := s.list.shelves.Slots[play.LevelSlot(match3.Endless)].Best
	return s.kit.Words.Fill("level.endless_tip", words.Args{"Score": s.kit.Words.Number(best)})
}

func (s *levelScreen) starCount() string {
	earned := 0
	for _, level := range config.BuiltInLevels() {
		earned += starsOf(level, s.list.shelves)
	}
	return s.kit.StarsLabel(earned, kit.MostStars*len(config.BuiltInLevels()))
}

func (s *levelScreen) View() fyne.CanvasObject           { return s.sheet.View() }
func (s *levelScreen) Handle(command input.Command) bool { return s.sheet.Handle(command) }
