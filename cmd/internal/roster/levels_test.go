package roster

import (
	"strings"
	"testing"
)

func TestGroupsTakeTheLevelsGivenToThem(t *testing.T) {
	const list = "Name;Set, spring\nAnn;Red\nBo;top TABLE\nCy;2\nDi;Expert\nEd;\nFlo;easy\n"
	for column, want := range map[string]string{
		"Set, spring": "Red|top TABLE|2|Expert||easy",
		"Set, spring,red=easy, Top table = hard,2=medium": "easy|hard|medium|Expert||easy",
		"2,Expert=hard,=medium,Green=easy":                "Red|top TABLE|2|hard|medium|easy",
		"2,Red=easy,Red=hard":                             `"Red" is given twice, as "easy" and as "hard"`,
	} {
		var got []string
		if l, err := Read([]byte(list), Options{LevelColumn: column}); err != nil {
			got = []string{err.Error()}
		} else {
			for _, p := range l.Pupils {
				got = append(got, p.Level)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: %q", column, got)
		}
	}
}
