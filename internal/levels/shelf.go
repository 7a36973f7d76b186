package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tilewise/internal/base/storage"
	"tilewise/internal/base/yamlfile"
)

// Unnamed is the ID of a level whose name gives none.
const Unnamed = "my-level"

var (
	notInID = regexp.MustCompile(`[^\pL\pN]+`)
	// Windows has no file with the name of a device, and a folder may be synced there.
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\pN|lpt\pN)$`)
)

// FreeID returns an ID that none of the player's files has.
func (f Folder) FreeID() string { return f.freeID(Unnamed) }

func (f Folder) freeID(wanted string) string {
	id, _ := f.claim(wanted, func(*yamlfile.File) bool { return false })
	return id
}

// Add keeps a level from elsewhere, and returns it as the player's own. It replaces none, and adds none twice.
func (f Folder) Add(level Level) (Level, error) {
	text, err := Write(level)
	if err != nil {
		return level, err
	}
	id, isNew := f.claim(IDFor(level), func(file *yamlfile.File) bool { return holds(file, level) })
	level.ID, level.Own = id, true
	if isNew {
		err = f.own.Write(id, string(text))
	}
	return level, err
}

// IDFor returns a level's name as one that is safe for a file, and that no built-in level can have.
func IDFor(level Level) string {
	const longest = 24
	name := yamlfile.Fold(fmt.Sprintf("%.*s", longest, level.Name["en"]))
	id := strings.Trim(notInID.ReplaceAllString(name, "-"), "-")
	if id == "" || isTaken(nil, id) || deviceName.MatchString(id) {
		return Unnamed
	}
	return id
}

// claim returns the first of ID, ID-2 and so on that is free, or whose file is the one that is looked for.
func (f Folder) claim(wanted string, isSame func(*yamlfile.File) bool) (id string, isNew bool) {
	const same, other = "same", "other"
	names := yamlfile.Names{}
	for _, file := range f.own.Read() {
		if names[file.Name()] = other; strings.HasPrefix(file.Name(), wanted) && isSame(file) {
			names[file.Name()] = same
		}
	}
	return names.Claim(wanted, same)
}

// Save writes one of the player's own levels over its file. The comments in that move to its top. If the file
// no longer holds the level that it was known to, that is first kept beside it, under the ID that Save returns.
func (f Folder) Save(level, known Level) (keptAs string, err error) {
	text, err := Write(level)
	if err != nil {
		return "", err
	}
	path, exists := f.own.PathOf(level.ID)
	if !exists {
		return "", f.own.Write(level.ID, string(text))
	}
	file := yamlfile.Read(f.own.Files, path)
	if !holds(file, known) {
		keptAs = f.freeID(level.ID)
		if err := f.own.Write(keptAs, file.Text); err != nil {
			return "", err
		}
	}
	var document yaml.Node
	_ = yaml.Unmarshal([]byte(file.Text), &document) // It then has no comments.
	text = append([]byte(commentsIn(&document)), text...)
	return keptAs, storage.Patiently(func() error { return f.own.Files.Replace(path, text) })
}

// holds reports whether a file has a level, however it is spaced and commented.
func holds(file *yamlfile.File, level Level) bool {
	read := Read(file, level.ID)
	its, itsErr := Write(read)
	wanted, err := Write(level)
	isSound := len(file.Faults) == 0 || read.IsUnfinished
	return isSound && itsErr == nil && err == nil && slices.Equal(its, wanted)
}

func commentsIn(node *yaml.Node) string {
	lines := []string{node.HeadComment, node.LineComment}
	for _, child := range node.Content {
		lines = append(lines, strings.TrimSuffix(commentsIn(child), "\n"))
	}
	lines = slices.DeleteFunc(append(lines, node.FootComment), func(line string) bool { return line == "" })
	return strings.Join(append(lines, ""), "\n")
}

// Remove deletes one of the player's own levels, if it has a file.
func (f Folder) Remove(id string) error {
	path, exists := f.own.PathOf(id)
	if !exists {
		return nil
	}
	return storage.Patiently(func() error { return f.own.Files.Remove(path) })
}

// Checked returns a level as its file would be read, or else the first fault in that.
func Checked(level Level) (Level, *yamlfile.Fault) {
	text, _ := Write(level) // With no text, it fails for its lack of moves.
	file := &yamlfile.File{Text: string(text)}
	checked := Read(file, cmp.Or(level.ID, Unnamed))
	checked.Own = true
	if len(file.Faults) > 0 {
		return checked, &file.Faults[0]
	}
	return checked, nil
}
