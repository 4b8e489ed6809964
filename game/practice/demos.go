package practice

import (
	"wishdir/game/demo"
	"wishdir/game/progress"
)

// SplitByPlace parts the results of practice here from those of the real game.
func SplitByPlace(results []*progress.Entry) (here, real []*progress.Entry) {
	for _, e := range results {
		if demo.IsResult(e) {
			real = append(real, e)
		} else {
			here = append(here, e)
		}
	}
	return here, real
}
