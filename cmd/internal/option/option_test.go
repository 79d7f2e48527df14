package option

import (
	"os/exec"
	"testing"

	"example.com/magicsquare.git/render/words"
)

func TestShownSettingsSurviveAShell(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	texts := []string{"plain", "two words", `it's "$HOME" \ ` + "`id`", "a\nb", "*", "~", "幻方；", "#x", "-5"}
	for _, text := range texts {
		shown := Setting{Title, text}.String()
		out, err := exec.Command("sh", "-c", `printf '%s|' `+shown).Output()
		if err != nil || string(out) != "--title|"+text+"|" {
			t.Errorf("%s reached the program as %q: %v", shown, out, err)
		}
	}
}

func TestLanguagesAreFoundAsPeopleNameThem(t *testing.T) {
	for want, tags := range map[words.Language][]string{
		"en":      {"en", "EN", "en-GB", "en_US.UTF-8", " en ", "english"},
		"de":      {"de", "Deutsch"},
		"zh-Hans": {"zh", "zh-Hans", "zh-hans", "zh_CN", "zh-SG", "zh-Hans-TW", "zh_CN.GBK"},
		"zh-Hant": {"zh-Hant", "zh_TW", "zh-hk", "zh-MO", "zh-Hant-CN", "zh_TW.UTF-8"},
		"":        {"", "xx", "German", "af", "yue", "und", "bo"},
	} {
		for _, tag := range tags {
			if got, ok := LanguageOf(tag); ok != (want != "") || ok && got != want {
				t.Errorf("%q is %v, %v; want %q", tag, got, ok, want)
			}
		}
	}
}

// The page gives no file because of this kind, whatever the help calls the value.
func TestOptionsThatNameFilesAreOfKindFile(t *testing.T) {
	for _, o := range All() {
		if (o.Placeholder == "FILE") != (o.Kind == File) || (o.Placeholder == "") != (o.Kind == Switch) {
			t.Errorf("the help shows %s %s, but its kind is %d", o.Name.Flag(), o.Placeholder, o.Kind)
		}
	}
}

func TestAWindowsPathIsShownAsTyped(t *testing.T) {
	if got, want := Input(`\\school\year 4\list.csv`).In("en"), `"\\school\year 4\list.csv"`; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestARefusalPointsToHelpThatHasEveryFlag(t *testing.T) {
	for c, want := range map[Command]string{Make: "see magicsquare help all", Book: "see magicsquare help book all"} {
		if got := c.SeeHelp().In("en"); got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
