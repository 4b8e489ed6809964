package demo

import (
	"fmt"
	"testing"

	"wishdir/game/coach"
	"wishdir/game/control"
	"wishdir/game/demo/demotest"
	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestTheCircleJumpsFigureSaysWhichJumpItIsOf(t *testing.T) {
	s, yaw := gametest.SessionAt(gametest.Range(t, movement.QuakeWorld, "")), 90.0
	play := func(keys control.Keys, rate float64, ticks int) {
		for range ticks {
			yaw += rate * s.Attempt().Rules().TickSeconds()
			s.Tick(control.StandardMoves(), keys, yaw)
		}
	}
	circle := func(rate float64) float64 {
		play(control.Keys{Forward: true, Left: true}, rate, 40)
		play(control.Keys{Forward: true, Left: true, Jump: true}, rate, 1)
		return s.Attempt().State().Velocity.Speed()
	}
	fast := circle(280)
	play(control.Keys{}, 0, 100)
	slow := circle(150)
	for range 4 {
		play(control.Keys{Left: true}, 100, 40)
		play(control.Keys{Left: true, Jump: true}, 100, 13)
	}
	played := s.Attempt()
	read := func(technique coach.Technique) string {
		reading, _ := coach.CircleJump.Read(&technique, played.Rules())
		return reading.Text
	}
	gametest.Equal(t, "the whole attempt's", read(coach.StudyOf(played).Technique()), fmt.Sprintf("%.0f u/s at best", fast))

	a := coachDemo(t, "two.qwd", demotest.Demo{Rules: *played.Rules(), Map: "range", Ticks: gametest.TicksOf(played)}.QWD())
	second := coach.StudyOf(a).Technique()
	gametest.Near(t, "that of the demo's second run", second.CircleJump, slow, 2)
	gametest.Equal(t, "its words", read(second), coach.CircleJump.Format(second.CircleJump))
}
