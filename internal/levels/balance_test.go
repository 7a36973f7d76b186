//go:build !race

package levels

import (
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/logic/grid"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/selfplay"
)

const (
	chapterCount  = 6
	chapterLength = 12
	// gamesPerLevel makes a count of wins a percentage. Chance moves such a count by about five, so the
	// bounds on one level are wider than the curve that the levels are tuned to.
	gamesPerLevel = 100
)

var long = flag.Bool("long", false, "play enough games of every level to check its balance")

var english = words.New("en")

func skipUnlessLong(t *testing.T) {
	t.Helper()
	if !*long {
		t.Skip("-long runs this")
	}
}

// levelTally counts a level's wins by the stars that they earned.
type levelTally [4]int

func (t levelTally) wins() int { return t[1] + t[2] + t[3] }

func dealLevel(t *testing.T, level Level, rule match3.Rule, seed uint64) grid.State {
	t.Helper()
	rules := match3.Rules{Rule: rule, Level: level.Level}
	start, err := rules.Edition().Deal(rules, seed)
	require.NoError(t, err, "level %s under %s", level.ID, rule)
	return start
}

// planOf has the games of `tilewise selfplay --game match3 --level N`, with any player.
func planOf(level Level, games int, player selfplay.Player) selfplay.Plan {
	return selfplay.Plan{
		Rules:     play.RulesMatch3(match3.Rules{Rule: match3.Lines, Level: level.Level}),
		Seed:      1,
		Games:     games,
		MaxMoves:  level.Moves,
		NewPlayer: func() selfplay.Player { return player },
	}
}

func playLevels(t *testing.T, levels []Level, player selfplay.Player) []levelTally {
	t.Helper()
	tallies := make([]levelTally, len(levels))
	for i, level := range levels {
		require.NoError(t, planOf(level, gamesPerLevel, player).Run(func(game selfplay.Result) {
			if game.Last.Won() {
				tallies[i][level.Stars.For(game.Last.Score())]++
			}
		}))
	}
	return tallies
}

// weakerMove is the bot's move, but three times in ten any swap. The position seeds that chance, so
// that the games do not depend on the cores.
func weakerMove(current grid.State) (grid.Move, bool) {
	position := crc32.ChecksumIEEE([]byte(current.String()))
	random := rand.New(rand.NewPCG(uint64(position), uint64(current.Score())))
	if current.Over() || random.IntN(10) >= 3 {
		return match3.BestMove(current)
	}
	open := openSwaps(current.Board())
	return open[random.IntN(len(open))], true
}

func openSwaps(board grid.Board) (open []grid.Move) {
	for cell := range board.All {
		for _, dir := range []grid.Direction{grid.Right, grid.Down} {
			if move := (grid.Move{From: cell, Dir: dir}); match3.Lines.Allows(board, move) {
				open = append(open, move)
			}
		}
	}
	return open
}

func meanOf(counts []int) float64 {
	sum := 0
	for _, count := range counts {
		sum += count
	}
	return float64(sum) / float64(len(counts))
}

// starShares returns the parts of all wins that earned two stars or more, and three.
func starShares(tallies []levelTally) (two, three float64) {
	var wins float64
	for _, tally := range tallies {
		wins += float64(tally.wins())
		two += float64(tally[2] + tally[3])
		three += float64(tally[3])
	}
	return two / wins, three / wins
}

// A few games say little of balance, but they show a change to a level, the rules or the bot.
func TestTheLevelsPlayAsWhenTheirBalanceWasChecked(t *testing.T) {
	const games = 3
	var points, stars int64
	for _, level := range BuiltIn() {
		require.NoError(t, planOf(level, games, match3.BestMove).Run(func(game selfplay.Result) {
			points += game.Last.Score()
			if game.Last.Won() {
				stars += int64(level.Stars.For(game.Last.Score()))
			}
		}))
	}
	const advice = "run this package with -long, and take the new figure if that passes"
	assert.EqualValues(t, 2_583_920, points, advice)
	assert.EqualValues(t, 362, stars, advice)
}

func TestTheBotWinsEveryLevelAndTheyGrowHarder(t *testing.T) {
	skipUnlessLong(t)
	levels := BuiltIn()
	require.Len(t, levels, chapterCount*chapterLength)
	tallies := playLevels(t, levels, match3.BestMove)
	var wins []int
	for _, tally := range tallies {
		wins = append(wins, tally.wins())
	}
	t.Log("wins by level:", wins)

	t.Run("no level is out of reach", func(t *testing.T) {
		assert.GreaterOrEqual(t, slices.Min(wins[:5]), 90)
		assert.GreaterOrEqual(t, slices.Min(wins[:chapterLength]), 85)
		for i, won := range wins {
			assert.GreaterOrEqual(t, won, 33, "level %d", i+1)
		}
	})
	t.Run("each chapter is harder, and opens with a rest", func(t *testing.T) {
		chapters := slices.Collect(slices.Chunk(wins, chapterLength))
		for i, chapter := range chapters[1:] {
			before := chapters[i]
			assert.Less(t, meanOf(chapter), meanOf(before)-2, "chapter %d", i+2)
			assert.Greater(t, chapter[0], before[chapterLength-1], "chapter %d", i+2)
			assert.Greater(t, meanOf(chapter[:2]), meanOf(chapter[2:]), "chapter %d", i+2)
		}
		assert.GreaterOrEqual(t, meanOf(chapters[0]), 95.0)
		assert.InDelta(t, 46, meanOf(wins[len(wins)-4:]), 8)
		assert.Less(t, meanOf(wins[len(wins)-10:]), meanOf(wins[:10]))
	})
	t.Run("no level is a spike", func(t *testing.T) {
		for i := 1; i < len(wins)-1; i++ {
			neighbours := meanOf([]int{wins[i-1], wins[i+1]})
			assert.LessOrEqual(t, neighbours-float64(wins[i]), 20.0, "level %d", i+1)
		}
	})
	t.Run("good play earns stars", func(t *testing.T) {
		for i, tally := range tallies[:chapterLength] {
			assert.Greater(t, 2*tally[3], tally.wins(), "level %d", i+1)
		}
		two, three := starShares(tallies[chapterLength:])
		assert.InDelta(t, 0.75, two, 0.05)
		assert.InDelta(t, 0.35, three, 0.05)
	})
}

func TestAWeakerPlayerEarnsTwoStarsInTheFirstChapter(t *testing.T) {
	skipUnlessLong(t)
	tallies := playLevels(t, BuiltIn()[:chapterLength], weakerMove)
	for i, tally := range tallies {
		two, _ := starShares([]levelTally{tally})
		assert.GreaterOrEqual(t, tally.wins(), 75, "level %d", i+1)
		assert.GreaterOrEqual(t, two, 0.75, "level %d", i+1)
	}
	two, _ := starShares(tallies)
	assert.GreaterOrEqual(t, two, 0.85)
}

// wouldFill reports whether a piece could fall or slide into an empty cell.
func wouldFill(board grid.Board, cell grid.Cell) bool {
	isMovable := func(c grid.Cell) bool { return board.Contains(c) && match3.Movable(board.At(c)) }
	isFixed := func(c grid.Cell) bool {
		return board.Contains(c) && board.At(c) != grid.Empty && !isMovable(c)
	}
	over := cell.Toward(grid.Up)
	roof := over
	for board.Contains(roof) && board.At(roof) == grid.Empty {
		roof = roof.Toward(grid.Up)
	}
	slidesFrom := func(side grid.Direction) bool {
		isPinched := isFixed(over) && isFixed(cell.Toward(side))
		return isMovable(over.Toward(side)) && !isPinched
	}
	return !isFixed(roof) || slidesFrom(grid.Left) || slidesFrom(grid.Right)
}

func TestEveryLevelIsAtRestAsItIsDealt(t *testing.T) {
	for _, level := range BuiltIn() {
		for _, rule := range []match3.Rule{match3.Lines, match3.Groups} {
			board := dealLevel(t, level, rule, ProvenSeed).Board()
			for cell, piece := range board.All {
				if piece == grid.Empty && board.Floor(cell) != grid.Hole {
					assert.False(t, wouldFill(board, cell), "level %s at %v", level.ID, cell)
				}
				if match3.KindOf(piece) == match3.Exit {
					over := board.At(cell.Toward(grid.Up))
					assert.NotEqual(t, match3.Fruit, match3.KindOf(over), "level %s at %v", level.ID, cell)
				}
			}
		}
	}
}

func TestEveryLevelHasANameAndABoardOfItsOwn(t *testing.T) {
	const longestName = 15
	owners := map[string]string{}
	for _, level := range BuiltIn() {
		owned := []string{level.Layout}
		for _, name := range level.names(words.Languages()) {
			owned = append(owned, yamlfile.Fold(name))
		}
		for _, own := range owned {
			assert.Empty(t, owners[own], "level %s repeats %q", level.ID, own)
		}
		for _, own := range owned {
			owners[own] = level.ID
		}
		assert.LessOrEqual(t, len(level.NameIn(english)), longestName, "level %s", level.ID)
		assert.EqualValues(t, 2, level.Edition, "level %s", level.ID)
		if level.Score > 0 {
			assert.Equal(t, level.Score, level.Stars[0], "level %s", level.ID)
		}
	}
}

func TestAPointerStaysClearOfItsCard(t *testing.T) {
	const clearRows, longestTip = 3, 95
	for _, level := range BuiltIn() {
		if level.Pointer == nil {
			continue
		}
		board := dealLevel(t, level, match3.Lines, ProvenSeed).Board()
		upper := min(level.Pointer.From.Row, level.Pointer.To().Row)
		lower := max(level.Pointer.From.Row, level.Pointer.To().Row)
		assert.True(t, lower < clearRows || upper >= board.Rows-clearRows, "level %s", level.ID)
		assert.LessOrEqual(t, len(level.TipIn(english)), longestTip, "level %s", level.ID)
	}
}

func TestTheTeachingLevelsPointAtAMoveAndShowWhatIsNew(t *testing.T) {
	levels := BuiltIn()
	assert.NotNil(t, levels[0].Pointer)
	for _, number := range []int{3, 4, 5, 6, 7, 10, 11, 12, 37, 49, 61} {
		assert.NotNil(t, levels[number-1].Pointer, "level %d", number)
		assert.NotEmpty(t, levels[number-1].Shows, "level %d", number)
	}
}

func TestNoMechanicComesBeforeItsTeachingLevel(t *testing.T) {
	for mark, number := range map[string]int{"~": 6, "#": 10, "~~": 11, "##": 12, "F": 37, "c": 49, "M": 61} {
		hasIt := func(level Level) bool { return strings.Contains(level.Layout, mark) }
		assert.Equal(t, number, 1+slices.IndexFunc(BuiltIn(), hasIt), mark)
	}
}

func TestAPlantedMoveShowsItsLessonInEveryDeal(t *testing.T) {
	makes := func(kind match3.Kind) func(grid.Board, match3.Story) bool {
		isWanted := func(made match3.Made) bool { return match3.KindOf(made.Piece) == kind }
		return func(_ grid.Board, told match3.Story) bool {
			return slices.ContainsFunc(told.Waves[0].Made, isWanted)
		}
	}
	strikes := func(kind match3.Kind) func(grid.Board, match3.Story) bool {
		return func(board grid.Board, told match3.Story) bool {
			isWanted := func(cell grid.Cell) bool { return match3.KindOf(board.At(cell)) == kind }
			return slices.ContainsFunc(told.Waves[0].Struck, isWanted)
		}
	}
	for number, teaches := range map[int]func(grid.Board, match3.Story) bool{
		3:  makes(match3.ColumnStripe),
		4:  makes(match3.Bomb),
		5:  makes(match3.Rainbow),
		10: strikes(match3.Blocker),
		12: strikes(match3.Strong),
		37: func(_ grid.Board, told match3.Story) bool { return len(told.Delivered) > 0 },
		49: strikes(match3.Caged),
		61: strikes(match3.Moss),
	} {
		level := BuiltIn()[number-1]
		require.NotNil(t, level.Pointer, "level %d", number)
		for seed := range uint64(20) {
			start := dealLevel(t, level, match3.Lines, seed)
			told := match3.Tell(start, *level.Pointer)
			assert.True(t, teaches(start.Board(), told), "level %d, seed %d", number, seed)
		}
	}
}
