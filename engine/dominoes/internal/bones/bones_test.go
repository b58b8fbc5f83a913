package bones

import (
	"regexp"
	"strings"
	"testing"
)

func TestCanonicalOrderAndDoubles(t *testing.T) {
	var names []string
	for tile := range All.Bones() {
		names = append(names, tile.String())
		if Doubles.Has(tile) != (tile.High() == tile.Low()) {
			t.Errorf("Doubles is wrong about %s", tile)
		}
	}
	const want = "0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2 3-3 4-0 4-1 4-2 4-3 4-4 5-0 5-1 5-2 5-3 5-4 5-5 6-0 6-1 6-2 6-3 6-4 6-5 6-6"
	if got := strings.Join(names, " "); got != want || All.Pips() != 168 {
		t.Errorf("the set is %s, with %d pips", got, All.Pips())
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"6-4", "4-6", " 0-0\r\n", "7-1", "1-7", "6-", "-1-2", "66", "/-1", "٦-٤", ""} {
		f.Add(seed)
	}
	notation := regexp.MustCompile(`^([0-6])-([0-6])$`)
	f.Fuzz(func(t *testing.T, text string) {
		tile, ok := Parse(text)
		halves := notation.FindStringSubmatch(strings.TrimSpace(text))
		if ok != (halves != nil) || ok && tile.String() != max(halves[1], halves[2])+"-"+min(halves[1], halves[2]) {
			t.Errorf("Parse(%q) = %s, %v", text, tile, ok)
		}
	})
}
