package store

import (
	"slices"

	"tilewise/logic/play"
)

// Rescued is a game that could not be saved, as a file for somewhere else.
type Rescued struct {
	ID   play.ID
	Text []byte
}

// Unsaved returns the games that closing the store now would lose moves of, the latest first.
func (s *Store) Unsaved() (games []Rescued) {
	defer s.enter()()
	for _, j := range slices.Backward(s.journals) {
		if !j.dirty || j.version.isBare() {
			continue
		}
		rescued := *j.version
		rescued.Rescued = true
		text, _ := jsonLines(rescued) // A record that has been played can be written.
		games = append(games, Rescued{j.ID(), text})
	}
	return games
}
