package words

import (
	"fmt"
	"strconv"
	"strings"

	"tilewise/internal/base/textfile"
)

// Plain is Printable, and cuts short a text that would fill the screen.
func Plain(text string) string { return Printable(fmt.Sprintf("%.300s", text)) }

// Printable makes a player's text safe to show: on one line, and free of terminal escapes.
func Printable(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if textfile.IsControl(r) {
			plain.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}
