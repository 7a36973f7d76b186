// Package focus is the screen of the verdict, with which a review begins: the one habit to work on, and why.
package focus

import (
	"context"

	"fyne.io/fyne/v2"

	"tilewise/internal/learn/coaching"
	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/puzzle"
	"tilewise/internal/learn/verdict"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/twin"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/platform/sound"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/charts"
	"tilewise/ui/internal/widgets/gamecards"
	"tilewise/ui/internal/widgets/kit"
)

const chartHeight = 160

// Needs is what the screen works with.
type Needs struct {
	screens.Common
	Tutor       Tutor
	Lesson      func(taught *lesson.Lesson, home *puzzle.Home)
	PlayCoached func()
}

// Tutor knows how the player plays.
type Tutor interface {
	Verdict(ctx context.Context, game *play.Game, use func(*verdict.Verdict))
	Chances(ctx context.Context, game *play.Game, use func([]twin.Chance))
}

// Screen implements screens.Screen.
type Screen struct {
	screens.Passive
	needs Needs

	game      *play.Game
	openMoves func()
	asking    tasks.Latest
	// verdict is nil until it has been reached.
	verdict *verdict.Verdict
	// coached is how a game with help kept the focus. It has asked nothing if the game had none.
	coached    twin.Tally
	celebrated [habit.Count]bool

	sheet         *kit.Sheet
	columns       *kit.Columns
	moves, play   *kit.Button
	habit, praise *advice.Card
	chart         *charts.Chart
	// These are the other parts of the sheet.
	score, learned, kept, keptCoached, alone, worth, chances, lesson fyne.CanvasObject
}

// New returns a screen that is not open yet.
func New(needs Needs, descriptor *games.Descriptor) *Screen {
	k, label := needs.Kit, needs.Kit.Words.Label
	s := &Screen{needs: needs}
	s.sheet = k.NewSheet(s.title, needs.Navigator.Back)
	s.moves = k.NewButton(kit.Plain, "", label("habit.moves"), func() { s.openMoves() })
	s.play = k.NewButton(kit.Primary, "", label("habit.play"), needs.PlayCoached)
	s.sheet.SetFoot(s.moves, s.play)

	room := func() float32 { return s.sheet.Page.View().Size().Height }
	s.habit = advice.NewLeadingCard(k, descriptor.Style(k.Words), s.habitNote, room)
	s.praise = advice.NewCard(k, descriptor.Style(k.Words), s.praiseNote, room)
	s.columns = k.NewColumns()
	s.learned = gamecards.NewGoodNews(k,
		func() string { return s.praiseNote().Heading },
		func() string { return s.praiseNote().Text },
	)
	s.score = k.NewParagraph(s.scoreLine, kit.ParagraphStyle{Size: kit.Body.Size, Quiet: true})
	s.kept = k.NewEvenRow(kit.Target, advice.NewStrip(k, s.keptReading))
	s.keptCoached = k.NewEvenRow(kit.Target, advice.NewStrip(k, s.coachedReading))
	s.worth = k.NewParagraph(s.worthLine, kit.Strong)
	s.alone = k.NewParagraph(label("habit.alone"), kit.Caption)
	s.chart = charts.New(k, label("habit.chart"))
	s.chances = k.NewEvenRow(chartHeight, s.chart)
	s.lesson = k.NewEvenRow(kit.Target, k.NewButton(kit.Plain, "", s.lessonName, s.openLesson))
	return s
}

// Open shows the verdict that goes with a game, as soon as there is one. openMoves leads to the game's moves.
func (s *Screen) Open(game *play.Game, openMoves func()) {
	s.game, s.openMoves, s.verdict = game, openMoves, nil
	s.sheet.Rewind()
	s.arrange(false)
	s.needs.Navigator.Open(s)
	ctx := s.asking.Restart()
	s.needs.Tutor.Verdict(ctx, game, func(reached *verdict.Verdict) {
		s.needs.Tasks.Go(ctx, func() func() {
			coached := reached.KeptWithHelp(game)
			return func() { s.show(ctx, reached, coached) }
		})
	})
}

func (s *Screen) show(ctx context.Context, reached *verdict.Verdict, coached twin.Tally) {
	s.verdict, s.coached = reached, coached
	s.arrange(false)
	s.celebrate()
	s.needs.Tutor.Chances(ctx, s.game, func(chances []twin.Chance) {
		s.chart.Plot(s.plot(chances))
		s.arrange(true)
	})
}

// arrange puts last what comes last, so that nothing moves from under the eye.
func (s *Screen) arrange(hasChart bool) {
	v := s.verdict
	hasFocus := v != nil && v.Focus != nil
	s.columns.SetParts(shown([]part{
		{s.praise.View(), v != nil && v.Praise != nil && !s.hasLearned()},
		{s.habit.View(), true},
	}), shown([]part{
		{s.kept, hasFocus && (!v.Games.AreAided || !s.coached.Tells())},
		{s.keptCoached, hasFocus && s.coached.Tells()},
		{s.worth, hasFocus && v.Focus.Gain > 1},
		{s.alone, hasFocus && s.coached.Tells()},
		{s.lesson, s.focusLesson() != nil},
		{s.chances, hasChart},
	}))
	s.moves.Style, s.play.Style = kit.Plain, kit.Primary
	if s.leadsToFaults() {
		s.moves.Style, s.play.Style = kit.Primary, kit.Plain
	}
	s.sheet.ReplaceParts(shown([]part{
		{s.score, true},
		{s.learned, s.hasLearned()},
		{s.columns.View(), true},
	})...)
	s.View().Refresh()
}

// part is something on the sheet that only some verdicts have.
type part struct {
	object  fyne.CanvasObject
	isShown bool
}

func shown(parts []part) (objects []fyne.CanvasObject) {
	for _, p := range parts {
		if p.isShown {
			objects = append(objects, p.object)
		}
	}
	return objects
}

func (s *Screen) hasLearned() bool {
	return s.verdict != nil && s.verdict.Praise != nil && s.verdict.Praise.IsLearned
}

// celebrate does so once for a habit, however often its verdict is opened.
func (s *Screen) celebrate() {
	if !s.hasLearned() || s.celebrated[s.verdict.Praise.Habit] {
		return
	}
	s.celebrated[s.verdict.Praise.Habit] = true
	s.needs.Kit.Celebrate(s.learned)
	s.needs.Kit.Sound.Play(sound.Cue{Effect: sound.Win})
}

func (s *Screen) leadsToFaults() bool { return s.verdict != nil && s.verdict.Focus == nil }

// View implements screens.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.sheet.View() }

// Close implements screens.Screen.
func (s *Screen) Close() {
	s.asking.Stop()
	s.chart.Plot(nil)
}

// Handle implements screens.Screen.
func (s *Screen) Handle(command input.Command) bool {
	switch {
	case command.Is(input.Hint), command.Is(input.Confirm) && s.leadsToFaults():
		s.openMoves()
	case command.Is(input.Coach), command.Is(input.Confirm):
		s.needs.PlayCoached()
	case command.Is(input.Learn) && s.focusLesson() != nil:
		s.openLesson()
	default:
		return s.sheet.Scroll(command)
	}
	return true
}

// focusLesson returns nil if the focus has none.
func (s *Screen) focusLesson() *lesson.Lesson {
	if s.verdict == nil || s.verdict.Focus == nil {
		return nil
	}
	return lesson.Named(s.verdict.Focus.Habit.String())
}

func (s *Screen) openLesson() {
	if taught := s.focusLesson(); taught != nil {
		s.needs.Lesson(taught, coaching.HomeIn(s.game))
	}
}
