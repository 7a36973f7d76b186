// Package web does in a browser what Fyne's driver there leaves undone: keys, touch, files, the clipboard,
// links and the way back. packaging/web has the page that it runs in.
package web
