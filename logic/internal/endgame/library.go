package endgame

import (
	"io"
	"sync"

	"tilewise/logic/grid"
)

// leastTop is a 4096. Before that the search hardly ever loses, and most games never come so far.
const leastTop = 12

// Library has the digests of some recipes. Each is read when a board is first in its formation.
// Any goroutine may use it.
type Library struct {
	volumes []volume
	open    func(name string) (io.Reader, bool)
}

type volume struct {
	Recipe
	mutex sync.Mutex
	// digest is nil until its file has been read.
	digest *Digest
}

// NewLibrary takes a way to open a file by a recipe's name, which fails while that cannot be had.
func NewLibrary(recipes []Recipe, open func(name string) (io.Reader, bool)) *Library {
	l := &Library{volumes: make([]volume, len(recipes)), open: open}
	for i, r := range recipes {
		l.volumes[i].Recipe = r
	}
	return l
}

// Chances returns what the first digest that knows a board has for it.
func (l *Library) Chances(board *grid.Board) (Chances, bool) {
	if board.Rows != side {
		return Chances{}, false
	}
	c := takeCensus(board)
	if c.kindsFrom(leastTop) == 0 {
		return Chances{}, false
	}
	for i := range l.volumes {
		p, found := c.in(l.volumes[i].Formation)
		if !found {
			continue
		}
		if digest := l.read(&l.volumes[i]); digest != nil {
			if chances := digest.chances(&p); chances.Best() > 0 {
				return chances, true
			}
		}
	}
	return Chances{}, false
}

// read returns nil if the file cannot be had.
func (l *Library) read(v *volume) *Digest {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.digest != nil {
		return v.digest
	}
	file, isThere := l.open(v.Name)
	if !isThere {
		return nil
	}
	digest, err := readDigest(v.Formation, file)
	if err != nil {
		panic(err) // The digests ship with the app, and a test reads them all.
	}
	v.digest = digest
	return digest
}
