package exchange

import (
	"slices"

	"tilewise/internal/store"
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
	Joined store.Joined
}

// Take reads it, and puts it in the table if it is a whole game.
func (in Incoming) Take(st *store.Store) Arrival {
	a := Arrival{Name: in.Name}
	a.Received, a.Refusal = in.Read()
	if a.Refusal == nil && a.Record != nil {
		a.Game, a.Joined, a.Refusal = Join(st, a.Record)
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
	// Replays are the games in the table that the player can mark as their own.
	Replays []play.ID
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
	case a.Record == nil:
		s.ToBegin = append(s.ToBegin, a.Game)
		return
	case a.Joined == store.Known:
		s.Known++
	default:
		s.Added++
	}
	record := a.Game.Record()
	if store.IsReplay(record.ID) && !slices.Contains(s.Replays, record.ID) {
		s.Replays = append(s.Replays, record.ID)
	}
	s.Rules = record.Rules
}
