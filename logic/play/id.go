package play

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"strings"
	"time"
)

// ID names a record. That of a game played here is the time at which it began and a short name, so these sort
// by age. That of a game from elsewhere is its origin and a digest.
type ID string

const (
	idTime      = "20060102-150405-"
	idLetters   = "0123456789abcdefghijklmnopqrstuvwxyz-"
	longestID   = 64
	digestBytes = 10
	nameLength  = 8
)

// RandomName returns a name that no other machine will choose.
func RandomName() string { return strings.ToLower(rand.Text()[:nameLength]) }

// NameAfter returns a name that every machine finds for the same data.
func NameAfter(data []byte) string {
	digest := sha256.Sum256(data)
	return strings.ToLower(base32.StdEncoding.EncodeToString(digest[:])[:nameLength])
}

// IDAt returns the ID of a game that was begun here. With no name, it is what all of that second begin with.
func IDAt(begun time.Time, name string) ID { return ID(begun.UTC().Format(idTime) + name) }

func newID() ID { return IDAt(Now(), RandomName()) }

// IDFromElsewhere names a game after what tells it from others, so that it gets the same ID on every machine.
func IDFromElsewhere(origin Origin, identity []byte) ID {
	digest := sha256.Sum256(identity)
	return ID(fmt.Sprintf("%s-%x", origin, digest[:digestBytes]))
}

// Valid reports whether the ID is safe as a file's name.
func (id ID) Valid() bool {
	return id != "" && len(id) <= longestID && strings.Trim(string(id), idLetters) == ""
}

// Origin returns that of a game from elsewhere. For any other game, the result is not a valid origin.
func (id ID) Origin() Origin {
	origin, _, _ := strings.Cut(string(id), "-")
	return Origin(origin)
}

// IsFromElsewhere reports whether the ID is that of a friend's game, or of a replay.
func (id ID) IsFromElsewhere() bool { return id.Origin().IsFromElsewhere() }

// IsReplay reports whether the ID is that of another app's game.
func (id ID) IsReplay() bool { return id.Origin() == Replay }

// Second returns the part of an ID that says when its game began.
func (id ID) Second() ID { return id[:min(len(id), len(idTime))] }

// UsualLength returns how long the app makes an ID that begins as this one does.
func (id ID) UsualLength() int {
	if id.IsFromElsewhere() {
		return len(id.Origin()) + len("-") + 2*digestBytes
	}
	return len(idTime) + nameLength
}
