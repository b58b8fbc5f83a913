package think

import (
	"fmt"
	"regexp"
	"runtime/debug"
)

var arguments = regexp.MustCompile(`\([^()]*\)\n`)

// Guard turns a panic into an error that is safe to log. A panic's own words, and the arguments
// in a stack trace, may name hidden pieces, so only its type and the calls are kept.
func Guard(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic of type %T\n%s", cause, arguments.ReplaceAll(debug.Stack(), []byte("(…)\n")))
		}
	}()
	work()
	return nil
}
