package records

import (
	"tilewise/internal/base/words"
	"tilewise/logic/play"
)

var originMessages = map[play.Origin]string{
	play.Typed:    "record.typed",
	play.Imported: "record.imported",
	play.Branch:   "record.branch",
	play.Friend:   "record.friend",
}

// Remarks returns who played a game, where it came from and what help it had.
func (e *Entry) Remarks(text *words.Catalog) string {
	var parts []string
	if e.Player != "" {
		parts = append(parts, words.Plain(e.Player))
	}
	parts = append(parts, words.Plain(e.File), words.Plain(e.Source))
	if e.Own {
		parts = append(parts, text.Text("record.own"))
	}
	if e.IsFirst {
		parts = append(parts, text.Fill("record.first", words.Args{"Tile": words.Tile(e.TopTile)}))
	}
	if !e.HasUsualRule() {
		parts = append(parts, text.Text("record."+string(e.Rule)))
	}
	if e.Daily != (Date{}) {
		parts = append(parts, e.dailyRemark(text))
	}
	if e.Extra > 0 {
		parts = append(parts, text.Count("record.extra", e.Extra))
	}
	isSetByGoingOn := e.Extra > 0 && e.Origin == play.Typed
	if id := originMessages[e.Origin]; id != "" && !e.Own && !isSetByGoingOn {
		parts = append(parts, text.Text(id))
	} else if e.isRetry {
		parts = append(parts, text.Text("record.branch"))
	}
	for _, help := range []struct {
		id    string
		count int
	}{{"record.solver", e.SolverMoves}, {"record.hints", e.Hints}, {"record.undos", e.Undos}} {
		if help.count > 0 {
			parts = append(parts, text.Count(help.id, help.count))
		}
	}
	return words.Join(parts...)
}

// dailyRemark names the date, unless that is the one on which the game was played.
func (e *Entry) dailyRemark(text *words.Catalog) string {
	if e.Daily == DateOf(e.Played.Local()) {
		return text.Text("record.daily")
	}
	return text.Fill("record.daily_of", words.Args{"Value": text.Date(e.Daily.Noon())})
}

// StreakLine returns the line under the daily game: its days in a row, or with none what it is.
func StreakLine(text *words.Catalog, days int) string {
	if days == 0 {
		return text.Text("menu.daily_hint")
	}
	return text.Count("menu.streak", days)
}
