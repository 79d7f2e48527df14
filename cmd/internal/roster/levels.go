package roster

import (
	"strings"
	"sync"

	"example.com/magicsquare.git/internal/message"
	"example.com/magicsquare.git/square/puzzle"
)

var levelsByName = sync.OnceValue(func() map[string]puzzle.Level {
	byName := map[string]puzzle.Level{}
	for _, level := range puzzle.Levels() {
		for _, language := range message.Languages() {
			byName[strings.ToLower(message.Key("level."+level.String()).In(language))] = level
		}
	}
	return byName
})

// LevelOf reads the name of a level, in any language of the catalogue.
func LevelOf(cell string) (level puzzle.Level, known bool) {
	level, known = levelsByName()[strings.ToLower(cell)]
	return level, known
}

func isLevel(cell string) bool {
	_, known := LevelOf(cell)
	return known
}

// splitGroups parts "Set,Red=easy,Blue=hard" into the column, whose heading may
// have commas, and the level of each group, by its name in small letters.
func splitGroups(text string) (column string, levels map[string]string, err error) {
	parts := strings.Split(text, ",")
	levels = map[string]string{}
	for ; len(parts) > 1; parts = parts[:len(parts)-1] {
		group, level, isGroup := strings.Cut(parts[len(parts)-1], "=")
		if !isGroup {
			break
		}
		name, level := strings.ToLower(tidy(group)), tidy(level)
		if later, twice := levels[name]; twice && later != level {
			return "", nil, message.New("flag.twice", message.Quote(tidy(group)), message.Quote(level), message.Quote(later))
		}
		levels[name] = level
	}
	return strings.Join(parts, ","), levels, nil
}
