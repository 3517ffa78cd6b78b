package practice

import (
	"context"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/class"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/figures"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/solver/message"
)

// repeatsKnown is how long a platform surely knows a post for a repeat. Later, a further try at a challenge might ping twice.
const repeatsKnown = time.Minute

func player(s *session.Session, side int) message.Message {
	if person := s.Players()[side]; person != "" {
		return class.Name(person, s.Duel.Names[side])
	}
	return message.New("duel.someone")
}

func standing(s *session.Session, round int) message.Message {
	taken := s.Duel.Taken(round)
	return message.New("duel.standing", player(s, 0), taken[0], player(s, 1), taken[1])
}

func challengeText(s *session.Session, opponent message.Message) message.Message {
	return message.New("duel.challenge", player(s, 0), opponent).And("duel.terms", s.Total, duelProblem(s)).Line("duel.lapses", s.Due)
}

func challengeButtons(v command.Localizer, s *session.Session) []chat.Button {
	return []chat.Button{v.MainButton(message.New("duel.accept"), &duel{accept: s.ID}), v.Button(message.New("duel.decline"), &duel{decline: s.ID})}
}

func resignButton(v command.Localizer, s *session.Session) chat.Button {
	return v.Button(message.New("duel.resign"), &duel{resign: s.ID})
}

func (m duelMode) post(ctx context.Context, v command.Localizer, s *session.Session, post session.Post) (chat.Reply, error) {
	switch post.Kind {
	case session.IntroPost:
		return m.challengePost(v, s, post), nil
	case session.ReminderPost:
		return v.Tell(message.New("duel.get_ready", player(s, 0), player(s, 1))), nil
	case session.RoundPost:
		return m.roundPost(v, s, s.Round(post.Round)), nil
	case session.ResultPost:
		text := standing(s, post.Round)
		if s.Phase == session.Waiting && s.Current == post.Round {
			text = text.Line("result.next_begins", post.Round+1, s.Due)
		}
		return m.p.resultPost(ctx, v, s, post.Round, text)
	}
	return v.Tell(outcome(s)), nil
}

func outcome(s *session.Session) message.Message {
	score, rated := s.Score(0)
	text := message.New("duel.drawn")
	switch {
	case !rated:
		return message.New("duel.no_result", player(s, 0), player(s, 1))
	case score == 1:
		text = message.New("duel.won", player(s, 0))
	case score == 0:
		text = message.New("duel.won", player(s, 1))
	}
	if s.Ending == session.Resigned {
		text = text.And("duel.resigned", player(s, s.Duel.Resigner))
	}
	return message.Lines(text, standing(s, s.Total)).Line("duel.rated")
}

func (m duelMode) challengePost(v command.Localizer, s *session.Session, post session.Post) chat.Reply {
	opponent := player(s, 1)
	switch {
	case s.Duel.Accepted:
		return v.Tell(message.New("duel.accepted", player(s, 0), opponent).And("duel.terms", s.Total, duelProblem(s)))
	case !running(s):
		return v.Tell(message.New("duel.not_played", player(s, 0), opponent)) // the channel is not told who said no
	case post.Message == "" && s.Opponent != "" && (post.Tries == 1 || m.p.Now().Sub(s.Created) < repeatsKnown):
		opponent = message.Join(chat.Text{{Style: chat.Ping, Text: s.Opponent}})
	}
	return v.Offer(challengeText(s, opponent), challengeButtons(v, s)...)
}

func (m duelMode) roundPost(v command.Localizer, s *session.Session, r *session.Round) chat.Reply {
	figure, buttons := r.Pose(), []chat.Button(nil)
	text := message.Lines(message.New("join.bold", m.title(s, r)).And("round.level", r.Level.Name()), standing(s, r.Number-1), figure.Text)
	if r.Number == 1 {
		text = message.Lines(text, r.Rules()).Line("duel.rules", int(session.WrongWait.Seconds()))
	}
	if figure.Text = text.Line("round.closed"); !r.Closed {
		figure.Text, buttons = text.Line("round.closes", s.Deadline(r, m.p.Now())), []chat.Button{answerButton(v, s, r), resignButton(v, s)}
	}
	reply := figures.Reply(figure, v.Language, "round", m.p.Log)
	reply.Buttons = command.Rows(buttons)
	return reply
}
