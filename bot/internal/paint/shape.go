package paint

import (
	"image"
	"math"
	"math/bits"
)

// Point is a place or a step, in pixels.
type Point struct{ X, Y float64 }

// Pt converts a corner of whole pixels.
func Pt(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// XY makes a point.
func XY(x, y float64) Point { return Point{x, y} }

// Add gives p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub gives p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul gives p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len gives p's distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.dot(p)) }

// Toward gives the point that lies d from p in the direction of q.
func (p Point) Toward(q Point, d float64) Point { return p.Add(q.Sub(p).unit().Mul(d)) }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

func (p Point) unit() Point { return p.Mul(1 / max(p.Len(), 1e-9)) }

// Normal gives the unit step at a right angle to p, to its left on the screen.
func (p Point) Normal() Point { return Point{p.Y, -p.X}.unit() }

// Shape is a region, described by the distance to its edge: negative inside,
// and never overstated, since Fill skips that far.
type Shape struct {
	lo, hi   Point
	Distance func(Point) float64
	// A line's bounds are mostly empty. If these differ, the shape lies within reach of the line through them.
	from, to Point
	reach    float64
	recipe   uint64 // a hash of how it was made, by which a canvas knows it again
}

// madeBy adds a step to the shape's recipe. The letter tells the kinds of step apart.
func (s Shape) madeBy(step rune, numbers ...float64) Shape {
	mix := func(n uint64) {
		high, low := bits.Mul64(s.recipe^n^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		s.recipe = high ^ low
	}
	mix(uint64(step))
	for _, n := range numbers {
		mix(math.Float64bits(n))
	}
	return s
}

func (s Shape) bounds() image.Rectangle {
	return image.Rect(int(s.lo.X)-1, int(s.lo.Y)-1, int(s.hi.X)+2, int(s.hi.Y)+2)
}

// span gives the part of line y, within r, that the shape may touch.
func (s Shape) span(y int, r image.Rectangle) (x0, x1 int) {
	step := s.to.Sub(s.from)
	if math.Abs(step.Y) < 1 {
		return r.Min.X, r.Max.X
	}
	middle, half := s.from.X+(float64(y)+0.5-s.from.Y)*step.X/step.Y, (s.reach+1)*step.Len()/math.Abs(step.Y)
	x0 = min(max(int(middle-half)-1, r.Min.X), r.Max.X)
	return x0, min(max(int(middle+half)+1, x0), r.Max.X)
}

func around(points ...Point) Shape {
	s := Shape{lo: points[0], hi: points[0]}
	for _, p := range points {
		s = s.madeBy('.', p.X, p.Y)
		s.lo = Point{min(s.lo.X, p.X), min(s.lo.Y, p.Y)}
		s.hi = Point{max(s.hi.X, p.X), max(s.hi.Y, p.Y)}
	}
	return s
}

func (s Shape) padded(by float64, distance func(Point) float64) Shape {
	return Shape{s.lo.Sub(Point{by, by}), s.hi.Add(Point{by, by}), distance, s.from, s.to, s.reach + by, s.recipe}
}

// Disc is a filled circle.
func Disc(centre Point, radius float64) Shape {
	return around(centre).madeBy('D', radius).padded(radius, func(p Point) float64 { return p.Sub(centre).Len() - radius })
}

// Line is a stroke with round ends.
func Line(a, b Point, width float64) Shape {
	along, length := b.Sub(a).unit(), b.Sub(a).Len()
	s := around(a, b)
	s.from, s.to = a, b
	return s.madeBy('L', width).padded(width/2, func(p Point) float64 {
		p = p.Sub(a)
		t := p.dot(along)
		if t < 0 {
			t = 0
		} else if t > length {
			t = length
		}
		return p.Sub(along.Mul(t)).Len() - width/2
	})
}

// Box is a rectangle between two opposite corners, rounded by radius.
func Box(a, b Point, radius float64) Shape {
	s := around(a, b)
	centre, half := a.Add(b).Mul(0.5), s.hi.Sub(s.lo).Mul(0.5)
	return s.madeBy('B', radius).padded(0, func(p Point) float64 {
		x, y := math.Abs(p.X-centre.X)-half.X+radius, math.Abs(p.Y-centre.Y)-half.Y+radius
		switch {
		case x > 0 && y > 0:
			return Point{x, y}.Len() - radius
		case x > y:
			return x - radius
		}
		return y - radius
	})
}

// Square is a Box that reaches equally far from its centre each way.
func Square(centre Point, reach, radius float64) Shape {
	return Box(centre.Sub(Point{reach, reach}), centre.Add(Point{reach, reach}), radius)
}

// Dashed is a Line of which a share shows in each period.
func Dashed(a, b Point, width, period, share float64) Shape {
	return Line(a, b, width).Striped(a, a.Toward(b, period).Sub(a), share)
}

// Polygon is a convex polygon whose corners run clockwise on the screen.
func Polygon(corners ...Point) Shape {
	normals := make([]Point, len(corners))
	for i, a := range corners {
		normals[i] = corners[(i+1)%len(corners)].Sub(a).Normal()
	}
	return around(corners...).madeBy('P').padded(1, func(p Point) float64 {
		far := math.Inf(-1)
		for i, n := range normals {
			if d := p.Sub(corners[i]).dot(n); d > far {
				far = d
			}
		}
		return far
	})
}

// Arrowhead is a triangle that points away from tail and ends at tip.
func Arrowhead(tail, tip Point, length float64) Shape {
	base, side := tip.Toward(tail, length), tip.Sub(tail).Normal().Mul(length*0.58)
	return Polygon(tip, base.Sub(side), base.Add(side))
}

// Grown is the shape with a margin added, or taken away if it is negative.
func (s Shape) Grown(by float64) Shape {
	distance := s.Distance
	return s.madeBy('G', by).padded(by, func(p Point) float64 { return distance(p) - by })
}

// Outline is a band just inside the shape's edge.
func (s Shape) Outline(width float64) Shape {
	distance := s.Distance
	return s.madeBy('O', width).padded(0, func(p Point) float64 { return math.Abs(distance(p)+width/2) - width/2 })
}

// Striped keeps the share of the shape that lies in parallel bands. One band
// is centred on origin, and step leads to the middle of the next.
func (s Shape) Striped(origin, step Point, share float64) Shape {
	distance, across, period := s.Distance, step.unit(), step.Len()
	return s.madeBy('S', origin.X, origin.Y, step.X, step.Y, share).padded(0, func(p Point) float64 {
		t := p.Sub(origin).dot(across) / period
		return max(distance(p), (math.Abs(t-math.Floor(t+0.5))-share/2)*period)
	})
}

// Figure is any polygon whose sides do not cross. It is slower than Polygon.
func Figure(corners ...Point) Shape {
	sides := make([]Shape, len(corners))
	for i, a := range corners {
		sides[i] = Line(a, corners[(i+1)%len(corners)], 0)
	}
	return around(corners...).madeBy('F').padded(1, func(p Point) float64 {
		near, sign := math.Inf(1), 1.0
		for i, a := range corners {
			near = min(near, sides[i].Distance(p))
			// A ray from inside crosses an odd number of sides.
			if b := corners[(i+1)%len(corners)]; (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
				sign = -sign
			}
		}
		return sign * near
	})
}
