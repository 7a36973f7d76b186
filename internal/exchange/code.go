package exchange

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/refusal"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// codeDigits is Crockford's base 32, which has no letters that look like digits.
const (
	codeDigits  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	plainDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
)

// rulesOfSize returns what a code of 2048 stands for. It names no version, so it always means the first.
func rulesOfSize(size int) play.Rules {
	rules := play.Rules2048(twenty48.Standard(size))
	rules.Version = 1
	return rules
}

// levelKind is what the letter in a level's code stands for.
type levelKind struct {
	rule    match3.Rule
	edition match3.Edition
}

var levelLetters = map[string]levelKind{
	"M": {match3.Lines, 1},
	"G": {match3.Groups, 1},
	"N": {match3.Lines, 2},
	"H": {match3.Groups, 2},
}

// dailyLevelName is the game in the code of a daily level, whose seed is its date. The digit is the edition of the
// rules, and keeps words such as D-Day from passing for a code.
const dailyLevelName = "D2"

var (
	errCodeShape = refusal.New("refusal.code_shape")

	// A code is the game, the seed and two check digits: 4-77G78PZP-EQ. A level's begins like N12. A line may
	// break anywhere in it.
	codePattern = regexp.MustCompile(
		`\b([456]|D\s*2|[MGNH](?:\s*\d){1,3})\s*-((?:\s*[0-9A-Z]){1,13})\s*-((?:\s*[0-9A-Z]){2})\b`,
	)
	// mistypedCode has a wrong character in its game, in a part after that, or for one of its hyphens.
	mistypedCode = regexp.MustCompile(
		`(?:^|\W)(?:\S|\S\d{1,3}|[MGNH]\S{1,2})-\S{5,13}-\S\S|\b(?:[456]|D2|[MGNH]\d+)(?:-\S{8,16}|\S{6,14}-\w\w\b)`,
	)
	lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "_", " ")
)

// translate rewrites digits from one alphabet in another. One that is not in the first becomes a "?".
func translate(text, from, to string) string {
	return strings.Map(func(r rune) rune { return rune(("?" + to)[1+strings.IndexRune(from, r)]) }, text)
}

func checkDigits(game, seed string) string {
	sum := crc32.ChecksumIEEE([]byte(game + "-" + seed))
	return string([]byte{codeDigits[sum%32], codeDigits[sum/32%32]})
}

// Code returns the short text that deals the same game elsewhere, or "". Only a standard 2048, the endless
// level, the daily ones and the built-in ones have a code, as other rules would not fit in one.
func Code(setup play.Setup) string {
	game := gameName(setup.Rules)
	if levels.IsDailySetup(setup) {
		game = dailyLevelName
	}
	if !setup.Start.Dealt || game == "" {
		return ""
	}
	seed := translate(strings.ToUpper(strconv.FormatUint(setup.Seed, 32)), plainDigits, codeDigits)
	return game + "-" + seed + "-" + checkDigits(game, seed)
}

// gameName returns the first part of a code, or "".
func gameName(rules play.Rules) string {
	if rules == rulesOfSize(rules.Size) {
		return strconv.Itoa(rules.Size)
	}
	if !rules.Game.Traits().HasLevels {
		return ""
	}
	level, edition := rules.Match3.Level, match3.Edition(rules.Version)
	if original, ok := builtIn(level.ID, edition); !ok || level != original {
		return ""
	}
	for letter, kind := range levelLetters {
		if kind == (levelKind{rules.Match3.Rule, edition}) {
			return letter + strings.Replace(level.ID, match3.Endless, "0", 1)
		}
	}
	return ""
}

// ParseCode begins the game that a code deals, and finds it in the text around it. It takes any letter case,
// and O, I and L for the digits that they look like.
func (r Reader) ParseCode(text string) (*play.Game, error) {
	var (
		setups []play.Setup
		fault  error = errCodeShape
	)
	for parts := range codesIn(text) {
		if setup, err := setUpCode(parts); err != nil {
			fault = err
		} else if !slices.Contains(setups, setup) {
			setups = append(setups, setup)
		}
	}
	switch len(setups) {
	case 0:
		return nil, fault
	case 1:
		return play.New(setups[0], r.player)
	}
	return nil, errSeveral
}

// codesIn yields the parts of all that is shaped like a code. They may overlap, as in "I'm 4-…".
func codesIn(text string) iter.Seq[[]string] {
	text = lookAlikes.Replace(strings.ToUpper(pasted.Fold(text)))
	return func(yield func([]string) bool) {
		for at := codePattern.FindStringIndex(text); at != nil; at = codePattern.FindStringIndex(text) {
			text = text[at[0]:]
			parts := codePattern.FindStringSubmatch(text)
			for i, part := range parts {
				parts[i] = strings.Join(strings.Fields(part), "")
			}
			if !yield(parts) {
				return
			}
			text = strings.TrimLeft(text, plainDigits+"WXYZ")
		}
	}
}

// hasMistypedCode reports whether a text has a word that would be a code but for one character.
func hasMistypedCode(text string) bool {
	return mistypedCode.MatchString(strings.ToUpper(pasted.Fold(text)))
}

func setUpCode(parts []string) (play.Setup, error) {
	game, setup := parts[1], play.Setup{Start: play.Start{Dealt: true}}
	seed, check := parts[2], parts[3]
	var err error
	setup.Seed, err = strconv.ParseUint(translate(seed, codeDigits, plainDigits), 32, 64)
	if err != nil || check != checkDigits(game, seed) {
		return setup, refusal.New("refusal.code")
	}
	if game == dailyLevelName {
		day, isDate := levels.DayOf(strconv.FormatUint(setup.Seed, 10))
		if !isDate {
			return setup, refusal.New("refusal.code")
		}
		return levels.DailySetup(levels.Daily(day).Level), nil
	}
	if size, err := strconv.Atoi(game); err == nil {
		setup.Rules = rulesOfSize(size)
		return setup, nil
	}
	kind, id := levelLetters[game[:1]], cmp.Or(strings.TrimLeft(game[1:], "0"), match3.Endless)
	level, found := builtIn(id, kind.edition)
	if !found {
		return setup, fmt.Errorf("there is no level %s: %w", id, play.ErrNewer)
	}
	setup.Rules = play.RulesMatch3(match3.Rules{Rule: kind.rule, Level: level})
	return setup, nil
}
