package session

import (
	"slices"
	"time"
)

const (
	// Lease is how long a claim on a post lasts. An attempt must end sooner, and a
	// process that dies in the middle delays the post by this much.
	Lease = 15 * time.Second
	// A post is tried about once a minute for a day. An edit is not worth that.
	maxPostTries = 1500
	maxEditTries = 5
	// lateDelivery is the delay past which the deadline in a round's message is corrected.
	lateDelivery = 2 * time.Second
)

// PostKind is which message of a session a Post is. Its values are stored, and
// within a round they are in the order of posting.
type PostKind int

// The kinds of post.
const (
	IntroPost PostKind = iota
	RoundPost
	ResultPost
	RecapPost
	ReminderPost
	OverduePost  // its Round counts the earlier ones
	ReopenedPost // and so does this one's
	// PrivateReminders go to each person who has not finished, and not to the channel.
	PrivateReminders
)

// Post is a message that the session owes its channel, or has sent. Its text is
// written from the session's state when it goes out.
type Post struct {
	Kind    PostKind
	Round   int
	Message string    // the platform's id, once it is delivered
	Version int       // rises with each change that the message should show
	Due     time.Time // when to send or edit it; zero if the channel has this version
	Tries   int
}

// Outbox holds a session's posts, in order. It is stored with the change that
// made them, so a crash loses none.
type Outbox struct {
	Posts       []Post
	LeasedUntil time.Time // until then, one process is sending
}

func (o *Outbox) find(kind PostKind, round int) *Post {
	for i := range o.Posts {
		if p := &o.Posts[i]; p.Kind == kind && p.Round == round {
			return p
		}
	}
	return nil
}

func (o *Outbox) post(kind PostKind, round int, now time.Time) {
	// Nothing changes any more in a round before the previous one.
	o.Posts = slices.DeleteFunc(o.Posts, func(p Post) bool { return p.Round < round-1 })
	o.owe(kind, round, now)
}

func (o *Outbox) owe(kind PostKind, round int, now time.Time) {
	o.Posts = append(o.Posts, Post{Kind: kind, Round: round, Due: now})
}

func (o *Outbox) withdraw(kind PostKind, round int) {
	o.Posts = slices.DeleteFunc(o.Posts, func(p Post) bool { return p.Kind == kind && p.Round == round })
}

func (o *Outbox) refresh(kind PostKind, round int, at time.Time) {
	if p := o.find(kind, round); p != nil {
		p.Version++
		p.Due = earliest(p.Due, at)
	}
}

// next is the first post not yet delivered, or else the edit that is due first.
func (o *Outbox) next() *Post {
	var edit *Post
	for i := range o.Posts {
		switch p := &o.Posts[i]; {
		case p.Message == "":
			return p
		case !p.Due.IsZero() && (edit == nil || p.Due.Before(edit.Due)):
			edit = p
		}
	}
	return edit
}

func (o *Outbox) nextPostAt() time.Time {
	switch p := o.next(); {
	case p == nil:
		return time.Time{}
	case p.Due.Before(o.LeasedUntil):
		return o.LeasedUntil
	default:
		return p.Due
	}
}

// Claim takes the post that is due, unless a process is sending one already.
// The caller then reports with Sent, Failed or Postpone.
func (o *Outbox) Claim(now time.Time) (Post, bool) {
	if at := o.nextPostAt(); at.IsZero() || now.Before(at) {
		return Post{}, false
	}
	p := o.next()
	p.Tries++
	o.LeasedUntil = now.Add(Lease)
	return *p, true
}

// Since is a time before the post was first tried.
func (s *Session) Since(p Post) time.Time {
	if r := s.Round(p.Round); r != nil && !r.Begun.IsZero() {
		return r.Begun
	}
	return s.Created
}

// Sent notes that a claimed post, written at the given time, is in the channel.
// If it is a round's message, the round's clock starts.
func (s *Session) Sent(claimed Post, message string, written, now time.Time) {
	s.LeasedUntil = time.Time{}
	p := s.find(claimed.Kind, claimed.Round)
	if p == nil {
		return
	}
	p.Message, p.Tries = message, 0
	if p.Version == claimed.Version {
		p.Due = time.Time{}
	}
	if p.Kind == RoundPost && p.Round == s.Current && s.Phase == Posting {
		s.Phase = Open
		s.setDeadline(s.Deadline(s.Round(p.Round), now))
		// After a retry, the message in the channel may be an earlier try's.
		if claimed.Tries > 1 || now.Sub(written) > lateDelivery {
			s.refresh(RoundPost, p.Round, now)
		}
	}
}

// Failure is why a post did not go out.
type Failure uint8

// The failures.
const (
	Passing     Failure = iota // another try may work
	Refused                    // the platform will never take this message
	ChannelGone                // nor any other in this channel
)

// Failed notes that a claimed post did not go out. The session ends if it cannot
// go on without that post.
func (s *Session) Failed(claimed Post, why Failure, now time.Time) {
	s.LeasedUntil = time.Time{}
	switch p := s.find(claimed.Kind, claimed.Round); {
	case p == nil:
	case p.Message != "" && (why != Passing || p.Tries >= maxEditTries):
		p.Due, p.Tries = time.Time{}, 0
	case why == Refused && p.Kind != RoundPost:
		s.withdraw(p.Kind, p.Round)
	case s.Mode == HomeworkMode && p.Kind != IntroPost && (why != Passing || p.Tries >= maxPostTries):
		s.withdraw(p.Kind, p.Round) // its class can go on elsewhere
	case why != Passing && s.Mode != HomeworkMode || p.Tries >= maxPostTries: // a scheduled homework's leader gets a day to let the bot in
		s.Stop(Unreachable, now, now)
		s.Posts = nil
	default:
		p.Due = now.Add(time.Second << min(max(p.Tries-1, 0), 6))
	}
}

// Postpone notes that a claimed post must wait for a rate limit, which is no try.
func (o *Outbox) Postpone(claimed Post, until time.Time) {
	o.LeasedUntil = time.Time{}
	if p := o.find(claimed.Kind, claimed.Round); p != nil {
		p.Due, p.Tries = until, claimed.Tries-1
	}
}
