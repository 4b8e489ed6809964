package cli

import (
	"bufio"
	"strconv"

	"wishdir/game/intake"
)

// sim prints the state after each of a trace's inputs.
func (v *invocation) sim(args []string) error {
	if len(args) != 1 {
		return misuse("sim takes one trace file")
	}
	file, err := v.files.read(args[0], intake.Trace)
	if err != nil {
		return err
	}
	trace, err := v.files.openTrace(file)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(v.Out) // it keeps the first error for Flush
	out.WriteString("tick,x,y,z,vx,vy,vz,on_ground\n")
	for i, s := range trace.Run() {
		row := strconv.AppendInt(out.AvailableBuffer(), int64(i+1), 10)
		for _, x := range [...]float64{s.Origin.X, s.Origin.Y, s.Origin.Z, s.Velocity.X, s.Velocity.Y, s.Velocity.Z} {
			row = strconv.AppendFloat(append(row, ','), x+0, 'f', -1, 64) // adding 0 turns −0 into 0
		}
		if s.OnGround {
			out.Write(append(row, ",1\n"...))
		} else {
			out.Write(append(row, ",0\n"...))
		}
	}
	return out.Flush()
}
