//go:build !android && !mobile

package ui

// onPhone is true in a build with Fyne's phone driver, which the mobile tag also runs on a desktop.
const onPhone = false
