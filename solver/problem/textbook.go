package problem

import "context"

type textbookKey struct{}

// WithTextbook asks that, where optima tie, solving gives the one on which the page of steps
// ends, if the instance has that page. It is for an answer that goes beside its animation.
func WithTextbook(ctx context.Context) context.Context {
	return context.WithValue(ctx, textbookKey{}, true)
}

// Textbook tells whether WithTextbook has asked for that.
func Textbook(ctx context.Context) bool { return ctx.Value(textbookKey{}) != nil }
