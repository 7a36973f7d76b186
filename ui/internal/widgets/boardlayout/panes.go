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
	const leastNotes, leastList, notesShareOfRest = 170, 130, 0.3
	p := &Panes{notes: notes, list: list}
	p.view = kit.NewGroup(func(size fyne.Size) {
		z, notesHeight := k.Zoom(), size.Height
		switch spare := size.Height - (leastNotes+leastList)*z; {
		case !hasList():
		case p.IsListChosen:
			notesHeight = 0
		case spare >= 0:
			notesHeight = kit.Whole(leastNotes*z + notesShareOfRest*spare)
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
