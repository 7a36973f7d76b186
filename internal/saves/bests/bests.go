// Package bests has the best scores of a slot, and says what each game brings to them.
package bests

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"

	"tilewise/logic/match3"
	"tilewise/logic/play"
)

// Variant tells apart the scores of one level that cannot be compared. It is zero for a game with no levels.
type Variant struct {
	Rule match3.Rule `json:"rule"`
	// Level is a checksum of the level and the version of its rules.
	Level string `json:"level"`
}

// VariantOf leaves out the scores for stars, as a change to those alone leaves the task the same.
func VariantOf(rules play.Rules) Variant {
	if !rules.Game.Traits().HasLevels {
		return Variant{}
	}
	level := rules.Match3.Level
	level.Stars = match3.Stars{}
	text, _ := json.Marshal(level) // It has only numbers and text.
	return Variant{rules.Match3.Rule, fmt.Sprintf("%d-%08x", rules.Version, crc32.ChecksumIEEE(text))}
}

// Result is the best that has been done in a variant.
type Result struct {
	Variant
	Best  int64 `json:"best"`
	Stars int   `json:"stars,omitempty"`
}

// Scores are the bests of a slot. They never change once made.
type Scores struct {
	// Best is that of a game with no levels. A level has one only in an index of the first release.
	Best int64 `json:"best"`
	// Results are a level's, in the order of their variants.
	Results []Result `json:"results,omitempty"`
}

// Of returns what a record brings to its slot.
func Of(record *play.Record) Scores { return OfClaimed(record, false) }

// OfClaimed is Of for a game that the player may have marked as their own. That counts only for a Tilewise record,
// whose seed proves that its tiles were fair.
func OfClaimed(record *play.Record, isMarked bool) Scores {
	isClaimed := isMarked && record.Origin == play.Friend && record.Standard()
	if !record.Ranked() && !isClaimed {
		return Scores{}
	}
	return For(record.Rules, record.Earned)
}

// For returns the scores of one game under some rules.
func For(rules play.Rules, best int64) Scores {
	variant := VariantOf(rules)
	switch {
	case variant == Variant{}:
		return Scores{Best: best}
	case best == 0:
		return Scores{}
	}
	result := Result{Variant: variant, Best: best}
	if level := rules.Match3.Level; level.Moves > 0 {
		result.Stars = level.Stars.For(best)
	}
	return Scores{Results: []Result{result}}
}

// Under returns the best score under some rules.
func (s Scores) Under(rules play.Rules) int64 { return s.In(VariantOf(rules)) }

// In returns the best score in a variant.
func (s Scores) In(variant Variant) int64 {
	if variant == (Variant{}) {
		return s.Best
	}
	if i, found := s.find(variant); found {
		return s.Results[i].Best
	}
	return 0
}

func (s Scores) find(variant Variant) (index int, found bool) {
	return slices.BinarySearchFunc(s.Results, variant, func(result Result, variant Variant) int {
		return cmp.Or(cmp.Compare(result.Rule, variant.Rule), cmp.Compare(result.Level, variant.Level))
	})
}

// With returns the better of each score.
func (s Scores) With(other Scores) Scores {
	s.Best = max(s.Best, other.Best)
	for _, result := range other.Results {
		switch i, found := s.find(result.Variant); {
		case !found:
			s.Results = slices.Insert(slices.Clone(s.Results), i, result)
		case result.Best > s.Results[i].Best:
			s.Results = slices.Clone(s.Results)
			s.Results[i] = result
		}
	}
	return s
}

// Above returns the scores that are better than another's.
func (s Scores) Above(other Scores) Scores {
	if s.Best <= other.Best {
		s.Best = 0
	}
	isNoBetter := func(result Result) bool { return result.Best <= other.In(result.Variant) }
	s.Results = slices.DeleteFunc(slices.Clone(s.Results), isNoBetter)
	return s
}

// Equal reports whether every score is the same.
func (s Scores) Equal(other Scores) bool {
	hasResults := len(s.Results) > 0 // Then Best is only left over, and is not worth a write.
	return slices.Equal(s.Results, other.Results) && (hasResults || s.Best == other.Best)
}
