package cli

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/coach/timesheet"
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
	// Runs is how many there are to choose from.
	Runs int `json:"runs"`
}

func (v *invocation) coachDemo(file intake.File) error {
	run, err := openDemo(file, v.flags.player)
	if err != nil {
		return err
	}
	track := demo.TrackOf(run)
	chosen, err := chooseRun(track, v.flags.run)
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	study := track.Study(run, chosen)
	technique, advice := study.Technique(), study.Advice(v.Catalog, 0)
	if advice.Shot != nil && track.HasOneMap() {
		if level, err := v.files.levelUnder(run, chosen.Stretch, false, file); err == nil { // with no map, shots are played on open ground
			demo.ShowOn(run, level)
			advice = track.Study(run, chosen).Advice(v.Catalog, 0)
		}
	}
	if !v.flags.json {
		fmt.Fprintln(v.Out, summarise(run, chosen))
		if err := printDemoHops(v.Out, track, chosen, study.Sheet()); err != nil {
			return err
		}
		printTechnique(v.Out, &technique, run.Rules())
		printSheet(v.Out, study.Sheet())
		printCircle(v.Out, run, &advice)
		if err := printShots(v.Out, &advice); err != nil {
			return err
		}
		return printAdvice(v.Out, advice)
	}
	printNotes(v.Errors, track.Caveats()...)
	var hops []ledger.Hop
	for _, hop := range track.Hops {
		hops = append(hops, hop.Hop)
	}
	r := coachReport(hops, technique, advice, study.Sheet())
	for i := range track.Hops {
		why := track.WhyNotJudged(&track.Hops[i], chosen)
		r.Hops[i].Judged, r.Hops[i].Why, r.Hops[i].Plain = why == "", why, new(track.Hops[i].Note(study.Sheet()) == "")
	}
	if r.Circle = reportOnCircle(run, &advice); r.Run != nil {
		r.Run.Number = chosen.Number
	}
	r.Demo = &demoReport{
		Ruleset: run.Rules().Ruleset().String(), Map: track.Map, Seconds: math.Round(1000*track.Seconds) / 1000, Samples: track.Samples,
		Keys: track.Keys, AirExplained: track.AirExplained, TimedRuns: []int{}, TimedAbout: []bool{}, OtherPhysics: track.OtherPhysics(), Runs: len(track.Runs),
	}
	for _, timed := range track.TimedRuns {
		r.Demo.TimedRuns, r.Demo.TimedAbout = append(r.Demo.TimedRuns, timed.Millis), append(r.Demo.TimedAbout, timed.About)
	}
	return printJSON(v.Out, r)
}

// chooseRun returns the run of track whose number is word, or its main one if word is "".
func chooseRun(track *demo.Track, word string) (demo.Run, error) {
	if word == "" {
		return track.MainRun(), nil
	}
	number, err := strconv.Atoi(word)
	if err != nil {
		return demo.Run{}, misuse("--run takes a number, and not %q", word)
	}
	return track.Run(number)
}

func (v *invocation) describeDemo(file intake.File) (string, error) {
	run, err := openDemo(file, v.flags.player)
	if err != nil {
		return "", err
	}
	return summarise(run, demo.TrackOf(run).MainRun()), nil
}

// summarise says what the demo in run is, and that chosen is the part which is coached.
func summarise(run *game.Attempt, chosen demo.Run) string {
	track := demo.TrackOf(run)
	lines := []string{fmt.Sprintf("A demo of %q on %q under %s: %d samples, %.2f s. Keys: %s.", track.Name(), track.Map, run.Rules().Ruleset(), track.Samples, track.Seconds, track.Keys)}
	if len(track.File.Players) > 1 {
		lines = append(lines, "Players, for --player: "+track.File.Roster()+".")
	}
	for _, timed := range track.TimedRuns {
		lines = append(lines, "Timed run: "+timed.Time()+".")
	}
	if len(track.Runs) > 1 {
		lines = append(lines, "Runs, for --run:")
		for _, each := range track.Runs {
			lines = append(lines, fmt.Sprintf("%4d  %s · %s", each.Number, each.Title(), each.About()))
		}
	}
	return strings.Join(append(append(lines, track.Coverage(chosen)), track.Caveats()...), "\n") + "\n"
}

// printDemoHops lists the hops of run, with what each cost by sheet, which may be nil. It gives causes only for plain ones.
func printDemoHops(w io.Writer, track *demo.Track, run demo.Run, sheet *timesheet.Sheet) error {
	hops := track.HopsIn(run)
	if len(hops) == 0 {
		return nil
	}
	table, mean := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight), track.MeanHop(run, sheet)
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
	if fmt.Fprint(table, "end\t"); sheet != nil {
		fmt.Fprint(table, "lost_s\t")
	}
	fmt.Fprintln(table)
	row := func(name string, hop *demo.Hop) {
		fmt.Fprintf(table, "%s\t%.1f\t", name, hop.StartSpeed)
		switch {
		case showsLandings && !hop.IsPlain():
			fmt.Fprint(table, "\t\t")
		case showsLandings:
			fmt.Fprintf(table, "%+.1f\t%+.1f\t", hop.AirGain, hop.Net()-hop.AirGain)
		case len(causes) == 0:
		case hop.Note(sheet) != "" || hop.Doubt != "":
			fmt.Fprint(table, strings.Repeat("\t", len(causes)+1))
		default:
			fmt.Fprintf(table, "%+.1f\t", hop.Possible)
			printLines(table, &hop.Account, causes)
		}
		fmt.Fprintf(table, "%.1f\t", hop.EndSpeed)
		if sheet != nil && hop != &mean {
			fmt.Fprintf(table, "%.2f\t", hop.Lost(sheet))
		}
		if note := hop.Note(sheet); note != "" {
			fmt.Fprint(table, "  "+note)
		}
		fmt.Fprintln(table)
	}
	for i := range hops {
		row(fmt.Sprint(hops[i].Number), &hops[i])
	}
	if mean.Possible > 0 {
		row("mean", &mean)
	}
	fmt.Fprintln(table, "\nSpeeds are in u/s. A hop runs from one take-off to the next, and the mean is of the plain ones.")
	return table.Flush()
}
