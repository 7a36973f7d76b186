package words

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Dot stands between the parts of a line.
const Dot = " · "

// Tile returns a tile's number. Unlike a score, it is a name, and has no commas.
func Tile(value int64) string { return strconv.FormatInt(value, 10) }

// Size returns that of a square board.
func Size(side int) string { return fmt.Sprintf("%d×%[1]d", side) }

// Date returns the day of a time on the player's own calendar.
func Date(at time.Time) string { return at.Local().Format(time.DateOnly) }

// Clock returns a time in whole seconds, as 4:05 or 1:04:05.
func Clock(took time.Duration) string {
	seconds := int(took.Seconds())
	if took < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Seconds returns the number of them in a move's time, which has decimals if it is short.
func Seconds(took time.Duration) string {
	decimals := 0
	switch {
	case took == 0:
	case took < time.Second:
		decimals = 2
	case took < 10*time.Second:
		decimals = 1
	}
	return strings.TrimSuffix(strconv.FormatFloat(took.Seconds(), 'f', decimals, 64), ".0")
}

// Percent returns a share of 1 in whole percent.
func Percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// Join puts a dot between those of some parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), Dot)
}
