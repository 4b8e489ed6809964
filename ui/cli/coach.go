package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/timesheet"
	"wishdir/game/control"
	"wishdir/game/intake"
	"wishdir/game/ledger"
	"wishdir/game/progress"
	"wishdir/levels"
	"wishdir/movement"
)

func (v *invocation) coach(args []string) error {
	if len(args) != 1 {
		return misuse("coach takes one demo, replay or trace")
	}
	var (
		hops   []ledger.Hop
		closed *ledger.Ledger
		study  coach.Study
		rules  *movement.Rules
		run    *game.Attempt // nil for a trace
	)
	file, err := v.files.read(args[0], intake.Trace)
	if err == nil && file.Kind == intake.Archive {
		file, err = demoIn(file, v.flags.demo)
	} else if err == nil && v.flags.demo != "" {
		err = misuse("--demo is for an archive, and this is %s", file.Kind)
	}
	if err != nil {
		return err
	}
	switch {
	case file.Kind == intake.Demo:
		return v.coachDemo(file)
	case v.flags.player != "":
		return misuse("--player is for a demo, and this is %s", file.Kind)
	case v.flags.run != "":
		return misuse("--run is for a demo, and this is %s", file.Kind)
	}
	if file.Kind == intake.Replay {
		attempt, note, err := v.files.openReplay(file)
		if err != nil {
			return err
		}
		if note != "" {
			fmt.Fprintln(v.Errors, "wishdir:", note)
		}
		run = attempt
		hops, closed, study, rules = attempt.Hops(), attempt.Ledger().Closed(), coach.StudyOf(attempt), attempt.Rules()
	} else {
		trace, err := v.files.openTrace(file)
		if err != nil {
			return err
		}
		hops, closed = ledger.Hops(&trace.Rules, trace.World, trace.Start, trace.Commands)
		study, rules = coach.StudyTrace(trace), &trace.Rules
	}
	advice, technique := study.Advice(v.Catalog, 0), study.Technique()
	sheet := study.Sheet()
	if v.flags.json {
		r := coachReport(hops, technique, advice, sheet)
		r.Circle = reportOnCircle(run, &advice)
		return printJSON(v.Out, r)
	}
	if err := printLedger(v.Out, hops, closed); err != nil {
		return err
	}
	printTechnique(v.Out, &technique, rules)
	printSheet(v.Out, sheet)
	printCircle(v.Out, run, &advice)
	if err := printShots(v.Out, &advice); err != nil {
		return err
	}
	return printAdvice(v.Out, advice)
}

// plainKey returns words for the key of the action name. It gives no bound key, since the run may be someone else's.
func plainKey(name string) string {
	if name == levels.TurnPlaceholder {
		return "the mouse"
	}
	if action, _ := control.LookupAction(name); action == control.Forward {
		return name
	}
	return "the " + name + " key"
}

type (
	report struct {
		Hops      []hopReport        `json:"hops"`
		Advice    adviceReport       `json:"advice"`
		Technique progress.Technique `json:"hands"`
		Run       *runReport         `json:"run,omitempty"`
		Circle    *circleReport      `json:"circle_jump,omitempty"`
		Shots     []shotReport       `json:"shots,omitempty"`
		Demo      *demoReport        `json:"demo,omitempty"`
	}
	hopReport struct {
		StartSpeed float64            `json:"start_speed"`
		EndSpeed   float64            `json:"end_speed"`
		Possible   float64            `json:"possible"`
		Lines      map[string]float64 `json:"lines"`
		// Only a demo has hops that are not judged, and Why then says why.
		Judged bool   `json:"judged"`
		Why    string `json:"why_not,omitempty"`
		// Plain says of a demo's hop whether its lines can be trusted: it is no corner, and touched nothing.
		Plain *bool `json:"plain,omitempty"`
	}
	// Cause and Drill are empty, and Worth and Seconds are 0, when there is none.
	adviceReport struct {
		Cause   string  `json:"cause"`
		Text    string  `json:"text"`
		Drill   string  `json:"drill"`
		Worth   float64 `json:"worth"`
		Seconds float64 `json:"seconds"`
	}
)

func coachReport(hops []ledger.Hop, technique coach.Technique, advice coach.Advice, sheet *timesheet.Sheet) report {
	r := report{Hops: []hopReport{}, Advice: adviceReport{Text: levels.FillKeys(advice.Text(), plainKey), Worth: advice.Worth, Seconds: advice.Seconds}, Technique: technique.Technique, Run: reportOn(sheet), Shots: reportOnShots(advice.Shots)}
	for _, hop := range hops {
		lines := map[string]float64{}
		for cause := range levels.CauseCount {
			if cause < levels.Triggers || hop.Lines[cause] != 0 {
				lines[cause.String()] = hop.Lines[cause]
			}
		}
		r.Hops = append(r.Hops, hopReport{hop.StartSpeed, hop.EndSpeed, hop.Possible, lines, true, "", nil})
	}
	if advice.Blames {
		r.Advice.Cause = advice.Cause.String()
	}
	if advice.Drill != nil {
		r.Advice.Drill = advice.Drill.ID
	}
	return r
}

// printLedger has a column for each cause that matters, the costliest first.
func printLedger(w io.Writer, hops []ledger.Hop, closed *ledger.Ledger) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	if closed.Open.Number > 0 {
		causes := closed.Total.Ranked(0.05, nil)
		fmt.Fprint(table, "hop\tstart\tpossible\t")
		for _, cause := range causes {
			fmt.Fprintf(table, "%s\t", cause)
		}
		fmt.Fprintln(table, "end\t")
		row := func(name string, hop ledger.Hop) {
			fmt.Fprintf(table, "%s\t%.1f\t%+.1f\t", name, hop.StartSpeed, hop.Possible)
			printLines(table, &hop.Account, causes)
			fmt.Fprintf(table, "%.1f\t\n", hop.StartSpeed+hop.Net())
		}
		for _, hop := range hops {
			row(fmt.Sprint(hop.Number), hop)
		}
		row("after", closed.Open)
		mean := closed.MeanHop()
		mean.StartSpeed = meanStart(hops, closed.Open)
		row("mean", mean)
		fmt.Fprintln(table, "\nSpeeds are in u/s. A hop runs from one take-off to the next; \"after\" is what followed the last.")
	}
	return table.Flush()
}

func printLines(table io.Writer, account *ledger.Account, causes []levels.Cause) {
	for _, cause := range causes {
		if loss := account.Lines[cause]; max(loss, -loss) < 0.05 {
			fmt.Fprint(table, ".\t")
		} else {
			fmt.Fprintf(table, "%+.1f\t", -loss)
		}
	}
}

func printTechnique(w io.Writer, technique *coach.Technique, rules *movement.Rules) {
	for figure := range coach.FigureCount {
		if reading, shown := figure.Read(technique, rules); shown {
			fmt.Fprintf(w, "%s: %s\n", figure.Title(), reading.Text)
		}
	}
}

func printAdvice(w io.Writer, advice coach.Advice) error {
	text := "Advice: " + levels.FillKeys(advice.Text(), plainKey) + "\n"
	if advice.IsInSpeed() && advice.IsOnRunUp() {
		text += fmt.Sprintf("Worth: %+.0f u/s at the take-off, with the same hand\n", advice.Worth)
	} else if advice.IsInSpeed() {
		text += fmt.Sprintf("Worth: %+.0f u/s on average, with the same hand on open ground\n", advice.Worth)
	}
	if advice.Drill != nil {
		text += fmt.Sprintf("Drill: %s (wishdir --drill %s)\n", advice.Drill.Title, advice.Drill.ID)
	}
	_, err := io.WriteString(w, text)
	return err
}

func meanStart(hops []ledger.Hop, open ledger.Hop) float64 {
	sum := open.StartSpeed
	for _, hop := range hops {
		sum += hop.StartSpeed
	}
	return sum / float64(len(hops)+1)
}
