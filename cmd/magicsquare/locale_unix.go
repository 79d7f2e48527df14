//go:build unix

package main

import (
	"cmp"
	"os"
)

// systemLanguages returns the tags of the user's languages, in order of preference.
func systemLanguages() []string {
	return []string{cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))}
}
