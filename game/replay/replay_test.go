package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"wishdir/levels"
	"wishdir/movement"
)

// shakyRun is harder to pack than any hand: the turn and the keys are noise.
func shakyRun(ticks int) *Run {
	random := rand.New(rand.NewPCG(1, 2))
	run := &Run{LevelID: "gaps", LevelPrint: 99, Rules: movement.CPM.Rules(), When: time.Unix(1798200000, 0), Final: 5}
	run.Start = movement.State{Origin: movement.Vec{X: 0.1, Z: 24.125}, OnGround: true, Boosted: true, JumpMillis: 392}
	run.Aids = Aids{Assists: levels.SetOf(levels.AutoTurn), Practice: true}
	var in Input
	for i := range ticks {
		in.Yaw += int16(random.IntN(2000) - 900)
		if random.IntN(10) == 0 {
			in.Forward, in.Side, in.Jump = int16(400*random.IntN(2)), int16(350*(random.IntN(3)-1)), random.IntN(2) == 0
		}
		run.Inputs = append(run.Inputs, in)
		if (i+1)%CheckEvery == 0 {
			run.Checks = append(run.Checks, random.Uint32())
		}
	}
	return run
}

func TestFilesAndLinksRoundTrip(t *testing.T) {
	run := shakyRun(15 * 72)
	link, fits := run.Link()
	t.Logf("15 s makes a link of %d characters", len(link))
	if !fits || len(link) > 3900 {
		t.Error("that is too long")
	}
	fromLink, err := ParseLink("https://example.org/a/#" + link[:70] + "\r\n" + link[70:] + ".")
	if err != nil || !reflect.DeepEqual(fromLink, run) {
		t.Errorf("the link gave %+v, %v", fromLink, err)
	}
	run.LevelSource = "title = \"é\""
	if fromFile, err := Unmarshal(run.Marshal()); err != nil || !reflect.DeepEqual(fromFile, run) {
		t.Errorf("the file gave %+v, %v", fromFile, err)
	}
	if _, fits := shakyRun(10000).Link(); fits {
		t.Error("a long run claims to fit in a link")
	}
}

func TestEveryYawSurvivesPacking(t *testing.T) {
	rules := movement.Quake.Rules()
	for yaw := -400.0; yaw < 400; yaw += movement.YawStep * 0.9 {
		if cmd := rules.Command(-800, 700, yaw, true); InputOf(cmd).Command(cmd.Seconds) != cmd {
			t.Fatalf("%+v came back as %+v", cmd, InputOf(cmd))
		}
	}
}

func wrapped(version byte, payload []byte) []byte {
	body := bytes.NewBuffer([]byte{version})
	squeezer, _ := flate.NewWriter(body, flate.BestSpeed)
	squeezer.Write(payload)
	squeezer.Close()
	return binary.LittleEndian.AppendUint32(append([]byte(magic), body.Bytes()...), crc32.ChecksumIEEE(body.Bytes()))
}

func TestBadFilesGetAClearMessage(t *testing.T) {
	good := shakyRun(100).Marshal()
	for cut := 1; cut < len(good); cut++ {
		flipped := bytes.Clone(good)
		flipped[cut] ^= 4
		if _, err := Unmarshal(good[:cut]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		if _, err := Unmarshal(flipped); err == nil {
			t.Fatalf("a flipped bit at %d went unnoticed", cut)
		}
	}
	for want, data := range map[string][]byte{
		"not a wishdir replay":   []byte("hello"),
		"from a newer wishdir":   wrapped(newestFormat+1, nil),
		"the limit is 2 MiB":     make([]byte, MaxFileBytes+1),
		"unpacks to more than 4": wrapped(1, make([]byte, 200<<20)),
		"damaged":                wrapped(1, shakyRun(MaxTicks+1).encode()),
	} {
		if _, err := Unmarshal(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for link, want := range map[string]string{"#other": "holds no run", "#run=%%%": "damaged", "#run=" + strings.Repeat("A", 1e6): "too long"} {
		if _, err := ParseLink(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The payload is fuzzed too, since few mutations of a file get past its checksum.
func FuzzDecode(f *testing.F) {
	f.Add(shakyRun(70).encode())
	f.Add(wetRun().encode())
	f.Add(shakyRun(3).Marshal())
	f.Fuzz(func(t *testing.T, data []byte) {
		if run, err := Unmarshal(data); (run == nil) == (err == nil) {
			t.Fatalf("got %v and %v", run, err)
		}
		for _, format := range []byte{dryFormat, wetFormat} {
			if run, err := decode(data, format); err == nil {
				if again, err := decode(run.encode(), formatFor(run.Start)); err != nil || !reflect.DeepEqual(again.Inputs, run.Inputs) || again.Start != run.Start || len(run.Inputs) > len(data) {
					t.Fatalf("it does not survive a second trip: %v", err)
				}
			}
		}
	})
}

const smallTrace = `{"format":1.0,"ruleset":"vq3","settings":{"air_control":3,"gravity":100},"later":[],
"solids":[{"poly":[[-99,-99],[99,-99],[0,99]],"bottom":-9,"top":0,"slope":[0.1,0],"slick":true}],
"start":{"origin":[0,0,90],"velocity":[1,0,0],"on_ground":false},
"inputs":[[0.008,127,0,45,0],[0.008,0,-127,45,1]]}`

func TestTraceRoundTrip(t *testing.T) {
	trace, err := ParseTrace("t.json", []byte(smallTrace))
	if err != nil {
		t.Fatal(err)
	}
	trace.Name = `"inputs":[],`
	data, _ := trace.Marshal()
	if again, err := ParseTrace("t.json", data); err != nil || !reflect.DeepEqual(again, trace) || trace.Rules.Get(movement.Gravity) != 100 {
		t.Errorf("%s\ngave %+v, %v", data, again, err)
	}
}

func TestBadTraces(t *testing.T) {
	for _, c := range [][3]string{
		{`"format":1.0`, `"format":2`, "format 2 is not known"},
		{`"format":1.0`, `"format":"1"`, `"format" must be the number 1`},
		{`"vq3"`, `"doom"`, `unknown ruleset "doom"`},
		{`"gravity"`, `"gravty"`, `did you mean "gravity"?`},
		{`[0.008,0,-127,45,1]`, `[0.008,0,-127,45]`, "input 2: a row must be 5 numbers"},
		{`[0.008,0,-127,45,1]`, `[0.008,0,null,45,1]`, "input 2: a row must be 5 numbers"},
		{`[0.008,127`, `[0.008,400`, "input 1: a move in vq3 must be within ±127"},
		{`[0.008,127`, `[-1,127`, "a tick must last"},
		{`[99,-99],[0,99]`, `[0,99],[99,-99]`, "solid 1: the outline runs clockwise"},
		{`"top":0`, `"top":"0"`, `line 2: "solids.top" cannot be a JSON string`},
		{`"start"`, `"begin"`, `"start" is missing`},
		{`]]}`, `]`, "line 4: this is not valid JSON"},
	} {
		if _, err := ParseTrace("t.json", []byte(strings.Replace(smallTrace, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}
