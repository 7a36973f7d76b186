package kit

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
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
			lines := wrapping{text: text, width: width, size: 14}.lines(fyne.TextStyle{})
			require.Equal(t, text, strings.Join(lines, ""))
			for _, line := range lines {
				assert.LessOrEqual(t, widthOf(strings.TrimSpace(line), 14, fyne.TextStyle{}), width+1, line)
				assert.NotRegexp(t, "^[，。：]", line)
				assert.NotEqual(t, "合成 2048 ", line, "a space is not the only place to break")
			}
		}
	}
}
