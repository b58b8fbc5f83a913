package solve

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"teahouse/engine"
)

// Printer writes answers. A failed write shows at the next flush.
type Printer interface {
	solution(engine.Solution)
	// refusal is given line 0 for a hand that came from the arguments.
	refusal(line int, cause error)
	flush() error
}

// JSON prints one line for each hand, good or bad.
func JSON(out *bufio.Writer) Printer { return jsonPrinter{out, json.NewEncoder(out)} }

type jsonPrinter struct {
	out     *bufio.Writer
	encoder *json.Encoder
}

func (p jsonPrinter) solution(s engine.Solution) { _ = p.encoder.Encode(s) }
func (p jsonPrinter) flush() error               { return p.out.Flush() }

func (p jsonPrinter) refusal(_ int, cause error) {
	_ = p.encoder.Encode(map[string]string{"error": cause.Error()})
}

// Text prints a paragraph for each good hand, and a line to complaints for each bad one.
func Text(out *bufio.Writer, complaints io.Writer, colour bool) Printer {
	return &textPrinter{out: out, complaints: complaints, colour: colour}
}

type textPrinter struct {
	out        *bufio.Writer
	complaints io.Writer
	colour     bool
	started    bool
}

func (p *textPrinter) flush() error { return p.out.Flush() }

func (p *textPrinter) refusal(line int, cause error) {
	_ = p.flush() // keeps both streams in order on a terminal
	if line == 0 {
		fmt.Fprintf(p.complaints, "teahouse: %v\n", cause)
	} else {
		fmt.Fprintf(p.complaints, "teahouse: line %d: %v\n", line, cause)
	}
}

func (p *textPrinter) solution(s engine.Solution) {
	if p.started {
		fmt.Fprintln(p.out)
	}
	p.started = true
	p.describe("", s)
	if best := s.BestAfterDiscard; best != nil {
		p.row("Discard", p.paint(best.Discard, best.Discard))
		p.describe("  ", best.Solution)
	}
}

func (p *textPrinter) describe(indent string, s engine.Solution) {
	groups := make([]string, len(s.Groups))
	for i, group := range s.Groups {
		groups[i] = p.pieces(group, s.Faces[i])
	}
	p.row(indent+"Groups", strings.Join(groups, " | "))
	p.row(indent+"Left", p.pieces(s.Left, s.Left))
	p.row(indent+"Grouped", fmt.Sprintf("%d of %d", s.Grouped, s.Grouped+len(s.Left)))
	switch {
	case s.Win:
		p.row(indent+"Distance", "0, a win")
	case s.Distance == nil:
		p.row(indent+"Distance", "none, since no swaps make it win")
	default:
		p.row(indent+"Distance", fmt.Sprint(*s.Distance))
	}
	if k := s.Konkan; k != nil {
		p.row(indent+"Konkan", fmt.Sprintf("%d short: %s | %s", k.Distance, p.pieces(k.Run, k.Run), p.pieces(k.Group, k.Group)))
	}
}

func (p *textPrinter) row(label, value string) {
	if value == "" {
		value = "none"
	}
	fmt.Fprintf(p.out, "%-12s%s\n", label, value)
}

// pieces shows each piece, and after it any other face that it stands for: "g1 g2 *=g3".
func (p *textPrinter) pieces(pieces, faces []string) string {
	shown := make([]string, len(pieces))
	for i, piece := range pieces {
		if piece != faces[i] {
			piece += "=" + faces[i]
		}
		shown[i] = p.paint(piece, faces[i])
	}
	return strings.Join(shown, " ")
}

// paint gives text the colour of a face. Black pieces are bold, since the terminal may be black too.
func (p *textPrinter) paint(text, face string) string {
	if !p.colour {
		return text
	}
	style := "1"
	switch {
	case face[0] == 'r' || strings.HasSuffix(face, "H") || strings.HasSuffix(face, "D"):
		style = "1;31"
	case face[0] == 'g':
		style = "1;32"
	case face[0] == 'b':
		style = "1;94"
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}
