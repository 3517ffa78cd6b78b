package practice

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/command"
	"github.com/bombgrid/bombgrid/bot/internal/session"
	"github.com/bombgrid/bombgrid/bot/internal/store"
	"github.com/bombgrid/bombgrid/solver/play"
)

// memberWait is how long a reply waits to learn whether its person is in another server.
const memberWait = 2 * time.Second

// Withheld implements puzzles.Rounds.
func (p *Practice) Withheld(ctx context.Context, c *command.Call, puzzles []*play.Puzzle) []bool {
	return p.withheld(ctx, c, puzzles, p.secretsInPlay(ctx, c.Place.Platform))
}

// IsOwnHomework implements puzzles.Rounds.
func (p *Practice) IsOwnHomework(ctx context.Context, c *command.Call, puzzle *play.Puzzle) bool {
	secrets := p.secretsInPlay(ctx, c.Place.Platform)
	own := slices.DeleteFunc(slices.Clone(secrets), func(s session.Secret) bool {
		return s.Mode != session.HomeworkMode || s.Starter != c.Person || !s.SpoiledBy(puzzle)
	})
	// Another class in the same workspace may have the same task.
	others := slices.DeleteFunc(secrets, func(s session.Secret) bool {
		return s.Mode == session.HomeworkMode && slices.ContainsFunc(own, func(o session.Secret) bool { return o.Workspace == s.Workspace })
	})
	return !p.withheld(ctx, c, []*play.Puzzle{puzzle}, others)[0]
}

// reviewSolutions posts a closed homework's solutions, unless they would spoil other homework
// in its workspace, open or scheduled.
func (p *Practice) reviewSolutions(ctx context.Context, s *session.Session) error {
	ctx, cancel := context.WithTimeout(ctx, postWait)
	defer cancel()
	secrets, err := p.storedSecrets(ctx, chat.WorkspaceOf(s.Place))
	if err != nil {
		return err
	}
	shared := slices.ContainsFunc(secrets, func(other session.Secret) bool {
		return other.Mode == session.HomeworkMode && other.Session != s.ID && slices.ContainsFunc(s.Rounds, func(r session.Round) bool {
			return slices.ContainsFunc(r.Puzzles(), other.SpoiledBy)
		})
	})
	_, err = p.update(ctx, s.ID, func(s *session.Session, _ store.Entries) error {
		s.ReviewSolutions(shared, p.Now())
		return nil
	})
	return err
}

// unsettable is Withheld for puzzles that are to be a session's, whose end shows their solutions.
// People may set their own puzzles in several servers at once. Homeworks in one server may share
// tasks, since their solutions wait for each other.
func (p *Practice) unsettable(ctx context.Context, c *command.Call, mode session.Mode, puzzles []*play.Puzzle) []bool {
	withheld := p.withheld(ctx, c, puzzles, slices.DeleteFunc(p.secretsInPlay(ctx, c.Place.Platform), func(s session.Secret) bool {
		if s.Workspace == c.Place.Workspace {
			return mode == session.HomeworkMode && s.Mode == mode
		}
		return s.Starter == c.Person && !s.Generated
	}))
	for i, held := range p.InChecks(ctx, c, puzzles) {
		withheld[i] = withheld[i] || held
	}
	return withheld
}

func (p *Practice) withheld(ctx context.Context, c *command.Call, puzzles []*play.Puzzle, secrets []session.Secret) []bool {
	withheld := make([]bool, len(puzzles))
	shown := map[string]bool{} // by session, since finding out can take a call to the platform
	tests := p.ownTests(ctx, c, secrets)
	for i, asked := range puzzles {
		withheld[i] = len(tests) > 0 && slices.Contains(tests, asked.Fingerprint()) || slices.ContainsFunc(secrets, func(s session.Secret) bool {
			spoils, byChance := s.GivenAwayBy(asked)
			if !spoils || !byChance || s.Workspace == c.Place.Workspace || s.Starter == c.Person {
				return spoils
			}
			if _, known := shown[s.Session]; !known {
				shown[s.Session] = p.wasShown(ctx, c, s)
			}
			return shown[s.Session]
		})
	}
	return withheld
}

// secretsInPlay lists a platform's open rounds, from memory if the database does not answer.
func (p *Practice) secretsInPlay(ctx context.Context, platform string) []session.Secret {
	var stored []session.Secret
	if !p.Optional.Read(ctx, "looking for spoilers", func(ctx context.Context) (err error) {
		stored, err = p.storedSecrets(ctx, chat.Workspace{Platform: platform})
		return err
	}) {
		return p.secrets.On(platform, p.Now())
	}
	return slices.DeleteFunc(stored, func(s session.Secret) bool { return !p.Now().Before(s.Until) })
}

// storedSecrets reads a workspace's open rounds, and keeps them in memory too.
func (p *Practice) storedSecrets(ctx context.Context, w chat.Workspace) ([]session.Secret, error) {
	stored, err := p.Store.Secrets(ctx, w, p.Now())
	if err != nil {
		return nil, err
	}
	return p.secrets.Learn(stored, p.Now())
}

// noteShown remembers who has opened a session's tasks, which holds even if they leave its server.
func (p *Practice) noteShown(ctx context.Context, c *command.Call, s *session.Session) {
	workspace, key := chat.WorkspaceOf(s.Place), shownKey(c, s.ID)
	if _, err := p.Store.Saved(ctx, workspace, key, p.Now().Add(store.Retention)); err == nil {
		return // most taps need no second write
	}
	p.Optional.Write(ctx, "noting who saw a task", func(ctx context.Context) error {
		return p.Store.Save(ctx, workspace, key, "", p.Now().Add(session.MaxHomework))
	})
}

func shownKey(c *command.Call, sessionID string) string { return c.PersonalKey("shown " + sessionID) }

// wasShown tells whether someone who asks from elsewhere has opened the task, or can read
// the server where it is posted. If that cannot be found out, it says yes.
func (p *Practice) wasShown(ctx context.Context, c *command.Call, s session.Secret) bool {
	opened := true
	p.Optional.Read(ctx, "looking up who saw a task", func(ctx context.Context) error {
		_, err := p.Store.Saved(ctx, chat.Workspace{Platform: s.Platform, ID: s.Workspace}, shownKey(c, s.Session), p.Now())
		if errors.Is(err, store.ErrNotFound) {
			opened, err = false, nil
		}
		return err
	})
	p.mu.Lock()
	members, canAsk := p.posters[s.Platform].(chat.Members)
	p.mu.Unlock()
	if opened || s.Direct || !canAsk {
		return opened
	}
	ctx, cancel := context.WithTimeout(ctx, memberWait)
	defer cancel()
	member, err := members.IsMember(ctx, s.Workspace, c.Person)
	if err != nil {
		p.Log.Warn("could not look up a member", "platform", s.Platform, "error", err)
	}
	return member || err != nil
}
