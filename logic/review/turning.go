package review

import "slices"

// findTurningPoint returns the index of the weightiest setback from which the game never recovered, or -1.
// A game that is still open turns only on a grave one. A lost game that has none turned in the incident in
// which it ended.
func (r *Report) findTurningPoint(setbacks []Moment) int {
	turn := slices.IndexFunc(setbacks, func(m Moment) bool {
		return (r.IsLost() || r.isGrave(m)) && !r.cameOff(m) && r.lasted(m)
	})
	if turn >= 0 || !r.IsLost() {
		return turn
	}
	ending := len(r.Moves) - 1 - incidentMoves
	return slices.IndexFunc(setbacks, func(m Moment) bool { return m.Move >= ending && !r.cameOff(m) })
}

// cameOff reports whether the game got away with a setback: it made the goal all the same, or it outlived a
// risk of dying that was most of what the move lost.
func (r *Report) cameOff(m Moment) bool {
	at := &r.Moves[m.Move]
	if r.End.Goal.Tile > r.goalAtStake(m).Tile {
		return true
	}
	if m.Kind != BadPlay || at.Why == nil {
		return false
	}
	isOfDeath := at.Why.Reason == RisksDeath || at.Why.Reason == NearsDeath
	isGamble := isOfDeath && 2*at.Why.explained >= at.lag(at.Played)
	return isGamble && r.outlived(m.Move, at.Why)
}

// outlived reports whether the game got past a move's risk. A danger that kills a few moves late has killed.
func (r *Report) outlived(move int, why *Explanation) bool {
	tilesSince := len(r.Moves) - move
	switch {
	case !r.IsLost():
		return tilesSince >= why.Moves
	case why.Reason == NearsDeath:
		return tilesSince > incidentMoves
	}
	return tilesSince > why.Moves
}

// goalAtStake returns the goal that a setback was to. A move that makes one can only harm the next.
func (r *Report) goalAtStake(m Moment) Goal {
	at := &r.Moves[m.Move]
	if at.MakesGoal[at.Played] {
		return at.Goal.Next()
	}
	return at.Goal
}

// lasted reports whether the chance never came back to near where it stood.
func (r *Report) lasted(m Moment) bool {
	at := &r.Moves[m.Move]
	stood := at.stood(at.Played)
	if m.Kind == BadLuck {
		stood = at.Chances[at.Played]
	}
	for later := m.Move + 1; later <= len(r.Moves); later++ {
		if r.At(later).Chance() > stood-m.Swing/4 {
			return false
		}
	}
	return true
}

// LastGamble returns the needless risk that ended a game, unless that is its turning point.
func (r *Report) LastGamble() (Moment, bool) {
	gamble, isFound := r.MomentAt(r.lastGambleAmong(r.Moments))
	return gamble, isFound && !gamble.IsTurningPoint
}

// lastGambleAmong returns the move, or -1.
func (r *Report) lastGambleAmong(setbacks []Moment) int {
	last := -1
	for _, m := range setbacks {
		why := r.Moves[m.Move].Why
		isOfDeath := why != nil && (why.Reason == RisksDeath || why.Reason == NearsDeath)
		if m.Kind == BadPlay && isOfDeath && r.IsLost() && len(r.Moves)-m.Move <= why.Moves {
			last = max(last, m.Move)
		}
	}
	return last
}
