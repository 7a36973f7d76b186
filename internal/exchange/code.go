package exchange

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"tilewise/config"
	"tilewise/internal/refusal"
	"tilewise/logic/match3"
	"tilewise/logic/play"
	"tilewise/logic/twenty48"
)

// codeDigits is Crockford's base 32, which has no letters that look like digits.
const (
	codeDigits  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	plainDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
)

// codeRules is the version of the rules that every code stands for, as a code names none.
const codeRules = 1

var (
	// A code is the game, the seed and two check digits: 4-77G78PZP-EQ. A level's begins like M12.
	codePattern = regexp.MustCompile(`^([456]|[MG]\d{1,3})-([0-9A-Z]{1,13})-([0-9A-Z]{2})$`)
	lookAlikes  = strings.NewReplacer("O", "0", "I", "1", "L", "1", " ", "", "–", "-", "—", "-")
	ruleLetters = map[match3.Rule]string{match3.Lines: "M", match3.Groups: "G"}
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
// level and the built-in ones have a code, as other rules would not fit in one.
func Code(setup play.Setup) string {
	if !setup.Start.Dealt || setup.Rules.Version != codeRules {
		return ""
	}
	rules, level := setup.Rules, setup.Rules.Match3.Level
	game := strconv.Itoa(rules.Size)
	if rules.Game == play.Match3 {
		if original, ok := builtIn(level.ID); !ok || level != original {
			return ""
		}
		game = ruleLetters[rules.Match3.Rule] + strings.Replace(level.ID, match3.Endless, "0", 1)
	} else if rules.Rules != twenty48.Standard(rules.Size) {
		return ""
	}
	seed := translate(strings.ToUpper(strconv.FormatUint(setup.Seed, 32)), plainDigits, codeDigits)
	return game + "-" + seed + "-" + checkDigits(game, seed)
}

// splitCode returns nil for a text that is not shaped like a code.
func splitCode(text string) []string {
	const longest = 64
	if len(text) > longest {
		return nil
	}
	return codePattern.FindStringSubmatch(lookAlikes.Replace(strings.ToUpper(text)))
}

// ParseCode begins the game that a code deals. It takes any letter case, and O, I and L for the digits that they look like.
func (r Reader) ParseCode(text string) (*play.Game, error) {
	parts := splitCode(strings.TrimSpace(text))
	if parts == nil {
		return nil, refusal.New("refusal.code_shape")
	}
	setup, err := setUpCode(parts)
	if err != nil {
		return nil, err
	}
	return play.New(setup, r.player)
}

func setUpCode(parts []string) (play.Setup, error) {
	game, setup := parts[1], play.Setup{Start: play.Start{Dealt: true}}
	var err error
	if setup.Seed, err = strconv.ParseUint(translate(parts[2], codeDigits, plainDigits), 32, 64); err != nil || parts[3] != checkDigits(game, parts[2]) {
		return setup, refusal.New("refusal.code")
	}
	if size, err := strconv.Atoi(game); err == nil {
		setup.Rules = play.Rules{Game: play.Twenty48, Version: codeRules, Rules: twenty48.Standard(size)}
		return setup, nil
	}
	rules := match3.Rules{Rule: match3.Lines, Level: match3.EndlessLevel()}
	if game[:1] == ruleLetters[match3.Groups] {
		rules.Rule = match3.Groups
	}
	if number, _ := strconv.Atoi(game[1:]); number > len(config.BuiltInLevels()) {
		return setup, fmt.Errorf("there is no level %d: %w", number, play.ErrNewer)
	} else if number > 0 {
		rules.Level = config.BuiltInLevels()[number-1].Level
	}
	setup.Rules = play.Rules{Game: play.Match3, Version: codeRules, Match3: rules}
	return setup, nil
}
