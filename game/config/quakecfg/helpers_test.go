package quakecfg

import (
	"os"
	"strings"
	"testing"

	"wishdir/game/config"
	"wishdir/game/control"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func defaults(t testing.TB) config.Config {
	text, err := os.ReadFile("../../../config.toml")
	must(t, err)
	c, err := config.Defaults(text)
	must(t, err)
	return c
}

func with(t testing.TB, text string) config.Config {
	t.Helper()
	c, err := defaults(t).With("mine.toml", []byte(text))
	must(t, err)
	return c
}

func names(inputs []control.Input) string {
	var all []string
	for _, input := range inputs {
		all = append(all, input.String())
	}
	return strings.Join(all, " ")
}
