package exchange

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/records"
	"tilewise/internal/testkit/playtest"
	"tilewise/logic/grid"
	"tilewise/logic/play"
)

const logSample = "0,2,0,0/0,0,0,0/0,0,2,0/0,0,0,0 DDLRDLLD 0,0,0,0/0,0,2,0/4,0,0,0/8,4,2,0 24"

func asLog(game *play.Game) string {
	var text strings.Builder
	for moves := range len(game.Record().Moves) + 1 {
		fmt.Fprintln(&text, game.At(moves))
	}
	return text.String()
}

func TestALogOpensHoweverItIsWritten(t *testing.T) {
	text := sample(t, "imports/board-per-line.txt")
	each := func(format string, pairs ...string) (written string) {
		for number, line := range strings.Fields(text) {
			written += fmt.Sprintf(format, strings.NewReplacer(pairs...).Replace(line), number)
		}
		return written
	}
	for _, written := range []string{
		text,
		strings.ReplaceAll(text, "\n", "\r"),
		"My game\r\n\r\n" + strings.ReplaceAll(text, "\n", "\r\n\r\n") + "Game over, 24 points",
		"```\n" + text + "```",
		"a1,b1,c1,d1,a2,b2,c2,d2,a3,b3,c3,d3,a4,b4,c4,d4\n,,,,,,,,,,,,,,,\n" + each("%[1]s\n", "/", ","),
		strings.Repeat("0", 16) + "\n" + each("%[1]s\n", "/", "", ",", "", "2", "1", "4", "2", "8", "3"),
		each("%[1]s\n%[1]s\n", "/", "\t", ",", "\t"),
		each("%[1]s\n", "/", ";", ",", ";"),
		each("%[1]s\n", "/", " | ", ",", " "),
		each("move %[2]d: %[1]s\n"),
		each("%[2]d. %[1]s\n"),
		"move,board,score\n" + each("%[2]d,%[1]s,24,D\n"),
		each("[[%[1]s]],\n", "/", "], [", ",", ", "),
		each(`{"step": %[2]d, "board": [%[1]s]}`+"\n", "/", ","),
	} {
		received := receive(t, written)
		assert.True(t, received.IsReplay())
		assert.Equal(t, logSample, told(received.Game), written)
		assert.NoError(t, received.Warning(), written)
	}
}

func TestAWholeGameOfEachSizeComesFromItsLog(t *testing.T) {
	for size := 4; size <= 6; size++ {
		game := playtest.PlayOn(t, playtest.Dealt(t, size, 1), 400)
		read := receive(t, asLog(game)).Game
		assert.Equal(t, asLog(game), asLog(read))
		assert.Equal(t, game.Record().Outcome, read.Record().Outcome)
	}
}

func TestALogThatDoesNotAddUpIsRefusedByItsLine(t *testing.T) {
	lines := strings.Fields(sample(t, "imports/board-per-line.txt"))
	with := func(index int, line string) string {
		return strings.Join(append(append(lines[:index:index], line), lines[index+1:]...), "\n")
	}
	for want, text := range map[string]string{
		"the board on line 5 does not follow": with(3, ""),
		"on line 2 does not follow":           with(1, "0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/2,2,2,0,0"),
		`line 4 is not a board: "3" in row 1`: with(3, "3"+lines[3][1:]),
		"line 9 is not a board":               with(8, lines[8][:20]),
	} {
		_, err := reader.Parse([]byte(text))
		assert.Contains(t, words.English(err), want)
	}
	assert.Contains(
		t,
		words.English(receive(t, with(0, "3"+lines[0][1:])).Warning()),
		"line 1 is not a board",
	)
}

func TestOfTwoMovesThatFitTheFirstIsTaken(t *testing.T) {
	game := receive(t, "0000010000000000\n0100100000000000").Game
	assert.Equal(t, grid.Moves{{Dir: grid.Up}}, game.Record().Moves)
}

func TestALogInAFormThatIsNotKnownIsToldSo(t *testing.T) {
	for _, line := range []string{"3 1\n", "4 4\n", "12,left,2,3,4\n", "0 2 0 0\n", "LEFT spawn (1, 2) = 4\n"} {
		for _, count := range []int{30, 3000, 300_000} {
			_, err := reader.Parse([]byte(strings.Repeat(line, count)))
			assert.Contains(t, words.English(err), "its form is not known", "%d of %q", count, line)
		}
	}
	for _, short := range []string{"4 4\n1 0 2\n3 3 4\n", strings.Repeat(strings.Repeat("2,0,", 8)+"24\n", 2)} {
		_, err := reader.Parse([]byte(short))
		assert.Contains(t, words.English(err), "its form is not known")
	}
}

func TestWhatOnlyLooksLikeALogOpensAsWhatItIs(t *testing.T) {
	const board = "2,4,8,16/0,2,0,0/0,0,4,0/0,0,0,8"
	padded := strings.ReplaceAll(board+"/", "/", ",,,,,,,,,,,,\n")
	for _, text := range []string{padded, "4 4\n" + strings.ReplaceAll(board, "/", "\n") + "\n100"} {
		assert.Equal(t, board, parse(t, text).Board)
	}
}

func TestAnImportedGameKeepsTheNameOfItsFileToItself(t *testing.T) {
	st, path := newStore(t), filepath.Join(t.TempDir(), "Tuesday {best}.txt")
	require.NoError(t, os.WriteFile(path, []byte(sample(t, "imports/board-per-line.txt")), 0o600))
	join(t, st, sample(t, "imports/board-per-line.txt")) // It was pasted first.
	received, err := reader.ReadFile(storage.System(), path)
	require.NoError(t, err)
	_, _, err = Join(st.NewBatch(), received.Record)
	require.NoError(t, err)
	assert.Equal(t, "Tuesday {best}.txt · log", records.Load(t.Context(), st)[0].Remarks(words.New("en")))
	assert.NotContains(t, exported(t, received.Game), "Tuesday")
}

func FuzzLog(f *testing.F) {
	text := sample(f, "imports/board-per-line.txt")
	fuzzParse(f, text, "Title\r\n"+strings.ReplaceAll(text, "/", ","), "0000010000000000\n0100100000000000")
}
