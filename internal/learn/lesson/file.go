package lesson

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/learn/puzzle"
	"tilewise/logic/given"
	"tilewise/logic/grid"
	"tilewise/logic/habit"
	"tilewise/logic/review"
	"tilewise/logic/twenty48"
)

// file is a lesson as it is written.
type file struct {
	Name              string
	Basic             bool
	Reasons, Remedies []review.Reason
	Former            []string
	Demo              struct {
		Board board
		// Moves are turns as a record gives them, with spaces between.
		Moves string
		Rings [][2]int8
	}
	Positions []struct {
		Board         board
		Answer, Fault direction
		Reason        review.Reason
	}
	Finale *struct {
		Board    board
		Tile     int64
		Moves    int
		InCorner bool `yaml:"in_corner"`
	}
}

type board struct{ twenty48.Board }

func (b *board) UnmarshalText(text []byte) (err error) {
	b.Board, err = twenty48.ParseBoard(string(text))
	return err
}

type direction struct{ grid.Direction }

func (d *direction) UnmarshalText(text []byte) (err error) {
	d.Direction, err = grid.ParseDirection(string(text))
	return err
}

func decode(text []byte) (*Lesson, error) {
	var f file
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&f); err != nil {
		return nil, err
	}
	l := &Lesson{Name: f.Name, Reasons: f.Reasons, Remedies: f.Remedies, former: f.Former}
	l.IsBasic = f.Basic
	messages := "lesson." + f.Name
	l.Title, l.Idea, l.Ask = messages+".title", messages+".idea", messages+".ask"
	if taught, err := habit.Parse(f.Name); err == nil {
		l.Title, l.Habits = HabitTitle(taught), habit.SetOf(taught)
	}
	turns := given.Turns(strings.ReplaceAll(f.Demo.Moves, " ", ""))
	l.Demo = Demo{Board: f.Demo.Board.Board, Turns: slices.Collect(turns.All())}
	for _, ring := range f.Demo.Rings {
		l.Demo.Rings = append(l.Demo.Rings, grid.Cell{Row: ring[0], Col: ring[1]})
	}
	for _, p := range f.Positions {
		asked := puzzle.Puzzle{Board: p.Board.Board, Fault: p.Fault.Direction}
		l.Positions = append(l.Positions, Position{asked, p.Answer.Direction, p.Reason})
	}
	if f.Finale != nil {
		l.Finale = &Finale{f.Finale.Board.Board, f.Finale.Tile, f.Finale.Moves, f.Finale.InCorner}
	}
	return l, nil
}
