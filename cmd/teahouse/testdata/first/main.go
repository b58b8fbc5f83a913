// Command first plays its first legal move, with as little work as it can.
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
)

func main() {
	for states := bufio.NewScanner(os.Stdin); states.Scan(); {
		_, legal, _ := bytes.Cut(states.Bytes(), []byte(`"legal":[`))
		var move json.RawMessage
		if legal[0] == '{' && json.NewDecoder(bytes.NewReader(legal)).Decode(&move) == nil {
			_, _ = os.Stdout.Write(append(move, '\n'))
		}
	}
}
