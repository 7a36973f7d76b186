package replay

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/uitest"
)

// longReview is of a game that makes 4096 after 600 moves. Its report is made up, with a fault at every tenth move.
func longReview(t *testing.T) (*uitest.Stage, *Screen) {
	const board = "0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,2/1024,512,0,0,0,0"
	stage, s, _ := open(t, playtest.Timed(playtest.PlayOn(t, playtest.Typed(t, board), 1000)))
	s.grader.forget()
	stage.FinishJobs()
	report := &review.Report{Moves: make([]review.Move, s.playback.length())}
	for i := range report.Moves {
		move := &report.Moves[i]
		move.Legal, move.Chances = [4]bool{true, true, true}, [4]float32{90, 83, 50}
		if i%10 == 0 {
			move.Played, move.Why = grid.Direction(1+i/10%2), &review.Explanation{}
		}
	}
	s.grader.findings = sumUp(report)
	s.showReport()
	return stage, s
}

func listed(s *Screen) (moves []int) {
	for _, moment := range s.notes.faults.moments {
		moves = append(moves, moment.Move)
	}
	return moves
}

func TestTheListIsFilteredByGradeAndByStretch(t *testing.T) {
	stage, s := longReview(t)
	made := s.playback.game.MovesTo(play.WinningTile)
	require.Equal(t, []stretch{{0, made, 2048}, {made, 1000, 4096}}, s.stretches)
	stage.Tap("Key moments and faults")
	stage.Tap("?!")
	assert.Len(t, listed(s), 100)
	stage.Tap("??")
	assert.Len(t, listed(s), 50)
	stage.Tap("Whole game")
	stage.Tap("To 2048")
	assert.Equal(t, s.stretches[1], s.playback.view)
	assert.GreaterOrEqual(t, listed(s)[0], made)

	stage.Press(input.End)
	stage.Move(grid.Up)
	assert.Equal(t, 990, s.playback.at)
	assert.True(t, stage.Says("Move 991, Blunder · 0.51 s, –40, chosen"), stage.Said())
	stage.Press(input.Home)
	assert.Equal(t, s.stretches[0], s.playback.view, "the view follows the board")
}

func TestADragZoomsUntilEachMoveHasRoom(t *testing.T) {
	stage, s := longReview(t)
	drag := func(from, to float32) {
		width := s.chart.Size().Width
		event := fyne.PointEvent{Position: fyne.NewPos(to*width, 0)}
		s.chart.Dragged(&fyne.DragEvent{PointEvent: event, Dragged: fyne.NewDelta((to-from)*width, 0)})
		s.chart.DragEnd()
	}
	drag(0.5, 0.51)
	assert.False(t, s.isZoomed(), "a slip of the hand")
	drag(0.7, 0.5)
	view := s.playback.view
	assert.InDelta(t, 240, view.length(), 1)
	assert.InDelta(t, view.from, s.playback.at, 1)
	for _, dot := range s.chancePlot().Dots {
		assert.True(t, dot.Along >= 0 && dot.Along <= 1)
	}
	assert.Len(t, s.chancePlot().Dots, 24, "each tenth move")

	drag(0.5, 1)
	assert.Equal(t, view, s.playback.view)
	assert.Equal(t, view.to, s.playback.at)
	stage.Tap("Zoom out")
	assert.Equal(t, s.playback.whole(), s.playback.view)
}

func TestAClickInTheListNeverMovesIt(t *testing.T) {
	stage, s := longReview(t)
	rows := func() (places []string) {
		for _, part := range stage.Find(s.notes.faults.View()).Tree() {
			if number, _, isRow := strings.Cut(part.Label(), ","); isRow && part.Scrolls() {
				places = append(places, fmt.Sprint(number, part.At))
			}
		}
		return places
	}
	for _, size := range append(uitest.WindowSizes, fyne.NewSize(900, 640)) {
		stage.Resize(size)
		s.notes.panes.IsListChosen, s.notes.faults.filter = false, review.Inaccuracy
		s.notes.faults.fill()
		if s.update(); !s.notes.panes.ShowsList() {
			stage.Press(input.Filter)
		}
		s.notes.faults.Reveal(40)
		before := rows()
		require.NotEmpty(t, before, size)
		for _, row := range before {
			name, _, _ := strings.Cut(row, "{")
			stage.Tap(strings.TrimSpace(name))
			require.Equal(t, before, rows(), size)
		}
	}
}
