//go:build !race

package levels

import (
	"testing"

	"github.com/stretchr/testify/require"

	"tilewise/internal/base/yamlfile"
	"tilewise/internal/testkit/corpus"
)

// FuzzRead holds that a level with no fault can be dealt and written.
func FuzzRead(f *testing.F) {
	files := embeddedFiles(builtInFiles)
	seeds := []string{files[35].Text, "name: {en: A, zh-CN: 甲}\ntip: 'b: c'\n" + files[36].Text}
	for _, text := range corpus.Mutations(seeds, 600) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		file := &yamlfile.File{Path: "mine.yaml", Text: string(text)}
		if level := Read(file, "mine"); len(file.Faults) == 0 {
			_, err := deal(level.Level, ProvenSeed)
			require.NoError(t, err)
			assertReadsBack(t, level)
		}
	})
}
