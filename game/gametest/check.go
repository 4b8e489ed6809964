package gametest

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Must ends the test if err is not nil.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test with the difference, unless got equals want under options. what names the value.
func Equal[T any](t testing.TB, what string, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Near fails the test unless got is within tolerance of want. what names the value.
func Near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

// AtLeast fails the test unless got is least or more. what names the value.
func AtLeast[T int | float64](t testing.TB, what string, got, least T) {
	t.Helper()
	if !(got >= least) {
		t.Errorf("%s is %v, want at least %v", what, got, least)
	}
}

// AtMost fails the test unless got is most or less. what names the value.
func AtMost[T int | float64](t testing.TB, what string, got, most T) {
	t.Helper()
	if !(got <= most) {
		t.Errorf("%s is %v, want at most %v", what, got, most)
	}
}

// Says fails the test unless got, which may be an error, has part in it when printed. what names the value.
func Says(t testing.TB, what string, got any, part string) {
	t.Helper()
	if text := fmt.Sprint(got); !strings.Contains(text, part) {
		t.Errorf("%s is %q, want it to say %q", what, text, part)
	}
}
