package device

import "runtime"

// IsBrowser is true in the web build.
const IsBrowser = runtime.GOOS == "js"

// IsDesktop is true where the app sizes its own window, which a phone and a browser do themselves.
const IsDesktop = !IsPhone && !IsBrowser
