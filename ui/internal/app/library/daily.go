package library

import (
	"context"

	"tilewise/internal/records"
	"tilewise/logic/play"
	"tilewise/ui/internal/widgets/bound"
)

// Today hands over the streak, and how today's games stand, unless ctx has ended by then.
func (l *Library) Today(ctx context.Context, use func(records.Today)) {
	date := bound.Now(l.Clock.Date)
	l.needs.Tasks.Go(ctx, func() func() {
		today := records.LoadToday(ctx, l.needs.Store, date)
		return func() { use(today) }
	})
}

// PlayDeal is Play, except for a fresh deal of any date's daily game. If the player has begun that already,
// it goes on with their try.
func (l *Library) PlayDeal(game *play.Game) {
	if !records.IsDailyDeal(game.Record()) {
		l.Play(game)
		return
	}
	isTodays := records.DailyDate(game.Record().Setup) == l.Clock.Today()
	l.needs.Tasks.Await(func() func() {
		try := records.TakeUp(context.Background(), l.needs.Store, game)
		return func() {
			var news []string
			if try == "" && game.Record().Origin == play.Daily && isTodays {
				news = append(news, "notice.first_try")
			}
			l.resume(try, game, news)
		}
	})
}

// PlayDaily is PlayDeal for today's game of a kind.
func (l *Library) PlayDaily(kind play.Kind, player string) {
	deal, today := l.needs.Games.Of(kind).Daily, l.Clock.Today()
	l.needs.Tasks.Await(func() func() {
		game := deal(today.Noon(), player)
		return func() { l.PlayDeal(game) }
	})
}
