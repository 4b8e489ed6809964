package cli

import (
	"fmt"
	"io"
	"math"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/circle"
	"wishdir/levels"
)

type (
	circleReport struct {
		// At is the file's seconds at the take-off, and Leads says that the advice is about this jump.
		At       float64 `json:"at"`
		Leads    bool    `json:"leads"`
		IsCircle bool    `json:"is_circle"`
		Speed    float64 `json:"speed"`
		Seconds  float64 `json:"seconds"`
		Side     string  `json:"side"`
		Turn     float64 `json:"turn"`
		Rate     float64 `json:"rate"`

		BestSpeed float64        `json:"best_speed"`
		BestRate  float64        `json:"best_rate"`
		Players   *playersReport `json:"players,omitempty"`

		Fault string  `json:"fault"`
		Text  string  `json:"text"`
		Worth float64 `json:"worth"`
	}
	playersReport struct {
		Ruleset  string     `json:"ruleset"`
		Speeds   [3]float64 `json:"speeds"` // the 10th, 50th and 90th percentiles
		Standing string     `json:"standing"`
	}
)

// circleOf returns the study of the run-up that advice on run has, or nil if it has none.
func circleOf(run *game.Attempt, advice *coach.Advice) *circle.Study {
	if advice.Circle != nil || advice.RunUp == nil {
		return advice.Circle
	}
	return circle.StudyOf(run, *advice.RunUp)
}

// reportOnCircle returns the report of the run-up that advice on run has, or nil.
func reportOnCircle(run *game.Attempt, advice *coach.Advice) *circleReport {
	s := circleOf(run, advice)
	if s == nil {
		return nil
	}
	r := &circleReport{
		At: game.RoundTime(run.SecondsAt(s.To), 3), Leads: advice.Circle != nil, IsCircle: s.IsCircle(),
		Speed: math.Round(s.Speed), Seconds: game.RoundTime(s.Seconds, 3), Side: coach.SideName(s.Side), Turn: math.Round(s.Turn), Rate: math.Round(s.Rate),
		BestSpeed: math.Round(s.Best.Speed()), BestRate: math.Round(s.BestRate),
		Fault: s.Fault.String(), Text: levels.FillKeys(s.Headline+" "+s.Detail, plainKey), Worth: s.Worth,
	}
	if p := s.Players; p != nil {
		r.Players = &playersReport{p.Ruleset.String(), [...]float64{p.Speed.Low, p.Speed.Median, p.Speed.High}, s.Standing()}
	}
	return r
}

// printCircle describes the run-up that advice on run has, if it has one. It leaves out a change that the advice gives.
func printCircle(w io.Writer, run *game.Attempt, advice *coach.Advice) {
	s := circleOf(run, advice)
	if s == nil {
		return
	}
	fmt.Fprintf(w, "Run-up, to the jump at %.1f s:\n  %s\n", run.SecondsAt(s.To), s.Summary())
	if p := s.Players; p != nil {
		fmt.Fprintf(w, "  %s %.0f is slow, %.0f usual and %.0f fast.\n", s.Standing(), p.Speed.Low, p.Speed.Median, p.Speed.High)
	}
	if advice.IsOnRunUp() {
		return
	}
	fmt.Fprint(w, "  ", levels.FillKeys(s.Headline+" "+s.Detail, plainKey))
	if s.Worth > 0 {
		fmt.Fprintf(w, " (%+.0f u/s)", s.Worth)
	}
	fmt.Fprintln(w)
}
