package yamlfile

import (
	"strings"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/words"
)

// FaultKind names a kind of mistake. The words for each are in the translations, under "fault.".
type FaultKind string

// The kinds of mistake. A comment says what Fault.Value then holds.
const (
	Unreadable     FaultKind = "unreadable" // the system's message
	TooLarge       FaultKind = "too_large"
	TooManyAliases FaultKind = "too_many_aliases"
	NotYAML        FaultKind = "not_yaml" // the parser's message
	TabIndent      FaultKind = "tab_indent"
	NoBreakSpace   FaultKind = "no_break_space"
	CodeFence      FaultKind = "code_fence"
	SecondDocument FaultKind = "second_document"
	UnknownKey     FaultKind = "unknown_key"
	RepeatedKey    FaultKind = "repeated_key"
	NotASection    FaultKind = "not_a_section"
	BadValue       FaultKind = "bad_value"  // the value
	BadColour      FaultKind = "bad_colour" // the value
	BadBackdrop    FaultKind = "bad_backdrop"
	UnquotedColour FaultKind = "unquoted_colour" // the colour
	BadTile        FaultKind = "bad_tile"        // the tile
	UnknownTheme   FaultKind = "unknown_theme"   // the name
	ReservedName   FaultKind = "reserved_name"   // the name
	RepeatedTheme  FaultKind = "repeated_theme"  // the name
	MissingKey     FaultKind = "missing_key"
	BadLevel       FaultKind = "bad_level" // the value
	BadShape       FaultKind = "bad_shape"
	BadCell        FaultKind = "bad_cell" // the cell
	StandingMatch  FaultKind = "standing_match"
	NoMove         FaultKind = "no_move"
	UnfillableCell FaultKind = "unfillable_cell"
	DottedNumber   FaultKind = "dotted_number" // the value
	BadGoals       FaultKind = "bad_goals"
	NoExit         FaultKind = "no_exit"
	LaterRules     FaultKind = "later_rules"
	TakenLevel     FaultKind = "taken_level" // the name
	ThemeLoop      FaultKind = "theme_loop"  // the names around the loop
)

// Fault is one mistake in the settings, a theme or a level, in parts, so that it can be told in any language.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// Source is a file, an environment variable or a flag.
	Source string `json:"source"`
	Line   int    `json:"line,omitempty"`
	Key    Key    `json:"key,omitempty"`
	Value  string `json:"value,omitempty"`
	// Row and Column, from 1, are those of a cell in a level's board.
	Row    int `json:"row,omitempty"`
	Column int `json:"column,omitempty"`
	// Cause is why a file is Unreadable.
	Cause error `json:"-"`
	// Choices are the keys or the themes that are allowed there.
	Choices []string `json:"choices,omitempty"`
}

// FromFlag reports whether the fault is in a flag's value.
func (f Fault) FromFlag() bool { return f.Line == 0 && strings.HasPrefix(f.Source, "--") }

// Refusal returns the error that names the mistake, where it is, and what is allowed.
func (f Fault) Refusal() *refusal.Error {
	where := refusal.New("fault.at")
	if f.Line > 0 {
		where = refusal.New("fault.at_line").Number("Line", f.Line)
	}
	return where.With("Source", f.Source).Telling("What", f.mistake())
}

func (f Fault) mistake() *refusal.Error {
	what := refusal.New("fault."+string(f.Kind)).
		With("Key", string(f.Key)).
		With("Value", f.Value).
		With("Choices", strings.Join(f.Choices, ", ")).
		Number("Row", f.Row).
		Number("Column", f.Column)
	switch f.Kind {
	case BadValue:
		what = what.Telling("Allowed", allowedFor(f.Key))
	case BadLevel:
		top, _, _ := strings.Cut(string(f.Key), ".")
		what = what.Telling("Allowed", refusal.New("allowed.level."+top))
	}
	if f.Cause != nil {
		what = what.Telling("Value", f.Cause)
	}
	if f.Key == "" {
		what = what.Telling("Key", refusal.New("fault.the_file"))
	}
	return what
}

// allowedFor says what a setting allows. The words for the language have gaps for the languages that there are.
func allowedFor(key Key) *refusal.Error {
	languages := words.Languages()
	last := len(languages) - 1
	return refusal.New("allowed."+string(key)).
		With("Languages", strings.Join(languages[:last], ", ")).
		With("LastLanguage", languages[last])
}
