package words

import (
	"errors"
	"maps"
	"strconv"
	"strings"

	"tilewise/config"
	"tilewise/internal/refusal"
	"tilewise/internal/storage"
)

// Fault returns one line that names a mistake in the settings, where it is, and what is allowed.
func (c *Catalog) Fault(fault config.Fault) string {
	args := Args{
		"Key":     Plain(string(fault.Key)),
		"Value":   Plain(fault.Value),
		"Choices": Plain(strings.Join(fault.Choices, ", ")),
		"Row":     strconv.Itoa(fault.Row),
		"Column":  strconv.Itoa(fault.Column),
		"Source":  Plain(fault.Source),
		"Line":    strconv.Itoa(fault.Line),
	}
	switch fault.Kind {
	case config.BadValue:
		args["Allowed"] = c.Text("allowed." + string(fault.Key))
	case config.BadLevel:
		top, _, _ := strings.Cut(string(fault.Key), ".")
		args["Allowed"] = c.Text("allowed.level." + top)
	}
	if fault.Cause != nil {
		args["Value"] = c.Reason(fault.Cause)
	}
	if fault.Key == "" {
		args["Key"] = c.Text("fault.the_file")
	}
	args["What"] = c.Fill("fault."+string(fault.Kind), args)
	if fault.Line > 0 {
		return c.Fill("fault.at_line", args)
	}
	return c.Fill("fault.at", args)
}

// Reason says why something failed, as the end of a sentence.
func (c *Catalog) Reason(err error) string {
	why, _ := errors.AsType[*refusal.Error](storage.Explain(err))
	args := Args{}
	for gap, text := range why.Args {
		args[gap] = Plain(text)
	}
	return c.Fill(why.Message, args)
}

// Because returns a message whose gap Value is the Reason for err, in whatever the language then is.
func (c *Catalog) Because(id string, err error, args Args) func() string {
	return func() string {
		filled := Args{"Value": c.Reason(err)}
		maps.Copy(filled, args)
		return c.Fill(id, filled)
	}
}
