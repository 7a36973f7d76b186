package fonts

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/asset"
)

// Names downloads the Chinese, Japanese and Korean in common use, for a player's own text. A browser gives Fyne
// none of the system's fonts. One weight serves for both, as it is large.
func Names() Pair {
	const path = "fonts/names.otf"
	font := fyne.NewStaticResource(path, asset.Keep(path))
	return Pair{Regular: font, Bold: font}
}
