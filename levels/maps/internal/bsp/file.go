// Package bsp reads the lumps of a compiled map, and checks every index in them.
package bsp

// A File is what movement and drawing need of a map.
type File struct{}
