// Package unsaved is the question that stands between the player and quitting, while moves cannot be saved.
package unsaved

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/kit"
)

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	// Dir is the data folder.
	Dir string
	// Retry quits if saving works now, and else asks again.
	Retry, QuitAnyway func()
}

// Trouble is what keeps the window open.
type Trouble struct {
	// Games counts those with unsaved moves, HasAnswers is true if answers in Learn are unsaved too,
	// and Cause is why they are.
	Games      int
	HasAnswers bool
	Cause      error
	// Rescue asks where else to write them, and calls saved with that folder once it has.
	Rescue func(saved func(dir string))
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs   Needs
	trouble *Trouble
	// rescuedTo is "" until the games have been written somewhere else.
	rescuedTo string

	// asking and rescued are what the sheet shows before that, and after.
	asking, rescued page
}

type page struct {
	parts []fyne.CanvasObject
	items []*kit.Item
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k := needs.Kit
	s := &Screen{needs: needs, trouble: &Trouble{}}
	isRescued := func() bool { return s.rescuedTo != "" }
	s.Sheet = k.NewSheet(k.Either(isRescued, "unsaved.rescued_title", "unsaved.title"), needs.Navigator.Back)
	newPage := func(text func() string, items ...*kit.Item) page {
		return page{[]fyne.CanvasObject{k.NewParagraph(text, kit.Body), k.NewMenu(items...)}, items}
	}
	s.asking = newPage(s.explanation,
		k.NewHintedItem(kit.IconSave, "unsaved.elsewhere", s.rescue),
		k.NewHintedItem(kit.IconRetry, "unsaved.retry", needs.Retry),
		k.NewHintedItem(kit.IconPlay, "unsaved.stay", needs.Navigator.Back),
		k.NewHintedItem(kit.IconDelete, "unsaved.lose", needs.QuitAnyway),
	)
	s.rescued = newPage(s.wayBack,
		k.NewHintedItem(kit.IconCheck, "unsaved.quit", needs.QuitAnyway),
		k.NewHintedItem(kit.IconPlay, "unsaved.stay", needs.Navigator.Back),
	)
	return s
}

// Open asks what to do.
func (s *Screen) Open(trouble Trouble) {
	s.trouble, s.rescuedTo = &trouble, ""
	s.needs.Navigator.Open(s)
	s.turnTo(s.asking)
}

// rescue asks for another folder. If the question has been put again by the time that the files are written,
// they lack the moves that were made since, and so do not count.
func (s *Screen) rescue() {
	asked := s.trouble
	asked.Rescue(func(dir string) {
		if asked == s.trouble {
			s.rescuedTo = dir
			s.turnTo(s.rescued)
		}
	})
}

// turnTo selects the safe choice, so that Enter loses nothing.
func (s *Screen) turnTo(next page) {
	s.SetParts(next.parts...)
	kit.Offer(s.Sheet, next.items...)
	s.View().Refresh()
	s.Select(0)
}

func (s *Screen) explanation() string {
	if s.trouble.Cause == nil {
		return ""
	}
	reason := s.needs.Kit.Words.Reason(s.trouble.Cause)
	return s.say("unsaved.detail", words.Args{"Path": words.Plain(s.needs.Dir), "Value": reason})
}

func (s *Screen) wayBack() string {
	args := words.Args{"Path": words.Plain(s.rescuedTo), "Folder": words.Plain(s.needs.Dir)}
	return s.say("unsaved.rescued", args)
}

// say fills in a message if games are unsaved, and the message NAME_answers if answers are.
func (s *Screen) say(message string, args words.Args) string {
	text := s.needs.Kit.Words
	var sentences []string
	if s.trouble.Games > 0 {
		args["Games"] = text.Count("unsaved.games", s.trouble.Games)
		sentences = append(sentences, text.Fill(message, args))
	}
	if s.trouble.HasAnswers {
		sentences = append(sentences, text.Fill(message+"_answers", args))
	}
	return text.Sentences(sentences...)
}
