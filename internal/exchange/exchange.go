// Package exchange moves games in and out: records, codes, positions, and the replays and saves of other apps.
package exchange

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"tilewise/config"
	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/textfile"
	"tilewise/internal/levels"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/recordfile"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

var (
	// ErrForeign says that a text is none of the things that can be read.
	ErrForeign = refusal.New("refusal.foreign")

	errUnknownForm = refusal.New("refusal.unknown_form")
	errSeveral     = refusal.New("refusal.several")

	// wholeMark is in what is surely a record or a replay, so that no part of a bad one is taken for a position.
	wholeMark = regexp.MustCompile(`"(?i:format|moves|finalBoard)"\s*:|\dx\d-1_`)
)

// Reader turns what a player pastes or opens into a game.
type Reader struct {
	player string
	rules  twenty48.Rules
	rule   match3.Rule
}

// NewReader takes the player and the rules for a game that begins here. The size yields to the board's.
func NewReader(settings *config.Settings) Reader {
	return Reader{settings.Player, settings.Board.Rules(), settings.Match3.Rule}
}

// Received is what a text turned out to be.
type Received struct {
	Game *play.Game
	// Record is set for a whole game, which has been replayed move by move. Anything else is a game to begin.
	Record *recordfile.Replayed
	// Level is set beside the Game that is dealt from it.
	Level *levels.Level
	// Backup is set, and nothing else, for all that a player has.
	Backup *backup.Backup

	warning error
}

// Warning names something that was read, but may not mean what it was taken to. It is nil for most texts.
func (r Received) Warning() error { return r.warning }

// IsReplay reports whether the text was a whole game from another app.
func (r Received) IsReplay() bool { return r.Record != nil && r.Game.Record().Origin == play.Replay }

// From notes the name of the file that it came in, if that has one. A code or a position begins a game of
// the player's own.
func (r Received) From(name string) Received {
	isImported := r.Record != nil || r.Game != nil && r.Game.Record().Origin == play.Imported
	if isImported && name != "" {
		r.Game.Record().File = fmt.Sprintf("%.*s", maxName, name)
	}
	return r
}

// Parse reads a record, a replay, a log, a level, a code, a position or another app's save. All but JSON may be in
// Latin-1.
func (r Reader) Parse(text []byte) (Received, error) {
	trimmed := bytes.TrimSpace(text)
	if len(trimmed) == 0 {
		return Received{}, refusal.New("refusal.empty")
	}
	if len(text) <= maxForeign && webMark.Match(trimmed) {
		game, err := r.beginImported(parseWeb(string(trimmed)))
		return Received{Game: game}, err
	}
	received, notWhole := r.parseWhole(text)
	if received.Game != nil {
		return received, nil
	}
	// Words that only look like the start of a whole game may stand beside a code, or around a board.
	switch isBinary := bytes.IndexByte(text, 0) >= 0; {
	case isBinary || wholeMark.Match(text[:min(len(text), maxForeign)]):
		return Received{}, cmp.Or(notWhole, error(ErrForeign))
	case beginsLog(textfile.Unicode(lead(text))):
		return r.receive(parseLog(textfile.Unicode(text)))
	case len(text) > maxForeign:
		return Received{}, cmp.Or(notWhole, error(errUnknownForm))
	}
	short := textfile.Unicode(text)
	received, notALevel := r.parseLevel(short)
	if received.Level != nil {
		return received, notALevel
	}
	game, err := r.parseShort(short)
	if err != nil {
		return Received{}, cmp.Or(notALevel, notWhole, err)
	}
	return Received{Game: game}, nil
}

// parseWhole returns neither a game nor an error for a text with no record or replay in it.
func (r Reader) parseWhole(text []byte) (Received, error) {
	text, err := withPlainHead(text)
	if err != nil {
		return Received{}, err
	}
	switch values, after := findJSON(text); {
	case verseHead.Match(lead(after)):
		return Received{}, errSeveral
	case values != nil:
		return r.parseJSON(values)
	case verseHead.Match(lead(text)):
		return r.receive(parseVerse(text))
	}
	return Received{}, nil
}

// parseJSON takes a text as it is if it can, as mending it may change a player's name.
func (r Reader) parseJSON(values []byte) (Received, error) {
	if andstatusMark.Match(lead(values)) {
		return r.receive(parseAndstatus(values))
	}
	record, err := recordfile.Decode(values)
	if err != nil && len(values) <= maxForeign {
		if mended, stillWrong := recordfile.Decode(mendJSON(values)); stillWrong == nil {
			record, err = mended, nil
		}
	}
	switch {
	case err != nil:
		return Received{}, err
	case record.Game.Record().Origin == play.Replay:
		return r.receive(replayOf(record))
	}
	return Received{Game: record.Game, Record: record, warning: record.Warning}, nil
}

// ReadFile returns what is in a file. Only a backup may be larger than a record.
func (r Reader) ReadFile(files storage.Files, path string) (Received, error) {
	isBackup := strings.EqualFold(filepath.Ext(path), backup.Extension)
	received, err := r.open(files.Read(path, limitFor(isBackup)))
	return received.From(filepath.Base(path)), err
}

// Read is ReadFile for a stream, which may have no name.
func (r Reader) Read(from io.Reader) (Received, error) {
	const markLength = 4
	buffered := bufio.NewReader(from)
	start, err := buffered.Peek(markLength)
	if err != nil && err != io.EOF {
		return Received{}, storage.Explain(err)
	}
	return r.open(storage.ReadAll(buffered, limitFor(backup.Is(start))))
}

func limitFor(isBackup bool) int64 {
	if isBackup {
		return backup.MaxSize
	}
	return recordfile.MaxSize
}

func (r Reader) open(data []byte, err error) (Received, error) {
	switch {
	case err != nil:
		return Received{}, err
	case backup.Is(data):
		opened, err := backup.Open(data)
		return Received{Backup: opened}, err
	case len(data) > recordfile.MaxSize:
		return Received{}, storage.TooLarge(recordfile.MaxSize)
	}
	return r.Parse(textfile.Text(data))
}
