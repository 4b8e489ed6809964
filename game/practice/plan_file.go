package practice

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"wishdir/game/store"
	"wishdir/levels"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

const (
	planFormat = 1
	mostParts  = 64
	longestWhy = 300
)

type storedPlan struct {
	Format  int          `json:"format"`
	Began   time.Time    `json:"began"`
	Ruleset string       `json:"ruleset"`
	Minutes int          `json:"minutes"`
	Parts   []storedPart `json:"parts"`
}

type storedPart struct {
	Kind        PartKind `json:"kind"`
	Level       string   `json:"level"`
	Attempts    int      `json:"attempts"`
	Instruction string   `json:"instruction,omitempty"`
	Side        int      `json:"side,omitempty"`
	Why         string   `json:"why"`
}

// PlanSlot returns the place in s of the latest plan.
func PlanSlot(s store.Store) *store.Slot {
	return &store.Slot{Store: s, Name: "practice.json", Title: "today's plan"}
}

// PutIn puts the plan, as it now is, in slot.
func (p *Plan) PutIn(slot *store.Slot) error {
	stored := storedPlan{Format: planFormat, Began: p.Began, Ruleset: p.Ruleset.String(), Minutes: p.Minutes}
	for _, part := range p.Parts {
		stored.Parts = append(stored.Parts, storedPart{part.Kind, part.Level.ID, part.Size, part.Instruction, part.Side, part.Why})
	}
	data, err := json.Marshal(stored)
	if err != nil {
		return fmt.Errorf("today's plan is not saved: %w", err)
	}
	slot.Put(data)
	return nil
}

// LoadPlan returns the plan that is in slot, on the levels of catalog, or nil if there is none.
func LoadPlan(slot *store.Slot, catalog *levels.Catalog) (*Plan, error) {
	data, err := slot.Read()
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, store.ErrBlocked) {
		return nil, nil
	}
	var plan *Plan
	if err == nil {
		plan, err = parsePlan(data, catalog)
	}
	if err != nil {
		return nil, fmt.Errorf("the plan in %s cannot be taken up: %w. Its results are kept", slot.Store.Locate(slot.Name), err)
	}
	return plan, nil
}

func parsePlan(data []byte, catalog *levels.Catalog) (*Plan, error) {
	errDamaged := errors.New("it is damaged")
	var stored storedPlan
	err := json.Unmarshal(data, &stored)
	if stored.Format > planFormat {
		return nil, errors.New("it is from a newer wishdir")
	}
	ruleset, unknown := movement.ParseRuleset(stored.Ruleset)
	if err != nil || unknown != nil || !slices.Contains(PlanLengths[:], stored.Minutes) || len(stored.Parts) == 0 || len(stored.Parts) > mostParts {
		return nil, errDamaged
	}
	plan := &Plan{Began: stored.Began, Ruleset: ruleset, Minutes: stored.Minutes}
	for _, part := range stored.Parts {
		level, err := catalog.Find(part.Level)
		if err != nil {
			return nil, err
		}
		if partNames[part.Kind] == "" || part.Attempts < 0 || part.Attempts > SetSize || level.Kind == levels.FreePlay || part.Kind == FirstStep && level.Drill == nil {
			return nil, errDamaged
		}
		set := Set{Name: partNames[part.Kind], Level: level, Ruleset: rulesetAt(level, ruleset), Size: part.Attempts, Instruction: textfile.Plain(part.Instruction, longestWhy), Side: min(max(part.Side, -1), 1)}
		plan.Parts = append(plan.Parts, Part{Set: set, Kind: part.Kind, Why: textfile.Plain(part.Why, longestWhy)})
	}
	return plan, nil
}

// rulesetAt returns the ruleset in which level is played by someone who has chosen usual.
func rulesetAt(level *levels.File, usual movement.Ruleset) movement.Ruleset {
	if level.FixedRuleset {
		return level.Ruleset
	}
	return usual
}
