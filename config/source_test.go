package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func sourceOf(t *testing.T, text string) *Source {
	t.Helper()
	source := NewSource(filepath.Join(t.TempDir(), FileName), nil)
	write(t, source.Path(), text)
	return source
}

func mustLoad(t *testing.T, source *Source) Settings {
	t.Helper()
	settings, faults := source.Load()
	require.Empty(t, faults)
	return settings
}

func givenFlag(t *testing.T, name, value string) *pflag.Flag {
	t.Helper()
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.String(name, "", "")
	require.NoError(t, flags.Set(name, value))
	return flags.Lookup(name)
}

func TestTheFirstFileHoldsEveryKeyAtItsDefault(t *testing.T) {
	source := NewSource(filepath.Join(t.TempDir(), "new", FileName), nil)
	defaults := mustLoad(t, source)
	assert.Equal(t, Settings{
		Theme:     Auto,
		Language:  Auto,
		Board:     Board{4, 2048, 0.1, false},
		Animation: Animation{true, Duration(100 * time.Millisecond), Duration(120 * time.Millisecond), 1.15},
		Sound:     Sound{Volume: 0.5},
		Input:     Input{20, false, false},
		Coach: Coach{
			InDrills: true,
		},
		Match3:   Match3{Rule: "lines"},
		Themes:   map[string]Theme{},
		Palettes: builtIn(),
	}, defaults)

	require.NoError(t, source.Create())
	assert.Equal(t, defaults, mustLoad(t, source))
	written := readSettings(yamlfile.Read(storage.System(), source.Path()))
	require.Len(t, written.values, len(declared))
	for _, setting := range declared {
		key := setting.key
		assert.NotEmpty(t, written.at(key).Key.HeadComment, key)
		assert.True(t, defaults.allows(key, written.values[key]), key)
	}
}

func TestEachFieldIsDeclaredUnderTheKeyThatShowsIt(t *testing.T) {
	var fields []Key
	var walk func(prefix string, section reflect.Type)
	walk = func(prefix string, section reflect.Type) {
		for field := range section.Fields() {
			key := Key(prefix + field.Tag.Get("json"))
			switch {
			case key == "-" || key == themesKey:
			case field.Type.Kind() == reflect.Struct:
				walk(string(key)+".", field.Type)
			default:
				fields = append(fields, key)
			}
		}
	}
	walk("", reflect.TypeFor[Settings]())
	require.Len(t, fields, len(declared))
	for i, setting := range declared {
		assert.Equal(t, fields[i], setting.key)
	}
}

func TestTheFirstFilesExampleThemeWorks(t *testing.T) {
	head, example, _ := strings.Cut(FirstFile(), "\nthemes:")
	settings := mustLoad(t, sourceOf(t, head+"\nthemes:"+strings.ReplaceAll(example, "\n#", "\n")))
	assert.Contains(t, settings.ThemeNames(), "sunset")
}

func TestAFlagBeatsTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	source := sourceOf(t, "theme: neon\nlanguage: en\nboard: {size: 5}")
	t.Setenv("TILEWISE_BOARD_SIZE", "6")
	t.Setenv("TILEWISE_THEME", "garden")
	source.flags = map[Key]*pflag.Flag{KeyTheme: givenFlag(t, "theme", "Dark")}

	settings := mustLoad(t, source)

	assert.Equal(t, "dark", settings.Theme)
	assert.Equal(t, Board{6, 2048, 0.1, false}, settings.Board)
	assert.Equal(t, "en", settings.Language)
}

func TestABadVariableIsNamedAndPassedOver(t *testing.T) {
	t.Setenv("TILEWISE_BOARD_SIZE", "fast")
	settings, faults := sourceOf(t, "board: {size: 5}").Load()
	want := yamlfile.Fault{
		Kind:   yamlfile.BadValue,
		Source: "TILEWISE_BOARD_SIZE",
		Key:    KeySize,
		Value:  "fast",
	}
	assert.Equal(t, []yamlfile.Fault{want}, faults)
	assert.Equal(t, 5, settings.Board.Size)
}

func TestFilesAsPeopleWriteThem(t *testing.T) {
	const clean = "theme: dark\nlanguage: zh-CN\nplayer: 小明\nboard:\n  size: 5\n  four_chance: 0.07\nanimation:\n  enabled: false\n  slide: 150ms\n"
	want := mustLoad(t, sourceOf(t, clean))
	require.Equal(t, "小明", want.Player)
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).
			NewEncoder().
			String(strings.ReplaceAll(clean, "\n", "\r\n"))
		require.NoError(t, err)
		return text
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"a byte-order mark":  "\ufeff" + clean,
		"UTF-16":             utf16(unicode.LittleEndian),
		"big-endian UTF-16":  utf16(unicode.BigEndian),
		"CRLF":               swap("\n", "\r\n"),
		"CR":                 swap("\n", "\r"),
		"capitals":           swap("theme: dark", "Theme: DARK", "board", "BOARD", "size", "Size", "false", "False", "zh-CN", "zh_cn"),
		"quoted values":      swap("size: 5", `size: "5"`, "0.07", "'0.07'", "false", `"false"`),
		"empty sections":     clean + "input:\nmatch3: {}\nthemes:\n",
		"a bare time":        swap("150ms", "150"),
		"a spaced time":      swap("150ms", "0.15 s"),
		"a percentage":       swap("0.07", "7 %"),
		"off for false":      swap("false", "off"),
		"a dotted key":       swap("  size: 5\n", "") + "board.size: 5\n",
		"document markers":   "---\n" + clean + "---\n",
		"a merge of a list":  swap("board:\n  size: 5", "board:\n  <<: [{size: 5}, {size: 6, goal: 2048}]"),
		"a merge of aliases": swap("board:\n  size: 5", "board:\n  <<: &small {size: 5, goal: 64}\n  goal: 2048"),
	} {
		got, faults := sourceOf(t, text).Load()
		assert.Empty(t, faults, name)
		assert.Equal(t, want, got, name)
	}
}

func TestTheVolumeMayBeAPercentage(t *testing.T) {
	for text, want := range map[string]float64{"0": 0, "0%": 0, "0.25": 0.25, "30 %": 0.3, "100%": 1} {
		assert.InDelta(t, want, mustLoad(t, sourceOf(t, "sound:\n  volume: "+text)).Sound.Volume, 0, text)
	}
	t.Setenv("TILEWISE_SOUND_VOLUME", "20%")
	assert.Equal(t, Sound{Volume: 0.2}, mustLoad(t, sourceOf(t, "")).Sound)
}

func TestMistakesAreNamed(t *testing.T) {
	bomb := "themes:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for text, want := range map[string]yamlfile.Fault{
		"board:\n  size: 7":             {Kind: yamlfile.BadValue, Line: 2, Key: KeySize, Value: "7"},
		"board:\n  size: 4.5":           {Kind: yamlfile.BadValue, Line: 2, Key: KeySize, Value: "4.5"},
		"board:\n  goal: 2000":          {Kind: yamlfile.BadValue, Line: 2, Key: KeyGoal, Value: "2000"},
		"board:\n  four_chance: NaN":    {Kind: yamlfile.BadValue, Line: 2, Key: KeyFourChance, Value: "NaN"},
		"animation:\n  slide: fast":     {Kind: yamlfile.BadValue, Line: 2, Key: KeySlide, Value: "fast"},
		"animation:\n  pop: -1":         {Kind: yamlfile.BadValue, Line: 2, Key: KeyPop, Value: "-1"},
		"player: [a]":                   {Kind: yamlfile.BadValue, Line: 1, Key: KeyPlayer, Value: "[…]"},
		`player: "\e[2J"`:               {Kind: yamlfile.BadValue, Line: 1, Key: KeyPlayer, Value: "\x1b[2J"},
		"board:\n  szie: 5":             {Kind: yamlfile.UnknownKey, Line: 2, Key: "board.szie", Choices: []string{"size", "goal", "four_chance", "clock"}},
		"baord:":                        {Kind: yamlfile.UnknownKey, Line: 1, Key: "baord", Choices: keysIn("")},
		"-: 5":                          {Kind: yamlfile.UnknownKey, Line: 1, Key: "-", Choices: keysIn("")},
		"board.size: 4\nboard: 5":       {Kind: yamlfile.NotASection, Line: 2, Key: "board"},
		"input: {swipe_distance: 150%}": {Kind: yamlfile.BadValue, Line: 1, Key: KeySwipeDistance, Value: "150%"},
		"sound: {volume: 50}":           {Kind: yamlfile.BadValue, Line: 1, Key: KeyVolume, Value: "50"},
		"sound: {volume: 101%}":         {Kind: yamlfile.BadValue, Line: 1, Key: KeyVolume, Value: "101%"},
		"sound: {volume: -0.1}":         {Kind: yamlfile.BadValue, Line: 1, Key: KeyVolume, Value: "-0.1"},
		"sound: off":                    {Kind: yamlfile.NotASection, Line: 1, Key: "sound"},
		"board: 5":                      {Kind: yamlfile.NotASection, Line: 1, Key: "board"},
		"board:\n  size:5":              {Kind: yamlfile.NotASection, Line: 1, Key: "board"},
		"theme:\u00a0dark\nplayer: x":   {Kind: yamlfile.NoBreakSpace, Line: 1},
		"```yaml\ntheme: dark\n```":     {Kind: yamlfile.CodeFence, Line: 1},
		"board:\n\tsize: 5":             {Kind: yamlfile.TabIndent, Line: 2},
		"theme: dark\nTheme: neon":      {Kind: yamlfile.RepeatedKey, Line: 2, Key: KeyTheme},
		"theme: dark\n---\ntheme: a":    {Kind: yamlfile.SecondDocument, Line: 2},
		"theme: dark\n  size: 5":        {Kind: yamlfile.NotYAML, Line: 2, Value: "mapping values are not allowed in this context"},
		"theme: solar":                  {Kind: yamlfile.UnknownTheme, Line: 1, Key: KeyTheme, Value: "solar", Choices: append([]string{Auto}, builtInOrder...)},
		"themes: {auto: {}}":            {Kind: yamlfile.ReservedName, Line: 1, Value: Auto},
		"themes: {a: {card: red}}":      {Kind: yamlfile.BadColour, Line: 1, Key: "themes.a.card", Value: "red"},
		"themes: {a: {tiles: {3: a}}}":  {Kind: yamlfile.BadTile, Line: 1, Key: "themes.a.tiles.3", Value: "3"},
		"themes: &a {a: *a}":            {Kind: yamlfile.TooManyAliases},
		bomb:                            {Kind: yamlfile.TooManyAliases},
		strings.Repeat("#\n", 600_000):  {Kind: yamlfile.TooLarge},

		"themes:\n  a:\n    card: #edc22e":                      {Kind: yamlfile.UnquotedColour, Line: 3, Key: "themes.a.card", Value: "#edc22e"},
		"themes:\n  a:\n    tiles:\n      2: {fill: #edc22e}\n": {Kind: yamlfile.UnquotedColour, Line: 4, Value: "#edc22e"},
		"themes:\n  a: {extends: b}\n  b: {extends: a}":         {Kind: yamlfile.ThemeLoop, Line: 3, Key: "themes.b.extends", Value: "a > b > a"},
		"themes:\n  a: {extends: b}":                            {Kind: yamlfile.UnknownTheme, Line: 2, Key: "themes.a.extends", Value: "b", Choices: append(builtInOrder[:6:6], "a")},
	} {
		source := sourceOf(t, text)
		want.Source = source.Path()
		settings, faults := source.Load()
		assert.Equal(t, []yamlfile.Fault{want}, faults, "%.60q", text)
		assert.Equal(t, 4, settings.Board.Size)
	}
}

func TestABrokenFileKeepsTheLastGoodSettingsAndIsNeverWritten(t *testing.T) {
	source := sourceOf(t, "theme: neon\nboard: {size: 5}")
	good := mustLoad(t, source)
	for _, broken := range []string{"theme: dark\nboard: {size: 7}", "theme: dark\nbaord: {}", "board:\n\tsize: 5"} {
		write(t, source.Path(), broken)
		settings, faults := source.Load()
		assert.Len(t, faults, 1)
		assert.Equal(t, good.Theme, settings.Theme)
		assert.Equal(t, good.Board, settings.Board)

		settings, err := source.Set(KeyLanguage, "en")
		require.ErrorIs(t, err, errBrokenFile)
		assert.Equal(t, "en", settings.Language)
		assert.Equal(t, broken, read(t, source.Path()))
	}
}

func TestAtTheStartOnlyAFaultyKeyTakesItsDefault(t *testing.T) {
	settings, faults := sourceOf(t, "theme: neon\nboard: {size: 7}").Load()
	assert.Len(t, faults, 1)
	assert.Equal(t, "neon", settings.Theme)
	assert.Equal(t, 4, settings.Board.Size)
}

func TestAChoiceOutranksAFlagAndYieldsToALaterEdit(t *testing.T) {
	source := sourceOf(t, "board:\n  size: 4\n")
	source.flags = map[Key]*pflag.Flag{
		KeySize:  givenFlag(t, "size", "5"),
		KeyTheme: givenFlag(t, "theme", "neon"),
	}
	t.Setenv("TILEWISE_LANGUAGE", "en")
	mustLoad(t, source)

	_, err := source.Set(KeySize, "6")
	require.NoError(t, err)
	assert.Equal(t, "board:\n  size: 6\n", read(t, source.Path()), "flags and variables are not written")
	assert.Equal(t, 6, mustLoad(t, source).Board.Size)

	write(t, source.Path(), "board:\n  size: 4\n")
	assert.Equal(t, 4, mustLoad(t, source).Board.Size)
}

func TestAnEditThatUndoesAChoiceCountsThoughTheChoiceWasNeverReadBack(t *testing.T) {
	const text = "board:\n  size: 4\n"
	source := sourceOf(t, text)
	mustLoad(t, source)
	_, err := source.Set(KeySize, "6")
	require.NoError(t, err)

	write(t, source.Path(), text)

	assert.Equal(t, 4, mustLoad(t, source).Board.Size)
}
