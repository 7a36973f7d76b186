package config

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/storage"
	"tilewise/internal/testkit/faulty"
)

func TestASettingIsTriedAgainWhileAnotherProgramHoldsTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := faulty.Over(&storage.Memory{})
		open := func() (*Source, Settings) {
			source := NewSource(FileName, nil)
			source.files = files
			settings, faults := source.Load()
			require.Empty(t, faults)
			return source, settings
		}
		hold := faulty.Plan{Fault: faulty.Busy, Hits: faulty.Each("Replace")}
		source, _ := open()

		files.Follow(hold)
		time.AfterFunc(time.Second, func() { files.Follow(faulty.Plan{}) })
		_, err := source.Set(KeySize, "5")
		require.NoError(t, err)

		files.Follow(hold)
		_, err = source.Set(KeyTheme, "dark")
		require.ErrorIs(t, err, storage.ErrBusy)
		files.Follow(faulty.Plan{})
		require.NoError(t, source.Flush())

		_, saved := open()
		assert.Equal(t, 5, saved.Board.Size)
		assert.Equal(t, "dark", saved.Theme)
	})
}

func TestTheWindowsOwnWriteIsNotTakenForAnEditOfTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files := faulty.Over(&storage.Memory{})
		source := NewSource(FileName, nil)
		source.files = files
		require.NoError(t, source.Create())
		mustLoad(t, source)

		_, err := source.Set(KeySize, "5")
		require.NoError(t, err)
		files.Follow(faulty.Plan{Fault: faulty.Busy, Hits: faulty.Each("Replace")})
		_, err = source.Set(KeySize, "6")
		require.ErrorIs(t, err, storage.ErrBusy)

		assert.Equal(t, 6, mustLoad(t, source).Board.Size, "the watch reports the first write only now")
	})
}
