package main

import "golang.org/x/sys/windows"

// systemLanguages returns the tags of the user's languages, in order of preference.
func systemLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, English serves
	return tags
}
