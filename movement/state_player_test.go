package movement_test

import (
	"reflect"
	"testing"

	. "wishdir/movement"
)

// fill gives all of v that can be set a value that is not zero.
func fill(v reflect.Value) {
	switch {
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case v.Kind() == reflect.Array:
		fill(v.Index(0))
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

func TestSetPlayerLeavesOutNothingButTheWorks(t *testing.T) {
	var full, got State
	fill(reflect.ValueOf(&full).Elem())
	if got.SetPlayer(&full); got != full {
		t.Errorf("got %+v, want %+v", got, full)
	}
	if got.SetPlayer(&State{}); got != (State{}) {
		t.Errorf("got %+v, want the zero state", got)
	}
}
