// Package corpus makes inputs for fuzz tests. It imports none of the app, so that any package can use it.
package corpus

import (
	"math/rand/v2"
	"slices"
)

// Mutations returns the samples and n damaged copies of them, the same on every run. As a fuzz test's
// corpus they make a plain go test a short run of the fuzzer.
func Mutations(samples []string, n int) (texts [][]byte) {
	random := rand.New(rand.NewPCG(1, 2048))
	const alphabet = "0123456789-,/:{}[]\"'#~*_.&\n\t UDLRGBe\x00\xff"
	for i := range len(samples) + n {
		text := []byte(samples[i%len(samples)])
		for changes := 1 + random.IntN(3); i >= len(samples) && changes > 0 && len(text) > 0; changes-- {
			from := random.IntN(len(text))
			to := min(len(text), from+random.IntN(12))
			switch random.IntN(4) {
			case 0:
				text = slices.Delete(text, from, to)
			case 1:
				text = slices.Insert(text, random.IntN(len(text)), slices.Clone(text[from:to])...)
			default:
				text[from] = alphabet[random.IntN(len(alphabet))]
			}
		}
		texts = append(texts, text)
	}
	return texts
}
