package cli

import (
	"bytes"
	"errors"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/config"
)

const (
	rows    = "*x*##\n**x**\n*#x#*\n"
	example = "```\n" + rows + "```"
)

func wantText(tb testing.TB, got string, words ...string) {
	tb.Helper()
	for _, want := range words {
		if !strings.Contains(got, want) {
			tb.Fatalf("want %q in:\n%s", want, got)
		}
	}
}

func TestOnePlatformOutlivesTheOther(t *testing.T) {
	t.Parallel()
	discord, slack := fakediscord.Start(t, fakediscord.Options{}), fakeslack.Start(t, fakeslack.Options{})
	s := startServer(t, discord.Env(), slack.Env())
	s.logged("connected to Discord")
	s.logged("connected to Slack")
	discord.Say(fakediscord.From{}, example)
	wantText(t, discord.Next().Message.Content, "4 bombs")
	if out, err := s.health(); err != nil {
		t.Errorf("health: %s", out)
	}

	discord.RevokeToken()
	discord.CloseWith(4004)
	wantText(t, s.logged("gave up on a platform"), "DISCORD_TOKEN")
	slack.Say(fakeslack.Post{Text: example})
	wantText(t, slack.Next("chat.postMessage").Text, "4 bombs")
	if out, err := s.health(); err == nil || !strings.Contains(out, "discord: not connected") {
		t.Errorf("health: %v: %s", err, out)
	}

	slack.Fail("chat.postMessage", fakeslack.Fault{Error: "token_revoked"})
	slack.Say(fakeslack.Post{Text: example})
	if code := s.exitCode(); code != 1 {
		t.Errorf("exit status %d with no platform left", code)
	}
	s.logged("SLACK_BOT_TOKEN was turned down")
}

func TestSIGTERMDrainsTheQueue(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send SIGTERM")
	}
	t.Parallel()
	slack := fakeslack.Start(t, fakeslack.Options{})
	s := startServer(t, slack.Env())
	slack.WaitConnected(1)
	download := make(chan struct{})
	slack.Fail("download", fakeslack.Fault{Stall: download})
	slack.Say(fakeslack.Post{Files: map[string][]byte{"board.txt": []byte(rows)}})
	slack.WaitAcked()

	must(t, s.command.Process.Signal(syscall.SIGTERM))
	s.logged("stopping")
	close(download)
	wantText(t, slack.Next("chat.postMessage").Text, "4 bombs")
	if code := s.exitCode(); code != 0 {
		t.Errorf("exit status %d", code)
	}
}

// nextPost skips to the message that has the words.
func nextPost(discord *fakediscord.Server, words string) fakediscord.Message {
	for {
		if w := discord.Next(); strings.HasPrefix(w.Route, "POST /channels") && strings.Contains(w.Message.Content, words) {
			return w.Message
		}
	}
}

var ownBoard = fakediscord.File{Name: "own.txt", Data: []byte(rows)}

func TestAVerdictSurvivesAKill(t *testing.T) {
	t.Parallel()
	discord, someone := fakediscord.Start(t, fakediscord.Options{}), fakediscord.From{Nick: "Bob"}
	database := []string{"DATABASE_URL=" + t.TempDir() + "/bot.db"}
	s := startServer(t, discord.Env(), database)
	discord.WaitReady(1)
	discord.Answer(discord.Command(someone, "practice start", fakediscord.Object{"file": ownBoard}))
	round := nextPost(discord, "Round 1")
	wantText(t, discord.Answer(discord.Command(someone, "answer", fakediscord.Object{"cells": "c1 b2 a3 e3"})).Message.Content, "100 points")
	s.kill()

	startServer(t, discord.Env(), database)
	discord.WaitReady(2)
	discord.Press(someone, round, "Next")
	wantText(t, nextPost(discord, "The session is over").Content, "Bob: 100 points, 1 solved")
}

func TestTwoProcessesShareOnePostgreSQL(t *testing.T) {
	t.Parallel()
	database := postgres(t)
	discord, slack := fakediscord.Start(t, fakediscord.Options{}), fakeslack.Start(t, fakeslack.Options{})
	// Both meet an empty database at once. Only the first has Discord.
	first, second := startServer(t, slack.Env(), discord.Env(), database), startServer(t, slack.Env(), database)
	discord.WaitReady(1)
	slack.WaitConnected(2)

	// Each gets the event, and one answers.
	slack.Say(fakeslack.Post{Text: example})
	slack.Redeliver()
	wantText(t, slack.Next("chat.postMessage").Text, "4 bombs")

	// The second process has no way to post on Discord, and must leave this round alone.
	discord.Answer(discord.Command(fakediscord.From{}, "practice start", fakediscord.Object{"time": "10s"}))
	slack.Say(fakeslack.Post{Text: fakeslack.Mention + " practice start 1 10s", Files: map[string][]byte{"own.txt": []byte(rows)}})
	round := slack.Next("chat.postMessage").Surface
	slack.Command(fakeslack.Alice, fakeslack.Channel, "answer c1 b2 a3 e3")
	wantText(t, slack.Next("response_url").Text, "100 points")
	// The edit shows that the post is on record. A kill before that would repeat it.
	slack.Until(round, func(now fakeslack.Surface) bool { return strings.Contains(now.Text, "Solved by 1") })
	first.kill()

	wantText(t, slack.Next("chat.postMessage").Text, "Round 1 of 1 is closed", "Solved by alice.")
	wantText(t, slack.Next("chat.postMessage").Text, "The session is over", "100 points, 1 solved")
	if posts := slack.Count("chat.postMessage"); posts != 4 {
		t.Errorf("%d posts, want the reply, the round, its result and the recap", posts)
	}
	if out, err := second.health(); err != nil {
		t.Errorf("health: %s", out)
	}

	// It is still there for the next process that has Discord.
	startServer(t, discord.Env(), database)
	wantText(t, nextPost(discord, "is closed").Content, "Round 1 of 5")
}

func TestTheLogStrikesOutSecrets(t *testing.T) {
	for _, format := range []string{"text", "json"} {
		var out bytes.Buffer
		log := (&Process{Stderr: &out}).logger(config.Settings{DiscordToken: "hunter2", LogFormat: format})
		log.Error("hunter2", "error", errors.New("GET /hunter2"), "text", "line\nhunter2")
		if got := out.String(); strings.Count(got, "[secret]") != 3 || strings.Count(got, "\n") != 1 {
			t.Errorf("%s: %s", format, got)
		}
	}
}
