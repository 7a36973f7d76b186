package config

import (
	"cmp"
	"fmt"
	"strings"
)

const firstFileHead = "# Tilewise's settings. Save this file and an open window follows at once.\n" +
	"# `tilewise config check` names any mistake in it.\n"

const firstFileThemes = `
# Your own themes. A file in themes/ beside this one holds the same keys, and
# gives the theme its name. Colours need their quotes.
themes:
#  sunset:
#    extends: classic
#    background: "#fff4e6"
#    tiles:
#      2048: {fill: "#7b2ff7", text: "#ffffff"}
`

// FirstFile returns the settings file that the first run writes, with each key explained and at its default.
func FirstFile() string {
	var file strings.Builder
	file.WriteString(firstFileHead)
	lastSection := ""
	for _, setting := range declared {
		section, name, isNested := strings.Cut(string(setting.key), ".")
		indent := "  "
		if !isNested {
			name, indent = section, ""
			file.WriteString("\n")
		} else if section != lastSection {
			fmt.Fprintf(&file, "\n%s:\n", section)
		}
		for _, line := range setting.comment {
			fmt.Fprintf(&file, "%s# %s\n", indent, line)
		}
		fmt.Fprintf(&file, "%s%s: %s\n", indent, name, cmp.Or(setting.defaultText, `""`))
		lastSection = section
	}
	return file.String() + firstFileThemes
}
