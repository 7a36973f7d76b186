package config

// Watch calls changed, from another goroutine, after the settings file or a theme file is saved.
func (s *Source) Watch(changed func()) (stop func(), err error) {
	return s.files.Watch(func() []string {
		// Each theme is named, as it may be a link to a file elsewhere.
		return append(yamlFiles(s.files, themesDir(s.path)), s.path, themesDir(s.path))
	}, changed)
}
