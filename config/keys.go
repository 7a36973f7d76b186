package config

import (
	"strings"
	"time"

	"tilewise/internal/base/words"
	"tilewise/logic/match3"
	"tilewise/logic/twenty48"
)

// MaxPlayerName is the most characters that a player's name may have.
const MaxPlayerName = 40

// The settings, in the order of the file. Each has its key, its default, the form of its values, the field that
// it fills, and its comment in the first file. A mistake in one is told with the message allowed.KEY.
var (
	KeyTheme = declare("theme", Auto, themeName,
		func(s *Settings) *string { return &s.Theme },
		"auto follows the system's light or dark look. Or name a theme: classic, dark,",
		"contrast, colorblind, garden, neon, or one of your own.")
	KeyLanguage = declare("language", Auto, languageTag,
		func(s *Settings) *string { return &s.Language },
		"auto follows the system. Or "+strings.Join(words.Languages(), ", or ")+".")
	KeyPlayer = declare("player", "", oneLine(MaxPlayerName),
		func(s *Settings) *string { return &s.Player },
		"The name that goes into the records of your games.")

	KeyScale = declare("window.scale", Auto, scale(0.5, 4),
		func(s *Settings) *Scale { return &s.Window.Scale },
		"How large everything is drawn: auto follows the desktop's scaling.",
		"Or from 0.5 to 4, such as 1.5 or 150%.")

	KeySize = declare("board.size", "4", count(twenty48.MinSize, twenty48.MaxSize),
		func(s *Settings) *int { return &s.Board.Size },
		"Tiles on a side: 4, 5 or 6. Each size keeps its own game and best score.")
	KeyGoal = declare("board.goal", "2048", tileFrom(twenty48.MinGoal),
		func(s *Settings) *int64 { return &s.Board.Goal },
		"The tile that wins: a power of two, 8 or more. Applies from the next game.")
	KeyFourChance = declare("board.four_chance", "0.1", share,
		func(s *Settings) *float64 { return &s.Board.FourChance },
		"How often a new tile is a 4, from 0 to 1. Applies from the next game.",
		"Only games at 0.1 set a best score.")
	KeyClock = declare("board.clock", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Board.Clock },
		"Whether a clock is shown over the board. Each move's time is kept either way.")

	KeyAnimation = declare("animation.enabled", "true", yesOrNo,
		func(s *Settings) *bool { return &s.Animation.Enabled },
		"With false, nothing moves.")
	KeySlide = declare("animation.slide", "100ms", timeUpTo(2*time.Second),
		func(s *Settings) *Duration { return &s.Animation.Slide },
		"How long tiles slide, up to 2s.")
	KeyPop = declare("animation.pop", "120ms", timeUpTo(2*time.Second),
		func(s *Settings) *Duration { return &s.Animation.Pop },
		"How long a merged tile pops and a new one grows, up to 2s.")
	KeyPopScale = declare("animation.pop_scale", "1.15", factor(1, 2),
		func(s *Settings) *float64 { return &s.Animation.PopScale },
		"How large a merged tile pops, from 1 to 2.")

	KeyVolume = declare("sound.volume", "0.5", share,
		func(s *Settings) *float64 { return &s.Sound.Volume },
		"How loud the games are, from 0 to 1. At 0 they are silent.")
	KeyMuted = declare("sound.muted", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Sound.Muted },
		"With true they are silent too, and the volume is kept for later.")

	KeySwipeDistance = declare("input.swipe_distance", "20", distance(1, 500),
		func(s *Settings) *float64 { return &s.Input.SwipeDistance },
		"How far a drag or a swipe goes before it is a move, from 1 to 500.")
	KeyRepeat = declare("input.key_repeat", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Input.KeyRepeat },
		"Whether a held key keeps moving.")
	KeyArrows = declare("input.arrows", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Input.Arrows },
		"Whether 2048 has four arrows on the screen, for one hand or a mouse alone.")

	KeyCoachLive = declare("coach.live", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Coach.Live },
		"Whether the coach stops you before a costly move of 2048. Such a game counts as helped.")
	KeyCoachInDrills = declare("coach.in_drills", "true", yesOrNo,
		func(s *Settings) *bool { return &s.Coach.InDrills },
		"Whether a drill shows the verdict on each move as you make it, or only at the end.")

	KeyMatch3Rule = declare("match3.rule", "lines", oneOf(match3.Lines, match3.Groups),
		func(s *Settings) *match3.Rule { return &s.Match3.Rule },
		"lines: three in a row or column match. groups: any three that touch.",
		"Applies from the next game.")
	KeyMatch3Nudge = declare("match3.nudge", "false", yesOrNo,
		func(s *Settings) *bool { return &s.Match3.Nudge },
		"Whether a swap is pointed out after a long pause.")
)
