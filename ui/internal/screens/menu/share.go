package menu

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tilewise/internal/exchange"
	"tilewise/logic/play"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/screen"
)

// Exporter takes a game out of the window.
type Exporter interface {
	Copy(text string)
	CopyCode(code string)
	SaveRecord(*play.Game)
	SaveVerse(*play.Game)
	SavePicture(*play.Game)
}

// sharing is the items that pass a game on.
type sharing struct {
	items               []*kit.Item
	copyCode, saveVerse *kit.Item
	game                *play.Game
	// code is "" for a game that has none.
	code string
	// noVerse is why the game cannot be a 2048verse replay, or nil.
	noVerse error
}

func newSharing(k *kit.Kit, exporter Exporter) *sharing {
	label := k.Words.Label
	s := &sharing{}
	codeCaption := func() string { return cmp.Or(s.code, k.Words.Text("menu.no_code")) }
	copyCode := func() { exporter.CopyCode(s.code) }
	s.copyCode = k.NewMenuItem(kit.IconCode, label("menu.code"), codeCaption, copyCode)
	copyPosition := func() { exporter.Copy(s.game.State().String()) }
	saveRecord := func() { exporter.SaveRecord(s.game) }
	saveVerse := func() { exporter.SaveVerse(s.game) }
	s.saveVerse = k.NewMenuItem(kit.IconReplay, label("menu.verse"), func() string {
		if s.noVerse != nil {
			return k.Words.Because("menu.no_verse", s.noVerse, nil)()
		}
		return k.Words.Text("menu.verse_hint")
	}, saveVerse)
	savePicture := func() { exporter.SavePicture(s.game) }
	s.items = []*kit.Item{
		s.copyCode,
		k.NewMenuItem(kit.IconCopy, label("menu.position"), label("menu.position_hint"), copyPosition),
		k.NewMenuItem(kit.IconSave, label("menu.export"), label("menu.export_hint"), saveRecord),
		s.saveVerse,
		k.NewMenuItem(kit.IconPicture, label("menu.picture"), label("menu.picture_hint"), savePicture),
	}
	return s
}

func (s *sharing) offer(game *play.Game) {
	s.game = game
	s.code = exchange.Code(game.Record().Setup)
	s.copyCode.SetEnabled(s.code != "")
	s.noVerse = exchange.CheckVerse(game)
	s.saveVerse.SetEnabled(s.noVerse == nil)
}

// Share is the screen that shares any one game. It implements screen.Screen.
type Share struct {
	screen.Passive
	navigator screen.Navigator
	sheet     *kit.Sheet
	sharing   *sharing
}

// NewShare returns a screen that is not open yet.
func NewShare(k *kit.Kit, navigator screen.Navigator, exporter Exporter) *Share {
	s := &Share{navigator: navigator, sharing: newSharing(k, exporter)}
	s.sheet = k.NewSheet(k.Words.Label("menu.share"), navigator.Back)
	s.sheet.SetParts(k.NewMenu(s.sharing.items...))
	kit.Offer(s.sheet, s.sharing.items...)
	return s
}

// Open shows the ways to share a game.
func (s *Share) Open(game *play.Game) {
	s.sharing.offer(game)
	s.sheet.Rewind()
	s.navigator.Open(s)
}

// View implements screen.Screen.
func (s *Share) View() fyne.CanvasObject { return s.sheet.View() }

// Handle implements screen.Screen.
func (s *Share) Handle(command input.Command) bool { return s.sheet.Handle(command) }
