package exchange

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"regexp"
	"strings"
	"unicode/utf8"

	"tilewise/internal/base/pasted"
	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// The most that a level may hold if it is to travel: characters in its name and its tip, and bytes in its file.
const (
	MaxLevelName = 40
	MaxLevelTip  = 200
	maxLevelFile = 16 << 10
)

const (
	levelPrefix = "LEVEL1-"
	// levelWords are what most level files have, and so need not be in a level's text. Released: never change them.
	levelWords = "stones: cages: fruit: score: collect: {red: , green: , blue: , yellow: , purple: , orange: }\n" +
		"name: \ntip: \nrules: 2\ncolours: 5\nmoves: 20\nstars: [00, 00, 00]\nboard: |\n" +
		"  . . . . . . . .\n  _  .  .  .~ .~ .c #  .  _\n  .   .   .~~ .~  ##  .   .   .\n"
)

var (
	// levelDigits need no care for letter case, and have no sign that a chat takes for markup.
	levelDigits = base32.StdEncoding.WithPadding(base32.NoPadding)
	// A line may break anywhere in a level's text. What follows it does no harm, as its stream marks its own end.
	levelText = regexp.MustCompile(`(?i)\b` + levelPrefix + `([A-Z2-7\s>]*)`)
	levelKey  = regexp.MustCompile(`(?i)(?:^|[\r\n])\s*(?:moves|collect|colou?rs)\s*:`)

	errLevelText = refusal.New("refusal.level_text")
)

// LevelText returns a level as one word, to paste or to put in a link. It is the level's file, packed.
func LevelText(level levels.Level) (string, error) {
	file, err := LevelFile(level)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	// None of these can fail in memory.
	packer, _ := zlib.NewWriterLevelDict(&packed, zlib.BestCompression, []byte(levelWords))
	_, _ = packer.Write(file)
	_ = packer.Close()
	return levelPrefix + levelDigits.EncodeToString(packed.Bytes()), nil
}

// LevelFile returns a level's file, unless that would be refused where it arrives.
func LevelFile(level levels.Level) ([]byte, error) {
	file, err := levels.Write(level)
	if err == nil {
		_, err = readLevel(string(file))
	}
	return file, err
}

// parseLevelText takes what follows the prefix.
func (r Reader) parseLevelText(digits string) (Received, error) {
	const group = 8
	digits = strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(digits, ">", "")), ""))
	packed, _ := levelDigits.DecodeString(digits + strings.Repeat("A", group-len(digits)%group))
	unpacker, err := zlib.NewReaderDict(bytes.NewReader(packed), []byte(levelWords))
	if err != nil {
		return Received{}, errLevelText
	}
	file, err := storage.ReadAll(unpacker, maxLevelFile)
	if err != nil {
		return Received{}, errLevelText
	}
	return r.parseLevelFile(string(file))
}

// parseLevel returns neither a level nor an error for a text with no sign of one.
func (r Reader) parseLevel(text string) (Received, error) {
	switch found := levelText.FindAllStringSubmatch(pasted.Fold(text), 2); {
	case levelKey.MatchString(text):
		return r.parseLevelFile(text)
	case len(found) == 1:
		return r.parseLevelText(found[0][1])
	case len(found) > 1:
		return Received{}, errSeveral
	}
	return Received{}, nil
}

func (r Reader) parseLevelFile(text string) (Received, error) {
	level, err := readLevel(text)
	if err != nil {
		return Received{}, err
	}
	received := Received{Level: &level}
	if len(level.Warnings) > 0 {
		received.warning = level.Warnings[0].Refusal()
	}
	received.Game, err = dealLevel(level, r.rule, r.player)
	return received, err
}

func readLevel(text string) (levels.Level, error) {
	if len(text) > maxLevelFile {
		return levels.Level{}, refusal.New("refusal.level_size").Number("Count", maxLevelFile>>10)
	}
	file := &yamlfile.File{Path: "level", Text: text}
	level := levels.Read(file, file.Path)
	switch {
	case len(file.Faults) > 0:
		return level, file.Faults[0].Refusal()
	case isLonger(level.Name, MaxLevelName), isLonger(level.Tip, MaxLevelTip):
		return level, refusal.New("refusal.level_words").Number("Count", MaxLevelName).Number("Total", MaxLevelTip)
	}
	level.ID, level.Own = levels.IDFor(level), true
	return level, nil
}

func isLonger(text levels.Text, most int) bool {
	for _, said := range text {
		if utf8.RuneCountInString(said) > most {
			return true
		}
	}
	return false
}

func dealLevel(level levels.Level, rule match3.Rule, player string) (*play.Game, error) {
	return levels.Begin(play.Deal(play.RulesMatch3(match3.Rules{Rule: rule, Level: level.Level})), player)
}

// keepLevel adds a level to the player's own, and deals it again under the ID that it has there.
func (a *Arrival) keepLevel(folder levels.Folder) error {
	kept, err := folder.Add(*a.Level)
	if err != nil {
		return err
	}
	record := a.Game.Record()
	a.Level = &kept
	a.Game, err = dealLevel(kept, record.Rules.Match3.Rule, record.Player)
	return err
}
