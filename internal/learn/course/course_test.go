package course

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/learn/lesson"
	"tilewise/internal/learn/progress"
	"tilewise/internal/learn/verdict"
	"tilewise/logic/habit"
	"tilewise/logic/review"
)

func finishing(log progress.Log, name string) progress.Log {
	for _, task := range lesson.Named(name).Tasks() {
		log = append(log, progress.Attempt{Lesson: name, Task: task, Solved: true})
	}
	return log
}

func taking(name string) Next { return Next{TakeLesson, lesson.Named(name)} }

func TestABeginnerIsLedFromTheFirstLessonToAGameAlone(t *testing.T) {
	games := &Games{TopTiles: []int64{128}}
	assert.Equal(t, taking("corner"), NextFor(nil, games, 2))
	log := finishing(nil, "corner")
	assert.Equal(t, Next{Activity: SolveOwn}, NextFor(log, games, 2))
	assert.Equal(t, taking("merge"), NextFor(log, games, 0))
	log = finishing(log, "merge")
	assert.Equal(t, Next{Activity: PlayCoached}, NextFor(log, games, 0))
	games.WasHelped = true
	assert.Equal(t, Next{Activity: PlayAlone}, NextFor(log, games, 0))
}

func TestAStrongPlayerIsSparedTheFirstLessonAndAlwaysHasSomethingToDo(t *testing.T) {
	games := &Games{TopTiles: []int64{4096}, Costliest: review.UnlocksRow}
	assert.Equal(t, taking("merge"), NextFor(nil, games, 0))
	log := progress.Log{verdict.Plan{}.Entry()}
	assert.Equal(t, taking("lock"), NextFor(log, games, 0))
	assert.Equal(t, Next{Activity: SolveRated}, NextFor(finishing(log, "lock"), games, 0))
	assert.EqualValues(t, 8192, games.Goal())
}

func TestThePathHasWhatIsLearnedThenTheFocusAndSaysWhatHasChanged(t *testing.T) {
	plan := verdict.FirstPlan
	plan.Focus, plan.Learned = habit.SetOf(habit.Hold), habit.SetOf(habit.Chain, habit.Hold)
	games := &Games{TopTiles: []int64{128, 256, 256, 64, 512, 512}}
	games.Kept[habit.Chain] = []int64{40, 35, 45, 60, 88, 20, 91}
	games.Kept[habit.Hold] = []int64{70}
	assert.Equal(t, []Step{
		{habit.Chain, Learned, Change{40, 88, true}},
		{habit.Hold, Focus, Change{70, 70, true}},
		{habit.Merge, Ahead, Change{}},
		{habit.Room, Ahead, Change{}},
	}, Path(plan, games)[:4])
	assert.Equal(t, Change{256, 512, true}, games.UsualTile())
}
