package cli

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/proof"
	"wishdir/levels"
)

// A drillProof is what the bots and the modelled players make of a drill.
type drillProof struct {
	proof.Fairness
	newcomer, veteran proof.PassRate
	taught            bool // the modelled players can learn its techniques
}

func prove(level *levels.Level, gentle bool) drillProof {
	p := drillProof{Fairness: proof.Verify(level, gentle)}
	p.newcomer, p.veteran, p.taught = proof.PassRates(level)
	return p
}

type (
	drillReport struct {
		ID      string `json:"id"`
		Course  string `json:"course"`
		Ruleset string `json:"ruleset"`
		Title   string `json:"title"`
		*proofReport
	}
	proofReport struct {
		Expert    string            `json:"expert"`
		Learner   string            `json:"learner"`
		Foil      *string           `json:"foil"`
		Shortcuts map[string]string `json:"ways_round"`
		Newcomer  *passReport       `json:"newcomer"`
		Veteran   *passReport       `json:"veteran"`
	}
	passReport struct {
		Bronze int `json:"bronze"`
		Silver int `json:"silver"`
		Gold   int `json:"gold"`
	}
)

// drillReports lists drills, each with its proof if verified is set.
func drillReports(drills []*levels.Level, proofs []drillProof, verified bool) []drillReport {
	reports := make([]drillReport, len(drills))
	for i, level := range drills {
		reports[i] = drillReport{ID: level.ID, Course: level.Drill.Course, Ruleset: level.Ruleset.String(), Title: level.Title}
		if verified {
			reports[i].proofReport = proofs[i].report(level)
		}
	}
	return reports
}

func (p *drillProof) report(level *levels.Level) *proofReport {
	report := &proofReport{Expert: p.Expert.Medal.String(), Learner: p.Learner.Medal.String(), Shortcuts: map[string]string{}}
	if level.Drill.Foil != levels.Flawless {
		report.Foil = new(p.Foil.Medal.String())
	}
	for shortcut, result := range p.shortcuts(level) {
		report.Shortcuts[shortcut.String()] = result.Medal.String()
	}
	if p.taught {
		report.Newcomer, report.Veteran = new(passReport(p.newcomer)), new(passReport(p.veteran))
	}
	return report
}

// shortcuts yields the result of each shortcut, but for those that level allows as its own skill.
func (p *drillProof) shortcuts(level *levels.Level) iter.Seq2[levels.Shortcut, game.Result] {
	return func(yield func(levels.Shortcut, game.Result) bool) {
		for shortcut := range levels.ShortcutCount {
			if shortcut.AppliesTo(level.File) && !slices.Contains(level.Drill.Allows, shortcut) && !yield(shortcut, p.Shortcuts[shortcut]) {
				return
			}
		}
	}
}

func printDrills(w io.Writer, drills []*levels.Level, proofs []drillProof, verified bool) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "ID\tCOURSE\tRULESET\tTITLE")
	if verified {
		fmt.Fprint(table, "\tEXPERT\tLEARNER\tFOIL\tBEST WAY ROUND\tNEWCOMER B/S/G\tVETERAN B/S/G")
	}
	for i, level := range drills {
		fmt.Fprintf(table, "\n%s\t%s\t%s\t%s", level.ID, level.Drill.Course, level.Ruleset, level.Title)
		if verified {
			fmt.Fprint(table, "\t", strings.Join(proofs[i].cells(level), "\t"))
		}
	}
	fmt.Fprintln(table)
	return table.Flush()
}

func (p *drillProof) cells(level *levels.Level) []string {
	score := func(r game.Result) string {
		if !r.Scored {
			return "none (no result)"
		}
		return fmt.Sprintf("%s (%s)", r.Medal, game.FormatScore(level.Drill.Score, r.Score))
	}
	rate := func(r proof.PassRate) string {
		if !p.taught {
			return "cannot be taught"
		}
		return fmt.Sprintf("%d/%d/%d", r.Bronze, r.Silver, r.Gold)
	}
	foil, shortcut := "-", "-"
	if level.Drill.Foil != levels.Flawless {
		foil = score(p.Foil)
	}
	var best game.Result
	for _, result := range p.shortcuts(level) {
		if shortcut == "-" || result.Beats(level.File, best) {
			best, shortcut = result, score(result)
		}
	}
	return []string{score(p.Expert), score(p.Learner), foil, shortcut, rate(p.newcomer), rate(p.veteran)}
}
