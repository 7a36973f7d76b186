package words

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/number"
)

// Dot stands between the parts of a line.
const Dot = " · "

// Tile returns a tile's number. Unlike a score, it is a name, and has no commas.
func Tile(value int64) string { return strconv.FormatInt(value, 10) }

// Size returns that of a square board.
func Size(side int) string { return fmt.Sprintf("%d×%[1]d", side) }

// Number returns n with its digits grouped.
func (c *Catalog) Number(n int64) string { return c.printer.Sprint(n) }

// Decimal returns a number with so many decimals.
func (c *Catalog) Decimal(value float64, decimals int) string {
	return c.printer.Sprint(number.Decimal(value, number.Scale(decimals)))
}

// Rounded is Decimal with no zeros at its end.
func (c *Catalog) Rounded(value float64, mostDecimals int) string {
	return c.printer.Sprint(number.Decimal(value, number.MaxFractionDigits(mostDecimals)))
}

// plainNumber undoes Number and Decimal, for the rules of plurals.
func (c *Catalog) plainNumber(figure string) (plain string, isNumber bool) {
	plain = strings.Map(func(r rune) rune {
		switch {
		case r == c.decimalMark:
			return '.'
		case r < '0' || r > '9':
			return -1
		}
		return r
	}, figure)
	return plain, wholeOrDecimal.MatchString(plain)
}

var wholeOrDecimal = regexp.MustCompile(`^\d{1,18}(\.\d+)?$`)

// Date returns in figures the day that a time has in its own zone.
func (c *Catalog) Date(at time.Time) string {
	return c.Fill("date", Args{"Year": at.Format("2006"), "Month": at.Format("01"), "Day": at.Format("02")})
}

// Clock returns a time in whole seconds, as 4:05 or 1:04:05.
func Clock(took time.Duration) string {
	seconds := int(took.Seconds())
	if took < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Seconds returns the number of them in a move's time, which has decimals if it is short.
func (c *Catalog) Seconds(took time.Duration) string {
	switch {
	case took > 0 && took < time.Second:
		return c.Decimal(took.Seconds(), 2)
	case took < 10*time.Second:
		return c.Rounded(took.Seconds(), 1)
	}
	return c.Decimal(took.Seconds(), 0)
}

// Percent returns a share of 1 in whole percent.
func (c *Catalog) Percent(share float64) string {
	return c.Percentage(c.Number(int64(math.Round(100 * share))))
}

// Percentage gives a figure its percent sign.
func (c *Catalog) Percentage(figure string) string { return c.Fill("percent", Args{"Count": figure}) }

// Join puts a dot between those of some parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), Dot)
}
