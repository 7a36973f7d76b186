package storage

import (
	"crypto/rand"
	"sync"
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These run in a browser, from internal/testkit/e2e/web.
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

func failedRequest() js.Value {
	request := js.Global().Get("EventTarget").New()
	request.Set("error", js.Global().Get("DOMException").New("Connection to the server lost", "UnknownError"))
	dispatch := request.Get("dispatchEvent").Call("bind", request, js.Global().Get("Event").New("error"))
	js.Global().Call("setTimeout", dispatch)
	return request
}

// failCalls has a method of a class fail on some objects, until it is mended.
func failCalls(class, method string, fails func(this js.Value) bool) (mend func()) {
	owner := js.Global().Get(class).Get("prototype")
	plain := owner.Get(method)
	owner.Set(
		method,
		js.FuncOf(func(this js.Value, arguments []js.Value) any { //nolint:forbidigo // Go's signature.
			if fails(this) {
				return failedRequest()
			}
			return plain.Call("call", this, arguments[0])
		}),
	)
	return func() { owner.Set(method, plain) }
}

// failRequests has each request fail on the connection that is open, and perhaps each new connection too.
func failRequests(t *testing.T, always bool) (mend func()) {
	lost := browserFiles.database.connection
	isLost := func(table js.Value) bool { return table.Get("transaction").Get("db").Equal(lost) }
	mends := []func(){
		failCalls("IDBObjectStore", "get", isLost),
		failCalls("IDBObjectStore", "getAllKeys", isLost),
	}
	if always {
		mends = append(mends, failCalls("IDBFactory", "open", func(js.Value) bool { return true }))
	}
	mend = sync.OnceFunc(func() {
		for _, mend := range mends {
			mend()
		}
	})
	t.Cleanup(mend)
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
