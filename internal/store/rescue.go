package store

import (
	"errors"
	"slices"

	"tilewise/internal/storage"
)

// Rescued is a game or the progress that could not be saved, as a file for somewhere else.
type Rescued struct {
	Name       string
	Text       []byte
	IsProgress bool
}

// Unsaved returns the games that closing the store now would lose moves of, the latest first. Then comes the
// progress, if that would lose answers.
func (s *Store) Unsaved() (files []Rescued) {
	defer s.enter()()
	for _, j := range slices.Backward(s.journals) {
		if !j.dirty || j.version.isBare() {
			continue
		}
		rescued := *j.version
		rescued.Rescued = true
		text, _ := jsonLines(rescued) // A record that has been played can be written.
		files = append(files, Rescued{Name: string(j.ID()) + Extension, Text: text})
	}
	if s.learning.hasAnswers {
		files = append(files, Rescued{newProgressName(), s.learning.log.Encode(), true})
	}
	return files
}

// TakeBack adds a record of the player's own that was kept elsewhere, to a folder that is not open.
func TakeBack(files storage.Files, dir string, text []byte) error {
	file, err := Decode(text)
	if err != nil {
		return err
	}
	file.Rescued = true
	s := Open(files, dir, nil)
	_, err = s.Add(file)
	return errors.Join(err, s.Close())
}
