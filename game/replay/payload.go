package replay

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"time"

	"wishdir/levels"
	"wishdir/levels/edition"
	"wishdir/levels/textfile"
	"wishdir/movement"
)

// A writer and a reader are the two sides of the payload's few kinds of value.
type writer []byte

func (w *writer) whole(n int)      { *w = binary.AppendVarint(*w, int64(n)) }
func (w *writer) bits32(n uint32)  { *w = binary.LittleEndian.AppendUint32(*w, n) }
func (w *writer) bits64(n uint64)  { *w = binary.LittleEndian.AppendUint64(*w, n) }
func (w *writer) float(x float64)  { w.bits64(math.Float64bits(x)) }
func (w *writer) text(text string) { w.whole(len(text)); *w = append(*w, text...) }

// flags stores each of flags as the bit at its position, so every list of them is append-only.
func (w *writer) flags(flags ...bool) {
	n := 0
	for i, flag := range flags {
		if flag {
			n |= 1 << i
		}
	}
	w.whole(n)
}

// A reader that meets something impossible is failed, and reads zeros from then on.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(n int) []byte {
	if r.failed = r.failed || n > len(r.rest); r.failed {
		return make([]byte, min(n, 8))
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) whole(low, high int) int {
	n, size := binary.Varint(r.rest)
	if r.failed = r.failed || size <= 0 || n < int64(low) || n > int64(high); r.failed {
		return max(low, 0)
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) bits32() uint32          { return binary.LittleEndian.Uint32(r.take(4)) }
func (r *reader) bits64() uint64          { return binary.LittleEndian.Uint64(r.take(8)) }
func (r *reader) text(longest int) string { return string(r.take(r.whole(0, longest))) }

func (r *reader) float(limit float64) float64 {
	x := math.Float64frombits(r.bits64())
	r.failed = r.failed || !(math.Abs(x) <= limit)
	return x
}

func (r *reader) flags(flags ...*bool) {
	n := r.whole(0, 1<<len(flags)-1)
	for i, flag := range flags {
		*flag = n&(1<<i) != 0
	}
}

func (r *Run) encode() []byte {
	var w writer
	w.text(r.LevelID)
	w.bits64(r.LevelFingerprint)
	w.text(r.LevelSource)
	w.bits64(uint64(r.When.Unix()))
	w.whole(int(r.Aids.Assists))
	armed, aims, stirred := r.startsArmed(), r.aims(), !r.Start.Works.IsFresh()
	w.flags(r.Aids.SlowMotion, r.Aids.Practice, r.Aids.Slowed, r.Aids.Bot, r.ToPlatform, armed, aims, stirred)

	format := r.format()
	if format >= editionFormat {
		w.whole(int(max(r.Edition, edition.First)))
	}
	settings := slices.DeleteFunc(r.Rules.Ruleset().Settings(), func(s movement.Setting) bool { return firstFormatWith(s) > format })
	w.text(r.Rules.Ruleset().String())
	w.whole(len(settings))
	for _, setting := range settings {
		w.text(setting.String())
		w.float(r.Rules.Get(setting))
	}

	encodeStart(&w, r.Start, format)
	if armed {
		encodeArms(&w, &r.Start)
	}
	if stirred {
		works, _ := r.Start.Works.MarshalBinary()
		w.text(string(works))
	}
	encodeInputs(&w, r.Inputs)
	if aims {
		encodeAims(&w, r.Inputs)
	}
	for _, check := range r.Checks {
		w.bits32(check)
	}
	w.bits32(r.Final)
	return w
}

// encodeInputs writes the keys as runs, and then each yaw as the change in the
// turn rate, which is small for a player.
func encodeInputs(w *writer, inputs []Input) {
	w.whole(len(inputs))
	for rest := inputs; len(rest) > 0; {
		first, n := rest[0], 1
		for n < len(rest) && rest[n].Forward == first.Forward && rest[n].Side == first.Side && rest[n].Jump == first.Jump {
			n++
		}
		w.whole(n)
		w.whole(int(first.Forward))
		w.whole(int(first.Side))
		w.flags(first.Jump)
		rest = rest[n:]
	}
	var yaw, turn int16
	for _, in := range inputs {
		w.whole(int(in.Yaw - yaw - turn))
		yaw, turn = in.Yaw, in.Yaw-yaw
	}
}

func decode(payload []byte, format byte) (*Run, error) {
	r := &reader{rest: payload}
	run := &Run{LevelID: textfile.Plain(r.text(80), 80), LevelFingerprint: r.bits64(), LevelSource: r.text(3 * levels.MaxFileBytes)}
	run.When = time.Unix(int64(r.bits64()), 0)
	run.Aids.Assists = levels.Set[levels.Assist](r.whole(0, int(levels.AllAssists)))
	var armed, aims, stirred bool
	r.flags(&run.Aids.SlowMotion, &run.Aids.Practice, &run.Aids.Slowed, &run.Aids.Bot, &run.ToPlatform, &armed, &aims, &stirred)
	if run.Edition = edition.First; format >= editionFormat {
		run.Edition = edition.Edition(r.whole(int(edition.First), int(edition.Newest)))
	}
	if err := decodeRules(r, &run.Rules); err != nil && !r.failed {
		return nil, fmt.Errorf("the replay's rules cannot be played: %w", err)
	}

	run.Start = decodeStart(r, format)
	if armed {
		decodeArms(r, &run.Start, run.Rules.Ruleset())
	}
	if stirred && run.Start.Works.UnmarshalBinary([]byte(r.text(movement.MostWorksBytes))) != nil {
		r.failed = true
	}
	if run.Inputs = decodeInputs(r); aims {
		decodeAims(r, run.Inputs)
	}
	for range len(run.Inputs) / CheckEvery {
		run.Checks = append(run.Checks, r.bits32())
	}
	run.Final = r.bits32()
	if r.failed || len(r.rest) > 0 {
		return nil, errDamaged
	}
	return run, nil
}

func decodeRules(r *reader, rules *movement.Rules) error {
	ruleset, err := movement.ParseRuleset(r.text(32))
	if err != nil {
		return err
	}
	*rules = ruleset.Rules()
	for range r.whole(0, 64) {
		name, value := r.text(32), r.float(math.MaxFloat64)
		setting, known := movement.LookupSetting(name)
		if !known {
			return fmt.Errorf("unknown setting %q", name)
		}
		if err := rules.Set(setting, value); err != nil {
			return err
		}
	}
	return nil
}

func decodeInputs(r *reader) []Input {
	// Every tick takes at least a byte, so the count cannot ask for more memory
	// than the payload justifies.
	count := r.whole(0, min(MaxTicks, len(r.rest)))
	inputs := make([]Input, 0, count)
	for len(inputs) < count && !r.failed {
		n := r.whole(1, count-len(inputs))
		in := Input{Forward: int16(r.whole(math.MinInt16, math.MaxInt16)), Side: int16(r.whole(math.MinInt16, math.MaxInt16))}
		r.flags(&in.Jump)
		for range n {
			inputs = append(inputs, in)
		}
	}
	var yaw, turn int16
	for i := range inputs {
		turn += int16(r.whole(math.MinInt16, math.MaxInt16))
		yaw += turn
		inputs[i].Yaw = yaw
	}
	return inputs
}
