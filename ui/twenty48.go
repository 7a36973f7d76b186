package ui

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tilewise/config"
	"tilewise/internal/session"
	"tilewise/logic/grid"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
	"tilewise/ui/internal/input"
	"tilewise/ui/internal/kit"
	"tilewise/ui/internal/tiles"
	"tilewise/ui/internal/words"
)

// twenty48Game plays 2048. Its hints and autoplay are in coach.go.
type twenty48Game struct {
	*gameScreen
	coach
	size    int
	counter *kit.Line
	intro   *kit.Paragraph
}

func newTwenty48Screen(w *window, first *play.Game) *gameScreen {
	k, label := w.kit, w.kit.Words.Label
	g := &twenty48Game{size: w.settings.Board.Size}
	g.gameScreen = newGameScreen(w, g, tiles.Style(label("empty")))
	g.counter = k.NewLine(g.moveCount, kit.LineStyle{Share: 0.3, Align: fyne.TextAlignTrailing, Quiet: true})
	g.intro = k.NewAside(g.introduction, usualPanel)
	g.setUpCoach()
	g.open(&table{
		cards:   []card{{g.scoreCard, 1}, {k.NewStat(label("best"), g.best), 1}},
		chooser: container.NewStack(g.sizes, g.speeds),
		badges:  g.compass,
		counter: g.counter,
		asides:  []fyne.CanvasObject{g.intro, g.bars},
		tools:   []fyne.CanvasObject{g.undo, g.redo, g.hint, g.auto, k.NewButton(kit.Tool, kit.IconPlus, label("new"), g.newGame)},
	}, first)
	return g.gameScreen
}

func sizeLabels() (labels []func() string) {
	for size := twenty48.MinSize; size <= twenty48.MaxSize; size++ {
		labels = append(labels, kit.Fixed(fmt.Sprintf("%d×%[1]d", size)))
	}
	return labels
}

func newSizeSwitch(w *window) *kit.Switch {
	return w.kit.NewSwitch(sizeLabels(),
		func() int { return w.settings.Board.Size - twenty48.MinSize },
		func(index int) { w.change(config.KeySize, strconv.Itoa(twenty48.MinSize+index)) })
}

func (g *twenty48Game) deal() *play.Game {
	game, err := play.New(play.Deal(play.Rules2048(twenty48.Rules(g.w.settings.Board))), g.w.settings.Player)
	if err != nil {
		panic(err) // Settings allow only what the rules allow.
	}
	return game
}

func (g *twenty48Game) handle(command input.Command) {
	switch action := command.Action; {
	case action == input.Move && (!command.Held || g.w.settings.Input.KeyRepeat):
		g.swipe(fyne.Position{}, command.Dir)
	case action == input.Hint && g.latest().Over:
		g.review()
	case action == input.Hint:
		g.askHint()
	case action == input.Autoplay:
		g.toggleAutoplay()
	case action >= input.Size4 && action <= input.Size6:
		g.w.change(config.KeySize, strconv.Itoa(4+int(action-input.Size4)))
	}
}

func (g *twenty48Game) swipe(_ fyne.Position, dir grid.Direction) {
	if !g.halt() && !g.play(grid.Move{Dir: dir}) {
		g.board.Nudge(dir)
	}
}

func (g *twenty48Game) tap(at fyne.Position) {
	if dir, onBadge := g.compass.badgeAt(at.Subtract(g.compass.Position())); onBadge {
		g.swipe(at, dir)
	}
}

func (g *twenty48Game) follow() {
	if size := g.w.settings.Board.Size; g.size != size {
		g.size = size
		g.resume()
	}
}

func (g *twenty48Game) present(latest *session.Snapshot) {
	g.counter.Refresh()
	g.intro.Refresh()
	g.compass.show(nil, false)
	g.hint.SetEnabled(!latest.Over)
	g.auto.SetEnabled(!latest.Over)
}

// ending takes a game that is won and over for a win.
func (g *twenty48Game) ending(latest *session.Snapshot) kit.Message {
	text := g.w.kit.Words
	filled := func(id string) func() string {
		return func() string {
			return text.Fill(id, words.Args{"Goal": strconv.FormatInt(latest.Rules.Goal, 10), "Score": text.Number(latest.Score)})
		}
	}
	newGame := kit.Choice{Label: text.Label("new_game"), Do: g.newGame}
	message := kit.Message{
		Title: filled("over.title"), Detail: filled("over.detail"),
		Primary: newGame, Secondary: kit.Choice{Label: text.Label("review.start"), Do: g.review},
	}
	if latest.Won {
		message.Title = filled("won.title")
	}
	if !latest.Over {
		message.Detail, message.Secondary = filled("won.detail"), newGame
		message.Primary = kit.Choice{Label: text.Label("won.keep_going"), Do: func() { g.overlay.Dismiss() }}
	}
	return message
}

func (g *twenty48Game) review() { g.w.openReplay(g.session.Game(), g.w.closeSheet).reviewAction() }

func (g *twenty48Game) introduction() string {
	if latest := g.latest(); latest.Moves == 0 && !g.compass.compares {
		return g.w.kit.Words.Fill("intro", words.Args{"Goal": strconv.FormatInt(latest.Rules.Goal, 10)})
	}
	return ""
}

func (g *twenty48Game) moveCount() string {
	latest, id := g.latest(), "move_count"
	if latest.Origin == play.Daily {
		id = "daily_move_count"
	} else if latest.Moves == 0 && g.intro.Size().Height == 0 {
		id = "intro_short"
	}
	return g.w.kit.Words.Fill(id, words.Args{"Count": g.w.kit.Words.Number(int64(latest.Moves))})
}
