package main

import (
	"encoding/xml"
	"os"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tilewise/internal/base/words"
)

func TestFyneAppListsEveryLanguage(t *testing.T) {
	var file struct{ Languages []string }
	_, err := toml.Decode(manifest, &file)
	require.NoError(t, err)
	assert.ElementsMatch(t, words.Languages(), file.Languages)
}

func TestAndroidsManifestAgreesWithFyneAppAndAsksForNothing(t *testing.T) {
	text, err := os.ReadFile("AndroidManifest.xml")
	require.NoError(t, err)
	var android struct {
		ID      string `xml:"package,attr"`
		Version string `xml:"versionName,attr"`
		Build   int    `xml:"versionCode,attr"`
	}
	require.NoError(t, xml.Unmarshal(text, &android))
	want := metadata()
	assert.Equal(t, want.ID, android.ID)
	assert.Equal(t, want.Version, android.Version)
	assert.Equal(t, want.Build, android.Build)
	assert.NotContains(t, string(text), "uses-permission")
}
