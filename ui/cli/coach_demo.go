package cli

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/demo"
	"wishdir/game/intake"
	"wishdir/game/ledger"
)

// openDemo plays the demo in file, following the player whose slot or name is who, or its first if who is "".
func openDemo(file intake.File, who string) (*game.Attempt, error) {
	recorded, err := file.Demo(nil)
	if err != nil {
		return nil, err
	}
	player := 0
	if who != "" {
		if player, err = recorded.Find(who); err != nil {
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
	// TimedAbout says of each timed run whether its time may be a little out.
	TimedAbout   []bool   `json:"timed_runs_about"`
	OtherPhysics []string `json:"other_physics,omitempty"`
}

func (v *invocation) coachDemo(file intake.File) error {
	run, err := openDemo(file, v.flags.player)
	if err != nil {
		return err
	}
	track, study := demo.TrackOf(run), coach.StudyOf(run)
	technique, advice := study.Technique(), study.Advice(v.Catalog, 0)
	if !v.flags.json {
		fmt.Fprintln(v.Out, summarise(run))
		if err := printDemoHops(v.Out, track); err != nil {
			return err
		}
		printTechnique(v.Out, &technique, run.Rules())
		return printAdvice(v.Out, advice)
	}
	printNotes(v.Errors, track.Caveats()...)
	var hops []ledger.Hop
	for _, hop := range track.Hops {
		hops = append(hops, hop.Hop)
	}
	r := coachReport(hops, technique, advice)
	for i, hop := range track.Hops {
		r.Hops[i].Judged, r.Hops[i].Why = hop.Doubt == "", hop.Doubt
	}
	r.Demo = &demoReport{
		Ruleset: run.Rules().Ruleset().String(), Map: track.Map, Seconds: math.Round(1000*track.Seconds) / 1000, Samples: track.Samples,
		Keys: track.Keys, AirExplained: track.AirExplained, TimedRuns: []int{}, TimedAbout: []bool{}, OtherPhysics: track.OtherPhysics(),
	}
	for _, timed := range track.TimedRuns {
		r.Demo.TimedRuns, r.Demo.TimedAbout = append(r.Demo.TimedRuns, timed.Millis), append(r.Demo.TimedAbout, timed.About)
	}
	return printJSON(v.Out, r)
}

func (v *invocation) describeDemo(file intake.File) (string, error) {
	run, err := openDemo(file, v.flags.player)
	if err != nil {
		return "", err
	}
	return summarise(run), nil
}

// summarise says what the demo in run is, and how much of it can be coached.
func summarise(run *game.Attempt) string {
	track := demo.TrackOf(run)
	lines := []string{fmt.Sprintf("A demo of %q on %q under %s: %d samples, %.2f s. Keys: %s.", track.Name(), track.Map, run.Rules().Ruleset(), track.Samples, track.Seconds, track.Keys)}
	if len(track.File.Players) > 1 {
		lines = append(lines, "Players, for --player: "+track.File.Roster()+".")
	}
	for _, timed := range track.TimedRuns {
		lines = append(lines, "Timed run: "+timed.Time()+".")
	}
	return strings.Join(append(append(lines, track.Coverage()), track.Caveats()...), "\n") + "\n"
}

// printDemoHops gives causes only for the hops that are judged.
func printDemoHops(w io.Writer, track *demo.Track) error {
	if len(track.Hops) == 0 {
		return nil
	}
	table, mean := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight), track.MeanHop()
	causes := mean.Ranked(0.05, nil)
	fmt.Fprint(table, "hop\tstart\t")
	showsLandings := track.Keys == demo.NoKeys && track.ShowsLandings()
	if showsLandings {
		fmt.Fprint(table, "air\tlanding\t")
	} else if len(causes) > 0 {
		fmt.Fprint(table, "possible\t")
	}
	for _, cause := range causes {
		fmt.Fprintf(table, "%s\t", strings.ReplaceAll(track.Title(cause, &mean), " ", "_"))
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
	for i := range track.Hops {
		row(fmt.Sprint(i+1), &track.Hops[i])
	}
	if len(track.Judged()) > 0 {
		row("mean", &mean)
	}
	fmt.Fprintln(table, "\nSpeeds are in u/s. A hop runs from one take-off to the next, and the mean is of those judged.")
	return table.Flush()
}
