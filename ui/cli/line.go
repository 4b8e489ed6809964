package cli

import (
	"fmt"
	"math"
	"strconv"

	"wishdir/game"
	"wishdir/game/intake"
	"wishdir/game/line"
	"wishdir/game/replay"
)

// line searches for a line, and prints it as a trace.
func (v *invocation) line(args []string) error {
	if len(args) != 1 {
		return misuse("line takes one level, replay or demo")
	}
	ticks, err := v.flags.lineTicks()
	if err != nil {
		return err
	}
	problem, file, err := v.openProblem(args[0])
	if err != nil {
		return err
	}
	budget := problem.Budget()
	if ticks > 0 {
		budget = line.Budget{Fastest: ticks, Easiest: ticks}
	}
	if !v.flags.easiest {
		budget.Easiest = 0
	}
	result, err := line.New(problem).Run(budget, nil)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", file.Name, err)
	case result.Fastest == nil:
		miss, door := result.Nearest, ""
		if miss.AtShutDoor {
			door = ". A shut door is in the way, and the search did not get it open"
		}
		return fmt.Errorf("%s: no line was found in %d ticks, though there may be one. The nearest try came within %.0f units of %s, after %.2f s%s",
			file.Name, result.Ticks, math.Ceil(miss.Away), miss.Target, miss.Seconds, door)
	case v.flags.easiest:
		about := fmt.Sprintf("The easiest line found: %.3f s. The modelled hand makes it in %.0f%% of its tries.", result.Easiest.Seconds, 100*result.Easiest.Slack)
		return v.printLine(&problem, result.Easiest, about, file)
	}
	return v.printLine(&problem, result.Fastest, fmt.Sprintf("The fastest line found: %.3f s.", result.Fastest.Seconds), file)
}

// lineTicks returns the budget that --ticks gives, or 0.
func (f *flags) lineTicks() (int, error) {
	const least, most = 1000, 1_000_000_000
	if f.ticks == "" {
		return 0, nil
	}
	ticks, err := strconv.Atoi(f.ticks)
	if err != nil || ticks < least || ticks > most {
		return 0, misuse("--ticks takes a whole number from %d to %d, and not %q", least, most, f.ticks)
	}
	return ticks, nil
}

// printLine prints found, a line of problem, which came from file. about describes it.
func (v *invocation) printLine(problem *line.Problem, found *line.Line, about string, file intake.File) error {
	trace := game.TraceOf(game.NewAttempt(problem.Level, problem.Rules, problem.Start, problem.Yaw))
	trace.About, trace.Commands = about, found.Commands
	trace.States = trace.Run()
	data, err := trace.Marshal()
	if err != nil {
		return err
	}
	if printNotes(v.Errors, about); !v.playsByName(trace, file) {
		printNotes(v.Errors, "A trace names its map by name alone, and the .bsp of that name here is another version or lacks its .ent, so sim will not play this line as it was found.")
	}
	_, err = v.Out.Write(data)
	return err
}

// playsByName reports whether trace ends as it should on the map that sim would find for it, were it beside file.
func (v *invocation) playsByName(trace *replay.Trace, file intake.File) bool {
	if trace.Map == "" {
		return true
	}
	stage, err := v.files.foldersFor(file).Named(trace.Map, trace.Setup)
	if err != nil {
		return false
	}
	named, last := *trace, len(trace.States)-1
	named.World = stage.World
	return named.Run()[last] == trace.States[last]
}
