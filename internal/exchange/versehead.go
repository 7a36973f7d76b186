package exchange

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/textfile"
)

var (
	// olderHead is the older form's header in each of its spellings: replay, replay:, replay_4x4 and so on.
	olderHead = regexp.MustCompile(`(?i)\breplay(?:[:_](\dx\d)?)?`)
	// restOfID follows "replay" in the name of a record, and can often be played.
	restOfID = regexp.MustCompile(`^-[\da-f]{20}\b`)
)

// withPlainHead spells an older header as replay_, which is the one spelling that cannot be a word of a message.
func withPlainHead(text []byte) ([]byte, error) {
	outsideJSON := lead(text)
	if at := objectStart.FindIndex(outsideJSON); at != nil {
		outsideJSON = outsideJSON[:at[0]]
	}
	for _, at := range olderHead.FindAllSubmatchIndex(outsideJSON, -1) {
		before, head, digits := text[:at[0]], string(text[at[0]:at[1]]), text[at[1]:]
		hasSize := at[2] >= 0
		switch {
		case strings.HasSuffix(head, "_"):
			return text, nil
		case hasSize && bytes.HasPrefix(digits, []byte("-1_")):
			return text, nil // The size begins a current header.
		case restOfID.Match(digits), !beginsOlder(digits, len(bytes.TrimSpace(before)) == 0):
			continue
		case hasSize && !strings.EqualFold(head[len(head)-3:], "4x4"):
			return nil, refusal.New("refusal.verse_older_size").Quoting(head)
		}
		return slices.Concat(before, []byte("replay_"), digits), nil
	}
	return text, nil
}

// beginsOlder reports whether a text begins with more moves of the older form than any words make. With nothing
// before its header, it may also be a short game and no more.
func beginsOlder(data []byte, standsAlone bool) bool {
	const sampleSize = 200
	text := textfile.Unicode(data[:min(len(data), sampleSize)])
	digits := strings.NewReplacer("\r", "", "\n", "").Replace(text)
	game := newVerseGame(olderForm, olderSize)
	isLegal := game.read(digits) == nil
	isShortGame := standsAlone && isLegal && game.line.Len() > 0 && !plainWords.MatchString(digits)
	return isShortGame || game.line.Len() >= olderForm.sureMoves
}
