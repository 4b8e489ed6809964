package game

import (
	"fmt"

	"wishdir/levels"
)

// SharedID returns the ID under which results are kept at a level that came from
// someone else. It is the same whether the level came in a run or in a link.
func SharedID(level *levels.Level) string {
	return fmt.Sprintf("%s%016x", sharedPrefix, level.Identity())
}
