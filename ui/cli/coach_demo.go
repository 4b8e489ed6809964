package cli

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/game/intake"
)

// openDemo plays the player whom --player names, or else the demo's first.
func (v *invocation) openDemo(file intake.File) (*game.Attempt, error) {
	recorded, err := file.Demo(nil)
	if err != nil {
		return nil, err
	}
	player := 0
	if v.player != "" {
		if player, err = recorded.Find(v.player); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	return demo.Play(recorded, player, nil)
}

type demoReport struct {
	Ruleset      string         `json:"ruleset"`
	Map          string         `json:"map"`
	Seconds      float64        `json:"seconds"`
	Samples      int            `json:"samples"`
	Keys         demo.KeySource `json:"keys"`
	AirExplained float64        `json:"air_explained"`
	TimedRuns    []int          `json:"timed_runs_ms"`
}

func (v *invocation) coachDemo(file intake.File) error {
	run, err := v.openDemo(file)
	if err != nil {
		return err
	}
	footage, study := demo.TrackOf(run), coach.StudyOf(run)
	hands, advice := study.Technique(), study.Advice(v.Catalog, 0)
	if !v.json {
		fmt.Fprintln(v.Out, summarise(run))
		if err := v.printDemoHops(footage); err != nil {
			return err
		}
		v.printHands(&hands, run.Rules())
		return v.printAdvice(advice)
	}
	v.note(footage.Caveats())
	r := coachReport(run.Hops(), hands, advice)
	for i, hop := range footage.Hops {
		r.Hops[i].Judged, r.Hops[i].Why = hop.Doubt == "", hop.Doubt
	}
	r.Demo = &demoReport{run.Rules().Ruleset().String(), footage.Map, math.Round(1000*footage.Seconds) / 1000, footage.Samples, footage.Keys, footage.AirExplained, []int{}}
	for _, timed := range footage.TimedRuns {
		r.Demo.TimedRuns = append(r.Demo.TimedRuns, timed.Millis)
	}
	return v.printJSON(r)
}

func (v *invocation) describeDemo(file intake.File) (string, error) {
	run, err := v.openDemo(file)
	if err != nil {
		return "", err
	}
	return summarise(run), nil
}

// summarise says what a demo is, and how much of it can be coached.
func summarise(run *game.Attempt) string {
	f := demo.TrackOf(run)
	lines := []string{fmt.Sprintf("A demo of %q on %q under %s: %d samples, %.2f s. Keys: %s.", f.Name(), f.Map, run.Rules().Ruleset(), f.Samples, f.Seconds, f.Keys)}
	if len(f.File.Players) > 1 {
		lines = append(lines, "Players, for --player: "+f.File.Roster()+".")
	}
	for _, timed := range f.TimedRuns {
		lines = append(lines, fmt.Sprintf("Timed run: %.3f s.", float64(timed.Millis)/1000))
	}
	return strings.Join(append(append(lines, f.Coverage()), f.Caveats()...), "\n") + "\n"
}

// printDemoHops gives causes only for the hops that are judged.
func (v *invocation) printDemoHops(f *demo.Track) error {
	if len(f.Hops) == 0 {
		return nil
	}
	table, mean := tabwriter.NewWriter(v.Out, 0, 0, 2, ' ', tabwriter.AlignRight), f.MeanHop()
	causes := mean.Ranked(0.05, nil)
	fmt.Fprint(table, "hop\tstart\t")
	showsLandings := f.Keys == demo.NoKeys && f.ShowsLandings()
	if showsLandings {
		fmt.Fprint(table, "air\tlanding\t")
	} else if len(causes) > 0 {
		fmt.Fprint(table, "possible\t")
	}
	for _, cause := range causes {
		fmt.Fprintf(table, "%s\t", strings.ReplaceAll(f.Title(cause, &mean), " ", "_"))
	}
	fmt.Fprintln(table, "end\t")
	row := func(name string, hop *demo.Hop) {
		fmt.Fprintf(table, "%s\t%.1f\t", name, hop.StartSpeed)
		switch {
		case showsLandings && !hop.IsPlain():
			fmt.Fprint(table, "\t\t")
		case showsLandings:
			fmt.Fprintf(table, "%+.1f\t%+.1f\t", hop.AirGain, hop.Net()-hop.AirGain)
		case len(causes) == 0:
		case hop.Doubt != "":
			fmt.Fprint(table, strings.Repeat("\t", len(causes)+1))
		default:
			fmt.Fprintf(table, "%+.1f\t", hop.Possible)
			printLines(table, &hop.Account, causes)
		}
		fmt.Fprintf(table, "%.1f\t", hop.EndSpeed)
		if !hop.IsPlain() {
			fmt.Fprint(table, "  not judged: "+hop.Doubt)
		}
		fmt.Fprintln(table)
	}
	for i := range f.Hops {
		row(fmt.Sprint(i+1), &f.Hops[i])
	}
	if len(f.Judged()) > 0 {
		row("mean", &mean)
	}
	fmt.Fprintln(table, "\nSpeeds are in u/s. A hop runs from one take-off to the next, and the mean is of those judged.")
	return table.Flush()
}
