package saves

// Gate is a mutex that tests on a made-up clock can wait for.
type Gate chan struct{}

// NewGate returns one that is free.
func NewGate() Gate { return make(Gate, 1) }

// Enter waits until the gate is free, and takes it.
func (g Gate) Enter() (leave func()) {
	g <- struct{}{}
	return func() { <-g }
}
