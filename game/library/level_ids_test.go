package library

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wishdir/game/store"
	"wishdir/levels"
)

func TestCollidingIDsAreAllListedAndNeverChangeHands(t *testing.T) {
	data := store.Memory{"levels/мост.toml": []byte(titled("M")), "levels/прыжок.toml": []byte(titled("P"))}
	own := load(t, data, false)
	expectListed(t, own, "level-2:M level:P")
	if trouble := own.Files()[0].Trouble; !strings.Contains(trouble, `"level-2"`) {
		t.Errorf("it says %q", trouble)
	}
	data["levels/跳.toml"] = []byte(titled("T"))
	expectListed(t, load(t, data, false), "level-2:M level-3:T level:P")
	delete(data, "levels/прыжок.toml")
	expectListed(t, load(t, data, false), "level-2:M level-3:T")
}

func TestAPlayersLevelNeverReplacesABuiltInOne(t *testing.T) {
	own := ownLevelsOn(t, store.Memory{})
	for range 2 {
		drop(t, own, "field.toml", floor)
	}
	var ids []string
	for _, level := range own.Catalog.Own() {
		ids = append(ids, level.ID)
	}
	if diff := cmp.Diff([]string{"my-field"}, ids); diff != "" {
		t.Errorf("the player's levels (-want +got):\n%s", diff)
	}
	if field, _ := own.Catalog.Find(levels.FieldID); !own.Catalog.IsBuiltIn(field) {
		t.Error("the field was replaced")
	}
}
