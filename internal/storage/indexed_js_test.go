package storage

import (
	"crypto/rand"
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These run in a browser, from internal/e2e/web.
func eachKind(t *testing.T, test func(t *testing.T, files Files, dir string)) {
	test(t, System(), "/"+rand.Text())
}

func TestAFolderChangesWithItsNamesAlone(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		modified := func() int64 {
			stamp, err := files.Stat(dir)
			require.NoError(t, err)
			return stamp.Modified
		}
		require.NoError(t, files.Replace(dir+"/a", nil))
		first := modified()
		require.NoError(t, files.Append(dir+"/a", 0, []byte("x")))
		assert.Equal(t, first, modified())
		require.NoError(t, files.Remove(dir+"/a"))
		assert.Greater(t, modified(), first)
	})
}

func TestAConnectionThatTheBrowserHasClosedOpensAgain(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		require.NoError(t, files.Replace(dir+"/a", []byte("one")))
		browserFiles.database.connection.Call("close")
		assert.Equal(t, "one", text(t, files, dir+"/a"))
	})
}

func TestAFailedChangeLeavesNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		err := browserFiles.database.write(func(steps *transaction) error {
			steps.put(dir+"/a", []byte("one"))
			steps.files.Call("put", 0, js.Null()) // That is no key.
			return nil
		})
		assert.Error(t, err)
		assert.Empty(t, names(t, files, dir))
	})
}
