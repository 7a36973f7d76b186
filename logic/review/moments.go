package review

import (
	"cmp"
	"slices"
)

// MomentKind says why a move is worth a look.
type MomentKind uint8

// The kinds of moment.
const (
	// BadPlay is the worst fault of an incident.
	BadPlay MomentKind = iota
	// BadLuck is a move whose new tile cost much.
	BadLuck
	// GoodSave is the one move that held a game in danger.
	GoodSave
)

func (k MomentKind) String() string { return [...]string{"fault", "luck", "save"}[k] }

// Moment is a move that stands for an incident.
type Moment struct {
	// Move is an index of the report's moves.
	Move int
	Kind MomentKind
	// Swing is the chance that the move or its tile lost, or that a save kept, by the figures that are shown.
	Swing float32
	// IsTurningPoint is true of one moment at most.
	IsTurningPoint bool
}

const (
	// Inaccuracies fill a list that would have fewer than leastSetbacks.
	leastSetbacks, mostSetbacks, mostSaves = 3, 5, 2
	// Setbacks are one incident if they lie within incidentMoves of the move that stands for it.
	incidentMoves = 12
	// leastBadLuck is what a new tile must cost to be worth a word.
	leastBadLuck = 15
)

// TurningPoint returns the moment that decided the game, if any did.
func (r *Report) TurningPoint() (Moment, bool) {
	return r.findMoment(func(m Moment) bool { return m.IsTurningPoint })
}

// MomentAt returns the moment that a move is, if it is one.
func (r *Report) MomentAt(move int) (Moment, bool) {
	return r.findMoment(func(m Moment) bool { return m.Move == move })
}

func (r *Report) findMoment(isWanted func(Moment) bool) (Moment, bool) {
	if i := slices.IndexFunc(r.Moments, isWanted); i >= 0 {
		return r.Moments[i], true
	}
	return Moment{}, false
}

// IsLost reports whether the game ended with no move left.
func (r *Report) IsLost() bool { return r.End.IsOver() }

func (r *Report) findMoments() []Moment {
	setbacks := r.setbacks()
	if turn := r.findTurningPoint(setbacks); turn >= 0 {
		setbacks[turn].IsTurningPoint = true
	}
	return r.momentsAmong(setbacks)
}

// momentsAmong returns the setbacks that are worth a look, and the saves.
func (r *Report) momentsAmong(setbacks []Moment) []Moment {
	moments := r.worthListing(setbacks)
	saves := oneForEachIncident(r.saves(), -1)
	moments = append(moments, saves[:min(mostSaves, len(saves))]...)
	slices.SortFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Move, b.Move) })
	return moments
}

// worthListing returns the turning point, the last gamble and the weightiest of the other setbacks. Blunders
// come first, so that none gives its place to anything but a worse one.
func (r *Report) worthListing(setbacks []Moment) []Moment {
	blundersFirst := func(a, b Moment) int { return compareTruths(r.isBlunder(b), r.isBlunder(a)) }
	slices.SortStableFunc(setbacks, blundersFirst)
	var turn, blunders, others []Moment
	lastGamble := r.lastGambleAmong(setbacks)
	for _, m := range oneForEachIncident(setbacks, lastGamble) {
		switch {
		case m.IsTurningPoint, m.Move == lastGamble:
			turn = append(turn, m)
		case r.isBlunder(m):
			blunders = append(blunders, m)
		default:
			others = append(others, m)
		}
	}
	listed := slices.Concat(turn, blunders[:min(mostSetbacks, len(blunders))])
	for _, m := range others {
		isNeeded := len(listed) < leastSetbacks
		if isNeeded || r.isGrave(m) && len(listed) < mostSetbacks {
			listed = append(listed, m)
		}
	}
	return listed
}

func (r *Report) isBlunder(m Moment) bool {
	return m.Kind == BadPlay && r.Moves[m.Move].Grade() == Blunder
}

func (r *Report) isGrave(m Moment) bool {
	return m.Kind == BadLuck || r.Moves[m.Move].Grade() >= Mistake
}

// setbacks returns the faults and the worst new tiles, the weightiest first.
func (r *Report) setbacks() (moments []Moment) {
	luckCountsFrom := 0
	for i := range r.Moves {
		m, luck := &r.Moves[i], r.luck(i)
		if m.Grade() >= Mistake {
			luckCountsFrom = i + 1 + incidentMoves
		}
		if m.Grade() >= Inaccuracy {
			moments = append(moments, Moment{Move: i, Kind: BadPlay, Swing: m.ChanceLost(m.Played)})
		}
		// A tile that punishes a mistake is no bad luck, and nor is a death that was risked for nothing.
		if luck <= -leastBadLuck && i >= luckCountsFrom && m.Risks[m.Played] <= m.Risks[m.Best] {
			moments = append(moments, Moment{Move: i, Kind: BadLuck, Swing: -luck})
		}
	}
	slices.SortStableFunc(moments, r.byWeight)
	return moments
}

// byWeight puts the weightier moment first.
func (r *Report) byWeight(a, b Moment) int { return cmp.Compare(r.weight(b), r.weight(a)) }

// weight counts bad luck for half, as there is nothing to learn from it.
// A needless risk weighs as much as its grade, however little it lost.
func (r *Report) weight(m Moment) float32 {
	if m.Kind == BadLuck {
		return m.Swing / 2
	}
	return max(m.Swing, leastLoss[r.Moves[m.Move].Grade()])
}

// luck returns what the new tile after a move did to the chance.
func (r *Report) luck(move int) float32 {
	m, next := &r.Moves[move], r.At(move+1)
	if next.Goal != m.Goal || !next.IsOver() && next.IsForPerfectPlay != m.IsForPerfectPlay {
		return 0 // The two chances are not of one kind.
	}
	return next.Figure(next.Best).Points - m.Figure(m.Played).Points
}

// oneForEachIncident keeps the first of the moments that are close together, the turning point, and one more move.
func oneForEachIncident(moments []Moment, spared int) (kept []Moment) {
	taken := map[int]bool{}
	for _, m := range moments {
		if taken[m.Move] && !m.IsTurningPoint && m.Move != spared {
			continue
		}
		kept = append(kept, m)
		for move := m.Move - incidentMoves; move <= m.Move+incidentMoves; move++ {
			taken[move] = true
		}
	}
	return kept
}

// saves returns the moves that alone held a game in danger, and that it recovered from, the largest first.
func (r *Report) saves() (moments []Moment) {
	const recoveryMoves, leastRecovery = 30, 10
	for i := range r.Moves {
		m := &r.Moves[i]
		kept := m.lead()
		if m.Played != m.Best || gradeOfLoss(kept) < Mistake || r.luck(i) <= -leastBadLuck {
			continue
		}
		later := r.At(min(len(r.Moves), i+recoveryMoves))
		if later.Goal == m.Goal && later.Chance() >= m.Chance()+leastRecovery {
			moments = append(moments, Moment{Move: i, Kind: GoodSave, Swing: kept})
		}
	}
	slices.SortStableFunc(moments, r.byWeight)
	return moments
}

// lead returns how far the best direction is ahead of the next, or 0 unless there are two others. To choose
// the better of two is seldom a feat.
func (c *Choices) lead() float32 {
	var losses []float32
	for dir := range c.Directions {
		if dir != c.Best {
			losses = append(losses, c.ChanceLost(dir))
		}
	}
	if len(losses) < 2 {
		return 0
	}
	return slices.Min(losses)
}
