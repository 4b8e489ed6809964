package levels

import (
	"strings"
	"testing"
)

func TestFingerprintFollowsPlayAndNotWords(t *testing.T) {
	plain := parse(t, floor).Fingerprint()
	if parse(t, "title = \"New\"\n"+floor+"[[route]]\nto = [[1, 1]]").Fingerprint() != plain {
		t.Error("words or a route changed the fingerprint")
	}
	if parse(t, floor+"top = -1").Fingerprint() == plain {
		t.Error("a lower floor kept the fingerprint")
	}
}

func TestEveryPartOfALiquidIsInTheFingerprint(t *testing.T) {
	prints, identities := map[uint64]bool{}, map[uint64]bool{}
	texts := []string{
		floor, pond + "top = 9", pond + "top = 10", pond + "top = 9\nbottom = 1", pond + "top = 9\nkind = \"slime\"",
		floor + "[[liquid]]\nbox = [100, 100, 300, 301]\ntop = 9",
	}
	for _, text := range texts {
		level := parse(t, text)
		prints[level.Fingerprint()], identities[level.Identity()] = true, true
	}
	if len(prints) != len(texts) || len(identities) != len(texts) {
		t.Errorf("%d levels have %d fingerprints and %d identities", len(texts), len(prints), len(identities))
	}
}

func TestEveryKeyOfAMapTableIsInTheFingerprint(t *testing.T) {
	seen := map[uint64]string{}
	for _, text := range []string{quakeMap, quakeMap + "timed = true\n", quakeMap + "no_doors = true\n", strings.Replace(quakeMap, "ab", "ac", 1)} {
		level := parseFile(t, text+mapStart)
		if other, taken := seen[level.Fingerprint()]; taken {
			t.Errorf("%q has the fingerprint of %q", text, other)
		}
		if (level.Kind == Timed) != level.Map.Timed {
			t.Errorf("%q is of kind %d, though timed is %t", text, level.Kind, level.Map.Timed)
		}
		if level.Ready() != nil {
			t.Errorf("%q is ready without its map", text)
		}
		seen[level.Fingerprint()] = text
	}
	if renamed := parseFile(t, strings.Replace(quakeMap, "hall", "HALL_final", 1)+mapStart); seen[renamed.Fingerprint()] != quakeMap {
		t.Error("a map's name is in it")
	}
}
