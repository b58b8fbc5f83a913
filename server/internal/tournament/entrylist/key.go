package entrylist

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Arabic, Persian and Kurdish keyboards write these letters differently.
var sameLetters = map[rune]rune{'ي': 'ی', 'ى': 'ی', 'ك': 'ک', 'ھ': 'ه', 'ە': 'ه', 'ة': 'ه', 'أ': 'ا', 'إ': 'ا', 'ı': 'i'}

// twoNumbers must stay apart, or 1-11 would be 11-1.
var twoNumbers = regexp.MustCompile(`(\pN)[^\pL\pN]+(\pN)`)

// Key is the same for names that differ only in case, spacing, punctuation or keyboard.
func Key(name string) string {
	name = twoNumbers.ReplaceAllString(norm.NFKC.String(name), "${1}x${2}")
	return strings.Map(func(r rune) rune {
		if same, found := sameLetters[r]; found {
			return same
		}
		if r == 'ـ' || !unicode.In(r, unicode.L, unicode.N, unicode.So) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
