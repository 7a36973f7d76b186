package exchange

import (
	"context"
	"slices"

	"tilewise/config"
	"tilewise/internal/levels"
	"tilewise/internal/saves/backup"
	"tilewise/internal/saves/copies"
	"tilewise/logic/play"
)

// Incoming is a file or a pasted text. It is read only when its turn comes, so that many take the memory of one.
type Incoming struct {
	Name string
	Read func() (Received, error)
}

// Arrival is what became of one.
type Arrival struct {
	Name string
	// Refusal is nil if it was taken. Then a whole game has Joined the table, and any other is yet to be begun.
	Refusal error
	Received
	Joined copies.Joined
	// Merged is what a backup has brought.
	Merged *backup.Result
}

// Take reads it. It puts a whole game in the table and a level among the player's own, and merges a backup.
func (in Incoming) Take(ctx context.Context, home backup.Home) Arrival {
	a := Arrival{Name: in.Name}
	a.Received, a.Refusal = in.Read()
	switch {
	case a.Refusal != nil:
	case a.Backup != nil:
		a.Merged, a.Refusal = a.Backup.MergeInto(ctx, home)
	case a.Level != nil:
		a.Refusal = a.keepLevel(levels.Beside(home.Config.Path()))
	case a.Record != nil:
		a.Game, a.Joined, a.Refusal = Join(home.Games, a.Record)
	}
	return a
}

// Remark is why a file was refused, or what is doubtful in it.
type Remark struct {
	Name string
	Err  error
}

// Summary sums up several arrivals.
type Summary struct {
	Added, Known      int
	Refused, Doubtful []Remark
	// ToBegin are the positions, codes and saves, in their order.
	ToBegin []*play.Game
	// Guests are the games from elsewhere, which the player can mark as their own.
	Guests []play.ID
	// Backups counts those that were merged, whose games are among Added and Known. LeftOut are their files that
	// could not be taken, and Choices the last one's settings where they differ from the player's.
	Backups int
	LeftOut []Remark
	Choices []config.Choice
	// Rules are those of the last game that is in the table.
	Rules play.Rules
}

// Count adds an arrival.
func (s *Summary) Count(a Arrival) {
	if a.Refusal != nil {
		s.Refused = append(s.Refused, Remark{a.Name, a.Refusal})
		return
	}
	if warning := a.Warning(); warning != nil {
		s.Doubtful = append(s.Doubtful, Remark{a.Name, warning})
	}
	switch {
	case a.Merged != nil:
		s.countBackup(a.Merged)
		return
	case a.Record == nil:
		s.ToBegin = append(s.ToBegin, a.Game)
		return
	case a.Joined == copies.Known:
		s.Known++
	default:
		s.Added++
	}
	record := a.Game.Record()
	if record.ID.IsFromElsewhere() && !slices.Contains(s.Guests, record.ID) {
		s.Guests = append(s.Guests, record.ID)
	}
	s.Rules = record.Rules
}

func (s *Summary) countBackup(merged *backup.Result) {
	s.Backups++
	s.Added += merged.Added
	s.Known += merged.Known
	s.Choices = merged.Own.Choices
	for _, loss := range merged.Lost {
		s.LeftOut = append(s.LeftOut, Remark(loss))
	}
}
