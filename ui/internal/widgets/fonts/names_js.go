package fonts

import (
	"fyne.io/fyne/v2"

	"tilewise/internal/base/asset"
)

// NamesFile has the Chinese, Japanese and Korean in common use, for a player's own text. A browser gives Fyne
// none of the system's fonts.
const NamesFile = "fonts/names.otf"

// Names returns that font, which must be at hand. One weight serves for both, as it is large.
func Names() Pair {
	font := fyne.NewStaticResource(NamesFile, asset.Read(NamesFile))
	return Pair{Regular: font, Bold: font}
}
