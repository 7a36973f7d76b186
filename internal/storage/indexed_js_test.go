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

// failRequests has each request fail on the connection that is open, or also on all later ones.
func failRequests(t *testing.T, always bool) (mend func()) {
	mend = func() { js.Global().Call("mend") }
	t.Cleanup(mend)
	js.Global().Get("Function").New("lost", "always", `
		const table = IDBObjectStore.prototype, {get, getAllKeys} = table, {open} = IDBFactory.prototype
		const failure = () => {
			const request = new EventTarget()
			request.error = new DOMException("Connection to Indexed Database server lost", "UnknownError")
			setTimeout(() => request.dispatchEvent(new Event("error")))
			return request
		}
		const failing = (call) => function (key) { return this.transaction.db == lost ? failure() : call.call(this, key) }
		Object.assign(table, {get: failing(get), getAllKeys: failing(getAllKeys)})
		if (always) IDBFactory.prototype.open = failure
		globalThis.mend = () => { Object.assign(table, {get, getAllKeys}); IDBFactory.prototype.open = open }
	`).Invoke(browserFiles.database.connection, always)
	return mend
}

func TestAConnectionThatOnlyLooksOpenIsReplaced(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		require.NoError(t, files.Replace(dir+"/a", []byte("one")))
		mend := failRequests(t, false)
		assert.Equal(t, []string{"a"}, names(t, files, dir))
		mend()
		failRequests(t, false)
		require.NoError(t, files.Append(dir+"/a", 3, []byte(" two")))
		assert.Equal(t, "one two", text(t, files, dir+"/a"))
	})
}

func TestStorageThatIsOutOfReachDoesNotPassForEmpty(t *testing.T) {
	eachKind(t, func(t *testing.T, files Files, dir string) {
		require.NoError(t, files.Replace(dir+"/a", []byte("one")))
		mend := failRequests(t, true)
		_, err := files.List(dir)
		assert.ErrorIs(t, err, ErrBusy)
		_, err = files.Stat(dir + "/a")
		assert.ErrorIs(t, err, ErrBusy)
		mend()
		assert.Equal(t, "one", text(t, files, dir+"/a"))
	})
}
