package advice

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"tilewise/logic/grid"
	"tilewise/logic/review"
	"tilewise/ui/internal/uitest"
)

func TestLongBadgesOnASmallBoardDoNotCoverEachOther(t *testing.T) {
	move := &review.Move{Played: grid.Left}
	move.Goal.Tile, move.Best = 2048, grid.Right
	move.Legal = [4]bool{grid.Left: true, grid.Right: true}
	move.MakesGoal = move.Legal
	move.Chances = [4]float32{grid.Left: 100, grid.Right: 100}
	move.NextChances = [4]float32{grid.Left: 36, grid.Right: 45}
	badges := NewBadges(uitest.NewStage(t).Kit, func() int { return 4 })
	badges.Review(move)
	for side, isOnOneLine := range map[float32]bool{190: false, 230: false, 500: true} {
		badges.Resize(fyne.NewSquareSize(side))
		test.TempWidgetRenderer(t, badges).Refresh()
		left, right := &badges.pills[grid.Left], &badges.pills[grid.Right]
		isBeside := left.Position().X+left.Size().Width <= right.Position().X
		isAbove := left.Position().Y+left.Size().Height <= right.Position().Y
		assert.Equal(t, [2]bool{isOnOneLine, !isOnOneLine}, [2]bool{isBeside, isAbove}, side)
	}
}
