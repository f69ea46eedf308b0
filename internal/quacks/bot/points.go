package bot

import "strconv"

// points is a number of victory points in fixed point.
type points int64

// point is one victory point.
const point points = 1 << 14

// odds is a probability in fixed point.
type odds int64

// sure is certainty.
const sure odds = 1 << 12

func (p points) times(n int) points { return p * points(n) }

// percent is that share of p.
func (p points) percent(share int) points { return p * points(share) / 100 }

func (o odds) of(p points) points { return p * points(o) / points(sure) }

func (o odds) and(other odds) odds { return o * other / sure }

func (p points) float() float64 { return float64(p) / float64(point) }

// String gives the points to one decimal place.
func (p points) String() string { return strconv.FormatFloat(p.float(), 'f', 1, 64) }

// rounded is the nearest tenth of a point.
func (p points) rounded() points {
	if p < 0 {
		return -(-p).rounded()
	}
	return (p*10 + point/2) / point * point / 10
}

// signed gives the points with their sign, unless they round to nothing.
func (p points) signed() string {
	switch {
	case p > tiny:
		return "+" + p.String()
	case p < -tiny:
		return p.String()
	}
	return points(0).String()
}

// hundredths is the nearest per cent, where a point stands for certainty.
func (p points) hundredths() int { return int((p*100 + point/2) / point) }

// below is the chance that a bell curve about 0 with that deviation falls below
// x. The curve is a polynomial that reaches 0 and 1 at 2.65 deviations.
func below(x, deviation int64) odds {
	t := odds(min(max(x*100*int64(sure)/(265*deviation), -int64(sure)), int64(sure)))
	t3 := t.and(t).and(t)
	return sure/2 + (15*t-10*t3+3*t3.and(t).and(t))/16
}

// mostCounted is the highest count of one colour that the tables tell apart.
const mostCounted = 7

// spread is the chance of each count from 0 to mostCounted.
type spread [mostCounted + 1]odds

// drawn is the spread of have, plus those of more chips that each come with that chance.
func drawn(have, more int, each odds) spread {
	var s spread
	s[min(have, mostCounted)] = sure
	for range more {
		s.add(each)
	}
	return s
}

// add counts one more thing, which comes with that chance.
func (s *spread) add(chance odds) {
	for count := mostCounted; count > 0; count-- {
		moved := s[count-1].and(chance)
		s[count-1] -= moved
		s[count] += moved
	}
}
