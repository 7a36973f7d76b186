package kit

import "time"

// doubleTapTime is the most that lies between the two halves of a double tap.
const doubleTapTime = 350 * time.Millisecond

// TapGuard is for a control that comes up under the finger, and must not take the second half of a double tap.
type TapGuard struct{ raised time.Time }

// Raise is for the moment at which the control comes up.
func (g *TapGuard) Raise(k *Kit) { g.raised = k.Animator.Now() }

// IsUp reports whether a tap now could be the rest of the one that has brought the control up.
func (g *TapGuard) IsUp(k *Kit) bool { return k.Animator.Now().Sub(g.raised) < doubleTapTime }
