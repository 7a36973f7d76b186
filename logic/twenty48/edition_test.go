package twenty48

import (
	"testing"

	"tilewise/internal/base/words"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachVersionOfTheRulesDealsAndAnUnknownOneIsRefused(t *testing.T) {
	rules := Standard(4)
	for edition := firstEdition; edition <= Version; edition++ {
		_, err := edition.Deal(rules, 1)
		require.NoError(t, err)
	}
	for _, edition := range []Edition{0, Version + 1} {
		_, err := edition.Deal(rules, 1)
		assert.Contains(t, words.English(err), "has no rules version")
	}
}
