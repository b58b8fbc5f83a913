package written

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Vocabulary is the words for one kind of piece, folded, each with its notation.
type Vocabulary struct {
	colours, numbers, names map[string]string
	// order is the numbers' notations from low to high.
	order       []string
	numberFirst bool
}

// Each line is a notation and then its other spellings. The words are the web client's, in English,
// Sorani, Arabic and Turkish.
const wildcards = `*, ★, ٭, okey, ئۆکەی, أوكي, الأوكي, wildcard, جۆکەری ئازاد, قطعة حرة`

// zeroFirst is the numbers as programs that pad them write them.
const zeroFirst = "\n1, 01\n2, 02\n3, 03\n4, 04\n5, 05\n6, 06\n7, 07\n8, 08\n9, 09"

// The two kinds of piece.
var (
	Tiles = newVocabulary(false, "1 2 3 4 5 6 7 8 9 10 11 12 13", zeroFirst, `
		r, red, سوور, أحمر, kırmızı
		g, green, سەوز, أخضر, yeşil
		y, yellow, زەرد, أصفر, sarı
		b, blue, شین, أزرق, mavi
		k, black, ڕەش, أسود, siyah`, wildcards+`
		fj, false joker, جۆکەری ساختە, الجوكر المزيف, sahte okey`)
	Cards = newVocabulary(true, "A 2 3 4 5 6 7 8 9 10 J Q K", `
		A, ace, ئاس, آس, as
		10, T
		J, jack, کوڕ, ولد, vale
		Q, queen, کچ, بنت, kız
		K, king, شا, شايب, papaz`, `
		S, ♠, ♤, spades, ماچە, بستوني, maça
		H, ♥, ♡, ❤, hearts, کوپە, كبة, kupa
		D, ♦, ♢, diamonds, دینار, ديناري, karo
		C, ♣, ♧, clubs, سینەک, سباتي, sinek`, wildcards+`
		JK, joker, جۆکەر, جوكر, 🃏`)
)

func newVocabulary(numberFirst bool, order, numbers, colours, names string) *Vocabulary {
	return &Vocabulary{
		colours: spellings(colours), numbers: spellings(strings.ReplaceAll(order, " ", "\n") + numbers), names: spellings(names),
		order: strings.Fields(order), numberFirst: numberFirst,
	}
}

func spellings(table string) map[string]string {
	notations := map[string]string{}
	for line := range strings.Lines(strings.TrimSpace(table)) {
		words := strings.Split(strings.TrimSpace(line), ", ")
		for _, word := range words {
			notations[fold(word)] = words[0]
		}
	}
	return notations
}

// farApart reports whether two pieces in notation are of one colour, with numbers between them.
func (v *Vocabulary) farApart(one, other string) bool {
	parts := func(name string) (colour string, place int) {
		number := strings.Trim(name, "rgybkSHDC")
		return strings.Replace(name, number, "", 1), slices.Index(v.order, number)
	}
	colour, place := parts(one)
	otherColour, otherPlace := parts(other)
	return colour == otherColour && min(place, otherPlace) >= 0 && max(place-otherPlace, otherPlace-place) > 1
}

// lookalikes pairs each letter that keyboards differ on with the one that stands for it.
var lookalikes = map[rune]rune{'ı': 'i', 'ي': 'ی', 'ى': 'ی', 'ك': 'ک', 'ە': 'ه', 'ة': 'ه', 'ھ': 'ه', 'ڕ': 'ر'}

// fold drops what a spelling may vary in: case, accents, invisible marks and the digits' script.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case unicode.In(r, unicode.Mn, unicode.Cf) || r == 'ـ':
			return -1
		case '٠' <= r && r <= '٩':
			return '0' + r - '٠'
		case '۰' <= r && r <= '۹':
			return '0' + r - '۰'
		case lookalikes[r] != 0:
			return lookalikes[r]
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(word))
}
