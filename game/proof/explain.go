package proof

import (
	"fmt"
	"math"

	"wishdir/game"
	"wishdir/game/judge"
	"wishdir/levels"
	"wishdir/movement"
)

// explain tells a drill's author how and where d ended, and what it scored against the medal
// wanted. The bot's name goes before it.
func explain(d *game.Demonstration, wanted levels.Medal) string {
	samples := d.Samples()
	if d.GaveUp == game.KeepsFalling {
		samples = samples[:len(samples)-1] // the last is back at the checkpoint
	}
	account := fmt.Sprintf("%s at %s, at %s", ending(d), game.FormatTime(d.Level.File, d.Seconds()), placeOf(samples[len(samples)-1].Origin()))
	if d.Outcome() == judge.Fell || d.GaveUp == game.KeepsFalling {
		account += lastTakeOff(samples)
	}
	if next := d.NextGate(); next < len(d.Level.Gates) {
		account += fmt.Sprintf("; next gate %d of %d", next+1, len(d.Level.Gates))
		if label := d.Level.Gates[next].Label; label != "" {
			account += fmt.Sprintf(" (%s)", label)
		}
	}
	if d.Bot != nil {
		if leg, _, _ := d.Bot.Progress(); leg < len(d.Level.Route) {
			account += fmt.Sprintf("; route leg %d of %d, to %s", leg+1, len(d.Level.Route), placeOf(d.Level.Route[leg].To))
		}
	}
	drill := d.Level.Drill
	switch r := d.Result(); {
	case r.Scored && r.Medal < wanted:
		account += fmt.Sprintf("; it scored %s, and %s needs %s", game.FormatScore(drill.Score, r.Score), wanted, game.FormatScore(drill.Score, drill.Marks[wanted-1]))
	case r.Scored:
		account += fmt.Sprintf("; it scored %s, which is %s", game.FormatScore(drill.Score, r.Score), r.Medal)
	}
	return account
}

func ending(d *game.Demonstration) string {
	switch d.Outcome() {
	case judge.Finished:
		return "finished"
	case judge.Fell:
		return "fell"
	case judge.OutOfTime:
		return "ran out of time"
	case judge.TooSlow:
		return fmt.Sprintf("was too slow (%.0f u/s, and the gate needs %.0f)", d.Judge().GateSpeed(), d.Level.Gates[d.NextGate()].MinSpeed)
	case judge.WrongKeys:
		return "broke the gate's rule for keys"
	}
	switch d.GaveUp {
	case game.NotGivenUp:
		return "found no way on"
	case game.Stuck:
		return fmt.Sprintf("was stuck for %d s and gave up", game.StuckSeconds)
	case game.KeepsFalling:
		return fmt.Sprintf("fell %d times without getting further and gave up", game.MostFalls)
	}
	return "ran out of route"
}

// lastTakeOff says where the last flight began, if there was ground before it.
func lastTakeOff(samples []game.Sample) string {
	for i := len(samples) - 1; i >= 0; i-- {
		if samples[i].OnGround {
			return fmt.Sprintf(", having left the ground at %s", placeOf(samples[i].Origin()))
		}
	}
	return ""
}

// placeOf writes a place as a level's file does.
func placeOf(at movement.Vec) string {
	return fmt.Sprintf("[%d, %d]", int(math.Round(at.X)), int(math.Round(at.Y)))
}
