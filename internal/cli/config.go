package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
	"go.yaml.in/yaml/v3"

	"tilewise/config"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/internal/levels"
)

type pathResult struct {
	Path string `json:"path"`
}

func (c pathResult) text() string { return c.Path }

type configCheck struct {
	Path   string        `json:"path"`
	Exists bool          `json:"exists"`
	OK     bool          `json:"ok"`
	Faults []wordedFault `json:"faults"`
	// Warnings are about what is in force, but may not be what was meant.
	Warnings []wordedFault `json:"warnings,omitempty"`
}

type wordedFault struct {
	yamlfile.Fault
	Message string `json:"message"`
}

func (c configCheck) text() string {
	if !c.Exists {
		return words.Printable(c.Path) + " does not exist yet, so the defaults apply"
	}
	return words.Printable(c.Path) + " has no mistakes"
}

type configShow struct{ config.Settings }

// text goes through JSON, which is YAML too, so that both forms have the same keys in the same order.
func (c configShow) text() string {
	var (
		root yaml.Node
		text strings.Builder
	)
	asJSON, err := json.Marshal(c.Settings)
	if err == nil {
		err = yaml.Unmarshal(asJSON, &root)
	}
	unstyle(&root)
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err = errors.Join(err, encoder.Encode(&root), encoder.Close()); err != nil {
		return err.Error()
	}
	return strings.TrimSpace(text.String())
}

func unstyle(node *yaml.Node) {
	node.Style = 0
	for _, child := range node.Content {
		unstyle(child)
	}
}

func (p *program) configCommand() *cobra.Command {
	parent := &cobra.Command{
		Use: "config", Short: "Find, check or print the settings", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	add := func(name, short string, run func(*cobra.Command, *config.Source) error) *cobra.Command {
		cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
			source, err := p.source(settingFlags(cmd))
			if err != nil {
				return err
			}
			return run(cmd, source)
		}}
		parent.AddCommand(cmd)
		return cmd
	}
	add("path", "Print where the settings file is", func(cmd *cobra.Command, source *config.Source) error {
		return p.print(cmd, pathResult{source.Path()})
	})
	add("check", "Name each mistake in the settings, themes and levels, and fail if there is one", p.checkConfig)
	p.addSettingFlags(add("show", "Print the settings in force", p.showConfig))
	return parent
}

func (p *program) checkConfig(cmd *cobra.Command, source *config.Source) error {
	settings, faults := source.Load()
	all, levelFaults := levels.Beside(source.Path()).Levels()
	faults = append(faults, levelFaults...)
	_, err := storage.System().Stat(source.Path())
	result := configCheck{Path: source.Path(), Exists: !errors.Is(err, fs.ErrNotExist), OK: len(faults) == 0, Faults: []wordedFault{}}
	for _, fault := range faults {
		message := words.English(fault.Refusal())
		result.Faults = append(result.Faults, wordedFault{fault, message})
		complain(message)
	}
	warnings := settings.Warnings
	for _, level := range all {
		warnings = append(warnings, level.Warnings...)
	}
	for _, warning := range warnings {
		message := words.English(warning.Refusal())
		result.Warnings = append(result.Warnings, wordedFault{warning, message})
		warn(message)
	}
	if result.OK {
		return p.print(cmd, result)
	}
	if p.json {
		_ = p.print(cmd, result) // The command fails either way.
	}
	return errReported
}

func (p *program) showConfig(cmd *cobra.Command, source *config.Source) error {
	settings, faults := source.Load()
	switch len(faults) {
	case 0:
		return p.print(cmd, configShow{settings})
	case 1:
		return faults[0].Refusal()
	}
	return fmt.Errorf("%w (tilewise config check lists all %d mistakes)", faults[0].Refusal(), len(faults))
}
