package library

import (
	"context"

	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/logic/play"
)

// Today hands over the streak, and how today's games stand, unless ctx has ended by then.
func (l *Library) Today(ctx context.Context, use func(records.Today)) {
	date := l.Clock.Today()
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
	l.needs.Tasks.Await(func() func() {
		try := records.TakeUp(context.Background(), l.needs.Store, game)
		return func() {
			news := l.dateNews(game)
			if news == nil && try == "" && game.Record().Origin == play.Daily {
				news = append(news, l.needs.Words.Label("notice.first_try"))
			}
			l.resume(try, game, news)
		}
	})
}

// TellOfDate says what a game counts for, if it is the deal of another date than today.
func (l *Library) TellOfDate(dealt *play.Game) { l.toast(l.dateNews(dealt)) }

// dateNews needs the origin that records.TakeUp gives. The board itself says that a later try does not count.
func (l *Library) dateNews(dealt *play.Game) []func() string {
	date, today := records.DailyDate(dealt.Record().Setup), l.Clock.Today()
	if date == (records.Date{}) || date == today || dealt.Record().Origin != play.Daily {
		return nil
	}
	text := l.needs.Words
	return []func() string{func() string {
		return text.Fill("notice.other_day", words.Args{"Value": date.Near(today, text)})
	}}
}

// PlayDaily is PlayDeal for today's game of a kind.
func (l *Library) PlayDaily(kind play.Kind, player string) {
	deal, today := l.needs.Games.Of(kind).Daily, l.Clock.Today()
	l.needs.Tasks.Await(func() func() {
		game := deal(today.Noon(), player)
		return func() { l.PlayDeal(game) }
	})
}
