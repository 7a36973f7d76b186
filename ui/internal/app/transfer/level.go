package transfer

import (
	"tilewise/internal/exchange"
	"tilewise/internal/levels"
	"tilewise/ui/internal/platform/tasks"
)

// LevelLink is the kind of link that has a level's text.
const LevelLink = "level"

// CanLink reports whether the app has an address for a link to lead to.
func (t *Transfer) CanLink() bool { return t.LinkTo != nil }

// CopyLevel puts a level on the clipboard, as a text or as a link.
func (t *Transfer) CopyLevel(level levels.Level, asLink bool) {
	text, err := exchange.LevelText(level)
	if err != nil {
		t.explain(topicExport, "notice.not_shared", err, nil)
		return
	}
	if asLink {
		text = t.LinkTo(LevelLink, text)
	}
	t.Clipboard.SetContent(text)
	t.toast("notice.copied_level", nil)
}

// SaveLevel asks where to write a level's file.
func (t *Transfer) SaveLevel(level levels.Level) {
	file, err := exchange.LevelFile(level)
	if err != nil {
		t.explain(topicExport, "notice.not_shared", err, nil)
		return
	}
	t.save(levels.IDFor(level)+".yaml", func() ([]byte, error) { return file, nil }, tasks.Nothing)
}
