package textfile

import (
	"fmt"
	"strings"
)

// Suggest returns advice for someone who typed word in place of one of known: the nearest if it looks like a slip,
// and otherwise the list.
func Suggest(word string, known []string) string {
	if nearest, ok := Nearest(word, known); ok {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of: " + strings.Join(known, ", ")
}

// Nearest returns the known word that word is most likely a misspelling of.
func Nearest(word string, known []string) (nearest string, ok bool) {
	const longest = 64
	if len(word) > longest {
		return "", false
	}
	fewest := min(len(word)/3, 3) + 1
	for _, candidate := range known {
		if n := edits(strings.ToLower(word), strings.ToLower(candidate)); n < fewest {
			nearest, fewest, ok = candidate, n, true
		}
	}
	return nearest, ok
}

// edits counts the insertions, deletions, changes and swaps that turn a into b.
func edits(a, b string) int {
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
