package main

import "os/exec"

// openBrowser does its best: the address is on the screen in any case.
func openBrowser(url string) {
	_ = exec.Command("rundll32", "url.dll,FileProtocolHandler", url).Run()
}
