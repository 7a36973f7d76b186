package backup

import (
	"encoding/json"
	"path/filepath"
	"time"

	"tilewise/internal/base/storage"
)

const (
	// reminderGames is how many games must have been finished since the last backup, or the last offer of one.
	reminderGames = 3
	// reminderGap is a little less than the week after which Safari may delete a site's storage.
	reminderGap = 5 * 24 * time.Hour

	reminderName, maxReminderSize = "reminder.json", 1 << 10
)

// Reminder says when to offer a backup, where the games are not safe without one. It fails in silence.
type Reminder struct {
	Files storage.Files
	// Dir is the data folder.
	Dir string
}

type reminderFile struct {
	Finished int       `json:"finished"`
	Since    time.Time `json:"since"`
}

func (r Reminder) path() string { return filepath.Join(r.Dir, reminderName) }

// NoteEnding counts a finished game. It reports whether that is the first, and whether an offer is due.
func (r Reminder) NoteEnding() (isFirst, isDue bool) {
	var saved reminderFile
	text, _ := r.Files.Read(r.path(), maxReminderSize)
	isFirst = json.Unmarshal(text, &saved) != nil
	saved.Finished++
	if isDue = saved.Finished >= reminderGames && time.Since(saved.Since).Abs() >= reminderGap; isDue {
		r.Restart()
	} else {
		r.write(saved)
	}
	return isFirst, isDue
}

// Restart is for when a backup has been made.
func (r Reminder) Restart() { r.write(reminderFile{Since: time.Now().UTC()}) }

func (r Reminder) write(file reminderFile) {
	if text, err := json.Marshal(file); err == nil {
		_ = r.Files.Replace(r.path(), text)
	}
}
