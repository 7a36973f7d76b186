package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/natefinch/atomic"

	"tilewise/internal/base/asset"
	"tilewise/logic/internal/endgame"
)

// starts is how many positions are drawn, for a digest's games to begin from.
const starts = 300_000

// distil makes each digest that a folder does not have yet, and returns all by their paths under resources.
func distil(recipes []endgame.Recipe, dir string) (map[string][]byte, error) {
	// The tables take gigabytes, so garbage must not pile up beside them.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	files := map[string][]byte{}
	for _, r := range recipes {
		path := filepath.Join(dir, r.Name)
		packed, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			packed, err = distilOne(&r, path)
		}
		if err != nil {
			return nil, err
		}
		files[asset.Digests+r.Name] = packed
	}
	return files, nil
}

func distilOne(r *endgame.Recipe, path string) ([]byte, error) {
	defer debug.FreeOSMemory()
	begun := time.Now()
	digest, yield := endgame.Distil(r, starts)
	log.Printf("%s, %.0f s: kept %d of %d positions, which loses %.3f%% and leaves %.1f moves to the search",
		r.Name, time.Since(begun).Seconds(), yield.Kept, yield.Positions, 100*yield.Lost, yield.Unknown)
	var packed bytes.Buffer
	if err := digest.Write(&packed); err != nil {
		return nil, err
	}
	return packed.Bytes(), atomic.WriteFile(path, bytes.NewReader(packed.Bytes()))
}

func libraryOf(recipes []endgame.Recipe, files map[string][]byte) *endgame.Library {
	return endgame.NewLibrary(recipes, func(name string) (io.Reader, bool) {
		return bytes.NewReader(files[asset.Digests+name]), true
	})
}
