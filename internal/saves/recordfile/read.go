package recordfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"tilewise/internal/base/refusal"
	"tilewise/internal/saves"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// Decode replays a record in UTF-8, and refuses one that is not whole.
func Decode(text []byte) (*Replayed, error) {
	replayed, err := decode(text)
	if err != nil {
		return nil, err
	}
	return replayed, nil
}

// Recover is Decode that also returns what it can salvage of a damaged record, which may be nothing. The ID stands
// in for one that cannot be read.
func Recover(text []byte, id play.ID) (*Replayed, error) {
	replayed, err := decode(text)
	if err == nil {
		return replayed, nil
	}
	if errors.Is(err, play.ErrNewer) {
		return nil, err
	}
	game := salvage(text, id, replayed, err)
	if game == nil {
		return nil, err
	}
	// It may have lost moves, so it must not pass for a later form of the whole record.
	return &Replayed{Game: game, history: newHistory()}, err
}

// Skim returns a record as it states itself, with no replay. It is nil if only a replay can make sense of it.
func Skim(text []byte) *Copy {
	head, decoder, err := decodeCheckpoint(text, 0)
	if err != nil || !head.Rules.Game.IsKnown() || len(nullFields(text)) > 0 {
		return nil
	}
	for {
		edit, err := decodeEdit(decoder)
		switch {
		case edit == nil && err == nil:
			return head
		case edit == nil || !head.Fits(edit.Edit):
			return nil
		}
		head.Apply(edit.Edit)
		head.History = head.History.After(edit.Sitting)
	}
}

// decode returns the game up to a faulty edit, along with the error, if its checkpoint is sound.
func decode(text []byte) (*Replayed, error) {
	replayed, err := replay(text, 0, math.MaxInt)
	nulls := nullFields(text)
	switch {
	case len(nulls) == 0 || errors.Is(err, play.ErrNewer):
		return replayed, err
	case !slices.Contains(nulls, "four_chance"):
		return replayed.warned(refusal.New("refusal.null").Quoting(nulls[0])), err
	}
	// Like any null it stands for 0, unless only the standard chance gives the stated boards.
	chance := 0.0
	if err != nil {
		chance = twenty48.StandardFourChance
		replayed, err = replay(text, chance, math.MaxInt)
	}
	return replayed.warned(refusal.New("refusal.null_chance").With("Value", fmt.Sprint(chance))), err
}

// warned takes nil too.
func (r *Replayed) warned(warning error) *Replayed {
	if r != nil {
		r.Warning = warning
	}
	return r
}

// replay returns the game as far as its edits are sound, up to a number of them, and the fault that stopped it.
func replay(text []byte, unstatedChance float64, edits int) (*Replayed, error) {
	head, decoder, err := decodeCheckpoint(text, unstatedChance)
	if err != nil {
		return nil, err
	}
	game, err := play.Restore(head.Record)
	if err != nil {
		return nil, err
	}
	replayed := &Replayed{Game: game, Rescued: head.Rescued, history: head.History, unknown: head.unknown}
	for i := range edits {
		edit, err := decodeEdit(decoder)
		if edit == nil {
			return replayed, err
		}
		if err := game.ApplyEdit(edit.Edit); err != nil {
			sound, _ := replay(text, unstatedChance, i)
			return sound, err
		}
		replayed.history = replayed.history.After(edit.Sitting)
	}
	return replayed, nil
}

// decodeCheckpoint also returns a decoder that stands at the first edit.
func decodeCheckpoint(text []byte, unstatedChance float64) (*Copy, *json.Decoder, error) {
	text = bytes.TrimRight(text, "\x00") // A power cut can leave zeros where the end should be.
	head := &Copy{}
	head.Rules.FourChance = unstatedChance
	rest, err := decodeKnown(text, head)
	// Nearly every file is one checkpoint with no field that is not known, and is read only once.
	isUsual := err == nil && !rest.More()
	if !isUsual {
		rest = json.NewDecoder(bytes.NewReader(text))
		err = rest.Decode(head)
	}
	if err != nil || !head.HasSoundFormat() {
		return nil, nil, saves.WhyNotOfFormat(text, play.TimedFormat, cmp.Or(err, error(saves.ErrNotRecord)))
	}
	first := text[:rest.InputOffset()]
	if len(head.History) == 0 {
		head.History = historyOf(first)
	}
	if !isUsual {
		head.unknown = unknownIn(first)
	}
	return head, rest, nil
}

// decodeEdit returns nil at the end of the file, too.
func decodeEdit(decoder *json.Decoder) (*Edit, error) {
	edit := &Edit{}
	switch err := decoder.Decode(edit); {
	case errors.Is(err, io.EOF):
		return nil, nil
	case err != nil:
		return nil, saves.Explain(err)
	}
	return edit, nil
}
