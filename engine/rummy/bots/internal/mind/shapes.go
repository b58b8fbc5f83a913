package mind

import (
	"math/bits"

	"teahouse/engine/meld"
)

// shapes finds which faces lie near a set of faces, all 52 at once.
type shapes struct{ highOne bool }

const (
	ones     meld.Faces = 0x0002_0002_0002_0002
	highOnes            = ones << meld.Numbers
)

// line repeats each 1 above its 13, where it may follow it.
func (s shapes) line(faces meld.Faces) meld.Faces {
	if s.highOne {
		return faces | faces&ones<<meld.Numbers
	}
	return faces
}

// fold undoes line.
func (s shapes) fold(line meld.Faces) meld.Faces {
	if s.highOne {
		line |= line & highOnes >> meld.Numbers
	}
	return line & meld.AllFaces
}

// apart is the faces one or two numbers from one of these, in its colour.
func (s shapes) apart(faces meld.Faces, by uint) meld.Faces {
	line := s.line(faces)
	return s.fold(line<<by | line>>by)
}

// recoloured is the faces moved on by one, two and three colours.
func recoloured(faces meld.Faces) (a, b, c meld.Faces) {
	f := uint64(faces)
	return meld.Faces(bits.RotateLeft64(f, 16)), meld.Faces(bits.RotateLeft64(f, 32)), meld.Faces(bits.RotateLeft64(f, 48))
}

// sameNumber is the faces with the number of one of these, in another colour.
func sameNumber(faces meld.Faces) meld.Faces {
	a, b, c := recoloured(faces)
	return a | b | c
}

// mates is the faces that could lie in a meld of three with one of these.
func (s shapes) mates(faces meld.Faces) meld.Faces {
	return s.apart(faces, 1) | s.apart(faces, 2) | sameNumber(faces)
}

// runWith is the faces that make a run of three with one face from each set.
func (s shapes) runWith(some, others meld.Faces) meld.Faces {
	x, y := s.line(some), s.line(others)
	return s.fold(x<<1&(y<<2|y>>1) | x>>1&(y>>2|y<<1) | x<<2&(y<<1) | x>>2&(y>>1))
}

// setWith is the faces that make a set of three with one face from each set.
func setWith(some, others meld.Faces) meld.Faces {
	a, b, c := recoloured(some)
	x, y, z := recoloured(others)
	return a&(y|z) | b&(x|z) | c&(x|y)
}

// meldWith is the faces that make a set or a run of three with one face from each set.
func (s shapes) meldWith(some, others meld.Faces) meld.Faces {
	return s.runWith(some, others) | setWith(some, others)
}
