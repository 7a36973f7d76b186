package play

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/logic/twenty48"
)

func TestEveryGameHasAWholeRowInTheTable(t *testing.T) {
	for _, kind := range Kinds() {
		row := reflect.ValueOf(*kind.rulebook())
		for field, value := range row.Fields() {
			assert.False(t, value.IsZero(), "%s has no %s", kind, field.Name)
		}
		its, name := kind.slot("a-b").Split()
		assert.Equal(t, kind, its, "a kind has no dash")
		assert.Equal(t, "a-b", name)
	}
}

// A row in the table is all that a game needs to be played, restored and given a slot of its own.
func TestAThirdGameNeedsOnlyItsRow(t *testing.T) {
	third := rulebook2048
	third.Kind, third.slotName = "third", func(Rules) string { return "only" }
	rules := Rules{Game: third.Kind, Version: 1, Rules: twenty48.Standard(4)}
	_, err := New(Deal(rules), "")
	require.ErrorIs(t, err, ErrNewer)

	two := rulebooks
	t.Cleanup(func() { rulebooks = two })
	rulebooks = append(slices.Clone(two), third)
	game, err := New(Deal(rules), "")
	require.NoError(t, err)
	_, err = Restore(game.Record().Clone())
	require.NoError(t, err)
	assert.Equal(t, Slot("third-only"), rules.Slot())
	assert.True(t, game.Record().Ranked())
}
