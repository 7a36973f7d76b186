package records

import (
	"strconv"
	"strings"
	"time"

	"tilewise/internal/base/words"
	"tilewise/internal/levels"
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

// ParseDate reads what Number or String writes.
func ParseDate(text string) (date Date, isDate bool) {
	day, isDate := levels.DayOf(strings.ReplaceAll(strings.TrimSpace(text), "-", ""))
	if !isDate {
		return Date{}, false
	}
	return DateOf(day), true
}

// Number returns the date as in 20270301.
func (d Date) Number() string { return levels.DailyID(d.Noon()) }

// Noon is on the same date whatever the clocks do.
func (d Date) Noon() time.Time { return time.Date(d.Year, d.Month, d.Day, 12, 0, 0, 0, time.UTC) }

// LocalNoon is Noon in the player's own zone.
func (d Date) LocalNoon() time.Time {
	return time.Date(d.Year, d.Month, d.Day, 12, 0, 0, 0, time.Local)
}

// Add returns the date so many days on.
func (d Date) Add(days int) Date { return DateOf(d.Noon().AddDate(0, 0, days)) }

func (d Date) String() string { return d.Noon().Format(time.DateOnly) }

// In returns the date in the player's language, with its year.
func (d Date) In(text *words.Catalog) string { return d.fill(text, "daily.date_with_year") }

// Near is In with no year, if that is today's.
func (d Date) Near(today Date, text *words.Catalog) string {
	if d.Year != today.Year {
		return d.In(text)
	}
	return d.fill(text, "daily.date")
}

func (d Date) fill(text *words.Catalog, message string) string {
	return text.Fill(message, words.Args{
		"Value": strconv.Itoa(d.Day),
		"Name":  strings.Fields(text.Text("daily.months"))[d.Month-1],
		"Total": strconv.Itoa(d.Year),
	})
}

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// span returns the times between which it is this date somewhere.
func (d Date) span() (from, to time.Time) { return d.Noon().Add(-zoneSpread), d.Noon().Add(zoneSpread) }
