package demofile_test

import (
	"testing"

	"wishdir/game/gametest"
	"wishdir/movement"
)

func TestADemoHasItsServersRules(t *testing.T) {
	type physics struct {
		ServerRules, KTJump float64
		Switches            []string
	}
	amend := func(key, value string) []byte { return pack(52, key, value) }
	for _, c := range []struct {
		list    string
		amended []byte
		want    physics
	}{
		{`\hostname\a`, nil, physics{1, 1, nil}},
		{`\*version\2.30\pm_ktjump\0.5`, nil, physics{0, 1, nil}},
		{`\*version\2.33-0005`, nil, physics{0, 1, nil}},
		{`\*version\2.40\pm_ktjump\.5`, nil, physics{1, 0.5, nil}},
		{`\*version\MVDSV 0.36\pm_ktjump\0\pm_airstep\0\pm_pground\`, nil, physics{1, 0, nil}},
		{`\pm_ktjump\7\pm_bunnyspeedcap\1.5\PM_AIRSTEP\1`, nil, physics{1, 1, []string{"pm_airstep", "pm_bunnyspeedcap"}}},
		{`\pm_ktjump\1`, amend("pm_ktjump", "0.5"), physics{1, 0.5, nil}},
		{`\pm_ktjump\0.5`, amend("pm_ktjump", ""), physics{1, 1, nil}},
		{`\pm_slidefix\1`, pack(amend("pm_slidefix", "0"), amend("pm_rampjump", "1")), physics{1, 1, []string{"pm_rampjump"}}},
	} {
		data := pack(play(movement.QuakeWorld, 1).QWD(), qwdPacket(0, 9, `fullserverinfo "`+c.list+`"`, c.amended, ownState(0)))
		level := read(t, qwd.name, data).Levels[0]
		gametest.Equal(t, c.list, physics{level.Rules.Get(movement.ServerRules), level.Rules.Get(movement.KTJump), level.Switches.Keys()}, c.want)
	}
}
