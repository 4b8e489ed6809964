package practice

import (
	"fmt"
	"strings"

	"wishdir/game"
	"wishdir/game/career"
	"wishdir/game/coach"
	"wishdir/game/judge"
	"wishdir/game/replay"
	"wishdir/levels"
	"wishdir/movement"
)

// ComputerTooSlow explains a run that has [replay.Aids.Slowed], and says what to try.
const ComputerTooSlow = "The computer could not keep up. Close other programs, or make the window smaller."

// couldNotKeepUp is the short form of [ComputerTooSlow], for a list.
const couldNotKeepUp = "the computer could not keep up"

// DescribeAids lists the aids that set a run apart from a plain one.
func DescribeAids(aids replay.Aids) string {
	var parts phrases
	for _, assist := range aids.Assists.Members() {
		parts.add(true, assist.Title())
	}
	parts.add(aids.SlowMotion, "slow motion")
	parts.add(aids.Practice, "practice")
	parts.add(aids.Slowed, couldNotKeepUp)
	return parts.String()
}

// Prizes names what a plain run of player at level can earn in ruleset.
func Prizes(player *career.Career, level *levels.File, ruleset movement.Ruleset) string {
	if _, hasMedals := player.Marks(level, ruleset); !hasMedals {
		return "best"
	}
	return "medal or best"
}

// DescribeForfeit says that a run earns none of prizes, which are from [Prizes], because of aids, or returns "" if there are none.
// It keeps what the player chose apart from a slow computer.
func DescribeForfeit(prizes string, aids replay.Aids) string {
	chosen := aids
	chosen.Slowed = false
	switch list := DescribeAids(chosen); {
	case list != "":
		parts := phrases{"no " + prizes + " with " + list}
		parts.add(aids.Slowed, couldNotKeepUp)
		return parts.String()
	case aids.Slowed:
		return "no " + prizes + ": " + couldNotKeepUp
	}
	return ""
}

// DescribeEarnings says what run earned player, given what recording it got, and what there is still to
// earn. Of a failure at a drill it says only how near it came.
func DescribeEarnings(player *career.Career, run *game.Attempt, got career.Achievement) string {
	if run.Level.Drill != nil && !Passed(run) {
		return NearnessOf(run).Figure
	}
	var parts phrases
	level, result, forfeit := run.Level, run.Result(), DescribeForfeit(Prizes(player, run.Level.File, run.Rules().Ruleset()), run.Aids)
	earned := player.Earned(run)
	parts.add(earned > levels.NoMedal, earned.String())
	parts.add(!result.Counts && result.Medal > levels.NoMedal, "step passed")
	parts.add(got.NewBest, "new best")
	if toBeat := level.ToBeat; toBeat != nil && run.Outcome() == judge.Finished {
		parts = append(parts, game.DescribeGap(level.File, run.ClockSeconds(), toBeat.Seconds(), toBeat.Name))
	}
	parts.add(got.BeatExpert, "you beat the expert")
	parts.add(got.Bare, "with the instruments off")
	parts.add(forfeit != "" && level.Kind != levels.FreePlay, forfeit)
	parts.add(!run.IsStandard() && level.Kind != levels.FreePlay, "no best with changed physics")
	if marks, has := player.Marks(level.File, run.Rules().Ruleset()); has && earned < levels.Gold {
		next := fmt.Sprintf("%s is %s", earned+1, game.FormatScoreAt(level.File, marks[earned]))
		parts.add(result.Counts && result.Scored || level.Drill != nil && result.Medal == levels.NoMedal, next)
	}
	return parts.String()
}

// DescribeBests gives player's best at s, and that on its earlier version.
func DescribeBests(player *career.Career, s career.Subject) string {
	standing, best := player.StandingOn(s), "No best yet"
	if standing.Best != nil {
		best = "Best " + s.Format(*standing.Best.Score)
	}
	parts := phrases{best}
	switch {
	case s.Outdated != levels.Current:
		parts[0] += " " + whenSet(s.Outdated)
	case s.Level != nil:
		earlier := EarlierBestAt(player, s.Level, s.Ruleset).String()
		parts.add(earlier != "", earlier)
	case s.IsMap:
		parts = append(parts, "add the map again to play it")
	default:
		parts = append(parts, "the level is not among yours")
	}
	parts.add(standing.Medal > levels.NoMedal, "your medal is "+standing.Medal.String())
	return parts.String()
}

// DescribeChain explains a speed in run that was held back for want of hops in a row, or returns
// "".
func DescribeChain(run *game.Attempt) string {
	const held = 320 // u/s, as [levels.Gate] has it
	gates, wanted := run.Level.Gates, 0
	switch run.Outcome() {
	case judge.TooSlow:
		if gate := &gates[run.NextGate()]; run.Judge().HopsInARow() < gate.Hops {
			wanted = gate.Hops
		}
	case judge.Finished:
		if game.ScoreOf(run.Level.File) != levels.Speed || run.Score() != held {
			break
		}
		for i, gate := range gates {
			if !gate.Waits && (i < len(gates)-1 && gate.Scored || i == len(gates)-1 && run.Judge().HopsInARow() < gate.Hops) {
				wanted = max(wanted, gate.Hops)
			}
		}
	}
	if wanted == 0 {
		return ""
	}
	return fmt.Sprintf("Speed above %d u/s counts only after %d hops in a row. Jump again as soon as you land.", held, wanted)
}

// DescribeFalls says how run's latest fall came about, or returns "" if it had none.
func DescribeFalls(run *game.Attempt) string {
	falls := run.Judge().Falls()
	if run.Outcome() == judge.Fell {
		falls++
	}
	switch fall := coach.LatestFall(run); {
	case fall.Kind == coach.NoFall:
		return ""
	case falls > 1:
		return fmt.Sprintf("the last of %d falls: %s", falls, fall)
	case run.Outcome() != judge.Fell:
		return "one fall: " + fall.String()
	default:
		return fall.String()
	}
}

type phrases []string

func (p *phrases) add(applies bool, text string) {
	if applies {
		*p = append(*p, text)
	}
}

func (p phrases) String() string { return strings.Join(p, " · ") }

// DescribePass says in a sentence or two what run, which has passed a drill and has brought triumph, earned and what is next.
func DescribePass(run *game.Attempt, triumph Triumph) string {
	medal, drill := run.Result().Medal, run.Level.Drill
	switch {
	case usedHelp(run):
		return "That was with help. Medals are for full speed, on your own."
	case !run.Result().Counts:
		return ComputerTooSlow
	}
	text := fmt.Sprintf("That is %s.", medal)
	if triumph.NewBest && triumph.OldBest != nil {
		text = fmt.Sprintf("That is %s, and your best so far.", medal)
	}
	if medal < levels.Gold {
		text += fmt.Sprintf(" For %s you need %s.", medal+1, game.FormatScoreAt(run.Level.File, drill.Marks[medal]))
	}
	return text
}
