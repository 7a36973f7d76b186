package records

import (
	"context"
	"slices"
	"strconv"
	"time"

	"tilewise/internal/levels"
	"tilewise/internal/saves/store"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// A seed that spells a date outside these years is only a seed.
const firstDailyYear, lastDailyYear = 2020, 2199

var dailyRules = play.Rules2048(twenty48.Standard(4))

// Daily returns the game of a date on the player's own calendar: standard 4×4, the same for everyone.
func Daily(day time.Time, player string) *play.Game {
	seed := levels.DailySeed(levels.DailyID(day)) // Both games deal from the date as a number.
	game, err := play.New(play.Setup{Rules: dailyRules, Seed: seed, Start: play.Start{Dealt: true}}, player)
	if err != nil {
		panic(err) // The standard rules deal from any seed.
	}
	game.SetIdentity(game.Record().ID, player, play.Daily)
	return game
}

// DailyDate returns the date whose daily game a setup deals, or zero. When it is played makes no difference,
// and nor does the edition of a level, as an earlier release may have dealt it.
func DailyDate(setup play.Setup) Date {
	level := setup.Rules.Match3.Level
	_, isDailyLevel := levels.DayOf(level.ID)
	isDaily := setup.Rules == dailyRules || isDailyLevel && setup.Seed == levels.DailySeed(level.ID)
	if !isDaily || !setup.Start.Dealt || level.Extra > 0 {
		return Date{}
	}
	date, _ := ParseDate(strconv.FormatUint(setup.Seed, 10))
	if !isDailyLevel && (date.Year < firstDailyYear || date.Year > lastDailyYear) {
		return Date{}
	}
	return date
}

// IsDailyDeal reports whether a record is any date's daily game with no move yet, however it was dealt.
func IsDailyDeal(record *play.Record) bool {
	return len(record.Moves) == 0 && DailyDate(record.Setup) != Date{}
}

// TakeUp says how to go on with a daily game that has just been dealt. It returns the try to resume: the
// first while that can go on, and else the latest that was dealt afresh and can. With none, it returns "".
// It marks the dealt game as the daily one if there has been no try, and else as tried again.
func TakeUp(ctx context.Context, st *store.Store, dealt *play.Game) play.ID {
	record := dealt.Record()
	day := dailyGame{DailyDate(record.Setup), record.Rules.Game}
	d := openDiary(st)
	tries := d.tries(ctx, day.date).Of(day.kind, "")
	if len(tries) == 0 && d.marks.tries[day] == nil {
		tries = d.lateTries(ctx, day)
		slices.SortFunc(tries, byStart)
		for _, late := range tries {
			st.Note(tryMark(day, late.begun, late.begun))
		}
	}
	first := d.marks.firstTry(day, tries)
	origin := play.Branch
	if first.Standing == NotBegun {
		origin = play.Daily
	}
	dealt.SetIdentity(record.ID, record.Player, origin)
	if first.Standing == Open {
		return first.Entry.ID
	}
	for _, try := range slices.Backward(tries) {
		// A deal that was left before the first try has the origin of a first.
		isFit := try.Moves > 0 || first.Standing == NotBegun || try.Origin == play.Branch
		if try.isOpen && try.copyOf == "" && !try.Origin.IsFromElsewhere() && isFit {
			return try.ID
		}
	}
	return ""
}

// Calendar has the player's first try at each daily game that they made a move in.
type Calendar map[Date]Entry

// Calendar returns that of a kind of game.
func (t Table) Calendar(kind play.Kind) Calendar {
	calendar := Calendar{}
	for _, e := range t {
		if e.Game != kind || !e.isTry() || e.isRetry {
			continue
		}
		if known, wasTried := calendar[e.Daily]; !wasTried || byStart(e, known) < 0 {
			calendar[e.Daily] = e
		}
	}
	return calendar
}

// Has reports whether a date's game was played.
func (c Calendar) Has(date Date) bool {
	_, wasPlayed := c[date]
	return wasPlayed
}
