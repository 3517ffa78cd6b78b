package cli

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/bombgrid/bombgrid/adapters/internal/fakediscord"
	"github.com/bombgrid/bombgrid/adapters/internal/fakeslack"
)

// These benchmarks run the built program against the stand-ins, which fail them on
// any broken rate limit. Run each once: -benchtime 1x.

const (
	crowd    = 1000
	channels = 100
)

// randomBoard has 8% hard stones, the mix that is slowest to solve.
func randomBoard(side int, seed uint64) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	board := bytes.NewBufferString(fmt.Sprintf("%d %[1]d\n", side))
	for i := range side * side {
		board.WriteByte("*#"[random.IntN(100)/92])
		if i%side == side-1 {
			board.WriteByte('\n')
		}
	}
	return board.Bytes()
}

func paste(i int) string { return "```\n" + string(randomBoard(12, uint64(i))) + "```" }

func discordPerson(i int) fakediscord.From {
	return fakediscord.From{User: fmt.Sprint(200000000000000000 + i), Channel: fmt.Sprint(300000000000000000 + i%channels)}
}

func (s *server) reportPeak(b *testing.B) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	if _, peak, ok := strings.Cut(string(status), "VmHWM:"); err == nil && ok { // only Linux tells
		var kib float64
		_, err := fmt.Sscan(peak, &kib)
		must(b, err)
		b.ReportMetric(kib/1024, "peak-MiB")
	}
}

// answerEach waits for one reply to each message, and fails on a second.
func answerEach(b *testing.B, discord *fakediscord.Server, waiting map[string]bool) (pictures int) {
	for len(waiting) > 0 {
		w := discord.Next()
		if !waiting[w.Message.ReplyTo] || !strings.Contains(w.Message.Content, " bombs on this") {
			b.Fatalf("unexpected: %+v", w)
		}
		delete(waiting, w.Message.ReplyTo)
		pictures += w.Uploads
	}
	return pictures
}

func BenchmarkCrowdOnDiscord(b *testing.B) {
	discord := fakediscord.Start(b, fakediscord.Options{RateLimits: true, Forget: true})
	s := startServer(b, discord.Env())
	discord.WaitReady(1)
	for b.Loop() {
		waiting := map[string]bool{}
		for i := range crowd {
			waiting[discord.Say(discordPerson(i), paste(i)).ID] = true
		}
		b.ReportMetric(float64(answerEach(b, discord, waiting)), "pictures")
	}
	if extra := discord.Unread(); len(extra) > 0 {
		b.Errorf("%d replies too many", len(extra))
	}
	s.reportPeak(b)
}

func BenchmarkCrowdOnSlack(b *testing.B) {
	replies := make(chan string, 2*crowd)
	slack := fakeslack.Start(b, fakeslack.Options{RateLimits: true, NoBodies: true, OnCall: func(call fakeslack.Call) {
		if call.Method == "chat.postMessage" {
			replies <- call.Thread
		}
	}})
	s := startServer(b, slack.Env())
	slack.WaitConnected(1)
	for b.Loop() {
		waiting := map[string]bool{}
		for i := range crowd {
			waiting[slack.Say(fakeslack.Post{Text: paste(i), User: fmt.Sprint("U", i), Channel: fmt.Sprint("C", i%channels)}).ID] = true
		}
		for len(waiting) > 0 {
			select {
			case to := <-replies:
				if !waiting[to] {
					b.Fatalf("a second reply to %s", to)
				}
				delete(waiting, to)
			case <-time.After(patience):
				b.Fatalf("%d people have no answer", len(waiting))
			}
		}
	}
	b.ReportMetric(float64(slack.Count("files.completeUploadExternal")), "pictures")
	s.reportPeak(b)
}

// A small paste follows each answer to one, for as long as large boards are waiting.
func BenchmarkSmallBesideLarge(b *testing.B) {
	discord := fakediscord.Start(b, fakediscord.Options{RateLimits: true})
	s := startServer(b, discord.Env())
	discord.WaitReady(1)
	var files []fakediscord.File
	// A checkerboard has the most bombs, and so takes the most memory.
	checker := []byte(strings.Repeat(strings.Repeat("*#", 1000)+"\n"+strings.Repeat("#*", 1000)+"\n", 1000))
	for i := range 8 {
		files = append(files, fakediscord.File{Name: "slow.txt", Data: randomBoard(2000, uint64(i))}, fakediscord.File{Name: "checker.txt", Data: checker})
	}
	var slowest time.Duration
	for b.Loop() {
		large := map[string]bool{}
		for i, file := range files {
			large[discord.Say(discordPerson(i), "", file).ID] = true
		}
		for i := len(files); len(large) > 0; i++ {
			asked, small := time.Now(), discord.Say(discordPerson(i), paste(i))
			for answered := ""; answered != small.ID; delete(large, answered) {
				w := discord.Next()
				wantText(b, w.Message.Content, " bombs on this")
				answered = w.Message.ReplyTo
			}
			slowest = max(slowest, time.Since(asked))
		}
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-small-ms")
	s.reportPeak(b)
}

// Commands are used here since Discord's rate limits do not hold their replies back.
func BenchmarkTwentyThousandRequests(b *testing.B) {
	const requests, batch, early = 20_000, 50, 10_000
	discord := fakediscord.Start(b, fakediscord.Options{Forget: true})
	s := startServer(b, discord.Env())
	discord.WaitReady(1)
	for b.Loop() {
		for done := batch; done <= requests; done += batch {
			for i := done - batch; i < done; i++ {
				discord.Command(discordPerson(i), "solve", fakediscord.Object{"board": paste(i)})
			}
			for range batch {
				for !strings.Contains(discord.Next().Message.Content, " bombs on this") {
					continue // a deferral
				}
			}
			if done == early/5 || done == early || done == requests {
				b.ReportMetric(s.metric("process_resident_memory_bytes")/(1<<20), fmt.Sprint("MiB-at-", done))
				b.ReportMetric(s.metric("go_goroutines"), fmt.Sprint("goroutines-at-", done))
			}
		}
	}
}
