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

// zoneSpread is the most by which a date on anybody's calendar can lie from noon of that date in UTC.
const zoneSpread = 26 * time.Hour

// Date is a day on the player's own calendar.
type Date struct {
	Year  int
	Month time.Month
	Day   int
}

// DateOf returns the date of a time, in that time's zone.
func DateOf(at time.Time) Date {
	year, month, day := at.Date()
	return Date{year, month, day}
}

// Noon is on the same date whatever the clocks do.
func (d Date) Noon() time.Time { return time.Date(d.Year, d.Month, d.Day, 12, 0, 0, 0, time.UTC) }

// Add returns the date so many days on.
func (d Date) Add(days int) Date { return DateOf(d.Noon().AddDate(0, 0, days)) }

func (d Date) String() string { return d.Noon().Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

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

// DailyDate returns the date whose daily game a record is, or zero. One that a code or a friend dealt is
// that too, if it was begun on its date.
func DailyDate(record *play.Record) Date {
	level := record.Rules.Match3.Level
	_, isDailyLevel := levels.DayOf(level.ID)
	isDaily := record.Rules == dailyRules || isDailyLevel && record.Seed == levels.DailySeed(level.ID)
	if !isDaily || !record.Start.Dealt {
		return Date{}
	}
	day, isDate := levels.DayOf(strconv.FormatUint(record.Seed, 10))
	date := DateOf(day)
	isOnTime := record.Begun.Sub(date.Noon()).Abs() <= zoneSpread
	if !isDate || !isOnTime && record.Origin != play.Daily {
		return Date{}
	}
	return date
}

// IsDailyDeal reports whether a record is a date's daily game with no move yet, however it was dealt.
func IsDailyDeal(record *play.Record, date Date) bool {
	return len(record.Moves) == 0 && DailyDate(record) == date
}

// TakeUp says how to go on with a daily game that has just been dealt. It returns the try to resume: the
// first while that can go on, and else the latest that was dealt afresh and can. With none, it returns "".
// It marks the dealt game as the daily one if there has been no try, and else as tried again.
func TakeUp(ctx context.Context, st *store.Store, dealt *play.Game) play.ID {
	record := dealt.Record()
	date := DailyDate(record)
	var tries Table
	st.ScanSince(ctx, date.Noon().Add(-zoneSpread), func(saved *play.Record, _ store.Notes) {
		if DailyDate(saved) == date && saved.Rules.Game == record.Rules.Game && saved.Origin != play.Imported {
			tries = append(tries, Summarise(saved))
		}
	})
	slices.SortFunc(tries, byStart)
	first := slices.IndexFunc(tries, func(try Entry) bool { return try.Moves > 0 })
	origin := play.Daily
	if first >= 0 {
		origin = play.Branch
	}
	dealt.SetIdentity(record.ID, record.Player, origin)
	if first >= 0 && tries[first].isOpen {
		return tries[first].ID
	}
	for _, try := range slices.Backward(tries[first+1:]) {
		if try.isOpen && try.copyOf == "" {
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
		if e.Game != kind || e.Daily == (Date{}) || !e.IsPlayers() || e.Origin == play.Imported {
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

// Streak counts the days in a row whose daily game was played. Today does not break it before it is over.
func (c Calendar) Streak(today Date) (days int) {
	last := today
	if !c.Has(today) {
		last = today.Add(-1)
	}
	for c.Has(last.Add(-days)) {
		days++
	}
	return days
}
