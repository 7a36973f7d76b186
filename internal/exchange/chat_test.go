package exchange

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/textfile"
	"tilewise/internal/base/words"
	"tilewise/internal/levels"
	"tilewise/internal/testkit/playtest"
)

// messages have a place for something that is sent.
var messages = []string{
	"Try this: %s, it is a good one!",
	"It's %s.",
	`"%s"`,
	"He sent '%s' today",
	"“%s”",
	"`%s`",
	"Look:\n```\n%s\n```\nWhat do you think?",
	"```json\r\n%s\r\n```",
	"> %s\n\nthanks",
	"My best so far\n%s\nthanks",
	"看这个%s，怎么样。",
	"\u200b%s\u200b",
	"**%s** (from 2026-12-25, see https://example.org/a-b)",
}

// broken has a mark after every so many characters.
func broken(text string, every int, mark string) string {
	var parts []string
	for part := range slices.Chunk([]rune(text), every) {
		parts = append(parts, string(part))
	}
	return strings.Join(parts, mark)
}

func TestACodeIsFoundInAMessage(t *testing.T) {
	const code = "4-77G78PZP-EQ"
	texts := []string{
		"4\u201177G78PZP\u2011EQ",
		"４－７７Ｇ７８ＰＺＰ－ＥＱ",
		"_4-77g78pzp-eq_",
		"4-77G7\n8PZP-EQ.",
		"4-\r\n77G78PZP-\r\nEQ",
		broken(code, 3, "\u200b"),
		code + " I said " + code, "I'm " + code,
		"not 4-77G78PZP-EA but " + code,
	}
	for _, message := range messages {
		texts = append(texts, fmt.Sprintf(message, code))
	}
	for _, text := range texts {
		assert.Equal(t, code, Code(parse(t, text).Setup), text)
	}
}

func TestTwoGamesInAMessageAreRefused(t *testing.T) {
	verse := sample(t, "imports/verse-pasted-utf8.txt")
	for _, text := range []string{
		"4-77G78PZP-EQ or 4-KAAB9-F5", "The code is 4-KAAB9-F5\n" + samplesBoard,
		verse + " and " + sample(t, "imports/verse-old.txt"), sample(t, "format-1-2048.tilewise") + verse,
	} {
		_, err := reader.Parse([]byte(text))
		assert.ErrorIs(t, err, errSeveral, text)
	}
}

func TestACodeWithOneWrongCharacterSaysThatItsCheckFails(t *testing.T) {
	for _, code := range []string{"4-77G78PZP-EQ", Code(playtest.Level(t, levels.BuiltIn()[11].Level, 1<<39).Record().Setup)} {
		for at := range len(code) {
			for _, wrong := range codeDigits + "U?-" {
				if byte(wrong) == code[at] {
					continue
				}
				mistyped := code[:at] + string(wrong) + code[at+1:]
				for _, text := range []string{mistyped, "Try " + mistyped + " now.", "code:`" + mistyped + "`"} {
					_, err := reader.Parse([]byte(text))
					assert.Contains(t, words.English(err), "check fails", text)
				}
			}
		}
	}
}

func TestARecordAndAReplayAreFoundInAMessage(t *testing.T) {
	game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 60)
	for want, sent := range map[string][]string{
		told(game):  {exported(t, game), asAndstatus(game)},
		verseSample: {sample(t, "imports/verse-pasted-utf8.txt"), sample(t, "format-2-replay.tilewise")},
	} {
		for _, text := range sent {
			for _, message := range messages {
				received := receive(t, fmt.Sprintf(message, strings.TrimSpace(text)))
				assert.Equal(t, want, told(received.Game), message)
			}
		}
	}
}

func TestWhatAChatDoesToALongLineIsUndone(t *testing.T) {
	record := sample(t, "format-2-replay.tilewise")
	verse, older := sample(t, "imports/verse-pasted-utf8.txt"), sample(t, "imports/verse-old.txt")
	for _, text := range []string{
		broken(record, 70, "\r\n"), broken(record, 70, "\u200b"), strings.ReplaceAll(record, "-", "\u2011"), strings.ReplaceAll(record, `"`, "“"),
		broken(verse, 9, "\n"), broken(verse, 10, "\r\n"), broken(verse, 10, "\u200b"), strings.Replace(verse, "x4-", "X4\u2011", 1),
		broken(older, 12, "\n"), "`" + broken(older, 10, "\n") + "`", "Old:\n```\n" + older + "\n```\nthanks", "See `" + older + "`, please", "Old: " + older + "\n\nthanks",
		"replay_1.txt has " + verse, "replay_1.tilewise\n" + record, record + `he said "gg": ok`, broken(record, 70, " \n  "),
		older + "\nthanks", strings.Replace(verse, "ú", "u\u0301", 1), broken(verse, 36, " "), broken(verse, 36, "\nZoë: "), "`" + broken(verse, 36, "`\n`") + "`",
	} {
		assert.Equal(t, verseSample, told(receive(t, text).Game), text)
	}
}

func TestAReplayInAMessageIsReadWholeOrRefused(t *testing.T) {
	var tried, read int
	for seed := uint64(0); seed < 40; seed += uint64(playtest.Stride()) {
		game := playtest.PlayOn(t, playtest.Dealt(t, 4, seed), 10+int(seed))
		current := textfile.Unicode([]byte(asVerse(t, game)))
		// Times of a few seconds leave a replay with little but letters.
		quick := strings.NewReplacer("¾ú", "a8", "¾û", "bx", "¾ü", "dy", "¾ý", "ez").Replace(current)
		for _, replay := range []string{current, quick, asOlderVerse(game)} {
			for _, width := range []int{24, 31, 60, 999} {
				for _, message := range []string{"%s", "Look: %s.", "Is it good? %s\nyou say", "%s\nok", "```\n%s\n``` how"} {
					tried++
					text := fmt.Sprintf(message, broken(replay, width, "\n"))
					if received, err := reader.Parse([]byte(text)); err == nil {
						require.Equal(t, told(game), told(received.Game), "%q", text)
						read++
					}
				}
			}
			quoted := "> " + broken(replay, 24, "\n> ")
			if received, err := reader.Parse([]byte(quoted)); err == nil {
				require.Equal(t, told(game), told(received.Game), "%q", quoted)
			}
		}
	}
	assert.Greater(t, read, tried*9/10)
}

func TestAReplayThatMayEndInTwoPlacesOrHasLostACharacterIsRefused(t *testing.T) {
	verse := sample(t, "imports/verse-pasted-utf8.txt")
	for _, text := range []string{"Look: " + sample(t, "imports/verse-old.txt") + ".", "4x4-1_¾üg¾ýg how"} {
		_, err := reader.Parse([]byte(text))
		assert.ErrorIs(t, err, errUnclearEnd, text)
	}
	_, err := reader.Parse([]byte(strings.Replace(verse, "1N0a", "1N?\na", 1)))
	assert.Contains(t, words.English(err), "cannot be played")
	_, err = reader.Parse([]byte(broken(verse, 36, "…")))
	assert.Contains(t, words.English(err), "cut short in move 9")
}

func TestABoardIsFoundInJSONThatIsNoRecord(t *testing.T) {
	assert.Equal(t, samplesBoard, parse(t, `{"board": `+sample(t, "imports/board-python.txt")+"}").Board)
}

func TestANameInARecordIsLeftAsItIs(t *testing.T) {
	const name = "Ｚoë – 4x4-1_ replay_ “¾”"
	sent, err := Export(playtest.PlayOn(t, playtest.Dealt(t, 4, 1), 3), name)
	require.NoError(t, err)
	assert.Equal(t, name, parse(t, "Mine: "+string(sent)+"!").Player)
}

func TestARecordInAMessageIsNotTakenWithoutItsEnd(t *testing.T) {
	record := sample(t, "format-1-2048.tilewise")
	for _, text := range []string{record[:len(record)-9], record[:strings.LastIndex(record, "{")+3], strings.Replace(record, "\n", "\nx", 1)} {
		_, err := reader.Parse([]byte("Here: " + text + " bye"))
		assert.Error(t, err)
	}
}

func TestAnOlderReplayWhoseLastLineRunsIntoWordsIsWholeOrRefused(t *testing.T) {
	for seed := range uint64(200 / playtest.Stride()) {
		game := playtest.PlayOn(t, playtest.Dealt(t, 4, seed), 40)
		digits := []rune(asOlderVerse(game))
		lastLine := len(digits) - 1 - int(seed%4)
		for _, words := range []string{" what do you think?", ", is it good?", "怎么样"} {
			text := string(digits[:lastLine]) + "\n" + string(digits[lastLine:]) + words
			if received, err := reader.Parse([]byte(text)); err == nil {
				require.Equal(t, told(game), told(received.Game), "%q", text)
			}
		}
	}
}

func TestEachOlderHeaderIsTaken(t *testing.T) {
	for _, moves := range []int{3, 60} {
		game := playtest.PlayOn(t, playtest.Dealt(t, 4, 1), moves)
		digits := strings.TrimPrefix(asOlderVerse(game), "replay_")
		for _, head := range []string{"replay", "replay:", "replay:4x4", "replay_4x4", "REPLAY:4X4"} {
			assert.Equal(t, told(game), told(receive(t, head+digits+"\r\n").Game), head)
			if moves > 3 {
				assert.Equal(t, told(game), told(receive(t, "My replay: `"+head+digits+"`, thanks").Game), head)
			}
		}
		_, err := reader.Parse([]byte("replay:5x5" + digits))
		assert.Contains(t, words.English(err), "holds only 4×4")
	}
}

func TestTheWordReplayIsNoHeader(t *testing.T) {
	verse := sample(t, "imports/verse-pasted-utf8.txt")
	for _, words := range []string{"replay:", "Replay: ", "replay ", "replaying\n"} {
		assert.Equal(t, verseSample, told(receive(t, words+verse).Game), words)
		assert.Equal(t, "4-77G78PZP-EQ", Code(parse(t, words+"4-77G78PZP-EQ").Setup), words)
	}
}
