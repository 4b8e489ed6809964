package cli

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/compare"
	"wishdir/game/intake"
)

func (v *invocation) compare(args []string) error {
	if len(args) != 2 {
		return misuse("compare takes two demos or replays")
	} else if args[0] == standardInput && args[1] == standardInput {
		return misuse("only one of the two can be standard input")
	}
	var runs [2]*game.Attempt
	for i, word := range args {
		var err error
		if runs[i], err = v.openRun(word); err != nil {
			return err
		}
	}
	c, err := compare.Runs(runs[0], runs[1], nil)
	if err != nil {
		return err
	}
	if v.flags.json {
		return printJSON(v.Out, comparisonReportOf(c))
	}
	return printComparison(v.Out, c)
}

// openRun plays the demo or the replay that word names to its end. An archive will do if it has one demo.
func (v *invocation) openRun(word string) (*game.Attempt, error) {
	file, err := v.files.read(word, intake.Replay)
	if err == nil && file.Kind == intake.Archive {
		if contents, err := file.Contents(nil); err == nil && len(contents.Demos) > 1 {
			return nil, fmt.Errorf("%s: it holds %d demos: unpack the one to compare", file.Name, len(contents.Demos))
		}
		file, err = demoIn(file, "")
	}
	switch {
	case err != nil:
		return nil, err
	case file.Kind == intake.Demo:
		return openDemo(file, "")
	case file.Kind != intake.Replay:
		return nil, fmt.Errorf("%s: this is not a demo or a replay, but %s", file.Name, file.Kind)
	}
	run, note, err := v.files.openReplay(file)
	if note != "" {
		printNotes(v.Errors, note)
	}
	return run, err
}

type (
	comparisonReport struct {
		Gap      float64         `json:"gap"`
		Along    [][2]float64    `json:"along"`
		Sections []sectionReport `json:"sections"`
		Span     compare.Span    `json:"span"`
		// Began is the time in each file at which its clock shows 0.
		Began  [2]float64   `json:"began"`
		Parted [][2]float64 `json:"parted"`
	}
	sectionReport struct {
		From  float64       `json:"from"`
		To    float64       `json:"to"`
		Line  float64       `json:"line"`
		Speed float64       `json:"speed"`
		Cause compare.Cause `json:"cause"`
		Text  string        `json:"text"`
	}
)

// micro rounds seconds to a millionth, which leaves out the noise of arithmetic.
func micro(seconds float64) float64 { return math.Round(seconds*1e6) / 1e6 }

func comparisonReportOf(c *compare.Comparison) comparisonReport {
	const every = 0.02 // seconds
	a, b := c.Tracks[0], c.Tracks[1]
	r := comparisonReport{Gap: micro(c.Gap()), Span: c.Span, Began: [2]float64{micro(a.Began), micro(b.Began)}, Parted: [][2]float64{}}
	end := micro(a.End().Seconds)
	for i := 0.0; micro(i*every) < end; i++ {
		r.Along = append(r.Along, [2]float64{micro(i * every), micro(c.GapAt(i * every))})
	}
	r.Along = append(r.Along, [2]float64{end, r.Gap})
	for _, s := range c.Sections {
		from, to := s.Legs[0].From.Seconds, s.Legs[0].To.Seconds
		lost := micro(to-s.Legs[1].To.Seconds) - micro(from-s.Legs[1].From.Seconds) // so that the rounded sections add up
		r.Sections = append(r.Sections, sectionReport{micro(from), micro(to), micro(s.Line), micro(lost - micro(s.Line)), s.Reason.Cause, s.Why()})
	}
	for _, p := range c.Partings {
		r.Parted = append(r.Parted, [2]float64{micro(p.Legs[0].From.Seconds), micro(p.Legs[0].To.Seconds)})
	}
	return r
}

func printComparison(w io.Writer, c *compare.Comparison) error {
	fmt.Fprintf(w, "%s\n\n", strings.Join(slices.Concat([]string{c.Headline()}, c.Findings(), c.Notes()), "\n"))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "section\tfrom\tto\tline\tspeed\tlost\t")
	for i, s := range c.Sections {
		fmt.Fprintf(table, "%d\t%.2f\t%.2f\t%+.3f\t%+.3f\t%+.3f\t  %s\n", i+1, s.Legs[0].From.Seconds, s.Legs[0].To.Seconds, s.Line, s.Speed, s.Lost(), s.Why())
	}
	fmt.Fprintln(table, "\nTimes are seconds on A's clock. What A lost is split into the length of its line, and its speed.")
	return table.Flush()
}
