package game2048

import (
	"strconv"
	"time"

	"tilewise/config"
	"tilewise/internal/base/words"
	"tilewise/internal/learn/commentary"
	"tilewise/internal/learn/verdict"
	"tilewise/internal/saves/session"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/play"
	"tilewise/logic/review"
	"tilewise/ui/internal/games/gameview"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/widgets/advice"
	"tilewise/ui/internal/widgets/board"
	"tilewise/ui/internal/widgets/kit"
)

// calmTime is how long the keys must rest after a warning. Any that come sooner were on their way before it.
const calmTime = 450 * time.Millisecond

// coach stands beside the player in a coached game. It shows their habit, and stops a costly move.
type coach struct {
	screen   *gameview.Screen
	hints    *hints
	sounds   *sounds
	onChange func()

	button *kit.Button
	strip  *advice.Strip

	isOn     bool
	planning tasks.Latest
	lookout  *lookout
	// shown is the transition that led to the board, and helped the game that was last marked as helped.
	shown  *grid.Transition
	helped play.ID

	// warned are the moves that have been stopped in this position. held is the one on show, or nil.
	warned habit.Moves
	held   *slip
	// calming runs until the keys have rested, and isRushed is true once it has dropped one.
	calming  tasks.Latest
	isRushed bool
}

func newCoach(s *gameview.Screen, hints *hints, sounds *sounds, onChange func()) *coach {
	k := s.Kit
	c := &coach{
		screen:   s,
		hints:    hints,
		sounds:   sounds,
		onChange: onChange,
		lookout:  &lookout{tasks: s.Tasks},
	}
	name := func() string { return k.ChoiceLabel(k.Words.Text("coach.button"), c.isOn) }
	c.button = k.NewButton(kit.Tool, kit.IconCoach, name, c.toggle)
	c.button.Caption = k.Words.Label("coach.button")
	c.strip = advice.NewStrip(k, c.reading)
	c.strip.Hidden = true
	return c
}

func (c *coach) toggle() {
	c.screen.Settings.Change(config.KeyCoachLive, strconv.FormatBool(!c.isOn))
}

func (c *coach) followSettings() {
	if isCoached(c.screen.Settings.Now()) == c.isOn {
		return
	}
	c.isOn = !c.isOn
	if hasBeenAsked := c.shown != nil; c.isOn && hasBeenAsked {
		c.screen.Notices.Toast(c.screen.Kit.Words.Label("coach.begun"))
	}
	c.button.Lit = c.isOn
	c.button.Refresh()
	c.lookout.forgetRun()
	c.readPlan()
	c.takeUp()
	c.onChange()
}

func (c *coach) follow(latest *session.Snapshot) {
	c.followSettings()
	isNew := latest.Transition != c.shown
	if c.shown = latest.Transition; !isNew || !c.isOn {
		return
	}
	if isMove := latest.Before != nil; isMove {
		c.markHelped()
		c.lookout.count(latest, c.warned.Has(latest.Move.Dir))
	} else {
		c.lookout.forgetRun()
		c.readPlan()
	}
	c.takeUp()
}

// readPlan is for the start of a game, as the last may have led to a new one.
func (c *coach) readPlan() {
	if ctx := c.planning.Restart(); c.isOn {
		c.screen.Tutor.Plan(ctx, func(plan verdict.Plan) {
			if c.lookout.adopt(plan) && c.held == nil {
				c.takeUp()
			}
			c.onChange()
		})
	}
}

// takeUp forgets the last position, and looks at the one on the board.
func (c *coach) takeUp() {
	c.warned = 0
	c.calming.Stop()
	if c.isOn {
		c.lookout.lookAt(c.screen.Latest())
	}
	c.release()
	c.mark()
}

func (c *coach) hasWarned() bool { return c.warned != 0 }

// consider plays a move, or holds it back.
func (c *coach) consider(dir grid.Direction, play func()) {
	if !c.isOn || c.screen.Latest().Over {
		play()
		return
	}
	switch {
	case c.calming.IsRunning():
		c.awaitCalm(true)
	case c.warned.Has(dir), c.hints.advises(dir):
		play()
	default:
		c.lookout.check(dir, play, func(why review.Explanation) { c.hold(dir, why) })
	}
}

// markHelped looks at each game's record only once, as that takes a copy.
func (c *coach) markHelped() {
	if id := c.screen.ID(); id != c.helped {
		if c.helped = id; c.screen.Record().Hints == 0 {
			c.screen.CountHint()
		}
	}
}

func (c *coach) hold(dir grid.Direction, why review.Explanation) {
	c.screen.Halt()
	c.screen.Uncover()
	c.markHelped()
	c.warned, c.held = c.warned.With(dir), &slip{dir, why}
	c.hints.clear()
	c.hints.badges.Hold(dir)
	c.mark()
	c.sounds.refuse()
	c.awaitCalm(false)
}

func (c *coach) awaitCalm(isRushed bool) {
	c.isRushed = isRushed
	c.onChange()
	c.screen.Tasks.After(c.calming.Restart(), calmTime, func() {
		c.calming.Stop()
		c.isRushed = false
		c.onChange()
	})
}

// release takes a warning off the screen. Its move needs no second one.
func (c *coach) release() {
	if c.held != nil {
		c.held = nil
		c.hints.badges.Clear()
		c.mark()
		c.onChange()
	}
}

// mark rings the player's corner, or the tiles that a warning is about.
func (c *coach) mark() {
	switch {
	case !c.isOn:
		c.screen.Board.Mark()
	case c.held != nil && c.held.why.Before.Rings != nil:
		c.screen.Board.Mark(board.Rings(c.held.why.Before.Rings...)...)
	default:
		c.screen.Board.Mark(board.Rings(c.lookout.corner.Cell(c.screen.Latest().Rules.Size))...)
	}
}

func (c *coach) habit() (h habit.Habit, hasOne bool) {
	for h = range c.lookout.watch(c.screen.Latest().Rules.Size).Habits.Each {
		hasOne = true
	}
	return h, hasOne
}

// rule is the sentence to play by.
func (c *coach) rule() string {
	if h, hasOne := c.habit(); hasOne {
		return commentary.HabitRule(c.screen.Kit.Words, h)
	}
	return c.screen.Kit.Words.Text("coach.begun")
}

func (c *coach) reading() advice.Reading {
	text := c.screen.Kit.Words
	if c.held != nil {
		return c.warning()
	}
	if last := c.lookout.slip; last != nil {
		return advice.Reading{Name: commentary.Slip(text, last.dir, &last.why)}
	}
	reading := advice.Reading{
		Name:   text.Text("coach.watching"),
		Figure: text.Count("coach.run", c.lookout.run),
		Share:  c.lookout.trust(),
	}
	if h, hasOne := c.habit(); hasOne {
		reading.Name = commentary.HabitName(text, h)
	}
	return reading
}

func (c *coach) warning() advice.Reading {
	text := c.screen.Kit.Words
	whatNext := text.Fill("coach.again", words.Args{"Played": commentary.DirectionName(text, c.held.dir)})
	if c.isRushed {
		whatNext = text.Text("coach.pause")
	}
	slip := commentary.Slip(text, c.held.dir, &c.held.why)
	return advice.Reading{Name: slip, Figure: whatNext, IsWarning: true}
}
