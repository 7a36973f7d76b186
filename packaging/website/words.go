package website

import (
	"encoding/json"
	"fmt"
	"html/template"
	"strings"

	"tilewise/internal/base/words"
)

// scriptMessages are those that the page's script shows.
var scriptMessages = []string{
	"page.loading", "page.no_wasm", "page.no_webgl", "page.too_old", "page.no_download", "page.no_memory",
	"page.crashed", "page.again", "page.copy", "page.paste", "package.summary",
}

// line is a message in one language.
type line struct{ Language, Text string }

func inEachLanguage(id string) (lines []line) {
	for _, tag := range words.Languages() {
		lines = append(lines, line{Language: tag, Text: words.New(tag).Text(id)})
	}
	return lines
}

func inEnglish(id string) string { return words.New("en").Text(id) }

// translations returns a script that has the page's messages by language.
func (b *builder) translations() []byte {
	byLanguage := map[string]map[string]string{}
	for _, tag := range words.Languages() {
		byLanguage[tag] = map[string]string{}
		for _, id := range scriptMessages {
			byLanguage[tag][id] = words.New(tag).Text(id)
		}
	}
	table, err := json.Marshal(byLanguage)
	b.fail(err)
	return fmt.Appendf(nil, "const translations = %s;\n", table)
}

// page returns index.html, which loads a script.
func (b *builder) page(script string) string {
	gaps := struct {
		Script, Summary, Loading string
		Stuck, NoScript          []line
	}{
		Script:   script,
		Summary:  inEnglish("package.summary"),
		Loading:  inEnglish("page.loading"),
		Stuck:    inEachLanguage("page.stuck"),
		NoScript: inEachLanguage("page.no_script"),
	}
	var page strings.Builder
	form, err := template.ParseFS(b.project, "packaging/web/index.html")
	if err == nil {
		err = form.Execute(&page, gaps)
	}
	b.fail(err)
	return page.String()
}

// manifest returns what a browser installs the app by. The format has only one language.
func (b *builder) manifest() []byte {
	summary, err := json.Marshal(inEnglish("package.summary"))
	b.fail(err)
	form := string(b.read("packaging/web/manifest.json"))
	return []byte(strings.Replace(form, `"@SUMMARY@"`, string(summary), 1))
}
