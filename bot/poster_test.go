package bot_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
	"github.com/bombgrid/bombgrid/bot/internal/testdb"
)

// lossy delivers each post, and loses the response.
type lossy struct{ *group }

func (l lossy) Post(ctx context.Context, to chat.Place, key string, reply chat.Reply) (string, error) {
	_, err := l.group.Post(ctx, to, key, reply)
	return "", errors.Join(err, errors.New("502"))
}

func (l lossy) Find(_ context.Context, _ chat.Place, key string, since time.Time) (string, error) {
	if slices.ContainsFunc(l.posts, func(p post) bool { return p.key == key && !p.at.Before(since) }) {
		return key, nil
	}
	return "", nil
}

func TestPostThatLandedIsNotRepeated(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.bot.Attach("test", lossy{g})
	g.run("alice", "practice start 1 1m")
	for range 10 {
		g.wait(30 * time.Second)
	}
	if len(g.posts) != 3 {
		t.Errorf("want a round, its result and a recap; tried %v", g.attempts)
	}
	g.want(g.posts[0].Reply, "Closed.")
}

// limited turns edits away for a while.
type limited struct {
	*group
	until time.Time
}

func (l limited) Update(ctx context.Context, to chat.Place, id string, reply chat.Reply) error {
	if l.clock().Before(l.until) {
		return fmt.Errorf("editing: %w", chat.RateLimitError{Wait: 30 * time.Second})
	}
	return l.group.Update(ctx, to, id, reply)
}

func TestRateLimitIsNoFailedTry(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.bot.Attach("test", limited{g, g.clock().Add(10 * time.Minute)})
	g.run("alice", "practice start 1 1m")
	for range 22 {
		g.wait(30 * time.Second)
	}
	g.want(g.posts[0].Reply, "Closed.")
}

func TestRefusedPostIsGivenUp(t *testing.T) {
	g := newGroup(t, testdb.SQLite(t))
	g.run("alice", "practice start 2 1m")
	g.answer("bob", g.rightAnswer(g.last()))
	g.refuse = func(string) error { return chat.ErrRefused }
	g.wait(61 * time.Second)
	g.refuse = nil
	g.wait(10 * time.Second)
	if g.want(g.last(), "Round 2 of 2"); len(g.attempts) != 3 {
		t.Errorf("tried %v", g.attempts)
	}
}

// tenant has a token for one workspace.
type tenant struct {
	*group
	workspace string
}

func (t tenant) Workspace() (string, bool) { return t.workspace, t.workspace != "" }

func (t tenant) Post(ctx context.Context, to chat.Place, key string, reply chat.Reply) (string, error) {
	if to.Workspace != t.workspace {
		return "", chat.ErrUnreachable
	}
	return t.group.Post(ctx, to, key, reply)
}

func TestWorkspacesKeepToTheirOwnPosts(t *testing.T) {
	testdb.Each(t, func(t *testing.T, database string) {
		g := newGroup(t, database)
		g.run("alice", "practice start 1 1m")
		for _, workspace := range []string{"", "college", "school"} {
			g.bot.Attach("test", tenant{g, workspace})
			g.wait(2 * time.Minute)
		}
		g.want(g.last(), "The session is over")
	})
}
