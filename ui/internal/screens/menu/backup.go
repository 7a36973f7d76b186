package menu

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// BackupNeeds is what the screen for backups works with.
type BackupNeeds struct {
	Kit        *kit.Kit
	Navigator  screens.Navigator
	Save, Open func()
}

// Backup is the screen that saves all that a player has, or brings it in. It implements screens.Screen.
type Backup struct {
	screens.Passive
	navigator screens.Navigator
	sheet     *kit.Sheet
	parts     []fyne.CanvasObject
	items     []*kit.Item
}

// NewBackup returns a screen that is not open yet.
func NewBackup(needs BackupNeeds) *Backup {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Backup{navigator: needs.Navigator, sheet: k.NewSheet(label("backup.title"), needs.Navigator.Back)}
	s.items = []*kit.Item{
		k.NewHintedItem(kit.IconSave, "backup.save", needs.Save),
		k.NewHintedItem(kit.IconFolder, "backup.open", needs.Open),
	}
	s.parts = []fyne.CanvasObject{k.NewParagraph(label("backup.detail"), kit.Body), k.NewMenu(s.items...)}
	return s
}

// Open shows the screen.
func (s *Backup) Open() {
	s.sheet.SetParts(s.parts...)
	kit.Offer(s.sheet, s.items...)
	s.navigator.Open(s)
}

// View implements screens.Screen.
func (s *Backup) View() fyne.CanvasObject { return s.sheet.View() }

// Handle implements screens.Screen.
func (s *Backup) Handle(command input.Command) bool { return s.sheet.Handle(command) }
