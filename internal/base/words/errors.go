package words

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"

	"tilewise/internal/base/refusal"
	"tilewise/internal/base/storage"
)

// Reason says why something failed, as the end of a sentence.
func (c *Catalog) Reason(err error) string {
	why, _ := errors.AsType[*refusal.Error](storage.Explain(err))
	args := Args{}
	for gap, text := range why.Args {
		args[gap] = Plain(text)
	}
	for gap, part := range why.Parts {
		args[gap] = c.Reason(part)
	}
	return c.Fill(why.Message, args)
}

// English returns all that an error says, with its refusal in English words. It is for the command line,
// whose own errors are English text around a refusal.
func English(err error) string {
	why, hasRefusal := errors.AsType[*refusal.Error](err)
	if !hasRefusal {
		return fmt.Sprint(err)
	}
	return strings.Replace(err.Error(), why.Error(), english().Reason(why), 1)
}

var english = sync.OnceValue(func() *Catalog { return New("en") })

// Because returns a message whose gap Value is the Reason for err, in whatever the language then is.
func (c *Catalog) Because(id string, err error, args Args) func() string {
	return func() string {
		filled := Args{"Value": c.Reason(err)}
		maps.Copy(filled, args)
		return c.Fill(id, filled)
	}
}
