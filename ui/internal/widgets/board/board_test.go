package board

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/config"
	"tilewise/logic/grid"
	"tilewise/theme"
	"tilewise/ui/internal/uitest"
	"tilewise/ui/internal/widgets/bound"
	"tilewise/ui/internal/widgets/motion"
)

// frame is the start that every animation is given.
const frame = time.Second / 60

type blankSprite struct{}

func (blankSprite) Objects() []fyne.CanvasObject                                  { return nil }
func (blankSprite) Draw(grid.Piece, fyne.Position, float32, float32, *theme.Look) {}

// stage is a board on a clock that the test sets.
type stage struct {
	*Board
	source   *bound.Value[*grid.Transition]
	animator *motion.Animator
	now      time.Time
	sprites  int
}

func newStage(t *testing.T) *stage {
	t.Helper()
	k := uitest.NewStage(t).Kit
	k.Animator.Enabled = true
	k.Animation = config.Animation{
		Slide:    config.Duration(100 * time.Millisecond),
		Pop:      config.Duration(120 * time.Millisecond),
		PopScale: 1.25,
	}
	s := &stage{source: bound.New[*grid.Transition](), animator: k.Animator}
	s.animator.Now = func() time.Time { return s.now }
	style := Style{NewSprite: func() Sprite { s.sprites++; return blankSprite{} }}
	s.Board = New(k, s.source, style)
	s.Resize(fyne.NewSquareSize(400))
	return s
}

func (s *stage) after(span time.Duration) []Pose {
	s.now = s.now.Add(span)
	s.animator.Tick()
	return s.poses()
}

func (s *stage) poses() []Pose { return s.Timing().poses(nil, new(s.moment())) }

// merge is 2,0,0,2 pushed left, with a new tile under it.
func merge(backward bool) *grid.Transition {
	before := grid.Board{Rows: 4, Cols: 4}
	before.Set(grid.Cell{}, 1)
	before.Set(grid.Cell{Col: 3}, 1)
	phases := []grid.Phase{
		{{Kind: grid.Slide, Piece: 1, From: grid.Cell{Col: 3}}},
		{{Kind: grid.Merge, Piece: 2}, {Kind: grid.Appear, Piece: 1, At: grid.Cell{Row: 1}}},
	}
	return &grid.Transition{
		Before:   before,
		After:    phases[1].Apply(phases[0].Apply(before)),
		Phases:   phases,
		Backward: backward,
	}
}

func TestATileSlidesThenPopsAsANewOneGrows(t *testing.T) {
	s := newStage(t)
	require.NoError(t, s.source.Set(merge(false)))
	assert.Less(t, s.after(0)[1].Col, float32(3), "the first frame already moves")
	assert.Equal(
		t,
		[]Pose{{Piece: 1, Scale: 1}, {Piece: 1, Col: 0.75, Scale: 1}},
		s.after(50*time.Millisecond-frame),
	)

	popping := s.after(110 * time.Millisecond)
	assert.Equal(t, Pose{Piece: 2, Scale: 1.25}, popping[0])
	assert.InDelta(t, 0.825, popping[1].Scale, 0.001)

	assert.Equal(t, []Pose{{Piece: 2, Scale: 1}, {Piece: 1, Row: 1, Scale: 1}}, s.after(60*time.Millisecond))
	assert.Zero(t, s.Remaining())
}

func TestAnUndoRunsBackward(t *testing.T) {
	s := newStage(t)
	require.NoError(t, s.source.Set(merge(true)))
	assert.InDelta(t, 2.25, s.after(90*time.Millisecond - frame)[1].Col, 0.001)
	assert.Equal(t, []Pose{{Piece: 1, Scale: 1}, {Piece: 1, Col: 3, Scale: 1}}, s.after(time.Second))
}

func TestANewTransitionEndsTheRunningOneAndALateListenerChangesNothing(t *testing.T) {
	s, first := newStage(t), merge(false)
	require.NoError(t, s.source.Set(first))
	s.after(10 * time.Millisecond)
	slide := grid.Phase{{Kind: grid.Slide, Piece: 1, From: grid.Cell{Row: 1}, At: grid.Cell{Row: 3}}}
	second := &grid.Transition{
		Before: first.After,
		After:  slide.Apply(first.After),
		Phases: []grid.Phase{slide},
	}
	require.NoError(t, s.source.Set(second))

	halfWay := []Pose{{Piece: 2, Scale: 1}, {Piece: 1, Row: 2.5, Scale: 1}}
	assert.Equal(t, halfWay, s.after(50*time.Millisecond-frame))
	s.source.Publish(bound.Now(s.source))
	assert.Equal(t, halfWay, s.after(0))
}

func TestSpritesAreReused(t *testing.T) {
	s := newStage(t)
	for i := range 20 {
		require.NoError(t, s.source.Set(merge(i%2 == 1)))
		s.after(70 * time.Millisecond)
	}
	assert.Equal(t, 3, s.sprites, "two 2s and a 4")
}

type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }

func TestFynesOwnSettingStopsAllMotion(t *testing.T) {
	s := newStage(t)
	fyne.SetCurrentApp(stillApp{fyne.CurrentApp()})
	require.NoError(t, s.source.Set(merge(false)))
	assert.Equal(t, []Pose{{Piece: 2, Scale: 1}, {Piece: 1, Row: 1, Scale: 1}}, s.poses())
}
