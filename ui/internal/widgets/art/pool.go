package art

// Pool hands out the same objects in every frame, and makes more only when it runs short.
type Pool[T comparable] struct {
	New   func() T
	items []T
	used  int
}

// Take returns an object that has not been taken since the last Reset.
func (p *Pool[T]) Take() T {
	if p.used == len(p.items) {
		p.items = append(p.items, p.New())
	}
	p.used++
	return p.items[p.used-1]
}

// Reset begins a frame.
func (p *Pool[T]) Reset() { p.used = 0 }
