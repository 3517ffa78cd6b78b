// Package rating estimates a person's skill in each problem from their games, by Glicko-2.
// It stores nothing, and knows no clock.
package rating

import "math"

// The steps and names are those of Mark Glickman's "Example of the Glicko-2 system".
const (
	scale     = 173.7178 // rating points in one unit of the inner scale
	tau       = 0.5      // limits how fast the volatility changes
	tolerance = 0.000001
)

// Rating is an estimate of skill. The truth is likely within two deviations of the value.
type Rating struct{ Value, Deviation, Volatility float64 }

// Game is a result against an opponent, who may be a puzzle.
type Game struct {
	Opponent, Deviation float64 // the opponent's rating at the time
	Score               float64 // 1 for a win, 0.5 for a draw and 0 for a loss
}

// g discounts a game whose opponent's rating is uncertain.
func g(phi float64) float64 { return 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi)) }

// Expected is the score to expect against an opponent.
func (r Rating) Expected(opponent, deviation float64) float64 {
	return 1 / (1 + math.Exp(-g(deviation/scale)*(r.Value-opponent)/scale))
}

// After gives the rating after a rating period with at least one game.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, game := range games {
		weight, expected := g(game.Deviation/scale), r.Expected(game.Opponent, game.Deviation)
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	phi, v := r.Deviation/scale, 1/information
	sigma := volatility(r.Volatility, phi, v, v*surprise)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{r.Value + scale*phi*phi*surprise, scale * phi, sigma}
}

// volatility is step 5, which finds the root of f by the Illinois algorithm.
func volatility(sigma, phi, v, delta float64) float64 {
	start := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		sum := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(delta*delta-sum)/(2*sum*sum) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess := delta*delta - phi*phi - v; excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
