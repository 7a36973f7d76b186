//go:build android || mobile

package device

// IsPhone is true in a build with Fyne's phone driver, which the mobile tag also runs on a desktop.
const IsPhone = true
