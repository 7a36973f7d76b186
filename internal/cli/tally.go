package cli

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"tilewise/logic/play"
	"tilewise/logic/selfplay"
)

// tally sums up games as they finish.
type tally struct {
	Games     int     `json:"games"`
	MeanScore float64 `json:"mean_score"`
	// ScoreError is the standard error of the mean.
	ScoreError float64 `json:"score_error"`
	BestScore  int64   `json:"best_score"`
	WinRate    float64 `json:"win_rate"`
	MeanMoves  float64 `json:"mean_moves"`
	MsPerMove  float64 `json:"ms_per_move"`
	// Reached gives, for each tile of 2048, the share of games that made it.
	Reached map[int64]float64 `json:"reached,omitempty"`
	// Deaths gives, for 2048, the sums of tiles at which games died.
	Deaths []selfplay.Stretch `json:"deaths,omitempty"`

	scores      []int64
	tops        []int64
	deaths      selfplay.Deaths
	wins, moves int64
	thought     time.Duration
	best        selfplay.Result
}

func (t *tally) add(game selfplay.Result) {
	score := game.Last.Score()
	if t.scores == nil || score > t.BestScore || score == t.BestScore && game.Setup.Seed < t.best.Setup.Seed {
		t.BestScore, t.best = score, game
	}
	t.scores = append(t.scores, score)
	if top := game.Setup.Rules.Summarise(play.Outcome{Board: game.Last.String()}).TopTile; top > 0 {
		t.tops = append(t.tops, top)
		t.deaths.Add(game)
	}
	t.moves += int64(len(game.Moves))
	t.thought += game.Thought
	if game.Last.Won() {
		t.wins++
	}
}

func (t *tally) finish() {
	t.Games = len(t.scores)
	games := float64(t.Games)
	var sum int64
	for _, score := range t.scores {
		sum += score
	}
	t.MeanScore, t.WinRate, t.MeanMoves = float64(sum)/games, float64(t.wins)/games, float64(t.moves)/games
	var spread float64
	for _, score := range t.scores {
		spread += (float64(score) - t.MeanScore) * (float64(score) - t.MeanScore)
	}
	t.ScoreError = math.Round(math.Sqrt(spread / max(1, games-1) / games))
	slices.Sort(t.tops)
	t.Reached = map[int64]float64{}
	for tile := int64(2); len(t.tops) > 0 && tile <= t.tops[len(t.tops)-1]; tile *= 2 {
		short, _ := slices.BinarySearch(t.tops, tile)
		t.Reached[tile] = float64(t.Games-short) / games
	}
	t.Deaths = t.deaths.Stretches()
	t.MsPerMove = t.thought.Seconds() * 1000 / float64(max(1, t.moves))
}

func (t *tally) text() string {
	number := english().Number
	var text strings.Builder
	fmt.Fprintf(&text, "games       %s\nmean score  %s ± %s\nbest score  %s\nwon         %.1f%%\na move      %.3g ms",
		number(int64(t.Games)), number(int64(t.MeanScore)), number(int64(t.ScoreError)), number(t.BestScore), 100*t.WinRate, t.MsPerMove)
	for _, tile := range slices.Sorted(maps.Keys(t.Reached)) {
		if tile >= t.tops[0] {
			fmt.Fprintf(&text, "\n%-11d %.1f%%", tile, 100*t.Reached[tile])
		}
	}
	if len(t.Deaths) > 0 {
		fmt.Fprintf(&text, "\n\n%-27s %7s  %s", "died with tiles that sum to", "games", "of those that came so far")
	}
	for _, s := range t.Deaths {
		sums := number(s.From) + " to " + number(s.To)
		fmt.Fprintf(&text, "\n%-27s %7s  %.1f%%", sums, number(int64(s.Games)), 100*s.Share)
	}
	return text.String()
}
