// Package backup puts all that a player has in one zip file, and merges such a file into what they have elsewhere.
package backup

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"tilewise/config"
	"tilewise/internal/base/pause"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/saves/store"
)

// Extension ends the name of a backup's file.
const Extension = ".zip"

// The list is a backup's first file. It has the format and then each other file's name on a line, so that what
// damage has taken can be named.
const (
	listName = "tilewise-backup.txt"
	listHead = "Tilewise backup, format %d"
	format   = 1
)

// Name returns the name to propose for the backup of a day.
func Name(day time.Time) string { return "tilewise-backup-" + day.Format(time.DateOnly) + Extension }

// Write returns a backup, and how many games it has. It fails rather than make one that could not be opened.
func Write(ctx context.Context, st *store.Store, source *config.Source) (data []byte, games int, err error) {
	own := yamlfile.Backup{}
	if err := cmp.Or(source.Pack(own), levels.Beside(source.Path()).Pack(own)); err != nil {
		return nil, 0, err
	}
	contents := newPacker()
	for _, name := range slices.Sorted(maps.Keys(own)) {
		contents.add(name, own[name])
	}
	if games, err = st.Pack(ctx, contents.add); err != nil {
		return nil, 0, err
	}
	files, err := contents.files()
	if err != nil {
		return nil, 0, err
	}
	whole := newPacker()
	whole.add(listName, listOf(files))
	for _, file := range files {
		pause.Offer()
		whole.err = cmp.Or(whole.err, whole.zip.Copy(file))
	}
	if files, err = whole.files(); err != nil {
		return nil, 0, err
	}
	if whole.Len() > MaxSize {
		return nil, 0, storage.TooLarge(MaxSize)
	}
	return whole.Bytes(), games, check(files)
}

func listOf(files []*zip.File) []byte {
	lines := []string{fmt.Sprintf(listHead, format)}
	for _, file := range files {
		lines = append(lines, file.Name)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

// packer makes a zip file in memory, and keeps its first failure.
type packer struct {
	bytes.Buffer
	zip *zip.Writer
	err error
}

func newPacker() *packer {
	p := &packer{}
	p.zip = zip.NewWriter(&p.Buffer)
	return p
}

func (p *packer) add(name string, data []byte) {
	pause.Offer()
	file, err := p.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = file.Write(data)
	}
	p.err = cmp.Or(p.err, err)
}

// files ends the zip file, and returns what is in it.
func (p *packer) files() ([]*zip.File, error) {
	if err := cmp.Or(p.err, p.zip.Close()); err != nil {
		return nil, err
	}
	return byDirectory(p.Bytes())
}
