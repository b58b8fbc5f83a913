package bots

// dice is SplitMix64, which the compiler can inline into the search.
type dice uint64

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (d *dice) below(n int) int { return int(d.roll() >> 32 * uint64(n) >> 32) }

func (d *dice) fraction() float64 { return float64(d.roll()>>11) / (1 << 53) }
