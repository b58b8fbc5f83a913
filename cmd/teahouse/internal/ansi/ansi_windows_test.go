package ansi

import (
	"errors"
	"os"
	"testing"

	"golang.org/x/sys/windows"
)

func TestAConsoleIsAskedToObeyAndAFileIsLeftAlone(t *testing.T) {
	t.Setenv("TERM", "")
	// This fails only if there is a console already.
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AllocConsole").Call()
	console, consoleErr := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	file, fileErr := os.Open(os.Args[0])
	if err := errors.Join(consoleErr, fileErr, windows.SetConsoleMode(windows.Handle(console.Fd()), windows.ENABLE_WRAP_AT_EOL_OUTPUT)); err != nil {
		t.Fatal(err)
	}
	Enable(console, file)
	const want = windows.ENABLE_WRAP_AT_EOL_OUTPUT | windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	var mode uint32
	if err := windows.GetConsoleMode(windows.Handle(console.Fd()), &mode); err != nil || mode != want || os.Getenv("TERM") != "" {
		t.Errorf("the mode is %#x (%v), and TERM is %q", mode, err, os.Getenv("TERM"))
	}
}
