package cli

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	requests, toCommand := io.Pipe()
	fromCommand, answers := io.Pipe()
	cmd := (&program{json: true}).moveCommand()
	cmd.SetArgs([]string{})
	cmd.SetIn(requests)
	cmd.SetOut(answers)
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	done := make(chan error)
	go func() { done <- cmd.Execute() }()

	replies := bufio.NewScanner(fromCommand)
	for _, exchange := range [][2]string{
		{"1100000000000000 left\r\n", `"gained":4`},
		{" \t\n\t2\t2" + strings.Repeat("\t", 13) + "8 left\n", `"board":"4,0,0,0/0,0,0,0/0,0,0,0/8,0,0,0"`},
		{"x\n", "give a board"},
		{strings.Repeat("2,", maxRequest) + "\n", "longer than 8192 bytes"},
		{"1100000000000000 up\r", `"moved":false`},
	} {
		_, err := io.WriteString(toCommand, exchange[0])
		require.NoError(t, err)
		require.True(t, replies.Scan())
		assert.Contains(t, replies.Text(), exchange[1])
	}
	require.NoError(t, toCommand.Close())
	assert.EqualError(t, <-done, "2 of the requests had a fault")
}
