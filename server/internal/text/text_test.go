package text

import "testing"

func TestNamesKeepTheirScriptAndLoseControls(t *testing.T) {
	for typed, want := range map[string]string{
		"شێرکۆ":                     "شێرکۆ",
		"ئاوات\u200cەکان":           "ئاوات\u200cەکان",
		"  Gu\u0308l \t\u00a0Şen\n": "Gül Şen",
		"a\u202eb\u2066c\u200f":     "abc",
		"\x1b[2Jred\x00\u009b":      "[2Jred",
		"<b>x</b>":                  "<b>x</b>",
		"\u3164\u200d\u2800 ":       "",
	} {
		if got, err := Optional("name", typed, MaxName); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCodesAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"K7M2QX", "k7m2qx", " k7m-2qx\n", "K٧M۲QX", "\u200eK7M 2QX"} {
		if code, ok := Code(typed); code != "K7M2QX" || !ok {
			t.Errorf("%q: got %q, %v", typed, code, ok)
		}
	}
	for _, typed := range []string{"", "K7M2Q", "K7M2QXX", "K7\x002QX", "K7M0QX"} {
		if _, ok := Code(typed); ok {
			t.Errorf("%q passed for a code", typed)
		}
	}
	if _, ok := Code(NewCode()); !ok {
		t.Error("a new code cannot be read")
	}
}
