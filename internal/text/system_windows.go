package text

import "golang.org/x/sys/windows"

// systemLanguages lists the user's display languages, such as ko-KR.
func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // without them, English
	return languages
}
