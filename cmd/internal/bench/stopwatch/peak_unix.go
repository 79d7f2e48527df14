//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

func peakMemory(state *os.ProcessState) int {
	peak := int(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
