// Package project has only tests: those that hold the whole tree to its
// architecture, and to the names that it has promised.
package project
