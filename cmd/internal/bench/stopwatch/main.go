// Stopwatch runs a command, and writes its nanoseconds of wall time and its bytes
// of peak memory to the file named first.
//
// It is a program of its own because Linux counts a parent's memory in the peak
// of its child, and the benchmark grows large as it reads pictures back.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"time"
)

func main() {
	command := exec.Command(os.Args[2], os.Args[3:]...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		log.Fatal(err)
	}
	reading := fmt.Appendln(nil, time.Since(start).Nanoseconds(), peakMemory(command.ProcessState))
	if err := os.WriteFile(os.Args[1], reading, 0o600); err != nil {
		log.Fatal(err)
	}
}
