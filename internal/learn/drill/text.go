package drill

import (
	"tilewise/internal/base/words"
)

// Title returns the name that a player reads.
func (d *Drill) Title(text *words.Catalog) string {
	goal := d.Goal()
	switch {
	case goal.Merge != 0:
		return text.Fill("drill.merge", words.Args{"Tile": words.Tile(goal.Merge)})
	case d.IsOwn():
		return text.Fill("drill.position", words.Args{"Tile": words.Tile(goal.Tile)})
	}
	return text.Fill("drill."+string(d.Shape), words.Args{"Tile": words.Tile(goal.Tile)})
}

// Percent writes a figure from 0 to 100 with a decimal. Only the whole reads as 100.
func Percent(text *words.Catalog, figure float64) string {
	const nearlyWhole = 99.9
	if figure >= 100 {
		return text.Percent(1)
	}
	return text.Percentage(text.Decimal(min(nearlyWhole, figure), 1))
}

// Brief says in a line how the tries have gone.
func (s Standing) Brief(text *words.Catalog) string {
	switch {
	case s.HasOpenTry():
		return text.Text("drill.unfinished")
	case s.Tries == 0:
		return text.Text("drill.untried")
	}
	return text.Fill("drill.brief", s.args(text))
}

// Rate sets the player's beside the best possible.
func (s Standing) Rate(text *words.Catalog) string { return text.Fill("drill.rate", s.args(text)) }

func (s Standing) args(text *words.Catalog) words.Args {
	return words.Args{
		"Count": text.Number(int64(s.Wins)),
		"Total": text.Number(int64(s.Tries)),
		"Value": text.Percent(float64(s.Wins) / float64(max(1, s.Tries))),
		"Best":  Percent(text, s.Best),
		"Share": Percent(text, s.Kept),
	}
}

// Judgement tells play from luck, in a try that has ended.
func (t *Try) Judgement(text *words.Catalog) string {
	const soundShare, luckyChance = 0.9, 50
	own := float64(t.Best) * t.Kept
	message := "drill.kept"
	switch outcome := t.Outcome(); {
	case outcome == GivenUp:
		message = "drill.kept_so_far"
	case outcome == Won && own < luckyChance:
		message = "drill.lucky"
	case outcome != Won && t.Kept >= soundShare:
		message = "drill.unlucky"
	}
	return text.Fill(
		message,
		words.Args{"Share": Percent(text, 100*t.Kept), "Best": Percent(text, float64(t.Best))},
	)
}
