package words

import (
	"tilewise/internal/records"
	"tilewise/logic/play"
)

var originMessages = map[play.Origin]string{
	play.Typed:    "record.typed",
	play.Imported: "record.imported",
	play.Branch:   "record.branch",
	play.Friend:   "record.friend",
}

// Remarks returns who played a game, where it came from and what help it had.
func (c *Catalog) Remarks(e records.Entry) string {
	var parts []string
	if e.Player != "" {
		parts = append(parts, Plain(e.Player))
	}
	if e.Source != "" {
		parts = append(parts, Plain(e.Source))
	}
	if e.Own {
		parts = append(parts, c.Text("record.own"))
	}
	if e.IsFirst {
		parts = append(parts, c.Fill("record.first", Args{"Tile": Tile(e.TopTile)}))
	}
	if !e.HasUsualRule() {
		parts = append(parts, c.Text("record."+string(e.Rule)))
	}
	if e.Daily != (records.Date{}) {
		parts = append(parts, c.Text("record.daily"))
	}
	if id := originMessages[e.Origin]; id != "" && !e.Own {
		parts = append(parts, c.Text(id))
	}
	for _, help := range []struct {
		id    string
		count int
	}{{"record.solver", e.SolverMoves}, {"record.hints", e.Hints}, {"record.undos", e.Undos}} {
		if help.count > 0 {
			parts = append(parts, c.Count(help.id, help.count))
		}
	}
	return Join(parts...)
}

// Streak returns the line under the daily game: its days in a row, or with none what it is.
func (c *Catalog) Streak(days int) string {
	if days == 0 {
		return c.Text("menu.daily_hint")
	}
	return c.Count("menu.streak", days)
}
