package backup

import (
	"context"
	"slices"

	"tilewise/config"
	"tilewise/internal/base/refusal"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
	"tilewise/internal/saves/store"
)

var errFaultyTheme = refusal.New("refusal.backup_theme")

// Home is all that a player has on one machine.
type Home struct {
	Games  *store.Batch
	Config *config.Source
	// Adopts lets a backup's settings be written where there are none yet. A window asks instead.
	Adopts bool
	// Progress, if set, is told how many of a backup's files are done.
	Progress func(done, total int)
}

// Result says what a backup has brought.
type Result struct {
	store.Merged
	Own config.Merged
	// Levels counts those that are new.
	Levels int
}

// IsNews reports whether it has brought a game, an answer, a theme, a level or the settings.
func (r *Result) IsNews() bool {
	return r.Added+r.Answers+r.Own.Themes+r.Levels > 0 || r.Own.HasAdopted
}

// MergeInto adds all that is whole in a backup, and replaces no setting. It fails only if something cannot be
// written, and what was written until then stays.
func (b *Backup) MergeInto(ctx context.Context, home Home) (result *Result, err error) {
	result = &Result{}
	lost, err := b.mergeOwnFiles(home, result)
	if err != nil {
		return nil, err
	}
	done := 0
	result.Merged, err = home.Games.Merge(ctx, b.files, func() {
		if done++; home.Progress != nil {
			home.Progress(done, len(b.files))
		}
	})
	result.Lost = slices.Concat(lost, result.Lost, b.missing)
	return result, err
}

func (b *Backup) mergeOwnFiles(home Home, result *Result) (lost []store.Loss, err error) {
	files := yamlfile.Backup{}
	for _, file := range b.files {
		if !config.IsOwnFile(file.Name) && !levels.IsOwnFile(file.Name) {
			continue
		}
		if data, err := file.Read(yamlfile.MaxSize); err == nil {
			files[file.Name] = data
		} else {
			lost = append(lost, store.Loss{Name: file.Name, Err: err})
		}
	}
	result.Own, err = home.Config.Merge(files, home.Adopts)
	if err == nil {
		result.Levels, err = levels.Beside(home.Config.Path()).Merge(files)
	}
	for _, name := range result.Own.Faulty {
		lost = append(lost, store.Loss{Name: name, Err: errFaultyTheme})
	}
	return lost, err
}
