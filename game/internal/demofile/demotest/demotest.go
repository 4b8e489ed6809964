// Package demotest writes small demos, for tests.
package demotest
