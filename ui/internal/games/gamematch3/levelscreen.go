package gamematch3

import (
	"slices"

	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/records"
	"tilewise/internal/saves/index"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/ui/internal/games/gamematch3/candies"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/art"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// These keep the screen quick however many files the folder holds. --level opens any.
const mostLevels, mostFaults = 276, 20

const modesHeight = 58

// levelList is what the level screen shows.
type levelList struct {
	levels []levels.Level
	faults []yamlfile.Fault
	slots  *index.Index
	rule   match3.Rule
	dir    string
	// current is the ID of the level in play.
	current string
}

// levelScreen is the map of chapters. Every level is open, and the stars are the progress.
type levelScreen struct {
	screens.Passive
	kit       *kit.Kit
	navigator screens.Navigator
	onPick    func(levels.Level)
	date      bound.Source[records.Date]
	list      levelList

	sheet            *kit.Sheet
	modes            []*kit.Item
	ruleNote, folder *kit.Paragraph
	chapters         []*chapter
	own              *chapter
	thumbnails       candies.Thumbnails
	// These are made as they are needed, and used again for the next list.
	cards      []*levelCard
	faultLines art.Pool[*faultLine]
}

type faultLine struct {
	text  *kit.Paragraph
	fault yamlfile.Fault
}

func newLevelScreen(
	k *kit.Kit,
	navigator screens.Navigator,
	onPick func(levels.Level),
	onDaily func(),
	date bound.Source[records.Date],
) *levelScreen {
	label := k.Words.Label
	s := &levelScreen{kit: k, navigator: navigator, onPick: onPick, date: date}
	s.own = newChapter(k, ownChapter)
	s.sheet = k.NewSheet(s.title, navigator.Back)
	pickEndless := func() { onPick(levels.Level{Level: match3.EndlessLevel()}) }
	s.modes = []*kit.Item{
		k.NewItem(label("level.daily"), gamecards.NewStars(k, s.todaysStars), onDaily),
		k.NewItem(label("level.endless"), k.NewItemCaption(s.endlessBest, fyne.TextAlignCenter), pickEndless),
	}
	for _, kind := range chapterKinds {
		s.chapters = append(s.chapters, newChapter(k, kind))
	}
	s.faultLines.New = s.newFaultLine
	s.ruleNote = k.NewParagraph(label("level.groups_note"), kit.Body)
	s.folder = k.NewParagraph(func() string {
		return k.Words.Fill("level.own_hint", words.Args{"Path": words.Plain(s.list.dir)})
	}, kit.Caption)
	bound.Follow(date, func(records.Date) {
		if s.list.slots != nil {
			s.modes[0].Refresh()
		}
	})
	return s
}

func (s *levelScreen) open(list levelList) {
	list.levels = list.levels[:min(len(list.levels), mostLevels)]
	list.faults = list.faults[:min(len(list.faults), mostFaults)]
	s.sheet.Rewind()
	s.list = list
	cards := s.fillCards()
	s.ruleNote.Hidden = list.rule == match3.Lines
	parts := []fyne.CanvasObject{s.kit.NewEvenRow(modesHeight, kit.Views(s.modes)...), s.ruleNote}
	builtIn := len(levels.BuiltIn())
	for i, held := range slices.Collect(slices.Chunk(cards[:builtIn], chapterLevels)) {
		s.chapters[i].hold(held)
		parts = append(parts, s.chapters[i].view)
	}
	s.own.hold(cards[builtIn:])
	parts = append(parts, s.own.view)
	s.faultLines.Reset()
	for _, fault := range list.faults {
		line := s.faultLines.Take()
		line.fault = fault
		parts = append(parts, line.text)
	}
	s.sheet.SetParts(append(parts, s.folder)...)
	kit.Offer(s.sheet, s.modes...)
	kit.Offer(s.sheet, cards...)
	s.navigator.Open(s)
	s.sheet.Select(s.currentIndex())
}

func (s *levelScreen) fillCards() []*levelCard {
	for i, level := range s.list.levels {
		if i == len(s.cards) {
			s.cards = append(s.cards, newLevelCard(s.kit, &s.thumbnails, s.onPick))
		}
		s.cards[i].level, s.cards[i].stars = level, s.list.slots.StarsOf(level, s.list.rule)
	}
	return s.cards[:len(s.list.levels)]
}

// currentIndex counts the daily level and the endless one first.
func (s *levelScreen) currentIndex() int {
	if isDaily(s.list.current) {
		return 0
	}
	isCurrent := func(level levels.Level) bool { return level.ID == s.list.current }
	return len(s.modes) + slices.IndexFunc(s.list.levels, isCurrent)
}

func (s *levelScreen) newFaultLine() *faultLine {
	line := &faultLine{}
	reason := func() string { return s.kit.Words.Reason(line.fault.Refusal()) }
	line.text = s.kit.NewParagraph(reason, kit.Body)
	return line
}

func (s *levelScreen) title() string {
	builtIn := s.cards[:min(len(s.cards), len(levels.BuiltIn()))]
	_, stars := starsOf(s.kit.Words, builtIn)
	return words.Join(s.kit.Words.Text("levels"), stars)
}

func (s *levelScreen) todaysStars() int {
	today := levels.Level{Level: match3.Level{ID: bound.Now(s.date).Number()}}
	return s.list.slots.StarsOf(today, match3.Lines)
}

func (s *levelScreen) endlessBest() string {
	rules := play.RulesMatch3(match3.Rules{Rule: s.list.rule, Level: match3.EndlessLevel()})
	best := s.list.slots.Slots[rules.Slot()].Under(rules)
	return s.kit.Words.Fill("level.endless_tip", words.Args{"Score": s.kit.Words.Number(best)})
}

func (s *levelScreen) View() fyne.CanvasObject { return s.sheet.View() }
func (s *levelScreen) Handle(command input.Command) bool {
	if command.Is(input.Levels) {
		s.navigator.Back()
		return true
	}
	return s.sheet.Handle(command)
}
