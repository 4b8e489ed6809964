// Package rebuild works out the ticks between the samples of a demo, without its map.
package rebuild
