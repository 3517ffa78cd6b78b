package session

// Attempt is the state of someone's first answer to a round.
type Attempt uint8

// The states.
const (
	Unrated  Attempt = iota
	Building         // it is a miss if the round closes so
	Missed
	Hit
)

// Rates tells whether first answers to r move ratings. Homework is graded instead, and a duel is rated as a whole.
func (s *Session) Rates(r *Round) bool {
	return r.Difficulty > 0 && (s.Mode == RoundsMode || s.Mode == DailyMode)
}

// FirstAnswer is what an entry makes of a first answer that was not yet settled. Picks are
// tapped one by one, so only an answer that was given whole can miss at once.
func FirstAnswer(e Entry, whole bool) Attempt {
	switch {
	case e.Hints > 0:
		return Unrated
	case e.Solved():
		return Hit
	case whole:
		return Missed
	}
	return Building
}
