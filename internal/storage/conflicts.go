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

// IsCopyOf reports whether a name could be that of a conflict copy of a JSON file.
func IsCopyOf(original, name string) bool {
	stem := strings.TrimSuffix(original, filepath.Ext(original))
	return !strings.EqualFold(name, original) && strings.HasPrefix(name, stem) && SyncedJSON.MatchString(name)
}
