package meld_test

import (
	"slices"
	"testing"
	"time"

	"teahouse/engine/meld"
)

const benchHands = 1 << 14

// different is benchHands hands, no two alike.
func different(deal func(int) meld.Hand, size int) []meld.Hand {
	hands, seen := make([]meld.Hand, 0, benchHands), map[meld.Hand]bool{}
	for len(hands) < benchHands {
		if h := deal(size); !seen[h] {
			hands, seen[h] = append(hands, h), true
		}
	}
	return hands
}

// overHands asks a question of random, nearly winning and winning hands from the Okey pack.
func overHands(b *testing.B, size int, ask func(meld.Hand) int) {
	d := newDealer(1, 2, false)
	for _, kind := range []struct {
		name string
		deal func(int) meld.Hand
	}{{"random", d.random}, {"near", d.near}, {"winning", d.winning}} {
		hands := different(kind.deal, size)
		b.Run(kind.name, func(b *testing.B) {
			ask(hands[0])
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				ask(hands[i%benchHands])
			}
		})
	}
}

var plain, turkish = meld.Rules{}, meld.Rules{HighOne: true, SevenPairs: true}

func winsUnder(rules meld.Rules) func(meld.Hand) int {
	return func(h meld.Hand) int {
		if rules.Wins(h) {
			return 1
		}
		return 0
	}
}

func groupUnder(rules meld.Rules) func(meld.Hand) int {
	return func(h meld.Hand) int { return rules.Group(h).Left.Len() }
}

func usefulUnder(rules meld.Rules) func(meld.Hand) int {
	return func(h meld.Hand) int { return rules.Useful(h).Len() }
}

func discards(h meld.Hand) int {
	_, spare := plain.Discards(h)
	return spare.Len()
}

func bestDiscard(h meld.Hand) int {
	p, _ := plain.BestDiscard(h)
	return int(p)
}

func opening(h meld.Hand) int {
	_, points, _ := meld.MostPoints(h, meld.Scoring{Values: meld.FaceValue(), LeaveOne: true})
	return points
}

func taking(h meld.Hand) int {
	_, points, _ := meld.MostPoints(h, meld.Scoring{
		Values: cardValues(), HighOne: true, MinNaturals: 2, MustUse: h.Faces().First(), LeaveOne: true,
	})
	return points
}

func BenchmarkWins(b *testing.B)        { overHands(b, 14, winsUnder(plain)) }
func BenchmarkGrouped(b *testing.B)     { overHands(b, 14, plain.Grouped) }
func BenchmarkGroup(b *testing.B)       { overHands(b, 14, groupUnder(plain)) }
func BenchmarkDistance(b *testing.B)    { overHands(b, 14, plain.Distance) }
func BenchmarkUseful(b *testing.B)      { overHands(b, 14, usefulUnder(plain)) }
func BenchmarkDiscards(b *testing.B)    { overHands(b, 15, discards) }
func BenchmarkBestDiscard(b *testing.B) { overHands(b, 15, bestDiscard) }

func BenchmarkTextbook(b *testing.B) {
	overHands(b, 14, func(h meld.Hand) int { return textbook(h, false).grouped })
}

func BenchmarkTurkish(b *testing.B) {
	b.Run("Wins", func(b *testing.B) { overHands(b, 14, winsUnder(turkish)) })
	b.Run("Group", func(b *testing.B) { overHands(b, 14, groupUnder(turkish)) })
	b.Run("Distance", func(b *testing.B) { overHands(b, 14, turkish.Distance) })
	b.Run("Useful", func(b *testing.B) { overHands(b, 14, usefulUnder(turkish)) })
}

// quickest times a call as the best of three, so that the figure is the hand's and not the scheduler's.
func quickest(ask func(meld.Hand) int, h meld.Hand) time.Duration {
	best := time.Hour
	for range 3 {
		start := time.Now()
		ask(h)
		best = min(best, time.Since(start))
	}
	return best
}

func BenchmarkMostPoints(b *testing.B) {
	d := newDealer(1, 2, false)
	withFourWilds := func(size int) meld.Hand {
		return d.fill(meld.NewHand(meld.Wild, meld.Wild, meld.Wild, meld.Wild), size, allFaces)
	}
	for _, kind := range []struct {
		name string
		deal func(int) meld.Hand
		ask  func(meld.Hand) int
	}{
		{"random", d.random, opening}, {"near", d.near, opening}, {"winning", d.winning, opening},
		{"fourWilds", withFourWilds, opening}, {"everyCondition", d.random, taking},
	} {
		b.Run(kind.name, func(b *testing.B) {
			hands := different(kind.deal, meld.MaxPieces)
			times := make([]time.Duration, benchHands)
			for i, h := range hands {
				times[i] = quickest(kind.ask, h)
			}
			slices.Sort(times)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				kind.ask(hands[i%benchHands])
			}
			b.ReportMetric(float64(times[benchHands*99/100]), "p99-ns")
		})
	}
}
