package replay

import (
	"fmt"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/widgets/kit"
)

// rival is another game of the same deal: a friend's beside the player's own, or the reverse.
type rival struct {
	game   *play.Game
	scores []int64
	// report is nil until its review has ended, and for a game that has none.
	report *review.Report
}

func (r *rival) length() int { return len(r.game.Record().Moves) }

// findRival adds it to the chart in the background, and again once the coach has reviewed it.
func (s *Screen) findRival() {
	ctx := s.rivalSearch.Restart()
	s.rival = nil
	s.needs.Library.Rival(ctx, s.playback.game, func(game *play.Game) {
		s.needs.Tasks.Go(ctx, func() func() {
			scores := sampleScores(game)
			s.needs.Tasks.Post(ctx, func() { s.showRival(&rival{game: game, scores: scores}) })
			if !s.descriptor.HasCoach() || len(game.Record().Moves) > records.LongestUnasked {
				return nil
			}
			report, _ := review.Coach(ctx, game, func(int) {}) // It fails only if it is dropped.
			return func() { s.showRival(&rival{game, scores, report}) }
		})
	})
}

func (s *Screen) showRival(other *rival) {
	s.rival = other
	wasZoomed := s.isZoomed()
	if s.playback.span = max(s.playback.length(), other.length()); !wasZoomed {
		s.playback.view = s.playback.whole()
	}
	s.plot()
	s.update()
}

func (s *Screen) rivalName() string {
	if record := s.rival.game.Record(); record.Origin.IsFromElsewhere() {
		return s.friendName(record)
	}
	return s.needs.Kit.Words.Text("replay.you")
}

func (s *Screen) friendName(record *play.Record) string {
	const longestName = 20
	if record.Player == "" {
		return s.needs.Kit.Words.Text("replay.friend")
	}
	return fmt.Sprintf("%.*s", longestName, words.Plain(record.Player))
}

// legend tells of the other game, and of its line where the window has room for the chart.
func (s *Screen) legend() string {
	if s.rival == nil {
		return ""
	}
	text := s.needs.Kit.Words
	rival := text.Fill("replay.rival", words.Args{
		"Name":  s.rivalName(),
		"Score": text.Number(s.rival.game.Record().Score),
		"Total": text.Number(s.playback.game.Record().Score),
	})
	if !s.chartRow.Visible() {
		return rival
	}
	return text.Fill("replay.line", words.Args{"Value": rival})
}

// isFriendsDeal reports whether the player can be dealt the very game that a friend had.
func (s *Screen) isFriendsDeal() bool {
	record := s.playback.game.Record()
	return record.Origin == play.Friend && record.Start.Dealt
}

func (s *Screen) playDeal() {
	// The record was replayed from this very setup, so it cannot fail.
	game, _ := play.New(s.playback.game.Record().Setup, s.needs.Settings.Now().Player)
	s.needs.Library.PlayDeal(game)
}

func (s *Screen) newDealButton() *kit.Button {
	k := s.needs.Kit
	button := k.NewButton(kit.Plain, "", k.Words.Label("replay.deal"), s.playDeal)
	s.updates = append(s.updates, func() { kit.SetVisible(button, s.isFriendsDeal()) })
	return button
}
