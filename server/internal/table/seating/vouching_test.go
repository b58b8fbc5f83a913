package seating

import (
	"testing"

	"teahouse/engine"
)

// takenUnseen is a locked table at which "x" has claimed a's seat while a and b were gone.
func takenUnseen(t *testing.T) *room {
	r := dealt(t, private, 2, 0)
	r.must(r.lock("a", true))
	r.playHand()
	r.drop("a", "b")
	r.must(r.claim("x", 0))
	r.is("a claimant is outside", r.Outside("x"), true)
	r.pass(regroupWait)
	r.is("x's seat", r.SeatOf("x"), 0)
	return r
}

func TestAnUnansweredClaimGivesNoPowerOverOthers(t *testing.T) {
	r := takenUnseen(t)
	r.pass(600)
	r.must(r.claim("y", 1))
	for what, err := range map[string]error{
		"remove": r.remove("x", 1, false), "unlock": r.lock("x", false), "vote": r.vote("x", 1), "grant": r.answer("x", 1, true),
	} {
		if err == nil {
			t.Errorf("x could %s", what)
		}
	}
}

func TestPlayingOnWithAClaimantVouchesForThem(t *testing.T) {
	r := takenUnseen(t)
	r.must(r.join("b"))
	r.is("the host", r.ActingHost(), 1)
	r.must(r.next("b"))
	r.must(r.next("x"))
	r.drop("b")
	r.must(r.vote("x", 1))
}

func TestARegularsSeatNeedsTheConsentOfSomeonePresent(t *testing.T) {
	r := dealt(t, private, 2, 0)
	r.Seats[0].Regular = true
	r.playHand()
	r.drop("a", "b")
	r.must(r.claim("x", 0))
	r.pass(3600)
	r.is("x's seat with nobody to ask", r.SeatOf("x"), engine.Nobody)
	r.must(r.join("b"))
	r.must(r.answer("b", 0, true))
	r.is("x's seat with b's consent", r.SeatOf("x"), 0)
}
