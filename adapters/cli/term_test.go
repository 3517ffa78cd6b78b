package cli

import (
	"context"
	"log/slog"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/discord"
	"github.com/bombgrid/bombgrid/adapters/internal/dispatch"
	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
	"github.com/bombgrid/bombgrid/adapters/slack"
	"github.com/bombgrid/bombgrid/bot"
)

// seen is a message or a view, on either platform.
type seen struct {
	text    string
	labels  []string
	picture bool
	files   string
	press   func(person int, label string)
}

// classroom is a platform's stand-in. Person 0 is an admin.
type classroom struct {
	connect func() platform
	say     func(person int, words string) // as a slash command
	next    func(wanted func(seen) bool) seen
}

func discordRoom(t *testing.T) classroom {
	fake, connections := fakediscord.Start(t, fakediscord.Options{}), 0
	from := func(person int) fakediscord.From {
		return fakediscord.From{User: discordPerson(person).User, Admin: person == 0, Nick: "P" + string(rune('0'+person))}
	}
	var unread []seen
	return classroom{
		connect: func() platform {
			adapter, err := discord.New(discord.Options{Token: fakediscord.Token, APIURL: fake.URL})
			must(t, err)
			connections++
			return platform{"discord", adapter}
		},
		say: func(person int, words string) {
			fake.WaitReady(connections)
			name, options := strings.Fields(words), fakediscord.Object{}
			for _, pair := range regexp.MustCompile(`(\w+)=([^=]+?)(?:;|$)`).FindAllStringSubmatch(words, -1) {
				options[pair[1]] = pair[2]
			}
			if first := slices.IndexFunc(name, func(word string) bool { return strings.Contains(word, "=") }); first >= 0 {
				name = name[:first]
			}
			for _, integer := range []string{"rounds", "lesson", "task"} {
				if text, ok := options[integer].(string); ok {
					options[integer] = int(text[0] - '0')
				}
			}
			fake.Command(from(person), strings.Join(name, " "), options)
		},
		next: func(wanted func(seen) bool) seen {
			for !slices.ContainsFunc(unread, wanted) {
				w := fake.Next()
				s := seen{text: w.Message.Text(), picture: w.Message.HasPicture(), press: func(person int, label string) { fake.Press(from(person), w.Message, label) }}
				for _, row := range w.Message.Components {
					for _, c := range row.Components {
						s.labels = append(s.labels, c.Label)
					}
				}
				for _, f := range w.Message.Files {
					s.files += string(f.Data)
				}
				if w.Callback != 6 {
					unread = append(unread, s)
				}
			}
			i := slices.IndexFunc(unread, wanted)
			found := unread[i]
			unread = slices.Delete(unread, i, i+1)
			return found
		},
	}
}

func slackRoom(t *testing.T) classroom {
	id := func(person int) string { return "UP" + string(rune('0'+person)) }
	fake := fakeslack.Start(t, fakeslack.Options{Admins: []string{id(0)}})
	return classroom{
		connect: func() platform {
			adapter, err := slack.New(slack.Options{BotToken: fakeslack.BotToken, AppToken: fakeslack.AppToken, APIURL: fake.URL})
			must(t, err)
			return platform{"slack", adapter}
		},
		say: func(person int, words string) {
			fake.WaitConnected(1)
			fake.Command(id(person), fakeslack.Channel, strings.ReplaceAll(words, ";", ""))
		},
		next: func(wanted func(seen) bool) (s seen) {
			if _, ok := fake.Take(func(c fakeslack.Call) bool {
				s = seen{text: c.Text, labels: c.Labels(), picture: c.HasPicture(), press: func(person int, label string) { fake.Press(id(person), c.Surface, label) }}
				for _, data := range c.Files {
					s.files += string(data)
				}
				return wanted(s)
			}); !ok {
				t.Fatal("what was expected did not come")
			}
			return s
		},
	}
}

// school is the whole product in this process, with a clock of its own.
type school struct {
	classroom
	t        *testing.T
	database string
	skipped  atomic.Int64
	stop     func()
}

func eachPlatform(t *testing.T, play func(*school)) {
	for name, room := range map[string]func(*testing.T) classroom{"discord": discordRoom, "slack": slackRoom} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := &school{classroom: room(t), t: t, database: filepath.Join(t.TempDir(), "bot.db")}
			m.start()
			defer func() { m.stop() }()
			play(m)
		})
	}
}

func (m *school) now() time.Time {
	return time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(m.skipped.Load()))
}

func (m *school) start() {
	b, err := bot.Open(m.t.Context(), bot.Options{Database: m.database, Now: m.now})
	must(m.t, err)
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	p := m.connect()
	serving.Go(func() {
		if err := serve(ctx, b, dispatch.New(b, dispatch.Options{Now: m.now}), []platform{p}, slog.New(slog.DiscardHandler)); err != nil {
			m.t.Error(err)
		}
	})
	m.stop = func() {
		cancel()
		serving.Wait()
		must(m.t, b.Close())
	}
}

func (m *school) wait(d time.Duration) { m.skipped.Add(int64(d)) }

// expect waits for something with the words, and lets a second pass so that nobody floods.
func (m *school) expect(words string) seen {
	m.t.Helper()
	m.t.Log("waiting for", words)
	defer m.wait(time.Second)
	return m.next(func(s seen) bool { return strings.Contains(s.text+s.files, words) })
}

func (m *school) ask(person int, command, words string) seen {
	m.t.Helper()
	m.say(person, command)
	return m.expect(words)
}

func TestTwoWeeksOfATerm(t *testing.T) {
	const day = 24 * time.Hour
	eachPlatform(t, func(m *school) {
		m.ask(0, "homework set due=3d; lesson=1", "is set")
		m.expect("Leaders can see").press(1, "Open the lesson")
		m.expect("Lesson 1")
		m.wait(2 * day)
		m.expect("Reminder")
		m.wait(day)
		m.expect("completed lesson 1")

		round := m.ask(0, "practice start rounds=1; level=easy", "Round 1 of 1")
		m.ask(1, "answer cells="+strings.Join(rightCells(m.t, round.text), " "), "Right!")
		m.ask(2, "hint", "Hint 1 of 3")
		m.wait(4 * day)
		m.expect("The session is over")

		m.ask(0, "homework set due=7d; rounds=2; level=easy", "is set")
		m.expect("2 tasks").press(1, "Open my tasks")
		m.expect("Task 2: to do").press(1, "Task 2")
		right := rightCells(m.t, m.next(func(s seen) bool { return slices.Contains(s.labels, "All tasks") }).text)
		m.ask(1, "answer task=2; cells="+strings.Join(right, " "), "Right!")
		m.stop()
		m.wait(3 * day)
		m.start()
		m.ask(2, "answer task=2; cells="+strings.Join(right[1:], " "), "40 points")
		m.wait(4 * day)
		m.expect("1 of 2 missed it")

		m.say(0, "progress")
		m.next(func(s seen) bool { return s.picture && strings.Contains(s.text, "rogress") })
		wantText(m.t, m.ask(0, "export", "term,closed").files, ",true,100,", ",false,40,", ",false,0,1,")
	})
}
