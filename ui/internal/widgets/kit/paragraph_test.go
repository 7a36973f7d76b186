package kit

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLinesBreakAsTheirScriptDoesAndLoseNothing(t *testing.T) {
	test.NewTempApp(t)
	for _, text := range []string{
		"Two tiles with the same number merge into their sum.",
		"合成 2048 即获胜，之后还可以继续。无法移动时游戏结束。小窍门：把最大的方块留在角落。",
		"kept as " + strings.Repeat("x", 90) + ".tilewise",
	} {
		for width := float32(90); width < 300; width += 7 {
			lines := wrapping{text: text, width: width, size: 14}.lines(0)
			require.Equal(t, text, strings.Join(lines, ""))
			for _, line := range lines {
				assert.LessOrEqual(t, widthOf(strings.TrimSpace(line), 14, fyne.TextStyle{}), width+1, line)
				assert.NotRegexp(t, "^[，。：]", line)
				assert.NotEqual(t, "合成 2048 ", line, "a space is not the only place to break")
			}
		}
	}
}

func TestNoWordStandsAloneOnTheLastLine(t *testing.T) {
	test.NewTempApp(t)
	const tip = "It helps to keep your largest tile in one corner."
	for width := float32(130); width < 400; width++ {
		english := wrapping{text: tip, width: width, size: 14}.lines(0)
		assert.Contains(t, english[len(english)-1], "one corner.", width)
		chinese := wrapping{text: "无法移动时游戏结束。小窍门：把最大的方块留在角落。", width: width, size: 14}.lines(0)
		assert.Contains(t, chinese[len(chinese)-1], "块留在角落。", width)
	}
}

func TestAShortLastLineTakesItsWholeClause(t *testing.T) {
	test.NewTempApp(t)
	want := []string{"这一步可能直接结束对局。", "“右”更安全，也更稳。"}
	text := strings.Join(want, "")
	width := widthOf(text, 14, fyne.TextStyle{}) - 1
	assert.Equal(t, want, wrapping{text: text, width: width, size: 14}.lines(0))
}

func TestATextThatIsCutEndsInAnEllipsisAndStaysInItsWidth(t *testing.T) {
	test.NewTempApp(t)
	const long = "2026-12-29 · WWW 合成 e\u0301 · illlli · 1,204 moves · and still more of them"
	for width := float32(40); width < 200; width += 3 {
		text := &canvas.Text{Text: long}
		Fit(text, 16, fyne.Position{}, fyne.TextAlignLeading, width)
		assert.InDelta(t, LeastText, text.TextSize, 0)
		assert.Regexp(t, `[^ ·e]…$|ove…$|e\x{301}…$`, text.Text)
		assert.LessOrEqual(t, text.Size().Width, width)

		lines := wrapping{text: long, width: width, size: 14}.lines(2)
		require.Len(t, lines, 2)
		assert.Regexp(t, "…$", lines[1])
		assert.LessOrEqual(t, widthOf(lines[1], 14, fyne.TextStyle{}), width)
	}
}

func TestALineOfPartsLosesWholeOnes(t *testing.T) {
	test.NewTempApp(t)
	const whole = "won · 1 hint · 234 moves"
	var shown []string
	for width := float32(50); width < 200; width++ {
		text := &canvas.Text{Text: whole}
		CutParts(text, 12, fyne.Position{}, fyne.TextAlignLeading, width)
		assert.LessOrEqual(t, text.Size().Width, width)
		shown = append(shown, text.Text)
	}
	assert.Equal(t, []string{"won…", "won · 1 hint…", whole}, slices.Compact(shown))
}

func TestALineBreaksBetweenWordsInEveryScript(t *testing.T) {
	for _, want := range []string{
		"가장 |큰 |타일을 |구석에 |두세요.",
		"フルーツを|そろえて、|もう|一度",
		"走|“左”|更|好",
		"„Links“ |ist |gut.",
		"«\u00a0Haut\u00a0»\u00a0: |37\u00a0%",
		"a\xffb |c",
	} {
		assert.Equal(t, want, strings.Join(unbreakables(strings.ReplaceAll(want, "|", "")), "|"))
	}
}
