package storage

import (
	"path/filepath"
	"regexp"
	"strings"
)

// SyncedName matches any name that a sync tool gives to a file with an extension in a conflict. Most put a
// remark before the extension, and rclone and Resilio after it. A name that begins with . or ~ is a transfer
// under way.
func SyncedName(extension string) *regexp.Regexp {
	const laterRemark = `(?:\..*(?:conflict|path[12]).*)?`
	return regexp.MustCompile(`(?i)^[^.~].*` + regexp.QuoteMeta(extension) + laterRemark + `$`)
}

// SyncedJSON is SyncedName for .json.
var SyncedJSON = SyncedName(".json")

var (
	// toolsRemark is what a sync tool adds to a name: a word for the conflict, a number, or as OneDrive does the
	// name of a machine.
	toolsRemark = regexp.MustCompile(
		`(?i)^[ .(_-].*(?:conflict|path[12])|^(?: \d+| ?\(\d+\)|-[\w-]{1,18})\.json$`,
	)
	// playersRemark is what people add to the name of a copy that they want to keep.
	playersRemark = regexp.MustCompile(`(?i)\b(?:backup|bak|old|orig|original|copy|saved?)\d*\.json$`)
)

// IsCopyOf reports whether a name is one that a sync tool gives to a copy of a JSON file in a conflict.
func IsCopyOf(original, name string) bool {
	remark, isAlike := strings.CutPrefix(name, strings.TrimSuffix(original, filepath.Ext(original)))
	return isAlike && SyncedJSON.MatchString(name) && toolsRemark.MatchString(remark) &&
		!playersRemark.MatchString(remark)
}
