package records

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"tilewise/internal/records"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/ui/internal/games"
	"tilewise/ui/internal/games/gamematch3"
	"tilewise/ui/internal/platform/input"
	"tilewise/ui/internal/screens"
	"tilewise/ui/internal/uitest"
)

// library has a table, and notes the games that it is asked to read.
type library struct {
	table records.Table
	read  []play.ID
}

func (l *library) Table(_ context.Context, use func(records.Table)) { use(l.table) }
func (l *library) Read(id play.ID, _ func(*play.Game))              { l.read = append(l.read, id) }

// open shows so many games, each with its index for an ID, of which the last stand apart.
func open(tb testing.TB, ranked, apart int) (*uitest.Stage, *Screen, *library) {
	stage, saved := uitest.NewStage(tb), &library{}
	for i := range ranked + apart {
		saved.table = append(saved.table, records.Entry{
			ID:    play.ID(strconv.Itoa(i)),
			Game:  play.Match3,
			Level: "1",
			Score: int64(10_000 - i),
			Apart: i >= ranked,
		})
	}
	offered := games.List{gamematch3.Descriptor}
	s := New(Needs{
		Common: screens.Common{Kit: stage.Kit, Navigator: stage},
		Games:  offered, Library: saved,
	})
	s.Open(play.Rules{Game: play.Match3})
	return stage, s, saved
}

func TestALongTableMakesOnlyTheRowsInView(t *testing.T) {
	stage, s, _ := open(t, 10_000, 0)
	for range 40 {
		stage.Press(input.PageDown)
	}
	assert.Greater(t, s.list.Selected(), 100)
	assert.True(t, stage.Says(stage.Kit.Words.Number(int64(10_000-s.list.Selected()))+", 1,"))
	assert.Less(t, len(stage.Visible()), 200)
}

func TestTheSelectionPassesOverTheHeadingOfGamesThatStandApart(t *testing.T) {
	stage, _, saved := open(t, 1, 2)
	for _, dir := range []grid.Direction{grid.Down, grid.Down, grid.Down, grid.Down, grid.Up, grid.Up} {
		stage.Move(dir)
		stage.Press(input.Confirm)
	}
	assert.Equal(t, []play.ID{"0", "1", "2", "2", "1", "0"}, saved.read)
}

func TestATableThatHasShrunkKeepsARowSelectedAndInView(t *testing.T) {
	stage, s, saved := open(t, 50, 0)
	stage.Press(input.Previous)
	s.Hide()
	saved.table = saved.table[:3]
	s.Show()
	stage.Press(input.Confirm)
	assert.Equal(t, []play.ID{"2"}, saved.read)
	assert.True(t, stage.Root().Holds(stage.Control("9,998")))
}

func TestAFriendsRowSaysSoHoweverLongTheName(t *testing.T) {
	stage, s, saved := open(t, 1, 0)
	stage.Resize(fyne.NewSize(320, 480))
	for _, name := range []string{"", "Zoë", strings.Repeat("Wolfeschlegelstein", 3)} {
		entry := &saved.table[0]
		entry.Origin, entry.Player, entry.Score = play.Friend, name, 1_234_567
		s.Show()
		drawn := strings.Join(stage.DrawnTexts(), "\n")
		assert.Equal(t, 1, strings.Count(drawn, "friend"), drawn)
		assert.True(t, stage.Says(name+" · friend"), stage.Said())
	}
}
