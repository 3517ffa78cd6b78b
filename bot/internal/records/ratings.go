package records

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/paint"
	"github.com/bombgrid/bombgrid/bot/internal/rating"
	"github.com/bombgrid/bombgrid/solver/message"
	"github.com/bombgrid/bombgrid/solver/problems"
)

// withRatings adds the caller's own to a reply that only they see.
func withRatings(c *command.Call, reply chat.Reply, history rating.History) (chat.Reply, error) {
	now, values := history.Replay()
	text, curves := message.New("rating.title"), curvesOf(history, values)
	for _, curve := range curves {
		own := now[curve.problem]
		text = text.Line("rating.entry", len(curve.points)-1, curve.problem, strconv.Itoa(int(math.Round(own.Value))), int(math.Round(2*own.Deviation)))
	}
	png, err := paint.PNG(image.Pt(chartWidth, plotHeight), paint.Palette[:], func(canvas *paint.Canvas) { plot(canvas, history, curves) })
	reply.Parts = append(reply.Parts, chat.Part{Text: c.Words(text.Line("rating.note")),
		Picture: &chat.Picture{Name: "ratings.png", Alt: c.Plain(message.New("rating.alt")), PNG: png}})
	reply.Illustrated = true
	return reply, err
}

// curve is one problem's rating, from where it started. X counts the results in all problems.
type curve struct {
	problem string
	ink     paint.Ink
	points  []paint.Point
}

func (c curve) last() paint.Point { return c.points[len(c.points)-1] }

// curvesOf puts the highest rating first.
func curvesOf(history rating.History, values []float64) (curves []curve) {
	for n, name := range problems.Names() {
		c := curve{problem: string(name), ink: paint.PathInk(n)}
		for i, result := range history {
			if result.Problem != c.problem {
				continue
			}
			if c.points == nil {
				c.points = append(c.points, paint.XY(float64(i), rating.Ratings{}.In(c.problem).Value))
			}
			c.points = append(c.points, paint.XY(float64(i+1), values[i]))
		}
		if c.points != nil {
			curves = append(curves, c)
		}
	}
	slices.SortStableFunc(curves, func(a, b curve) int { return cmp.Compare(b.last().Y, a.last().Y) })
	return curves
}

// The plot's frame, in pixels. The problems' names stand to its right.
const (
	plotHeight            = 480
	plotLeft, plotRight   = 80, 550
	plotTop, plotBottom   = 24, 424
	plotFont, plotLeading = paint.Font(24), 30
)

// plot spaces the results evenly, since people practise in bursts, and dates the first and the last.
func plot(canvas *paint.Canvas, history rating.History, curves []curve) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, c := range curves {
		for _, p := range c.points {
			low, high = min(low, p.Y), max(high, p.Y)
		}
	}
	step := 100 * math.Ceil((high-low+1)/500)
	low, high = step*math.Floor(low/step), step*math.Floor(high/step+1)
	place := func(p paint.Point) paint.Point {
		return paint.XY(plotLeft+(plotRight-plotLeft)*p.X/float64(len(history)), plotBottom-(plotBottom-plotTop)*(p.Y-low)/(high-low))
	}
	write := func(text string, left, y float64, ink paint.Ink) {
		canvas.Text(text, plotFont, paint.XY(left+float64(plotFont.Width(text))/2, y), ink)
	}
	for value := low; value <= high; value += step {
		at := place(paint.XY(0, value))
		canvas.Fill(paint.Line(at, paint.XY(plotRight, at.Y), 2), paint.GridInk)
		write(strconv.Itoa(int(value)), chartMargin, at.Y, paint.TextInk)
	}
	first, last := history[0].Played.UTC().Format(time.DateOnly), history[len(history)-1].Played.UTC().Format(time.DateOnly)
	write(first, plotLeft, plotBottom+plotLeading, paint.TextInk)
	write(last, float64(plotRight-plotFont.Width(last)), plotBottom+plotLeading, paint.TextInk)

	nameY := math.Inf(-1)
	for i, c := range curves {
		from, end := place(c.points[0]), place(c.last())
		for _, p := range c.points[1:] {
			if to := place(p); to.Sub(from).Len() >= 3 {
				canvas.Fill(paint.Line(from, to, 4), c.ink)
				from = to
			}
		}
		// Names keep clear of each other, and leave room for those below.
		nameY = min(max(end.Y, nameY+plotLeading), float64(plotBottom-(len(curves)-1-i)*plotLeading))
		canvas.Fill(paint.Disc(end, 7), c.ink)
		canvas.Fill(paint.Dashed(end, paint.XY(plotRight+18, nameY), 2, 8, 0.5), c.ink)
		write(c.problem, plotRight+24, nameY, c.ink)
	}
}
