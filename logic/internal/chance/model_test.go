//go:build !race

package chance

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheModelLetsItsSnakeGoOnceItsTilesAddUpToTheGoal(t *testing.T) {
	start := boardOf(t, "1024,256,512,128/2,4,16,128/0,0,2,4/0,0,0,0")
	winsOf100 := func(m *Model) (wins int) {
		random, goal := rand.New(rand.NewPCG(3, 3)), GoalOf(start, 4)
		for range 100 {
			after, live := *start, true
			for live && !goal.IsReached(&after) {
				after, live = m.Step(after, goal, random)
			}
			if live {
				wins++
			}
		}
		return wins
	}
	stubborn := NewModel(4)
	stubborn.finisher = stubborn.builder
	assert.Greater(t, winsOf100(NewModel(4)), winsOf100(stubborn)+5)
}
