package recordfile

import (
	"fmt"
	"regexp"

	"tilewise/logic/play"
)

// rawTimes has the text of some times, and all from its closing quote on: the next field's name, or the end. The
// quote and the comma are known by their place, as damage may have changed either.
var rawTimes = regexp.MustCompile(`(?s)"times"\s*:\s*"(.*?)(?:..\s*("\w+"\s*:)|$)`)

var soundTimes = regexp.MustCompile(`"times":"(\w*)"`)

// withMendedTimes writes each line's times anew, so that damage in them cannot spoil the moves around them. A move
// whose time is damaged is not timed. If a character is missing, there is no telling which are.
func withMendedTimes(line []byte) []byte {
	return rawTimes.ReplaceAllFunc(line, func(field []byte) []byte {
		match := rawTimes.FindSubmatch(field)
		text, next := match[1], match[2]
		var times play.Times
		if isCutShort := next == nil; isCutShort || len(text)%2 == 0 {
			_ = times.UnmarshalText(text)
		}
		mended, _ := times.MarshalText() // It cannot fail.
		return fmt.Appendf(nil, `"times":"%s",%s`, mended, next)
	})
}

// legibleTimes returns those of a checkpoint's own line, once they are mended.
func legibleTimes(checkpoint []byte) (times play.Times) {
	_ = times.UnmarshalText([]byte(rawField(soundTimes, ownLine(checkpoint))))
	return times
}
