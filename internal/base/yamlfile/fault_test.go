package yamlfile

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/base/words"
)

func TestAFaultIsOnePlainLine(t *testing.T) {
	fault := Fault{
		Kind:   BadValue,
		Source: "config.yaml",
		Line:   3,
		Key:    "board.size",
		Value:  "<7>{{.Key}}\n\x1b[2J",
	}
	assert.Equal(
		t,
		`config.yaml, line 3: board.size is "<7>{{.Key}}\n\x1b[2J", but must be 4, 5 or 6`,
		words.New("en").Reason(fault.Refusal()),
	)
}

func TestWhyAFileIsUnreadableIsInThePlayersLanguage(t *testing.T) {
	_, missing := os.Open("no such file")
	fault := Fault{
		Kind:   Unreadable,
		Source: "config.yaml",
		Value:  missing.Error(),
		Cause:  missing,
	}
	assert.Contains(t, words.New("zh-CN").Reason(fault.Refusal()), "文件或文件夹不存在")
}

func TestAWrongLanguageIsToldTheLanguagesThatThereAre(t *testing.T) {
	why := Fault{Kind: BadValue, Source: "config.yaml", Key: "language", Value: "xx"}.Refusal()
	for _, spoken := range words.Languages() {
		for _, offered := range words.Languages() {
			assert.Contains(t, words.New(spoken).Reason(why), offered)
		}
	}
}
