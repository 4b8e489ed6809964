package terrain

import (
	"fmt"
	"strings"
	"testing"

	"wishdir/levels"
	"wishdir/movement"
)

// A crowd is a way to make a level hard to open, with many solids.
type crowd struct {
	name string
	// solid returns the keys of solid i of n.
	solid func(i, n int) string
	rest  string // the level's other keys
}

var crowds = []crowd{
	{name: "apart", solid: func(i, _ int) string {
		return fmt.Sprintf("disc=[%d,%d,100]", i%70*300, i/70*300)
	}},
	{name: "identical", solid: func(int, int) string { return "disc=[0,0,4000]" }},
	{name: "stacked", solid: func(i, _ int) string {
		return fmt.Sprintf("disc=[%d,%d,1000],top=%d", i*37%400, i*91%401, i)
	}},
	{name: "cone", solid: func(i, n int) string {
		return fmt.Sprintf("disc=[0,0,%d],top=%d", 100+30*(n-i), 4*i)
	}},
	{name: "shelves", solid: func(i, _ int) string {
		return fmt.Sprintf("disc=[0,0,1000],bottom=%d,top=%d", 4*i, 4*i+2)
	}},
	{name: "ramps", solid: func(i, _ int) string {
		return fmt.Sprintf("disc=[%d,%d,1000],top=%d,slope=[0.1,0]", i*37%400, i*91%401, i)
	}},
	{name: "strips", solid: func(i, n int) string {
		if at := i / 2 * 100; i%2 == 0 {
			return fmt.Sprintf("box=[%d,-20,%d,%d],top=%d", at-20, at+20, 50*n, i%7*8)
		}
		return fmt.Sprintf("box=[-20,%d,%d,%d]", i/2*100-20, 50*n, i/2*100+20)
	}},
	{name: "star", solid: func(i, n int) string {
		end := movement.Direction(180 * float64(i) / float64(n)).Scale(100000)
		return fmt.Sprintf("path=[[%.0f,%.0f],[%.0f,%.0f]],width=40,top=%d", -end.X, -end.Y, end.X, end.Y, i)
	}},
	// Few more outlines of 64 corners fit in a file.
	{name: "corners", solid: func(i, _ int) string {
		if i%5 != 0 {
			return fmt.Sprintf("disc=[0,0,990],top=%d", i/5*2)
		}
		var corners []string
		for c := range 64 {
			at := movement.Direction(float64(c)*360/64 + float64(i)*0.37).Scale(990)
			corners = append(corners, fmt.Sprintf("[%.0f,%.0f]", at.X, at.Y))
		}
		return fmt.Sprintf("outline=[%s],top=%d", strings.Join(corners, ","), i/5*2+1)
	}},
	// The route and the gates just miss every tower, and as many checkpoints as are allowed
	// there are a long way above their floor.
	{name: "route", rest: nearMisses(), solid: func(i, _ int) string {
		if i == 0 {
			return "box=[-9000,-9000,9000,9000],top=-250000"
		}
		return fmt.Sprintf("disc=[-1000,1000,1000],top=%d", 255000+i)
	}},
}

func nearMisses() string {
	return "route=[{to=[" + strings.Repeat("[-250,10],[-10,250],", 1000) + "]}]\ngate=[" +
		strings.Repeat("{box=[-60,40,-40,60],respawn={at=[-200,200],z=250000}},", 30) +
		strings.Repeat("{box=[-60,40,-40,60]},", 170) + "]\n"
}

func (c crowd) text(solids int) []byte {
	var text strings.Builder
	text.WriteString("start={z=30000}\n" + c.rest + "solid=[\n")
	for i := range solids {
		fmt.Fprintf(&text, "{%s},\n", c.solid(i, solids))
	}
	return []byte(text.String() + "]")
}

func parse(t testing.TB, text []byte) *levels.Level {
	t.Helper()
	parsed, err := levels.Parse("x.toml", text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return parsed[0].Ready()
}

func prismsOf(level *levels.Level) *prisms { return Survey(level, nil).ground.(*prisms) }

func eachCrowd(b *testing.B, run func(b *testing.B, text []byte)) {
	for _, c := range crowds {
		for _, solids := range []int{50, 500, 5000} {
			b.Run(fmt.Sprintf("%s/%d", c.name, solids), func(b *testing.B) { run(b, c.text(solids)) })
		}
	}
}
