package ansi

import (
	"os"

	"golang.org/x/sys/windows"
)

// The classic console prints the codes as they are, until it is asked not to.
func enable(file *os.File) error {
	console := windows.Handle(file.Fd())
	var mode uint32
	if isConsole := windows.GetConsoleMode(console, &mode) == nil; !isConsole {
		return nil
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}
