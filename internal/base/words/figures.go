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

// Percent returns a share of 1 in whole percent.
func Percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// Join puts a dot between those of some parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), Dot)
}
