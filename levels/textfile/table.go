package textfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// A Table is a TOML table whose keys match in any letter case.
//
// Each reading method stores the key's value and reports true, or leaves its
// destination alone if the key is absent or its value is not allowed. Faults are
// kept for [Table.Finish].
type Table struct {
	doc    *document
	path   string
	values map[string]any
	known  []string
}

func (d *document) table(path string, values map[string]any) *Table {
	t := &Table{doc: d, path: path, values: map[string]any{}}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		lower := strings.ToLower(key)
		if _, twice := t.values[lower]; twice {
			t.Fail(lower, "is given twice, in different letter cases")
		}
		t.values[lower] = values[key]
	}
	d.tables = append(d.tables, t)
	return t
}

// Finish returns the faults of the whole file, a line each. A key that no
// method asked for is one, and comes first: it often explains the others.
func (t *Table) Finish() error {
	others := t.doc.faults
	t.doc.faults = nil
	for _, table := range t.doc.tables {
		for _, key := range slices.Sorted(maps.Keys(table.values)) {
			if !slices.Contains(table.known, key) && len(t.doc.faults) < mostFaults {
				table.Fail(key, "unknown key; %s", table.advise(key))
			}
		}
	}
	faults := append(t.doc.faults, others...)
	return errors.Join(faults[:min(len(faults), mostFaults)]...)
}

// advise says what the unknown key may have meant, looking first in t and then in other tables.
func (t *Table) advise(key string) string {
	if _, near := Nearest(key, t.known); !near {
		for _, other := range t.doc.tables {
			switch {
			case !slices.Contains(other.known, key) || strings.Contains(other.path, "["):
			case other.path == "":
				return "it belongs at the top of the file, above the first [table]"
			default:
				return fmt.Sprintf("it belongs under [%s]", other.path)
			}
		}
	}
	return Suggest(key, t.known)
}

// Fail records a fault in key, or in the table itself if key is empty.
func (t *Table) Fail(key, format string, args ...any) {
	t.doc.fail(join(t.path, key), fmt.Sprintf(format, args...))
}

// Refuse records a fault if key is present, in place of "unknown key".
func (t *Table) Refuse(key, format string, args ...any) {
	if _, present := t.values[key]; present {
		t.Fail(key, format, args...)
		delete(t.values, key)
	}
}

// Failed reports whether the file has had a fault so far, unknown keys aside.
func (t *Table) Failed() bool { return len(t.doc.faults) > 0 }

// Has reports whether key is present.
func (t *Table) Has(key string) bool {
	if !slices.Contains(t.known, key) {
		t.known = append(t.known, key)
	}
	_, ok := t.values[key]
	return ok
}

// Require records a fault for each of keys that is absent.
func (t *Table) Require(keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fail("", "%s is missing", key)
		}
	}
}

// Format checks the file's format version, which may be left out, and returns an error if it is later than newest.
func (t *Table) Format(newest int) error {
	var format int
	if t.Int("format", &format, 1, math.MaxInt32) && format > newest {
		return fmt.Errorf("%s: format %d is from a newer wishdir; this one reads up to %d", t.doc.name, format, newest)
	}
	return nil
}

// read stores the value of key in dst if convert accepts it. Otherwise the fault says that it must be allowed.
func read[T any](t *Table, key string, dst *T, allowed string, convert func(any) (T, bool)) bool {
	if !t.Has(key) {
		return false
	}
	value, ok := convert(t.values[key])
	if ok {
		*dst = value
	} else {
		t.Fail(key, "must be %s, not %s", allowed, describe(t.values[key]))
	}
	return ok
}

func describe(value any) string {
	switch value := value.(type) {
	case string:
		return fmt.Sprintf("%q", Plain(value, 40))
	case map[string]any:
		return "a table"
	case []map[string]any:
		return "a list of tables"
	case []any:
		var items []string
		for _, item := range value[:min(len(value), 16)] {
			items = append(items, describe(item))
		}
		return Plain("["+strings.Join(items, ", ")+"]", 80)
	}
	return fmt.Sprint(value)
}

func as[T any](value any) (T, bool) {
	typed, ok := value.(T)
	return typed, ok
}

func numberIn(low, high float64) func(any) (float64, bool) {
	return func(value any) (float64, bool) {
		number, ok := value.(float64)
		if whole, isWhole := value.(int64); isWhole {
			number, ok = float64(whole), true
		}
		return number, ok && number >= low && number <= high
	}
}

// listOf returns a converter for a list of length items, or of any number if length is negative.
func listOf[T any](length int, convert func(any) (T, bool)) func(any) ([]T, bool) {
	return func(value any) ([]T, bool) {
		items, ok := value.([]any)
		if !ok || length >= 0 && len(items) != length {
			return nil, false
		}
		list := make([]T, len(items))
		for i, item := range items {
			if list[i], ok = convert(item); !ok {
				return nil, false
			}
		}
		return list, true
	}
}

// Bool reads true or false.
func (t *Table) Bool(key string, dst *bool) bool { return read(t, key, dst, "true or false", as[bool]) }

// Number reads a number from low to high.
func (t *Table) Number(key string, dst *float64, low, high float64) bool {
	return read(t, key, dst, fmt.Sprintf("a number from %g to %g", low, high), numberIn(low, high))
}

// Int reads a whole number from low to high.
func (t *Table) Int(key string, dst *int, low, high int) bool {
	return read(t, key, dst, fmt.Sprintf("a whole number from %d to %d", low, high), func(value any) (int, bool) {
		number, ok := numberIn(float64(low), float64(high))(value)
		return int(number), ok && number == math.Trunc(number)
	})
}

// Numbers fills dst from a list of len(dst) numbers within ±limit.
func (t *Table) Numbers(key string, dst []float64, limit float64) bool {
	var list []float64
	ok := read(t, key, &list, fmt.Sprintf("a list of %d numbers within ±%g", len(dst), limit), listOf(len(dst), numberIn(-limit, limit)))
	copy(dst, list)
	return ok
}

// Points reads a list of [x, y] pairs within ±limit.
func (t *Table) Points(key string, dst *[][2]float64, limit float64) bool {
	return read(t, key, dst, fmt.Sprintf("a list of [x, y] pairs within ±%g", limit), listOf(-1, func(value any) ([2]float64, bool) {
		pair, ok := listOf(2, numberIn(-limit, limit))(value)
		if !ok {
			return [2]float64{}, false
		}
		return [2]float64(pair), true
	}))
}

// Text reads text no longer than letters, as one line that is safe to show.
func (t *Table) Text(key string, dst *string, letters int) bool {
	return read(t, key, dst, fmt.Sprintf("text in quotes, of at most %d letters", letters), func(value any) (string, bool) {
		text, ok := value.(string)
		text = strings.Join(strings.Fields(text), " ")
		return Plain(text, letters), ok && len([]rune(text)) <= letters
	})
}

// Words reads a list of names. One name alone counts as a list.
func (t *Table) Words(key string, dst *[]string) bool {
	return read(t, key, dst, "a list of names in quotes", func(value any) ([]string, bool) {
		if word, ok := value.(string); ok {
			return []string{word}, true
		}
		return listOf(-1, as[string])(value)
	})
}

// Choice reads one of names, in any letter case, and stores its index in dst.
func Choice[T ~uint8](t *Table, key string, dst *T, names []string) bool {
	var word string
	if !read(t, key, &word, "one of "+strings.Join(names, ", ")+", in quotes", as[string]) {
		return false
	}
	index, ok := t.indexOf(key, word, names)
	if ok {
		*dst = T(index)
	}
	return ok
}

// Choices is [Choice] for a list.
func Choices[T ~uint8](t *Table, key string, dst *[]T, names []string) bool {
	var words []string
	if !t.Words(key, &words) {
		return false
	}
	chosen := make([]T, len(words))
	for i, word := range words {
		index, ok := t.indexOf(key, word, names)
		if !ok {
			return false
		}
		chosen[i] = T(index)
	}
	*dst = chosen
	return true
}

func (t *Table) indexOf(key, word string, names []string) (int, bool) {
	word = strings.TrimSpace(word)
	index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
	if index < 0 {
		t.Fail(key, "%s is not allowed; %s", describe(word), Suggest(word, names))
	}
	return index, index >= 0
}

// Table returns the table under key, which is empty if there is none. Ask for
// each table once.
func (t *Table) Table(key string) *Table {
	var values map[string]any
	read(t, key, &values, fmt.Sprintf("a table, written [%s]", join(t.path, key)), as[map[string]any])
	return t.doc.table(join(t.path, key), values)
}

// Tables returns the list of tables under key. More than most is a fault.
func (t *Table) Tables(key string, most int) []*Table {
	var list []map[string]any
	read(t, key, &list, fmt.Sprintf("a list of tables, each written [[%s]]", join(t.path, key)), func(value any) ([]map[string]any, bool) {
		if tables, ok := value.([]map[string]any); ok {
			return tables, true
		}
		return listOf(-1, as[map[string]any])(value)
	})
	if len(list) > most {
		t.Fail(key, "there are %d, and the limit is %d", len(list), most)
		return nil
	}
	tables := make([]*Table, len(list))
	for i, values := range list {
		tables[i] = t.doc.table(fmt.Sprintf("%s[%d]", join(t.path, key), i+1), values)
	}
	return tables
}
