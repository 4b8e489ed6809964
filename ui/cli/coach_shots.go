package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"wishdir/game"
	"wishdir/game/coach"
	"wishdir/game/coach/shot"
	"wishdir/movement"
)

type (
	// A shotReport leaves out what is not known.
	shotReport struct {
		At     float64       `json:"at"`
		Weapon string        `json:"weapon"`
		Rounds int           `json:"rounds"`
		Jump   string        `json:"jump"`
		Delay  *float64      `json:"delay_ms,omitempty"`
		Pitch  float64       `json:"pitch"`
		Push   float64       `json:"push"`
		Share  float64       `json:"share"`
		Health int           `json:"health,omitempty"`
		Lie    *offsetReport `json:"lie,omitempty"`

		Goal      string        `json:"goal,omitempty"`
		BestPitch *float64      `json:"best_pitch,omitempty"`
		BestLie   *offsetReport `json:"best_lie,omitempty"`
		Flight    *flightReport `json:"flight,omitempty"`
		Change    *changeReport `json:"change,omitempty"`
	}
	offsetReport struct {
		Ahead float64 `json:"ahead"`
		Left  float64 `json:"left"`
	}
	flightReport struct {
		Height   float64 `json:"height"`
		Distance float64 `json:"distance"`
		Speed    float64 `json:"speed"`
		Made     *bool   `json:"made,omitempty"`
	}
	changeReport struct {
		Text   string        `json:"text"`
		Later  float64       `json:"later_ms"`
		Down   float64       `json:"down"`
		Left   float64       `json:"left"`
		Jumps  bool          `json:"jumps"`
		Move   *offsetReport `json:"move,omitempty"`
		Flight flightReport  `json:"flight"`
	}
)

// mostStudiedShots is how many of a run's last shots are played again.
const mostStudiedShots = 50

func reportOnShots(shots coach.Shots) (reports []shotReport) {
	for i, s := range shots.All {
		r := shotReport{
			At: game.RoundTime(s.Seconds, 3), Weapon: s.Weapon.String(), Rounds: s.Rounds, Jump: s.Jump.String(),
			Pitch: math.Round(10*s.Pitch) / 10, Push: math.Round(s.Push), Share: math.Round(100*s.Share) / 100, Health: s.Health,
		}
		if s.Weapon == movement.GrenadeLauncher {
			r.Lie = new(offsetReport(s.Lie))
		}
		if s.IsTimed() {
			r.Delay = new(s.Millis())
		}
		if i >= len(shots.All)-mostStudiedShots {
			r.addStudy(shots.Study(i))
		}
		reports = append(reports, r)
	}
	return reports
}

func (r *shotReport) addStudy(s *shot.Study) {
	if !s.Replayed {
		return
	}
	reportOn := func(f *shot.Flight, made bool) flightReport {
		flight := flightReport{Height: math.Round(f.Height), Distance: math.Round(f.Distance), Speed: math.Round(f.Speed)}
		if s.Goal.IsTarget() {
			flight.Made = &made
		}
		return flight
	}
	if r.Goal, r.Flight = s.Goal.String(), new(reportOn(&s.Own, s.Made)); s.HasBestPitch {
		r.BestPitch = &s.BestPitch
	} else if s.HasBestLie {
		r.BestLie = new(offsetReport(s.BestLie))
	}
	if c := s.Change; s.HasChange() {
		r.Change = &changeReport{s.Headline + " " + s.Result, s.LaterMillis, c.Down, c.Left, c.Jumps, nil, reportOn(&s.Changed, s.ChangeMakes)}
		if c.Move != (movement.Vec{}) {
			r.Change.Move = new(offsetReport(s.Moved))
		}
	}
}

// printShots lists the shots of advice, if it has any, and gives the change to one unless that is the advice.
func printShots(w io.Writer, advice *coach.Advice) error {
	if advice.Shot == nil {
		return nil
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "shot\tat\tweapon\tdelay\tpitch\tbest\tfor\tpush\tshare\thealth\t")
	figure := func(x *float64) string {
		if x == nil {
			return "."
		}
		return fmt.Sprintf("%.0f", *x)
	}
	for i, r := range reportOnShots(advice.Shots) {
		health := "."
		if r.Health > 0 {
			health = fmt.Sprint(r.Health)
		}
		fmt.Fprintf(table, "%d\t%.2f\t%s\t%s\t%.0f\t%s\t%s\t%.0f\t%.0f%%\t%s\t\n",
			i+1, r.At, r.Weapon, figure(r.Delay), advice.Shots.All[i].Pitch, figure(r.BestPitch), cmp.Or(r.Goal, "."), r.Push, 100*r.Share, health)
	}
	fmt.Fprintln(table, "\nThe delay is in ms from the jump to the shot, or to a grenade's burst. Pitch is in degrees down, and push in u/s.")
	for i, s := range advice.Shots.All {
		if s.Weapon == movement.GrenadeLauncher {
			fmt.Fprintf(table, "Shot %d: the grenade burst %s.\n", i+1, s.Lie)
		}
	}
	if s := advice.Shot; s.HasChange() && !advice.IsOnShot() {
		fmt.Fprintf(table, "The shot at %.2f s: %s %s\n", s.Seconds, s.Headline, s.Result)
	}
	fmt.Fprintln(table)
	return table.Flush()
}
