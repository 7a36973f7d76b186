package advice

import (
	"tilewise/internal/base/words"
	"tilewise/logic/twin"
	"tilewise/ui/internal/widgets/charts"
)

// TraceOwnChances returns a line for each tile that they are of, on a chart of so many moves.
func TraceOwnChances(chances []twin.Chance, span int) (lines []charts.Stretch) {
	add := func(at int, points float32) {
		line := &lines[len(lines)-1]
		line.Points = append(
			line.Points,
			charts.Point{Along: float32(at) / float32(span), Height: points / 100},
		)
	}
	for at, chance := range chances {
		if at == 0 || chance.Tile != chances[at-1].Tile {
			if at > 0 {
				add(at, 100)
			}
			lines = append(lines, charts.Stretch{Name: words.Tile(chance.Tile)})
			add(at, chance.Points) // Twice, as a tile that is made by the last move needs a line too.
		}
		add(at, chance.Points)
	}
	return lines
}
