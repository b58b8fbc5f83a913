package rummy

import (
	"strconv"
	"strings"
	"unicode"

	"teahouse/engine"
	"teahouse/engine/meld"
)

// The pieces that have no face of their own.
const (
	FalseJoker Piece = "fj"
	Joker      Piece = "JK"
)

// Pack translates between notation and the search's pieces, one to one. With tiles, the okey is
// meld.Wild and a false joker has the okey's face. The zero Pack is cards.
type Pack struct{ okey meld.Piece }

// PackOf is the pack that a view's pieces belong to.
func PackOf(view View) Pack { return Pack{okey: tileFace(view.Okey)} }

// Face is what a piece in exact notation counts as, or meld.None if it is not of this pack.
func (p Pack) Face(piece Piece) meld.Piece {
	if p.okey == meld.None {
		return cardFace(piece)
	}
	if piece == FalseJoker {
		return p.okey
	}
	if face := tileFace(piece); face != p.okey {
		return face
	}
	return meld.Wild
}

// Name is the inverse of Face. The name of meld.None is empty.
func (p Pack) Name(face meld.Piece) Piece { return p.label(face).name() }

// Hand is the search's form of pieces from a view.
func (p Pack) Hand(pieces []Piece) meld.Hand {
	var hand meld.Hand
	for _, piece := range pieces {
		hand.Add(p.Face(piece))
	}
	return hand
}

func (p Pack) names(faces []meld.Piece) []Piece { return namesAs[Piece](p, faces) }

func namesAs[S ~string](p Pack, faces []meld.Piece) []S {
	names := make([]S, len(faces))
	for i, face := range faces {
		names[i] = S(p.Name(face))
	}
	return names
}

// read is Face for a piece that someone sent.
func (p Pack) read(sent Piece) (meld.Piece, error) {
	if face := p.Face(sent); face != meld.None {
		return face, nil
	}
	parse := ParseTile
	if p.okey == meld.None {
		parse = ParseCard
	}
	piece, err := parse(string(sent))
	return p.Face(piece), err
}

// label is what is printed on a piece, whatever the okey: a card's face, or a tile's plus firstTile.
// The place of meld.Wild holds the joker and the false joker.
type label uint8

const firstTile label = 64

func (p Pack) label(face meld.Piece) label {
	switch {
	case p.okey == meld.None || face == meld.None:
		return label(face)
	case face == meld.Wild:
		return firstTile + label(p.okey)
	case face == p.okey:
		return firstTile + label(meld.Wild)
	}
	return firstTile + label(face)
}

func (l label) name() Piece { return labelNames[l] }

const (
	colourLetters = "rgbk"
	suitLetters   = "SHDC"
)

var ranks = [...]string{1: "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

var labelNames = func() (names [2 * firstTile]Piece) {
	for face := range meld.AllFaces.All() {
		colour := face.Colour()
		names[face] = Piece(ranks[face.Number()] + suitLetters[colour:colour+1])
		names[firstTile+label(face)] = Piece(colourLetters[colour:colour+1] + strconv.Itoa(face.Number()))
	}
	names[meld.Wild], names[firstTile+label(meld.Wild)] = Joker, FalseJoker
	return names
}()

// tileFace is the face printed on a numbered tile, or meld.None.
func tileFace(piece Piece) meld.Piece {
	number := 0
	switch {
	case len(piece) == 2:
		number = int(piece[1] - '0')
	case len(piece) == 3:
		number = 10 + int(piece[2]-'0')
	default:
		return meld.None
	}
	return faceNamed(piece, firstTile, strings.IndexByte(colourLetters, piece[0]), number)
}

func cardFace(piece Piece) meld.Piece {
	switch {
	case piece == Joker:
		return meld.Wild
	case len(piece) < 2:
		return meld.None
	}
	return faceNamed(piece, 0, strings.IndexByte(suitLetters, piece[len(piece)-1]), 1+strings.IndexByte("A234567891JQK", piece[0]))
}

// faceNamed confirms a guess at a piece's colour and number.
func faceNamed(piece Piece, first label, colour, number int) meld.Piece {
	if colour < 0 || number < 1 || number > meld.Numbers {
		return meld.None
	}
	if face := meld.Face(colour, number); (first + label(face)).name() == piece {
		return face
	}
	return meld.None
}

var (
	notATile = engine.Wording{Key: "piece.not_a_tile", Text: "{name} is not a tile; write r (red), g (green), b (blue) or k (black) and a number from 1 to 13, such as r7, or fj for a false joker"}
	notACard = engine.Wording{Key: "piece.not_a_card", Text: "{name} is not a card; write A, 2 to 10, J, Q or K and then S (spades), H (hearts), D (diamonds) or C (clubs), such as 10H, or JK for a joker"}
)

// ParseTile reads a tile as people type it: in either case, in Arabic-Indic digits, number first,
// or with y for the colour that many sets paint yellow.
func ParseTile(text string) (Piece, error) {
	tidy := strings.ToLower(plain(text))
	if last := len(tidy) - 1; last > 0 && tidy[0] <= '9' {
		tidy = tidy[last:] + tidy[:last]
	}
	if number, yellow := strings.CutPrefix(tidy, "y"); yellow {
		tidy = "g" + number
	}
	if piece := Piece(tidy); piece == FalseJoker || tileFace(piece) != meld.None {
		return piece, nil
	}
	return "", notATile.With("name", engine.Quote(text))
}

var cardSpellings = strings.NewReplacer(
	"JOKER", string(Joker), "T", "10", "\ufe0f", "",
	"♠", "S", "♤", "S", "♥", "H", "♡", "H", "♦", "D", "♢", "D", "♣", "C", "♧", "C",
)

// ParseCard reads a card as people type it: in either case, with T for 10, or with a suit's symbol.
func ParseCard(text string) (Piece, error) {
	if piece := Piece(cardSpellings.Replace(strings.ToUpper(plain(text)))); cardFace(piece) != meld.None {
		return piece, nil
	}
	return "", notACard.With("name", engine.Quote(text))
}

// plain trims spaces, turns the digits and the star of Arabic and Kurdish keyboards into ASCII, and
// drops the invisible marks that come with right-to-left text.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		for _, zero := range [...]rune{'٠', '۰'} {
			if zero <= r && r <= zero+9 {
				return '0' + r - zero
			}
		}
		switch {
		case r == '٭':
			return '*'
		case r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, strings.TrimSpace(text))
}
