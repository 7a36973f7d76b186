package chance

import (
	"compress/gzip"
	"encoding/binary"
	"io"
	"math"
	"sync"

	"tilewise/internal/base/asset"
)

// steps is how finely a weight is stored.
const steps = 256

// Write stores the weights as gzipped 16-bit numbers.
func (n Network) Write(to io.Writer) error {
	whole := make([][Width]int16, len(n))
	for row := range n {
		for unit, weight := range n[row] {
			whole[row][unit] = int16(math.Round(float64(weight) * steps))
		}
	}
	packed := gzip.NewWriter(to)
	if err := binary.Write(packed, binary.LittleEndian, whole); err != nil {
		return err
	}
	return packed.Close()
}

// Read fills a network with what Write stored.
func (n Network) Read(from io.Reader) error {
	packed, err := gzip.NewReader(from)
	if err != nil {
		return err
	}
	var whole [Width]int16
	for row := range n {
		if err := binary.Read(packed, binary.LittleEndian, whole[:]); err != nil {
			return err
		}
		for unit, weight := range whole {
			n[row][unit] = float32(weight) / steps
		}
	}
	return nil
}

// FileName is that of a network's weights.
func FileName(name string) string { return name + ".bin" }

var shipped = map[Subject]func() Network{
	Early: LoadOnce(string(Early), inputRows(4)),
	Late:  LoadOnce(string(Late), inputRows(4)),
	Five:  LoadOnce(string(Five), inputRows(5)),
	Six:   LoadOnce(string(Six), inputRows(6)),
}

// Shipped returns the network that is built in, which the first call loads.
func Shipped(s Subject) Network { return shipped[s]() }

// LoadOnce reads one of the coach's networks when it is first asked for.
func LoadOnce(name string, inputRows int) func() Network {
	return sync.OnceValue(func() Network {
		n := make(Network, InputRows+inputRows)
		if err := n.Read(asset.Open(asset.Coach + FileName(name))); err != nil {
			panic(err) // The weights ship with the app, and any test would meet this.
		}
		return n
	})
}
