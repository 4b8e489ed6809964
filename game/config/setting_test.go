package config

import "testing"

func TestASettingHasOneRange(t *testing.T) {
	for _, s := range Settings() {
		for _, value := range []float64{s.Low - 1, s.Low, 0, 1, s.High, s.High + 1} {
			if s.IsSwitch() || s.Options != nil {
				break
			}
			c := defaults(t)
			setErr := s.Set(&c, value)
			var patch Patch
			patch.Set(s.Key, value)
			read, readErr := defaults(t).With("x.toml", []byte(patch.TOML()))
			if s.Allows(value) != (setErr == nil) {
				t.Errorf("%s = %g: Allows is %t, and setting it gives %v", s.Key, value, s.Allows(value), setErr)
			}
			if (setErr == nil) != (readErr == nil) || s.Get(&read) != s.Get(&c) {
				t.Errorf("%s = %g: setting it gives %v, and reading it %v", s.Key, value, setErr, readErr)
			}
		}
	}
	c := defaults(t)
	if err := SettingOf("camera").Set(&c, 3); err == nil || c.Camera != TravelUp {
		t.Error("a choice took an option that it does not have")
	}
}
