package match3

import (
	"testing"

	"tilewise/internal/base/words"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGameKeepsItsVersionOfTheRulesAndAnUnknownOneIsRefused(t *testing.T) {
	rules := Rules{Rule: Lines, Level: EndlessLevel()}
	for edition := firstEdition; edition <= Version; edition++ {
		dealt, err := edition.Deal(rules, 1)
		require.NoError(t, err)
		assert.Equal(t, edition, dealt.(*state).rules.edition)
	}
	for _, edition := range []Edition{0, Version + 1} {
		_, err := edition.Deal(rules, 1)
		assert.Contains(t, words.English(err), "has no rules version")
	}
}
