package solve

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// longestLine is in bytes, and many times what 22 pieces need.
const longestLine = 4096

var errLongLine = fmt.Errorf("the line is too long for a hand: over %d bytes", longestLine)

// lineReader reads lines in fixed memory. They end in LF, CRLF or CR, and the text is UTF-8 unless
// a byte order mark says UTF-16, as Windows tools write it.
type lineReader struct {
	in *bufio.Reader
	// number is that of the line last read, from 1.
	number  int
	afterCR bool
	line    []byte
}

func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(transform.NewReader(in, encoding.BOMOverride(transform.Nop)))}
}

// next gives errLongLine once it has skipped such a line, and io.EOF after the last.
func (r *lineReader) next() (string, error) {
	r.number++
	r.line = r.line[:0]
	for {
		b, err := r.in.ReadByte()
		if err != nil && (!errors.Is(err, io.EOF) || len(r.line) == 0) {
			return "", err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		ends := err != nil || b == '\n' || b == '\r'
		switch {
		case endsCRLF:
		case ends && len(r.line) > longestLine:
			return "", errLongLine
		case ends:
			return string(r.line), nil
		case len(r.line) <= longestLine:
			r.line = append(r.line, b)
		}
	}
}
