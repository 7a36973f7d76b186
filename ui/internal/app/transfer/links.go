package transfer

import (
	"tilewise/internal/base/words"
	"tilewise/internal/exchange"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

// CopyCode puts a code on the clipboard, as a link where there can be one.
func (t *Transfer) CopyCode(code string) {
	if t.LinkTo == nil {
		t.Clipboard.SetContent(code)
		t.toast("notice.copied", words.Args{"Value": code})
		return
	}
	t.Clipboard.SetContent(t.LinkTo(code))
	t.toast("notice.copied_link", words.Args{"Value": code})
}

// ReceiveCode begins the game of a link's code.
func (t *Transfer) ReceiveCode(code string) {
	t.Receive(exchange.Incoming{Read: func() (exchange.Received, error) {
		game, err := t.reader().ParseCode(code)
		return exchange.Received{Game: game}, err
	}})
}

// Examine explores a link's position, which leaves the game in play alone. Where there is no coach, it
// begins a game there.
func (t *Transfer) Examine(position string, explore func(play.Rules, grid.State)) {
	game, err := t.reader().ParsePosition(position)
	switch {
	case err != nil:
		t.explain(topicImport, "notice.refused", err, nil)
	case t.Games.Of(game.Record().Rules.Game).HasCoach:
		explore(game.Record().Rules, game.State())
	default:
		t.Play(game)
	}
}
