//go:build !android && !mobile

// Package device says what kind of device the app is built for.
package device

// IsPhone is true in a build with Fyne's phone driver, which the mobile tag also runs on a desktop.
const IsPhone = false
