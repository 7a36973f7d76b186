package menu

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/exchange"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/game2048"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/bound"
)

// world has a game in play, and notes what is copied.
type world struct {
	Exporter
	game   *play.Game
	copied []string
}

func (w *world) InPlay() *play.Game                       { return w.game }
func (*world) Today(context.Context, func(records.Today)) {}
func (w *world) CopyCode(code string)                     { w.Copy(code) }
func (w *world) Copy(text string)                         { w.copied = append(w.copied, text) }

func newShare(stage *uitest.Stage, w *world) *Share {
	return NewShare(ShareNeeds{
		Common: screens.Common{Kit: stage.Kit, Navigator: stage},
		Games:  games.List{game2048.Descriptor}, Exporter: w,
		BestLine: func(game *play.Game) *play.Game { return game },
	})
}

func TestTheMenuSharesTheGameThatIsInPlayWhenItIsUncovered(t *testing.T) {
	stage, w := uitest.NewStage(t), &world{game: playtest.Dealt(t, 4, 1)}
	s := New(Needs{
		Common: screens.Common{Kit: stage.Kit, Navigator: stage, Settings: stage},
		Games:  games.List{game2048.Descriptor}, Library: w, Date: bound.New[records.Date](),
		Share: func() { newShare(stage, w).Open(w.InPlay) },
	})
	s.Open()
	s.Hide()
	w.game = playtest.Dealt(t, 5, 2)
	s.Show()
	stage.Tap("Share or open a game")
	stage.Tap("Copy its code")
	assert.Equal(t, []string{exchange.Code(w.game.Record().Setup)}, w.copied)
}

func TestAGameFromATypedBoardHasAPositionToShareButNoCode(t *testing.T) {
	const board = "2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
	stage, w := uitest.NewStage(t), &world{game: playtest.Typed(t, board)}
	newShare(stage, w).Open(w.InPlay)
	assert.False(t, stage.Says("Copy its code"))
	stage.Tap(stage.Kit.Words.Text("menu.position"))
	assert.Equal(t, []string{board}, w.copied)
}
