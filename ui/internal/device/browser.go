package device

import "runtime"

// IsBrowser is true in the web build.
const IsBrowser = runtime.GOOS == "js"
