//go:build linux && !ci

package web

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tilewise/internal/base/words"
	"tilewise/internal/testkit/playtest"
)

// preferring returns a script that gives the browser some languages, with the favourite first.
func preferring(tags ...string) string {
	return fmt.Sprintf(`const languages = %q.split(" ")
		Object.defineProperties(navigator, {languages: {value: languages}, language: {value: languages[0]}})`,
		strings.Join(tags, " "))
}

func (t *tab) awaitMessage(language, id string) {
	t.tb.Helper()
	t.await(fmt.Sprintf(`message.checkVisibility() && message.textContent == %q`, words.New(language).Text(id)))
}

func (t *tab) awaitLanguage(tag string) {
	t.tb.Helper()
	t.await(fmt.Sprintf(`document.documentElement.lang == %q`, tag))
}

func (t *tab) chooseLanguage(tag string) {
	t.tb.Helper()
	const languageRow, firstLanguage = 2, 2
	t.press(slices.Concat([]string{"F2"}, pick(languageRow))...)
	t.press(pick(firstLanguage + slices.Index(words.Languages(), tag))...)
	t.press("Escape")
}

var languageFile = regexp.MustCompile(`^(.*)-[0-9a-f]+\.(yaml|ttf|otf)$`)

// languageFiles returns the messages and fonts that have been asked for, without their digests.
func (h *host) languageFiles() (names []string) {
	for _, name := range h.requests() {
		if parts := languageFile.FindStringSubmatch(name); parts != nil {
			names = append(names, parts[1]+"."+parts[2])
		}
	}
	return names
}

func TestTheLoadingPageSpeaksTheBrowsersLanguage(t *testing.T) {
	h, b := newHost(t, packagedSite(t)), newBrowser(t)
	for wanted, spoken := range map[string]string{
		"zh": "zh-CN", "zh-SG": "zh-CN", "zh-HK": "zh-TW", "zh-Hant": "zh-TW", "zh-Hans-HK": "zh-CN",
		"pt": "pt-BR", "de-AT fr": "de", "kk ja ru": "ja", "nl": "en", "?": "en",
	} {
		tab := b.newTab(laptop, "delete globalThis.WebAssembly", preferring(strings.Fields(wanted)...))
		tab.open(h.address)
		tab.awaitMessage(spoken, "page.no_wasm")
		assert.Equal(t, spoken, evaluate[string](tab, "document.documentElement.lang"), wanted)
		assert.Equal(t, words.Closest(strings.Fields(wanted)...), spoken, "the app agrees about %s", wanted)
		tab.close()
	}
}

func TestOnlyTheLanguageInUseIsFetchedAndItStaysForOfflinePlay(t *testing.T) {
	h, game, b := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7), newBrowser(t)
	tab := b.visit(linkTo(h, game), phone, preferring("de"))
	tab.awaitGame(game)
	tab.awaitLanguage("de")
	tab.pressMoves(playOn(t, game, 1))
	tab.awaitCached(nameOf(h.site, "network-stage-3", ""))
	tab.await(hasWorker)
	assert.Equal(t, []string{"de.yaml"}, h.languageFiles())

	tab.chooseLanguage("ja")
	tab.awaitLanguage("ja")
	assert.ElementsMatch(t, []string{"de.yaml", "ja.yaml", "ja-regular.ttf", "ja-bold.ttf"}, h.languageFiles())
	tab.awaitSetting("language: ja")
	for _, file := range [][2]string{{"ja-", ".yaml"}, {"ja-regular", ""}, {"ja-bold", ""}} {
		tab.awaitCached(nameOf(h.site, file[0], file[1]))
	}
	settings := func() image.Image {
		tab.awaitScreens(0)
		tab.press("F2")
		tab.awaitScreens(1)
		return tab.picture()
	}
	late := settings()

	h.goOffline()
	tab.reload()
	assert.Less(t, difference(late, settings()), 0.0001, "it looks the same whenever its font comes")

	h.goOnline()
	tab = b.newTab(laptop, "delete globalThis.WebAssembly", preferring("de"))
	tab.open(h.address)
	tab.awaitMessage("ja", "page.no_wasm")
}

func TestWithoutItsFontChineseGivesWayToEnglish(t *testing.T) {
	h, game := newHost(t, packagedSite(t)), playtest.Dealt(t, 4, 7)
	tab := newBrowser(t).visit(linkTo(h, game), laptop)
	tab.awaitGame(game)
	english := tab.picture()
	tab.close()
	for name, hinder := range map[string]func(*host, string){"missing": (*host).withhold, "stalled": (*host).stall} {
		t.Run(name, func(t *testing.T) {
			hinder(h, nameOf(h.site, "zh-CN-bold", ""))
			tab := newBrowser(t).visit(linkTo(h, game), laptop, preferring("zh-CN"))
			tab.awaitGame(game)
			tab.awaitLanguage("en")
			tab.awaitRest()
			tab.press("Escape") // That closes the notice.
			assert.Less(t, difference(english, tab.picture()), 0.0001)

			h.goOnline()
			tab.awaitLanguage("zh-CN")
			assert.Greater(t, difference(english, tab.picture()), 0.001)
		})
	}
}

// All characters that have no font are drawn as the same box.
func TestEachCharacterOfAGivenNameIsDrawn(t *testing.T) {
	tab, h, _ := begin(t, laptop)
	tab.press("F2", "Tab", "Tab", "Tab")
	tab.await(`document.activeElement == typing`)
	pictureOf := func(name string) image.Image {
		tab.run(fmt.Sprintf(`typing.value = %q; typing.dispatchEvent(new Event("input"))`, name))
		tab.awaitSetting(name)
		return tab.picture()
	}
	const inNoFont = "龘龘龘"
	boxes := pictureOf(inNoFont)
	for _, character := range "婷怡鑫" {
		name := strings.Repeat(string(character), 3)
		tab.until(name+" is drawn", func() bool { return difference(boxes, pictureOf(name)) > 0.0005 })
	}
	assert.Less(t, difference(boxes, pictureOf("龖龖龖")), 0.0005, "boxes are alike")
	assert.Equal(t, []string{"names.otf"}, h.languageFiles())
}

func TestALanguageThatCannotComeIsGivenUpOnceAnotherIsChosen(t *testing.T) {
	tab, h, _ := begin(t, laptop)
	tab.chooseLanguage("en")
	tab.awaitScreens(0)
	english := tab.picture()

	h.withhold("ja-")
	chooseJapanese := func() {
		tab.chooseLanguage("ja")
		tab.awaitSetting("language: ja")
		tab.awaitScreens(0)
		tab.until("a notice says why it stays English", func() bool { return difference(english, tab.picture()) > 0.01 })
	}
	chooseJapanese()
	tab.chooseLanguage("en")
	tab.awaitSetting("language: en")
	tab.until("the notice has gone", func() bool { return difference(english, tab.picture()) < 0.001 })

	chooseJapanese()
	tab.askForHint() // The coach does not wait for a language.
}
