package menu

import (
	"slices"

	"tilewise/internal/exchange"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// Exporter takes a game out of the window.
type Exporter interface {
	Copy(text string)
	CopyCode(code string)
	SaveRecord(*play.Game)
	SaveVerse(*play.Game)
	SavePicture(*play.Game)
}

// ShareNeeds is what the screen for sharing works with.
type ShareNeeds struct {
	screens.Common
	Games    games.List
	Exporter Exporter
	// BestLine returns a game as the records show it, whatever has been undone.
	BestLine func(*play.Game) *play.Game

	Paste, OpenFile func()
}

// Share is the screen that passes a game on, or takes one in. It implements screens.Screen.
type Share struct {
	screens.Passive
	*kit.Sheet
	needs ShareNeeds

	giving, taking                  []*kit.Item
	copyCode, saveRecord, saveVerse *kit.Item
	takingTitle                     *kit.Paragraph

	current func() *play.Game
	// game is as it stands on the board, and best as the records show it.
	game, best *play.Game
	// code is "" for a game that has none.
	code string
	// noVerse is why the game cannot be a 2048verse replay, or nil.
	noVerse error
}

// NewShare returns a screen that is not open yet.
func NewShare(needs ShareNeeds) *Share {
	k, label, exporter := needs.Kit, needs.Kit.Words.Label, needs.Exporter
	s := &Share{needs: needs}
	code := func() string { return s.code }
	s.copyCode = k.NewMenuItem(kit.IconCode, label("menu.code"), code, func() { exporter.CopyCode(s.code) })
	saveVerse := func() { exporter.SaveVerse(s.best) }
	saveRecord := func() { exporter.SaveRecord(s.best) }
	recordCaption := k.Either(s.hasMoves, "menu.export_hint", "menu.no_export")
	s.saveRecord = k.NewMenuItem(kit.IconSave, label("menu.export"), recordCaption, saveRecord)
	s.saveVerse = k.NewMenuItem(kit.IconReplay, label("menu.verse"), s.verseCaption, saveVerse)
	s.giving = []*kit.Item{
		s.copyCode,
		k.NewHintedItem(kit.IconPicture, "menu.picture", func() { exporter.SavePicture(s.game) }),
		k.NewHintedItem(kit.IconCopy, "menu.position", s.copyPosition),
		s.saveRecord,
		s.saveVerse,
	}
	s.taking = []*kit.Item{
		k.NewHintedItem(kit.IconFolder, "menu.import", needs.OpenFile),
		k.NewHintedItem(kit.IconPaste, "menu.paste", needs.Paste),
	}
	s.takingTitle = k.NewHeading(label("menu.receive"))
	s.Sheet = k.NewSheet(label("menu.share"), needs.Navigator.Back)
	return s
}

// Open shows the ways to share the game that current returns.
func (s *Share) Open(current func() *play.Game) {
	s.current, s.game = current, nil
	s.needs.Navigator.Open(s)
}

// Show takes the game afresh, as a screen above may have deleted it or changed the size.
func (s *Share) Show() {
	if game := s.current(); s.game == nil || !isSame(game.Record(), s.game.Record()) {
		s.offer(game)
	}
}

func isSame(a, b *play.Record) bool { return a.ID == b.ID && a.Status == b.Status }

func (s *Share) offer(game *play.Game) {
	s.game, s.code = game, exchange.Code(game.Record().Setup)
	s.best = s.needs.BestLine(game)
	s.saveRecord.SetEnabled(s.hasMoves())
	s.noVerse = exchange.CheckVerse(s.best)
	s.saveVerse.SetEnabled(s.noVerse == nil)
	hasCoach := s.needs.Games.Of(game.Record().Rules.Game).HasCoach()
	giving := slices.DeleteFunc(slices.Clone(s.giving), func(item *kit.Item) bool {
		lacksCode := item == s.copyCode && s.code == ""
		lacksReplay := item == s.saveVerse && !hasCoach
		return lacksCode || lacksReplay
	})
	s.SetParts(s.needs.Kit.NewMenu(giving...), s.takingTitle, s.needs.Kit.NewMenu(s.taking...))
	kit.Offer(s.Sheet, giving...)
	kit.Offer(s.Sheet, s.taking...)
}

func (s *Share) hasMoves() bool { return s.best != nil && len(s.best.Record().Moves) > 0 }

func (s *Share) copyPosition() {
	s.needs.Exporter.Copy(s.game.Record().Rules.PositionText(s.game.State()))
}

func (s *Share) verseCaption() string {
	if s.noVerse != nil {
		return s.needs.Kit.Words.Because("menu.no_verse", s.noVerse, nil)()
	}
	return s.needs.Kit.Words.Text("menu.verse_hint")
}
