package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"tilewise/internal/base/textfile"
	"tilewise/internal/base/words"
)

const maxRequest = 8 << 10

type failure struct {
	Error string `json:"error"`
}

func (f failure) text() string { return "error: " + f.Error }

// serve answers the request in args or, if there is none, each line of standard input as it comes.
func (p *program) serve(cmd *cobra.Command, args []string, respond func(request string) (answer, error)) error {
	if len(args) > 0 {
		result, err := respond(strings.Join(args, " "))
		if err != nil {
			return err
		}
		return p.print(cmd, result)
	}
	in, failed := bufio.NewReader(textfile.Decode(cmd.InOrStdin())), 0
	for {
		line, tooLong, err := readLine(in)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		var result answer
		switch {
		case tooLong:
			err = fmt.Errorf("the line is longer than %d bytes", maxRequest)
		case strings.TrimSpace(line) == "":
			continue
		default:
			result, err = respond(line) // It keeps its tabs, as one at either end may be a blank cell.
		}
		if err != nil {
			result = failure{words.English(err)}
			failed++
		}
		if err := p.print(cmd, result); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of the requests had a fault", failed)
	}
	return nil
}

// readLine takes any line end, and keeps none of a line that is too long. A bufio.Scanner would stop there.
func readLine(in *bufio.Reader) (line string, tooLong bool, err error) {
	var text []byte
	for {
		next, err := in.ReadByte()
		switch {
		case err != nil && len(text) == 0:
			return "", false, err
		case err == nil && next != '\n' && next != '\r':
			text = append(text[:min(len(text), maxRequest)], next)
		case len(text) > maxRequest:
			return "", true, nil
		default:
			return string(text), false, nil
		}
	}
}
