package boardlayout

import (
	"fyne.io/fyne/v2"

	"tilewise/ui/internal/widgets/kit"
)

// Panes are the notes of a study and a list, each with a place of its own. So nothing that the notes say can shift
// the list from under the pointer. Where there is no room for both, one lies over the other.
type Panes struct {
	// IsListChosen gives the list all the room.
	IsListChosen bool

	view        *fyne.Container
	notes, list fyne.CanvasObject
}

// NewPanes takes whether there is anything to list.
func NewPanes(k *kit.Kit, notes, list fyne.CanvasObject, hasList func() bool) *Panes {
	const leastNotes, fewestRows = 196, 2
	p := &Panes{notes: notes, list: list}
	p.view = kit.NewGroup(func(size fyne.Size) {
		z, notesHeight := k.Zoom(), size.Height
		switch rows := kit.Whole((size.Height/z - leastNotes - kit.Gap) / kit.NotesRowHeight); {
		case !hasList():
		case p.IsListChosen:
			notesHeight = 0
		case rows >= fewestRows:
			notesHeight = kit.Whole(size.Height - (rows*kit.NotesRowHeight+kit.Gap)*z)
		}
		kit.SetVisible(notes, notesHeight > 0)
		kit.SetVisible(list, notesHeight < size.Height)
		listTop := min(notesHeight+kit.Gap*z, 2*notesHeight)
		kit.Put(notes, 0, 0, size.Width, notesHeight)
		kit.Put(list, 0, listTop, size.Width, max(0, size.Height-listTop))
	}, notes, list)
	return p
}

// View returns both.
func (p *Panes) View() fyne.CanvasObject { return p.view }

// ShowsList reports whether that is in sight.
func (p *Panes) ShowsList() bool { return p.list.Visible() }
