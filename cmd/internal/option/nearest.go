package option

import "strings"

// nearest returns the choice that a mistyped word most likely stands for.
func nearest(word string, choices []string) (string, bool) {
	const longestTypo = 40
	if len(word) > longestTypo {
		return "", false
	}
	word = strings.ToLower(word)
	best, least := "", len(word)/3+1
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		distance := editDistance(word, lower)
		if len(word) >= 2 && strings.HasPrefix(lower, word) || len(lower) >= 3 && strings.HasPrefix(word, lower) {
			distance = min(distance, 1)
		}
		if distance < least || distance == least && best == "" && len(word) > 2 {
			best, least = choice, distance
		}
	}
	return best, best != ""
}

// editDistance counts the letters to add, drop, change or swap to turn a into b.
func editDistance(a, b string) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			if i == 0 || j == 0 {
				cost[i][j] = i + j
				continue
			}
			change := cost[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			cost[i][j] = min(change, cost[i-1][j]+1, cost[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				cost[i][j] = min(cost[i][j], cost[i-2][j-2]+1)
			}
		}
	}
	return cost[len(a)][len(b)]
}
