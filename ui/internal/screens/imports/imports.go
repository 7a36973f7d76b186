// Package imports is the screen that says what became of a backup, or of several files that came in together.
package imports

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/logic/play"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

// mostRemarks cuts the list short, as a dropped folder of photographs would have thousands.
const mostRemarks = 20

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Library Library
	Records func(play.Rules)
}

// Library has the saved games.
type Library interface {
	MarkOwn(isOwn bool, ids []play.ID, done func())
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	*kit.Sheet
	needs  Needs
	latest *bound.Value[*exchange.Summary]
	// areOwn is true while the player has marked these games as theirs.
	areOwn       bool
	tookSettings bool

	counts                 *fyne.Container
	merged, begun, heading *kit.Paragraph
	own, records, settings *kit.Item
	remarks                []fyne.CanvasObject
	more                   *kit.Paragraph
}

// New returns a screen that is not open yet.
func New(needs Needs) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs, latest: bound.New[*exchange.Summary]()}
	s.latest.Publish(&exchange.Summary{})
	s.Sheet = k.NewSheet(label("imports.title"), needs.Navigator.Back)
	s.counts = s.newCounts()
	begun := func() string { return k.Words.Count("imports.in_play", len(s.summary().ToBegin)) }
	s.begun, s.heading = k.NewParagraph(begun, kit.Body), k.NewHeading(label("imports.remarks"))
	areOwn := func() bool { return s.areOwn }
	s.own = k.NewMenuItem(kit.IconPerson,
		k.Either(areOwn, "imports.marked", "imports.mark"),
		k.Either(areOwn, "imports.marked_hint", "imports.mark_hint"),
		s.toggleOwn)
	s.records = k.NewMenuItem(kit.IconRecords, label("records.title"), label("imports.records_hint"), func() {
		rules := s.summary().Rules
		needs.Navigator.Back()
		needs.Records(rules)
	})
	isWhole := func() bool { return len(s.summary().LeftOut) == 0 }
	s.merged = k.NewParagraph(k.Either(isWhole, "imports.merged", "imports.merged_part"), kit.Body)
	tookSettings := func() bool { return s.tookSettings }
	settingsName := k.Either(tookSettings, "imports.settings_taken", "imports.settings")
	s.settings = k.NewMenuItem(kit.IconSliders, settingsName, s.settingsCaption, s.takeSettings)
	for i := range mostRemarks {
		s.remarks = append(s.remarks, k.NewParagraph(func() string { return s.remark(i) }, kit.Body))
	}
	more := func() string { return k.Words.Count("imports.more", s.remarkCount()-mostRemarks) }
	s.more = k.NewParagraph(more, kit.Caption)
	return s
}

func (s *Screen) newCounts() *fyne.Container {
	const height = 64
	k := s.needs.Kit
	card := func(caption string, count func(*exchange.Summary) int) *gamecards.Stat {
		number := func(summary *exchange.Summary) int64 { return int64(count(summary)) }
		return gamecards.NewStat(k, k.Words.Label(caption), bound.Pick(s.latest, number))
	}
	refused := func(all *exchange.Summary) int { return len(all.Refused) + len(all.LeftOut) }
	return k.NewEvenRow(height,
		card("imports.added_card", func(all *exchange.Summary) int { return all.Added + len(all.ToBegin) }),
		card("imports.known_card", func(all *exchange.Summary) int { return all.Known }),
		card("imports.refused_card", refused),
	)
}

// Open shows a summary.
func (s *Screen) Open(summary *exchange.Summary) {
	s.latest.Publish(summary)
	s.areOwn, s.tookSettings = false, false
	s.settings.SetEnabled(true)
	var items []*kit.Item
	if summary.Added+summary.Known > 0 {
		items = append(items, s.records)
	}
	if len(summary.Guests) > 0 {
		items = append(items, s.own)
	}
	if len(summary.Choices) > 0 {
		items = append(items, s.settings)
	}
	parts := []fyne.CanvasObject{s.counts}
	if summary.Backups > 0 {
		parts = append(parts, s.merged)
	}
	parts = append(parts, s.needs.Kit.NewMenu(items...))
	if len(summary.ToBegin) > 0 {
		parts = append(parts, s.begun)
	}
	if listed := s.remarks[:min(mostRemarks, s.remarkCount())]; len(listed) > 0 {
		parts = append(append(parts, s.heading), listed...)
	}
	if s.remarkCount() > mostRemarks {
		parts = append(parts, s.more)
	}
	s.SetParts(parts...)
	kit.Offer(s.Sheet, items...)
	s.needs.Navigator.Open(s)
	s.View().Refresh()
}

func (s *Screen) summary() *exchange.Summary { return bound.Now(s.latest) }

func (s *Screen) toggleOwn() {
	s.needs.Library.MarkOwn(!s.areOwn, s.summary().Guests, func() {
		s.areOwn = !s.areOwn
		s.own.Refresh()
	})
}

func (s *Screen) takeSettings() {
	for _, choice := range s.summary().Choices {
		s.needs.Settings.Change(choice.Key, choice.Text)
	}
	s.tookSettings = true
	s.settings.SetEnabled(false)
	s.settings.Refresh()
}

func (s *Screen) settingsCaption() string {
	if s.tookSettings {
		return s.needs.Kit.Words.Text("imports.settings_taken_hint")
	}
	return s.needs.Kit.Words.Count("imports.settings_hint", len(s.summary().Choices))
}

func (s *Screen) remarkCount() int {
	all := s.summary()
	return len(all.Refused) + len(all.LeftOut) + len(all.Doubtful)
}

// remark returns a line of the list, or "" past its end.
func (s *Screen) remark(index int) string {
	all := s.summary()
	for _, kind := range []struct {
		message string
		remarks []exchange.Remark
	}{
		{"imports.why_refused", all.Refused},
		{"imports.why_left_out", all.LeftOut},
		{"imports.why_doubtful", all.Doubtful},
	} {
		if index < len(kind.remarks) {
			remark := kind.remarks[index]
			name := words.Args{"Path": words.Plain(remark.Name)}
			return s.needs.Kit.Words.Because(kind.message, remark.Err, name)()
		}
		index -= len(kind.remarks)
	}
	return ""
}
