package web

import (
	"bytes"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"

	"tilewise/internal/base/browser"
	"tilewise/internal/base/storage"
)

// downloadTime is how long the browser is given to begin saving a file.
const downloadTime = time.Minute

// pickedFile is one that the player has picked or dropped. It is for a job, as reading it waits.
type pickedFile struct {
	file   js.Value
	offset int
}

// URI implements fyne.URIReadCloser.
func (f *pickedFile) URI() fyne.URI { return fynestorage.NewFileURI(f.file.Get("name").String()) }

// Close implements fyne.URIReadCloser.
func (*pickedFile) Close() error { return nil }

// Read takes only as much of the file as it is asked for, so that one which is too large is never loaded.
func (f *pickedFile) Read(into []byte) (int, error) {
	part, err := browser.Await(f.file.Call("slice", f.offset, f.offset+len(into)).Call("arrayBuffer"))
	if err != nil {
		return 0, storage.Explain(err)
	}
	count, err := bytes.NewReader(browser.Bytes(part)).Read(into)
	f.offset += count
	return count, err
}

// AskToOpen implements transfer.Dialogs.
func (*Page) AskToOpen(picked func(fyne.URIReadCloser, error)) {
	// Safari forgets a chooser that is not in the page.
	chooser := document.Call("getElementById", "chooser")
	var chosen js.Func
	chosen = browser.Func(func(js.Value) {
		defer chosen.Release()
		picked(&pickedFile{file: chooser.Get("files").Index(0)}, nil)
		chooser.Set("value", "") // Or the same file could not be picked again.
	})
	chooser.Set("onchange", chosen)
	loader.Call("callInGesture", chooser, "click")
}

// OnDrop hands over the files that are dropped on the page.
func (*Page) OnDrop(take func([]fyne.URIReadCloser)) {
	browser.Listen(document, "dragover", func(event js.Value) { event.Call("preventDefault") })
	browser.Listen(document, "drop", func(event js.Value) {
		event.Call("preventDefault")
		dropped := event.Get("dataTransfer").Get("files")
		files := make([]fyne.URIReadCloser, dropped.Length())
		for i := range files {
			files[i] = &pickedFile{file: dropped.Index(i)}
		}
		onThread(func() { take(files) })
	})
}

// AskToSave implements transfer.Dialogs. The browser takes the file as a download, once it is whole.
func (*Page) AskToSave(name string, picked func(fyne.URIWriteCloser, error)) {
	picked(&download{name: name}, nil)
}

type download struct {
	bytes.Buffer
	name string
}

func (d *download) URI() fyne.URI { return fynestorage.NewFileURI(d.name) }

func (d *download) Close() error {
	if d.Len() == 0 {
		return nil
	}
	parts := window.Get("Array").Call("of", browser.Array(d.Bytes()))
	// With no type, a browser may add .txt to the name.
	blob := window.Get("Blob").
		New(parts, browser.Object(map[string]string{"type": "application/octet-stream"}))
	address := window.Get("URL").Call("createObjectURL", blob)
	time.AfterFunc(downloadTime, func() { window.Get("URL").Call("revokeObjectURL", address) })
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", d.name)
	link.Call("click")
	return nil
}
