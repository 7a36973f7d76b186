package chance

// Width is the number of units in each of a network's two layers. The assembly needs a multiple of 64.
const Width = 128

// Row has a number for each unit of a layer.
type Row [Width]float32

// Term is so much of one row.
type Term struct {
	Row    int32
	Weight float32
}

func gatherInGo(sum *Row, rows []Row, terms []Term) {
	clear(sum[:])
	for _, term := range terms {
		addInGo(sum, &rows[term.Row], term.Weight)
	}
}

func scatterInGo(rows []Row, terms []Term, change *Row) {
	for _, term := range terms {
		addInGo(&rows[term.Row], change, term.Weight)
	}
}

// addInGo rounds the product before the sum, as the assembly does, so every processor gives the same chances.
func addInGo(to, row *Row, weight float32) {
	for i := 0; i < Width; i += 4 {
		to[i] += float32(weight * row[i])
		to[i+1] += float32(weight * row[i+1])
		to[i+2] += float32(weight * row[i+2])
		to[i+3] += float32(weight * row[i+3])
	}
}
