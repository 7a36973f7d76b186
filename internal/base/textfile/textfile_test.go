package textfile

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAByteOrderMarkNamesTheEncodingAndIsDropped(t *testing.T) {
	for _, saved := range []string{"Zoë", "\xef\xbb\xbfZoë", "\xff\xfeZ\x00o\x00\xeb\x00", "\xfe\xff\x00Z\x00o\x00\xeb"} {
		assert.Equal(t, "Zoë", string(Text([]byte(saved))), "%q", saved)
	}
}

func TestLatin1AndUTF8ReadAlikeHoweverLateTheyDiffer(t *testing.T) {
	for _, length := range []int{0, 3, 5000} {
		ascii := strings.Repeat("a", length)
		assert.Equal(t, ascii+"¾", Unicode([]byte(ascii+"¾")))
		assert.Equal(t, ascii+"¾", Unicode([]byte(ascii+"\xbe")))
	}
}
