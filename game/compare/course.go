package compare

import (
	"errors"
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/demo"
	"wishdir/levels"
	"wishdir/levels/textfile"
)

// mapOf returns the name of the real map that run is on, or "".
func mapOf(run *game.Attempt) string {
	if recorded := demo.TrackOf(run); recorded != nil {
		if timed, isTimed := recorded.BestRun(); isTimed {
			return recorded.MapAt(timed.From)
		}
		return recorded.Map
	} else if run.Level.Map != nil {
		return run.Level.Map.Name
	}
	return ""
}

// IsOnMap reports whether run is on the real map called name, of Quake III if quake3 is set and otherwise of Quake.
func IsOnMap(run *game.Attempt, name string, quake3 bool) bool {
	return name != "" && strings.EqualFold(mapOf(run), name) && run.Rules().Ruleset().IsQuake3() == quake3
}

// CheckGround returns why run and other are not on the same ground, or nil. It is quick, and [Runs] may still refuse them.
func CheckGround(run, other *game.Attempt) error {
	if isOneLevel(run, other) || IsOnMap(run, mapOf(other), other.Rules().Ruleset().IsQuake3()) ||
		run.Level.Map != nil && other.Level.Map != nil && run.Level.Map.Hash == other.Level.Map.Hash {
		return nil
	}
	a, b := groundName(run), groundName(other)
	if strings.EqualFold(a, b) && mapOf(run) != "" {
		a, b = a+" in "+run.Rules().Ruleset().Title(), b+" in "+other.Rules().Ruleset().Title()
	}
	return fmt.Errorf("these are runs of different courses: A is on %s, and B on %s. Runs are lined up by place, so both must be on one map or level", a, b)
}

func groundName(run *game.Attempt) string {
	if name := mapOf(run); name != "" {
		return fmt.Sprintf("the map %q", textfile.Plain(name, 64))
	}
	return fmt.Sprintf("%q", run.Level.Title)
}

// isOneLevel reports whether run and other were played here, at versions of one level.
func isOneLevel(run, other *game.Attempt) bool {
	return demo.TrackOf(run) == nil && demo.TrackOf(other) == nil && (run.Level.Fingerprint() == other.Level.Fingerprint() || run.Level.ID == other.Level.ID)
}

// isTimedByMap reports whether the map's own lines start and stop the clock of run.
func isTimedByMap(run *game.Attempt) bool {
	if recorded := demo.TrackOf(run); recorded != nil {
		return len(recorded.TimedRuns) > 0
	}
	return run.Level.Kind == levels.Timed && run.Level.Timers.Start
}

// shareStart reports whether one rule started the clocks of a and b: a start line, or setting off from one spot.
func shareStart(a, b *Track) bool {
	const sameSpot = 64
	switch {
	case !a.started || !b.started:
		return false
	case isTimedByMap(a.run) && isTimedByMap(b.run):
		return true
	case !isOneLevel(a.run, b.run):
		return false
	}
	return a.run.Level.Timers.Start || a.Points[0].At.Sub(b.Points[0].At).Len() < sameSpot
}

// shareFinish reports whether a and b end at one finish. A drill may end wherever the player has done enough.
func shareFinish(a, b *Track) bool {
	gates := a.run.Level.Gates
	return a.finished && b.finished && (len(gates) == 0 || isPlace(&gates[len(gates)-1]))
}

// isPlace reports whether gate is passed by coming there, and not by hopping within it for long enough.
func isPlace(gate *levels.Gate) bool { return !gate.Waits || gate.Hops == 0 }

var (
	errNoWayInCommon = errors.New("these runs never go the same way, so there is no place at which to compare them")
	errWentNowhere   = errors.New("one of these runs went nowhere, so there is no time to compare")
)

// checkEnds returns an error if the whole runs of c are on different courses of their map. A line may be wide and a
// course may have several routes, so that takes both ends that differ and little in common between them.
func (c *Comparison) checkEnds() error {
	const widestLine = 1024
	a, b := c.Tracks[0], c.Tracks[1]
	starts, finishes := a.Points[0].At.Sub(b.Points[0].At).Len(), a.End().At.Sub(b.End().At).Len()
	if max(starts, finishes) <= widestLine || c.sharedWay() > 1.0/3 || isOneLevel(a.run, b.run) && a.run.Level.Kind != levels.Timed {
		return nil
	}
	const different = "these are runs of different courses on one map: "
	switch {
	case max(a.Points[0].At.Sub(b.End().At).Len(), b.Points[0].At.Sub(a.End().At).Len()) <= partedBy:
		return errors.New(different + "each starts where the other finishes")
	case starts > widestLine:
		return fmt.Errorf(different+"they start %.0f units apart, and mostly go different ways", starts)
	}
	return fmt.Errorf(different+"they finish %.0f units apart, and mostly go different ways", finishes)
}
