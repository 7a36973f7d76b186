package menu

import (
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// BackupNeeds is what the screen for backups works with.
type BackupNeeds struct {
	screens.Common
	Save, Open func()
}

// Backup is the screen that saves all that a player has, or brings it in. It implements screens.Screen.
type Backup struct {
	screens.Passive
	*kit.Sheet
	navigator screens.Navigator
}

// NewBackup returns a screen that is not open yet.
func NewBackup(needs BackupNeeds) *Backup {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Backup{navigator: needs.Navigator, Sheet: k.NewSheet(label("backup.title"), needs.Navigator.Back)}
	items := []*kit.Item{
		k.NewHintedItem(kit.IconSave, "backup.save", needs.Save),
		k.NewHintedItem(kit.IconFolder, "backup.open", needs.Open),
	}
	s.SetParts(k.NewParagraph(label("backup.detail"), kit.Body), k.NewMenu(items...))
	kit.Offer(s.Sheet, items...)
	return s
}

// Open shows the screen.
func (s *Backup) Open() {
	s.Rewind()
	s.navigator.Open(s)
}
