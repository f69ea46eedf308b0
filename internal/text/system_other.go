//go:build !windows && !darwin

package text

// systemLanguages is empty, since here the locale variables are the system's word.
func systemLanguages() []string { return nil }
