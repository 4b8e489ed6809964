package progress

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"wishdir/levels/textfile"
)

// These limits are wider than anything that play produces.
const (
	longestName  = 64  // bytes in an ID or a cause
	longestLevel = 256 // a replay's level ID is 80 bytes, and may triple when made plain
	mostCauses   = 64
)

// mend makes e an entry that every format can hold, by dropping what is out of bounds, and returns the first such
// fault.
func (e *Entry) mend() (fault error) {
	found := func(format string, args ...any) { fault = cmp.Or(fault, fmt.Errorf(format, args...)) }
	if !isName(e.ID) {
		found("its id is not 1 to %d bytes of text", longestName)
		e.ID = cmp.Or(cut(e.ID, longestName), "?")
	}
	if len(e.Level) > longestLevel || !utf8.ValidString(e.Level) {
		found("its level is not text of up to %d bytes", longestLevel)
		e.Level = cut(e.Level, longestLevel)
	}
	const day = 24 * 60 * 60
	_, zone := e.When.Zone()
	e.When = e.When.UTC()
	if zone <= -day || zone >= day {
		found("its time zone does not exist")
	}
	if e.When.IsZero() || e.When.Year() < 1 || e.When.Year() > 9999 {
		found("it has no date between the years 1 and 9999")
		e.When = time.Unix(0, 0).UTC()
	}
	for i := range columns {
		c := &columns[i]
		if value, present := c.get(e); present && !c.allows(value) {
			found("its %s is %g, and must be from %g to %g", c.name, value, c.least, c.most)
			c.unset(e)
		}
	}
	if e.OnTime > e.Jumps {
		found("it has %d of %d jumps on time", e.OnTime, e.Jumps)
		e.Jumps, e.OnTime = 0, 0
	}
	for cause, loss := range e.Lost {
		if allowed := isName(cause) && loss >= 0 && loss <= mostLedger; !allowed {
			found("it cannot have lost %g to %q", loss, textfile.Plain(cause, 40))
			delete(e.Lost, cause)
		}
	}
	if len(e.Lost) > mostCauses {
		found("it has more than %d causes of loss", mostCauses)
		for _, cause := range slices.Sorted(maps.Keys(e.Lost))[mostCauses:] {
			delete(e.Lost, cause)
		}
	}
	return fault
}

func isName(s string) bool { return s != "" && len(s) <= longestName && utf8.ValidString(s) }

func cut(s string, most int) string { return strings.ToValidUTF8(s[:min(len(s), most)], "") }
