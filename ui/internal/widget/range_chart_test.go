package widget

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"wishdir/ui/internal/paint"
)

func TestARangeChartsLabelsFromTopToBottom(t *testing.T) {
	format := func(value float64) string { return fmt.Sprint(value) }
	days := []Range{{Label: "Mon", Low: 10, Middle: 20, High: 30}, {Label: "Tue", High: 999, Missing: true}}
	wide := strings.Repeat("w", 12)
	for name, c := range map[string]struct {
		chart RangeChart
		want  []string
	}{
		"no format":                      {RangeChart{Ranges: days}, []string{"Mon", "Tue"}},
		"a missing range sets no bound":  {RangeChart{Ranges: days, Format: format}, []string{"30", "10", "Mon", "Tue"}},
		"inverted":                       {RangeChart{Ranges: days, Format: format, Inverted: true}, []string{"10", "30", "Mon", "Tue"}},
		"nothing but a missing range":    {RangeChart{Ranges: days[1:], Format: format}, []string{"Tue"}},
		"one value":                      {RangeChart{Ranges: []Range{{Label: "Mon", Low: 5, Middle: 5, High: 5}}, Format: format}, []string{"5", "Mon"}},
		"a level sets a bound":           {RangeChart{Ranges: days, Format: format, Levels: []Level{{Name: "gold", Value: 50}}}, []string{"50", "gold", "10", "Mon", "Tue"}},
		"of two close levels, the first": {RangeChart{Ranges: days, Levels: []Level{{Name: "silver", Value: 20}, {Name: "gold", Value: 21}}}, []string{"silver", "Mon", "Tue"}},
		"of two wide labels, the last":   {RangeChart{Ranges: []Range{{Label: wide + "1"}, {Label: wide + "2"}}}, []string{wide + "2"}},
	} {
		h := show(func(f *Form) { c.chart.Draw(f.Canvas, paint.Box(0, 0, 200, 150)) })
		slices.SortFunc(h.lines, func(a, b paint.Mark) int { return cmp.Or(cmp.Compare(a.Box.Y, b.Box.Y), cmp.Compare(a.Box.X, b.Box.X)) })
		check(t, name, c.want, h.texts())
	}
}
